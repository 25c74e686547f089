import { decode } from '../../core/entities/field.js';
import type { Table, TableColumn } from '../../core/entities/table.js';
import { Hasher } from '../../core/hasher.js';
import { isRecord } from '../../core/json.js';
import type { NameTable } from '../../core/names.js';
import type { World } from '../world.js';

/**
 * Whether a hash takes in a part, such as `component position`, or with `key` one of its fields or keys. It is asked
 * about all that the world has, used or not, with the declaration where there is one.
 */
export type HashScope = (part: string, key?: string, declaration?: object) => boolean;

const hashOf = (value: unknown): string => new Hasher().add(value).hex();

/**
 * A hash of each part of the logical state, by its name. Whatever is cosmetic, empty or at its default adds nothing,
 * so a new field or component leaves old hashes alone until play writes it.
 */
export function hashParts(world: World, counts: HashScope = () => true): Record<string, string> {
  const { seed, scenario, outcome, travel, entities, resources, schedule } = world;
  const { tick, enteredAt } = schedule;
  entities.settle();
  const parts: Record<string, string> = {
    world: hashOf({ tick, seed, scenario, enteredAt, outcome, travel }),
    input: hashOf(world.inputs.now),
  };
  for (const [name, table] of entities.tables) {
    const part = `component ${name}`;
    if (table.component.cosmetic || !counts(part, undefined, table.component)) continue;
    const columns = table.columns.filter(({ name, field }) => !field.cosmetic && counts(part, name, field));
    if (table.end > 0) parts[part] = hashTable(table, columns, entities.names);
  }
  for (const [name, { resource, value }] of resources.entries) {
    const part = `resource ${name}`;
    if (resource.cosmetic || !counts(part, undefined, resource)) continue;
    const changes = changedKeys(value, resources.startOf(resource), (key) => counts(part, key));
    if (changes.length > 0) parts[part] = hashOf(Object.fromEntries(changes));
  }
  for (const { type, live } of schedule.queues) {
    const part = `event ${type.name}`;
    if (type.cosmetic || !counts(part, undefined, type)) continue;
    const fields = Object.entries(type.fields).filter(([name, field]) => !field.cosmetic && counts(part, name, field));
    const events = live.map((event) =>
      Object.fromEntries(
        fields.map(([name, field]) => [name, event[name] === field.default ? undefined : event[name]]),
      ),
    );
    if (events.length > 0) parts[part] = hashOf(events);
  }
  const addPlain = (part: string, value: unknown): void => {
    if (counts(part) && value) parts[part] = hashOf(value);
  };
  for (const { name, changes } of world.layers) addPlain(`layer ${name}`, changes.size > 0 && [...changes]);
  for (const [name, { draws, cosmetic }] of world.streams) if (!cosmetic) addPlain(`random ${name}`, draws);
  for (const clock of schedule.clocks) addPlain(`clock ${clock.name}`, clock.changes());
  return parts;
}

function hashTable({ present, end }: Table, columns: TableColumn[], names: NameTable): string {
  const hasher = new Hasher();
  for (let entity = 1; entity < end; entity++) if (present[entity]) hasher.word(entity);
  for (const { name, field, data, initial } of columns.sort((a, b) => (a.name < b.name ? -1 : 1))) {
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

/** A resource's keys that differ from its start, with their values. A declared key further in is asked for as `a.b`. */
function changedKeys(now: object, start: object, counts: (key: string) => boolean): [string, unknown][] {
  const counted = (value: unknown, declared: unknown, path: string): unknown => {
    if (!isRecord(value) || !isRecord(declared)) return value;
    const copy = { ...value };
    for (const key in declared) {
      copy[key] = counts(`${path}.${key}`) ? counted(value[key], declared[key], `${path}.${key}`) : undefined;
    }
    return copy;
  };
  return Object.keys({ ...start, ...now })
    .filter((key) => counts(key))
    .flatMap((key): [string, unknown][] => {
      const declared: unknown = Reflect.get(start, key);
      const value = counted(Reflect.get(now, key), declared, key);
      const first = counted(declared, declared, key);
      return value === first || hashOf(value) === hashOf(first) ? [] : [[key, value ?? null]];
    });
}

/** One hash of all parts. */
export function hashOfParts(parts: Readonly<Record<string, string>>): string {
  return hashOf(parts);
}
