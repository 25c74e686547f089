import type { Arguments } from '../../content/behaviour.js';
import type { Entity } from '../../core/entities/entity.js';
import type { Game } from '../../world/definition/game.js';
import type { World } from '../../world/world.js';
import type { Vocabulary, Widened } from '../vocabulary.js';

/** What a script can `do`. */
export interface ScriptStep<A extends Arguments = Arguments> {
  /** What the step's `with` may give, and the defaults. */
  readonly args?: A;
  /**
   * Runs once for each world. Its result gets the step's `who` and the ticks so far, and runs again on the next tick if
   * it gives `'again'`. A skip makes the same calls, only with no other system in between.
   */
  setup(world: World): (entity: Entity, args: A, ticks: number) => unknown;
}

/** The steps and conditions that scripts can name, beside the built-in steps. */
export interface ScriptVocabulary {
  /** What a step's `do` can name. */
  readonly steps: Readonly<Record<string, ScriptStep>>;
  /** What `if` and `until` can name. */
  readonly conditions: Vocabulary['conditions'];
}

/**
 * Declares a step for `scriptsWith`. The defaults in `args` give their types.
 *
 * @example
 * const mend = defineStep({ args: { amount: 1 }, setup: (world) => (e, { amount }) => heal(world, e, amount) });
 * const systems = addSystems(topDown, scriptsWith({ steps: { mend } }));
 */
/* @__NO_SIDE_EFFECTS__ */
export function defineStep<A extends Arguments = Record<never, never>>(step: {
  readonly args?: A;
  setup(world: World): (entity: Entity, args: { readonly [K in keyof A]: Widened<A[K]> }, ticks: number) => unknown;
}): ScriptStep {
  return step as ScriptStep;
}

/** The game's own steps; nothing if it has no `scripts` system. */
export function stepsOf(game: Pick<Game, 'systems'>): ScriptVocabulary['steps'] | undefined {
  for (const system of game.systems) if ('steps' in system) return system.steps as ScriptVocabulary['steps'];
  return undefined;
}
