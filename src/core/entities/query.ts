import type { AnyComponent } from './component.js';
import type { Entity } from './entity.js';

/** The entities that have some components. It changes only between systems, so a loop never skips or repeats one. */
export interface Query {
  /** By ascending id. The array is reused: copy it to keep it. */
  readonly entities: readonly Entity[];
  /** The entity with the lowest id, or 0 if there is none. */
  readonly first: Entity;
  /** Whether the entity is among them. */
  has(entity: Entity): boolean;
  /** Grows whenever an entity joins or leaves, for a cache to compare. It is not state, so base no rule on it. */
  readonly version: number;
}

/** A component that a query's entities have, or one that they lack. */
export type QueryTerm =
  | AnyComponent
  | {
      /** The component that they lack. */
      readonly without: AnyComponent;
    };

/** A query term for entities that lack the component. */
export function without(component: AnyComponent): QueryTerm {
  return { without: component };
}

/** Lists the matches of a bitecs query by ascending id; bitecs's own order depends on history. */
export class LiveQuery implements Query {
  readonly #list: Entity[] = [];
  /** 1 for each id that bitecs matches, alive or not. None does from `end` up. */
  readonly #matched: Uint8Array;
  readonly #members: Uint8Array;
  #end = 0;
  /** The list is right for all ids below this. */
  #staleFrom = Infinity;
  #changes = 0;
  readonly #alive: Uint8Array;
  readonly #settle: () => void;

  constructor(alive: Uint8Array, settle: () => void) {
    this.#alive = alive;
    this.#settle = settle;
    this.#matched = new Uint8Array(alive.length);
    this.#members = new Uint8Array(alive.length);
  }

  get entities(): readonly Entity[] {
    this.#settle();
    if (this.#staleFrom !== Infinity) this.#relist();
    return this.#list;
  }

  get first(): Entity {
    return this.entities[0] ?? 0;
  }

  get version(): number {
    this.#settle();
    return this.#changes;
  }

  has(entity: Entity): boolean {
    this.#settle();
    return this.#members[entity] === 1;
  }

  /** Takes in that bitecs now matches the entity, or no longer does. */
  match(entity: number, isMatch: 0 | 1): void {
    this.#matched[entity] = isMatch;
    if (isMatch && entity >= this.#end) this.#end = entity + 1;
    this.#review(entity);
  }

  /** Takes in whether these entities are alive now. */
  reviewAll(entities: readonly number[]): void {
    if (this.#end > 0) for (const entity of entities) this.#review(entity);
  }

  #review(entity: number): void {
    const member = this.#matched[entity] & this.#alive[entity];
    if (member === this.#members[entity]) return;
    this.#members[entity] = member;
    this.#changes++;
    if (entity < this.#staleFrom) this.#staleFrom = entity;
  }

  /** Overwrites the list in place, which makes no garbage. */
  #relist(): void {
    const list = this.#list;
    const members = this.#members;
    const end = this.#end;
    let count = 0;
    for (let high = list.length; count < high; ) {
      const middle = (count + high) >> 1;
      if (list[middle] < this.#staleFrom) count = middle + 1;
      else high = middle;
    }
    // `| 0` keeps the list one of small integers, which engines need not box.
    for (let entity = this.#staleFrom | 0; entity < end; entity++) if (members[entity]) list[count++] = entity;
    list.length = count;
    this.#staleFrom = Infinity;
  }
}
