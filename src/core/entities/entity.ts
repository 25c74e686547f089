/**
 * An entity's id: a whole number from 1 to the game's capacity. 0 is nobody.
 *
 * It is typed as an enum so that `column[entity]` is a plain `number` even under
 * `noUncheckedIndexedAccess`. Two members keep `if (entity)` from narrowing it to `never`.
 */
export declare enum Entity {
  /** The reference to no entity. */
  Nobody = 0,
  /** Stands for every real id. */
  Somebody = 1,
}

/** One field of a component for all entities, backed by a typed array. */
export type Column<T extends number = number> = Record<Entity, T>;
