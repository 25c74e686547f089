import { decode } from '../core/field.js';
import { Hasher } from '../core/hasher.js';
import type { NameTable } from '../core/names.js';
import type { Table } from '../core/table.js';
import type { World } from './world.js';

const hashOf = (value: unknown): string => new Hasher().add(value).hex();

/**
 * A hash of each part of the logical state, by a name such as `component position`. Whatever is
 * cosmetic, empty or at its default adds nothing, so a new field or component leaves old hashes alone.
 */
export function hashParts(world: World): Record<string, string> {
  const { seed, scenario, outcome, travel, entities } = world;
  const { tick, enteredAt } = world.schedule;
  entities.settle();
  const parts: Record<string, string> = {
    world: hashOf({ tick, seed, scenario, enteredAt, outcome, travel }),
    input: hashOf(world.inputs.now),
  };
  for (const [name, table] of entities.tables) {
    if (table.end > 0 && !table.component.cosmetic) parts[`component ${name}`] = hashTable(table, entities.names);
  }
  for (const [name, { resource, value }] of world.resources.entries) {
    if (resource.cosmetic) continue;
    const start = world.resources.startOf(resource) as Record<string, unknown>;
    const now = value as Record<string, unknown>;
    const changed = Object.keys({ ...start, ...now })
      .filter((key) => hashOf(now[key]) !== hashOf(start[key]))
      .map((key) => [key, now[key] ?? null]);
    if (changed.length > 0) parts[`resource ${name}`] = hashOf(Object.fromEntries(changed));
  }
  for (const { type, live: list } of world.schedule.queues) {
    if (type.cosmetic || list.length === 0) continue;
    const counts = ([key, value]: [string, unknown]): boolean =>
      !type.fields[key].cosmetic && value !== type.fields[key].default;
    parts[`event ${type.name}`] = hashOf(list.map((event) => Object.fromEntries(Object.entries(event).filter(counts))));
  }
  for (const { name, changes } of world.layers) if (changes.size > 0) parts[`layer ${name}`] = hashOf([...changes]);
  for (const [name, { draws, cosmetic }] of world.streams) {
    if (draws > 0 && !cosmetic) parts[`random ${name}`] = hashOf(draws);
  }
  for (const clock of world.schedule.clocks) {
    const changes = clock.changes();
    if (changes) parts[`clock ${clock.name}`] = hashOf(changes);
  }
  return parts;
}

function hashTable({ columns, present, end }: Table, names: NameTable): string {
  const hasher = new Hasher();
  for (let entity = 1; entity < end; entity++) if (present[entity]) hasher.word(entity);
  const logical = columns.filter(({ field }) => !field.cosmetic).sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const { name, field, data, initial } of logical) {
    let isNamed = false;
    for (let entity = 1; entity < end; entity++) {
      if (!present[entity] || data[entity] === initial) continue;
      if (!isNamed) hasher.add(name);
      isNamed = true;
      hasher.word(entity).add(decode(field, data[entity], names));
    }
  }
  return hasher.hex();
}

/** One hash of all parts. */
export function hashOfParts(parts: Readonly<Record<string, string>>): string {
  return hashOf(parts);
}
