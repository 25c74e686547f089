import type { Entity } from '../core/entities/entity.js';
import { WHOLE_RANGES } from '../core/entities/field.js';
import { own } from '../core/json.js';
import { clamp } from '../core/math.js';
import { unknown } from '../core/suggest.js';
import type { World } from '../world/world.js';

// Numbers that data names: a field of an entity's component, or else a key of the resource of that name.

type Numbers = Record<string, number>;

/** Throws unless there is such a number. */
export function readNumber(world: World, entity: Entity, owner: string, key: string): number {
  const { tables } = world.entities;
  const { entries } = world.resources;
  const table = tables.get(owner);
  const values = (table?.read(entity) ??
    entries.get(owner)?.value ??
    unknown('component or resource', owner, [...tables.keys(), ...entries.keys()])) as Numbers;
  const isNumber = (name: string): boolean =>
    typeof own(values, name) === 'number' && table?.component.fields[name].kind !== 'entity';
  return isNumber(key) ? values[key] : unknown(`number in "${owner}" named`, key, Object.keys(values).filter(isNumber));
}

/** A field of whole numbers takes the nearest that it can hold. A component that the entity has lost stays lost. */
export function writeNumber(world: World, entity: Entity, owner: string, key: string, value: number): void {
  const table = world.entities.tables.get(owner);
  if (table) {
    const field = own(table.component.fields, key);
    const range = field && WHOLE_RANGES[field.kind];
    if (field && table.present[entity])
      table.store[key][entity] = range ? clamp(Math.round(value), range[0], range[1]) : value;
    return;
  }
  const resource = world.resources.entries.get(owner)?.value as Numbers | undefined;
  if (resource) resource[key] = value;
}
