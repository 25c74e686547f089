import type { Arguments } from '../content/behaviour.js';
import type { Entity } from '../core/entities/entity.js';
import type { ParamValue } from '../core/params.js';
import type { Game } from '../world/definition/game.js';
import type { World } from '../world/world.js';

/** The type of which a default or an example is one value: `number` for `40`. */
export type Widened<T> = T extends number ? number : T extends boolean ? boolean : string;

/** What a state can `do`. */
export interface Action<A extends Arguments = Arguments> {
  /** What the state's `with` may give, and the defaults. */
  readonly args?: A;
  /** Runs once for each world. Its result runs on each tick for each entity in the state, whose intent starts at rest. */
  setup(world: World): (entity: Entity, args: A) => void;
}

/** What a transition's `when` can ask. */
export interface Condition<V extends ParamValue = ParamValue> {
  /** An example of the value that `when` gives it, which sets the type. */
  readonly value: V;
  /** What is wrong with a value of that type, if anything is, for `foxglow check`. */
  problem?(value: V): string | undefined;
  /** Runs once for each world. */
  setup(world: World): (entity: Entity, value: V) => boolean;
}

/** The actions and conditions that automata can name. */
export interface Vocabulary {
  /** What a state's `do` can name. */
  readonly actions: Readonly<Record<string, Action>>;
  /** What a transition's `when` can name. */
  readonly conditions: Readonly<Record<string, Condition>>;
}

/** Declares an action for `automatonWith`. The defaults in `args` give their types. */
/* @__NO_SIDE_EFFECTS__ */
export function defineAction<A extends Arguments = Record<never, never>>(action: {
  readonly args?: A;
  setup(world: World): (entity: Entity, args: { readonly [K in keyof A]: Widened<A[K]> }) => void;
}): Action {
  return action as Action;
}

/** Declares a condition for `automatonWith`. The example in `value` gives its type. */
/* @__NO_SIDE_EFFECTS__ */
export function defineCondition<V extends ParamValue>(condition: {
  readonly value: V;
  problem?(value: Widened<V>): string | undefined;
  setup(world: World): (entity: Entity, value: Widened<V>) => boolean;
}): Condition {
  return condition as unknown as Condition;
}

/** What other systems add to the vocabulary of automata, as `scripts` does. The automata's own names win. */
export function lentBy(game: Pick<Game, 'systems'>, own?: Vocabulary): Vocabulary {
  const all = game.systems.flatMap((system) => ('lends' in system ? (system.lends as Vocabulary) : []));
  return {
    actions: Object.assign({}, ...all.map(({ actions }) => actions), own?.actions),
    conditions: Object.assign({}, ...all.map(({ conditions }) => conditions), own?.conditions),
  };
}

/** What the game's automata can name; nothing if it has no `automaton` system. */
export function vocabularyOf(game: Pick<Game, 'systems'>): Vocabulary | undefined {
  for (const system of game.systems) if ('vocabulary' in system) return lentBy(game, system.vocabulary as Vocabulary);
  return undefined;
}
