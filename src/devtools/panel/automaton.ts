import type { Arguments, TransitionData } from '../../content/behaviour.js';
import type { Host } from '../host.js';
import type { Path } from '../json/tree.js';
import type { Form, Section } from '../kit/form.js';
import { guessRange } from '../overlays/shapes.js';
import { addTuned, spaced } from './page.js';

/** A folder for each state of an automaton, with its weights and numbers. The state that `current` names is lit. */
export function addAutomaton(host: Host, form: Form, section: Section, name: string, current?: () => string): void {
  const automaton = host.world.content.automata?.[name];
  if (!automaton) return;

  function addArguments(folder: Section, path: Path, values: Arguments | undefined, label: (key: string) => string) {
    for (const [key, value] of Object.entries(values ?? {})) {
      if (typeof value !== 'number') continue;
      addTuned(host, form, folder, [...path, key], label(spaced(key)), { range: guessRange(value) });
    }
  }

  function addTransitions(folder: Section, path: Path, transitions: readonly TransitionData[] = []): void {
    transitions.forEach(({ when, to }, index) => {
      const target = typeof to === 'string' ? to : '…';
      addArguments(folder, [...path, index, 'when'], when, (key) => `${key} → ${target}`);
      if (typeof to === 'string') return;
      const range = [0, Math.max(10, ...Object.values(to))] as const;
      const shape = { range, unit: 'weight', doc: 'Its chance is its share of these weights' };
      for (const state in to) addTuned(host, form, folder, [...path, index, 'to', state], `→ ${state}`, shape);
    });
  }

  if (automaton.always?.length) {
    form.folder(section, 'in every state', `${name} always`, true, (folder) => {
      addTransitions(folder, ['automata', name, 'always'], automaton.always);
    });
  }
  for (const [state, data] of Object.entries(automaton.states)) {
    const path = ['automata', name, 'states', state];
    const title = data.do && data.do !== state ? `${state} (${data.do})` : state;
    const { element } = form.folder(section, title, path.join('.'), true, (folder) => {
      addArguments(folder, [...path, 'with'], data.with, (key) => key);
      addTransitions(folder, [...path, 'next'], data.next);
    });
    if (current) form.onRefresh(() => element.classList.toggle('fg-current', current() === state));
  }
}
