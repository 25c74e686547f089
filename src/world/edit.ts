import { Kind } from '../components/identity.js';
import type { Content } from '../content/content.js';
import { checkValues, isParts, type Part } from '../core/component.js';
import type { Entity } from '../core/entity.js';
import { encode } from '../core/field.js';
import { own } from '../core/json.js';
import { checkParam, type ParamValue, splitParamName } from '../core/params.js';
import { unknown } from '../core/suggest.js';
import { ObjectTypes } from './object-types.js';
import type { World } from './world.js';

type Path = readonly (string | number)[];

/**
 * A change from outside the game, between ticks. It is plain data, so that a replay can hold it.
 * A `null` takes back all changes to that parameter or piece of content.
 */
export type Edit =
  | { readonly kind: 'param'; readonly name: string; readonly value: ParamValue | null }
  | { readonly kind: 'system'; readonly name: string; readonly enabled: boolean }
  /** One value in `types`, `automata`, `statuses` or `particles`, such as `['types', 'bat', 'walk', 'speed']`. */
  | { readonly kind: 'content'; readonly path: Path; readonly value: ParamValue | null }
  | {
      readonly kind: 'field';
      readonly entity: Entity;
      readonly component: string;
      readonly field: string;
      readonly value: ParamValue;
    };

/** Applies an edit and tells the world's watchers. An edit that does not fit throws and changes nothing. */
export function applyEdit(world: World, edit: Edit): void {
  if (edit.kind === 'param') {
    const [system, param] = splitParamName(edit.name);
    if (edit.value !== null) checkParam(world.parameters.declared, system, param, edit.value);
    world.parameters.override(system, param, edit.value);
  } else if (edit.kind === 'system') {
    const tasks = [...world.schedule.tasks, ...world.drawings];
    const task = tasks.find(({ name }) => name === edit.name);
    (
      task ??
      unknown(
        'system',
        edit.name,
        tasks.map(({ name }) => name),
      )
    ).enabled = edit.enabled;
  } else if (edit.kind === 'field') {
    const { tables } = world.entities;
    const table = tables.get(edit.component) ?? unknown('component', edit.component, tables.keys());
    if (!table.present[edit.entity]) throw new Error(`Entity ${edit.entity} has no "${edit.component}"`);
    const values = { [edit.field]: edit.value };
    checkValues(table.component, values);
    table.write(edit.entity, values);
  } else editContent(world, edit.path, edit.value);
  if (edit.kind === 'system' || edit.kind === 'content') world.tuning = [...world.tuning, edit];
  world.epoch++;
  for (const watcher of world.watchers) watcher.edited?.(edit);
}

/** Content is copied along the path, so other worlds keep theirs, and a system can tell a change by identity. */
function editContent(world: World, path: Path, value: ParamValue | null): void {
  const before = world.content;
  const isType = path[0] === 'types';
  const original = (): unknown =>
    path.reduce((tree: unknown, key) => own(nodeOf(tree, isType), String(key)), world.game.content);
  const content = replaced(before, path, value ?? original(), isType) as Content;
  if (isType) {
    const types = new ObjectTypes(world.entities, content.types);
    for (const { component, values } of types.partsOf(String(path[1]))) checkValues(component, values);
    world.types = types;
    followTypeChanges(world, before.types);
  }
  Object.assign(world, { content });
}

function nodeOf(tree: unknown, isType: boolean): Record<string, unknown> {
  return (isType && isParts(tree) ? partsAsData(tree) : (tree ?? {})) as Record<string, unknown>;
}

/** A copy of the tree with a value at a path, or without that key if the value is undefined. */
function replaced(tree: unknown, [key, ...rest]: Path, value: unknown, isType: boolean): unknown {
  const node = nodeOf(tree, isType);
  const child = rest.length > 0 ? replaced(own(node, String(key)), rest, value, isType) : value;
  if (Array.isArray(node)) return node.with(Number(key), child);
  const copy = { ...node, [key]: child };
  if (child === undefined) delete copy[key];
  return copy;
}

/** Field values by component name; of two for one field, the later. */
export function partsAsData(parts: unknown): Record<string, Part['values']> {
  const data: Record<string, Part['values']> = {};
  for (const { component, values } of [parts].flat(Infinity) as Part[]) {
    data[component.name] = { ...own(data, component.name), ...values };
  }
  return data;
}

/**
 * Brings living entities in line with the world's object types, which were `formerTypes` until now.
 * A field follows only if it still has its type's former value, so overrides and wounds stay.
 */
export function followTypeChanges(world: World, formerTypes: Content['types']): void {
  const { entities } = world;
  const former = new ObjectTypes(entities, formerTypes);
  for (const entity of [...world.query(Kind).entities]) {
    const type = world.typeOf(entity);
    if (!own(formerTypes, type)) continue;
    const before = partsAsData(former.partsOf(type));
    for (const [name, values] of Object.entries(partsAsData(world.types.partsOf(type)))) {
      const table = entities.tables.get(name);
      if (!table) continue;
      if (!own(before, name)) entities.attach(entity, table);
      if (!table.present[entity]) continue;
      for (const { name: key, field, data } of table.columns) {
        const was = encode(field, before[name]?.[key] ?? field.default, entities.names);
        if (data[entity] === was) data[entity] = encode(field, values[key] ?? field.default, entities.names);
      }
    }
  }
}
