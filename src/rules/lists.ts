import type { Component } from '../core/entities/component.js';
import type { Column, Entity } from '../core/entities/entity.js';
import type { Fields, Values } from '../core/entities/field.js';
import type { Json } from '../core/json.js';
import type { ListField } from '../core/list.js';
import { explained } from '../core/suggest.js';
import type { World } from '../world/world.js';

/** The lists in one field of a component. Each is replaced whole, so two entities never share a change. */
export interface Lists<Item> {
  /** The entity's list, to read only. */
  get(entity: Entity): readonly Item[];
  /** Replaces the entity's list. */
  set(entity: Entity, items: readonly Item[]): void;
}

/** How many lists are kept as they were read, so that a loop over them makes no garbage. */
const CACHED = 1024;

/**
 * Reads and changes a `list` field. Fetch it once, in `setup`. A list does not notice that an entity in it is gone.
 *
 * @example
 * const bags = listsOf(world, Bag, 'items');
 * bags.set(hero, [...bags.get(hero), 'rope']);
 */
export function listsOf<Key extends string, F extends Fields & Record<Key, ListField<Json>>>(
  world: World,
  component: Component<F>,
  key: Key,
): Lists<F[Key]['items'][number]> {
  const column = world.store(component)[key] as Column;
  const known = new Map<number, readonly Json[]>();

  function read(id: number): readonly Json[] {
    const text = world.textOf(id).trim();
    const word = (one: string): Json => (/^-?\d+(\.\d+)?$/.test(one) ? Number(one) : one);
    const parse = (): Json[] => JSON.parse(text, (_, value) => Object.freeze(value));
    const items = text.startsWith('[')
      ? explained(`${component.name}.${key} is no list`, parse)
      : Object.freeze((text.match(/[^\s,]+/g) ?? []).map(word));
    if (known.size >= CACHED) known.clear();
    known.set(id, items);
    return items;
  }

  return {
    get: (entity) => known.get(column[entity]) ?? read(column[entity]),
    set: (entity, items) => world.set(entity, component, { [key]: JSON.stringify(items) } as Partial<Values<F>>),
  };
}
