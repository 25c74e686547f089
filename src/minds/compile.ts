import type { Arguments, AutomatonData, StateData, TransitionData } from '../content/behaviour.js';
import { DEVELOPING } from '../core/developing.js';
import type { Entity } from '../core/entities/entity.js';
import { own } from '../core/json.js';
import { explained, show, unknown } from '../core/suggest.js';
import type { World } from '../world/world.js';
import type { Vocabulary } from './vocabulary.js';

export interface Transition {
  readonly tests: readonly ((entity: Entity) => boolean)[];
  /** The states that it may lead to, as a store holds their names. None has a weight of 0. */
  readonly targets: readonly number[];
  readonly weights: readonly number[];
  readonly total: number;
}

export interface State {
  readonly data: StateData;
  readonly act: (entity: Entity) => void;
  readonly next: readonly Transition[];
}

/** An automaton with its names looked up. */
export interface Program {
  readonly start: number;
  readonly always: readonly Transition[];
  readonly states: ReadonlyMap<number, State>;
}

function find<T>(what: string, name: string, known: Readonly<Record<string, T>> = {}): T {
  return own(known, name) ?? unknown(what, name, Object.keys(known));
}

function checkType(name: string, value: unknown, example: unknown): void {
  if (typeof value !== typeof example) throw new Error(`"${name}" takes a ${typeof example}, not ${show(value)}`);
}

/** Sets a vocabulary up in a world, and gives the function that prepares one of the content's automata. */
export function compiler(world: World, { actions, conditions }: Vocabulary): (name: string) => Program {
  const acts = Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, action.setup(world)]));
  const tests = Object.fromEntries(Object.entries(conditions).map(([name, test]) => [name, test.setup(world)]));

  function compile({ start, always = [], states }: AutomatonData): Program {
    function stateId(name: string): number {
      find('state', name, states);
      return world.textId(name);
    }

    function transition({ when = {}, to }: TransitionData): Transition {
      const choices = Object.entries(typeof to === 'string' ? { [to]: 1 } : to).filter(([, weight]) => weight > 0);
      return {
        tests: Object.entries(when).map(([name, value]) => {
          const test = find('condition', name, tests);
          if (DEVELOPING) checkType(name, value, conditions[name].value);
          return (entity) => test(entity, value);
        }),
        targets: choices.map(([name]) => stateId(name)),
        weights: choices.map(([, weight]) => weight),
        total: choices.reduce((sum, [, weight]) => sum + weight, 0),
      };
    }

    function state(data: StateData): State {
      const name = data.do ?? 'idle';
      const act = find('action', name, acts);
      const args: Arguments = { ...actions[name].args, ...data.with };
      if (DEVELOPING) {
        for (const key in data.with)
          checkType(key, args[key], find(`argument of "${name}" named`, key, actions[name].args));
      }
      return { data, act: (entity) => act(entity, args), next: (data.next ?? []).map(transition) };
    }

    return {
      start: stateId(start ?? Object.keys(states)[0] ?? ''),
      always: always.map(transition),
      states: new Map(Object.entries(states).map(([name, data]) => [world.textId(name), state(data)])),
    };
  }

  return (name) => {
    const data = find('automaton', name, world.content.automata);
    return DEVELOPING ? explained(`Automaton "${name}"`, () => compile(data)) : compile(data);
  };
}
