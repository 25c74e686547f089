import { conditions } from '../../minds/conditions.js';
import { charge, flee, inflict, jump, shoot, watch } from '../../minds/fighting.js';
import { chase, home } from '../../minds/pursuit.js';
import { idle, patrol, wander } from '../../minds/roaming.js';
import { runMinds } from '../../minds/runner.js';
import type { Vocabulary } from '../../minds/vocabulary.js';
import type { TickSystem } from '../../world/definition/system.js';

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
