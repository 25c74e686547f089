import type { TickSystem } from '../world/system.js';
import { conditions } from './automaton/conditions.js';
import { charge, flee, inflict, jump, shoot, watch } from './automaton/fighting.js';
import { chase, home } from './automaton/pursuit.js';
import { idle, patrol, wander } from './automaton/roaming.js';
import { runMinds } from './automaton/runner.js';
import type { Vocabulary } from './automaton/vocabulary.js';

/**
 * The `automaton` system with a game's own actions and conditions beside the built-in ones. Use it
 * as in `replaceSystem(topDown, automaton, automatonWith({ actions: { dig } }))`.
 */
/* @__NO_SIDE_EFFECTS__ */
export function automatonWith(own: Partial<Vocabulary>): TickSystem {
  const vocabulary: Vocabulary = {
    actions: { idle, patrol, wander, chase, home, flee, watch, charge, shoot, jump, inflict, ...own.actions },
    conditions: { ...conditions, ...own.conditions },
  };
  const system: TickSystem = { kind: 'tick', name: 'automaton', setup: (world) => runMinds(world, vocabulary) };
  return Object.assign(system, { vocabulary });
}

/** Runs each `Mind`'s state table, and writes its intent. */
export const automaton = automatonWith({});
