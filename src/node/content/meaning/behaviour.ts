import type { Arguments, AutomatonData, StatusData, TransitionData } from '../../../content/behaviour.js';
import { own } from '../../../core/json.js';
import type { Vocabulary } from '../../../minds/vocabulary.js';
import type { JsonPath } from '../../files/json.js';
import { quote } from '../../files/problem.js';
import { entriesOf } from '../records.js';
import { mendFor, showValue } from '../report.js';
import type { Context } from './context.js';

const WANTED: Readonly<Record<string, string>> = {
  number: 'a number',
  boolean: 'true or false',
  string: 'text in quotes',
};

/** Checks an argument's or a condition's value against the example that gives its type. */
function checkValue(context: Context, path: JsonPath, value: unknown, example: unknown): void {
  const name = String(path.at(-1));
  if (typeof value !== typeof example) {
    context.report.error(path, `${quote(name)} must be ${WANTED[typeof example]}, not ${showValue(value)}`);
  } else if (name === 'status') context.referToStatuses(path, value);
  else if (name === 'script' && context.game?.story) context.refer(path, String(value), 'scripts');
}

/** Checks conditions against those that the game knows, if that is known. `extender` is the function that adds one. */
export function checkConditions(
  context: Context,
  path: JsonPath,
  given: Arguments | undefined,
  known: Vocabulary['conditions'] | undefined,
  extender: string,
): void {
  for (const [key, value] of known ? entriesOf(given) : []) {
    const at = [...path, key];
    const condition = own(known, key);
    if (!condition) {
      const mend = mendFor(key, Object.keys(known ?? {}), `register it with ${extender}`);
      context.report.error(at, `there is no condition ${quote(key)}${mend}`, 'key');
      continue;
    }
    checkValue(context, at, value, condition.value);
    const problem = typeof value === typeof condition.value && condition.problem?.(value);
    if (problem) context.report.error(at, problem);
  }
}

/** Checks a `with` against the defaults of what it is given to, which a message calls `taker`. */
export function checkArguments(
  context: Context,
  path: JsonPath,
  given: Arguments | undefined,
  defaults: Arguments | undefined,
  taker: string,
): void {
  for (const [key, value] of entriesOf(given)) {
    const example = own(defaults, key);
    if (example !== undefined) checkValue(context, [...path, key], value, example);
    else {
      const mend = mendFor(key, Object.keys(defaults ?? {}));
      context.report.error([...path, key], `${taker} has no argument ${quote(key)}${mend}`, 'key');
    }
  }
}

/** The states that some transitions can lead to. A weight of 0 counts, since tuning may raise it. */
const targetsOf = (transitions: readonly TransitionData[] = []): string[] =>
  transitions.flatMap(({ to }) => (typeof to === 'string' ? to : Object.keys(to)));

export function checkAutomaton(context: Context, name: string, automaton: AutomatonData): void {
  const { report } = context;
  const vocabulary = context.game?.vocabulary;
  const path = ['automata', name];
  const states = Object.keys(automaton.states);
  // States that a broken transition was meant to reach are not reported as well.
  const meant: string[] = [];
  let hasGaps = entriesOf(automaton.states).length < states.length;

  function checkTarget(at: JsonPath, state: string, part?: 'key'): void {
    if (Object.hasOwn(automaton.states, state) || report.isFull) return;
    const mend = mendFor(state, states);
    meant.push(...states.filter((other) => mend.endsWith(`${quote(other)}?`)));
    report.error(at, `${quote(name)} has no state ${quote(state)}${mend}`, part);
  }

  function checkTransitions(list: JsonPath, transitions: readonly TransitionData[] = []): void {
    if (Object.keys(transitions).length < transitions.length) hasGaps = true;
    transitions.forEach(({ when, to }, index) => {
      const at = [...list, index];
      if (typeof to === 'string') checkTarget([...at, 'to'], to);
      else {
        for (const state of Object.keys(to)) checkTarget([...at, 'to', state], state, 'key');
        if (Object.values(to).every((weight) => weight === 0)) {
          report.warn([...at, 'to'], 'no state has a weight above 0, so nothing can be chosen; raise one');
        }
      }
      checkConditions(context, [...at, 'when'], when, vocabulary?.conditions, 'automatonWith');
    });
  }

  if (states.length === 0) report.error([...path, 'states'], `${quote(name)} has no states; add one`);
  if (automaton.start !== undefined) checkTarget([...path, 'start'], automaton.start);
  checkTransitions([...path, 'always'], automaton.always);
  for (const [title, state] of entriesOf(automaton.states)) {
    const at = [...path, 'states', title];
    const doing = state.do ?? 'idle';
    const action = own(vocabulary?.actions, doing);
    if (vocabulary && !action) {
      const mend = mendFor(doing, Object.keys(vocabulary.actions), 'register it with automatonWith');
      report.error([...at, 'do'], `there is no action ${quote(doing)}${mend}`);
    }
    if (action) checkArguments(context, [...at, 'with'], state.with, action.args, `the action ${quote(doing)}`);
    context.refer([...at, 'sound'], state.sound, 'sounds');
    checkTransitions([...at, 'next'], state.next);
  }

  const start = automaton.start ?? states[0];
  const reached = new Set([start, ...meant, ...targetsOf(automaton.always)]);
  for (const state of reached) {
    for (const target of targetsOf(own(automaton.states, state)?.next)) reached.add(target);
  }
  if (hasGaps || !Object.hasOwn(automaton.states, start)) return;
  for (const state of states.filter((state) => !reached.has(state))) {
    const message = `the state ${quote(state)} is unreachable from ${quote(start)}; add a transition to it, or remove it`;
    report.error([...path, 'states', state], message, 'key');
  }
}

export function checkStatus(context: Context, name: string, status: StatusData): void {
  const path = ['statuses', name];
  if (!/^[^\s,]+$/.test(name)) {
    context.report.error(path, `a status's name is one word, and ${quote(name)} is not; rename it`, 'key');
  }
  status.cures?.forEach((cured, index) => void context.refer([...path, 'cures', index], cured, 'statuses'));
  context.refer([...path, 'sound'], status.sound, 'sounds');
  context.refer([...path, 'look', 'overlay'], status.look?.overlay, 'sprites');
}
