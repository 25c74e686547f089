import { Player } from '../components/bodies/motion.js';
import { Kind } from '../components/identity.js';
import { Energy } from '../components/play/combat.js';
import type { Content } from '../content/content.js';
import { checkValues, isParts, type Part } from '../core/entities/component.js';
import type { Entity } from '../core/entities/entity.js';
import { encode } from '../core/entities/field.js';
import { own } from '../core/json.js';
import { checkParam, type ParamValue, splitParamName } from '../core/params.js';
import { unknown } from '../core/suggest.js';
import { scenarioData } from './definition/game.js';
import { ObjectTypes } from './staging/object-types.js';
import { setStage } from './staging/set-stage.js';
import type { World } from './world.js';

type Path = readonly (string | number)[];

/**
 * A change from outside the game, between ticks. It is plain data, so that a replay can hold it.
 * A `null` takes back all changes to that parameter or piece of content.
 */
export type Edit =
  | { readonly kind: 'param'; readonly name: string; readonly value: ParamValue | null }
  | { readonly kind: 'system'; readonly name: string; readonly enabled: boolean }
  /** From now on, no object of this type outlasts the tick in which it is placed or spawned. */
  | { readonly kind: 'without'; readonly type: string }
  /**
   * One value of the content, such as `['types', 'bat', 'walk', 'speed']`, or a parameter in its or a scenario's
   * `params`. `firm` is as in `followTypeChanges`.
   */
  | { readonly kind: 'content'; readonly path: Path; readonly value: ParamValue | null; readonly firm?: boolean }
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
  } else if (edit.kind === 'without') banish(world, edit.type);
  else editContent(world, edit.path, edit.value, edit.firm);
  if (edit.kind !== 'param' && edit.kind !== 'field') world.tuning = [...world.tuning, edit];
  world.epoch++;
  for (const watcher of world.watchers) watcher.edited?.(edit);
}

function banish(world: World, type: string): void {
  const { types = {}, legend, scenarios = {} } = world.content;
  const legends = [legend, ...Object.keys(scenarios).map((name) => scenarioData(world.content, name).legend)];
  const isInline = legends.some((one) => isParts(own(one, type)));
  if (!isInline && !own(types, type)) unknown('object type', type, Object.keys(types));
  const objects = world.query(Kind);
  const { name } = world.store(Kind);
  const afterTick = (): void => {
    const id = world.textId(type);
    for (const e of objects.entities.filter((other) => name[other] === id)) world.despawn(e);
  };
  afterTick();
  // A recorder must find it gone.
  world.watchers.unshift({ afterTick });
}

/** Content is copied along the path, so other worlds keep theirs, and a system can tell a change by identity. */
function editContent(world: World, path: Path, value: ParamValue | null, isFirm?: boolean): void {
  const [section, system, param] = path.slice(-3).map(String);
  const isParam = section === 'params' && (path.length === 3 || path[0] === 'scenarios');
  if (isParam && value !== null) checkParam(world.parameters.declared, system, param, value);
  const before = world.content;
  const isType = path[0] === 'types';
  const original = (): unknown =>
    path.reduce((tree: unknown, key) => own(nodeOf(tree, isType), String(key)), world.game.content);
  const content = replaced(before, path, value ?? original(), isType) as Content;
  if (isType) {
    const types = new ObjectTypes(world.entities, content.types);
    for (const { component, values } of types.partsOf(String(path[1]))) checkValues(component, values);
    world.types = types;
    followTypeChanges(world, before.types, isFirm);
  }
  if (isParam) setContent(world, content);
  else Object.assign(world, { content });
}

/** Gives a world content that differs only in what can be tuned, and takes the parameters from that. */
export function setContent(world: World, content: Content): void {
  Object.assign(world, { content });
  for (const [name, stage] of world.stages) {
    const data = scenarioData(content, name);
    if (data.params !== stage.data.params) world.stages.set(name, { ...stage, data });
  }
  setStage(world, world.scenario);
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
 * A field follows if it still has its type's former value. If `isFirm`, a player's or a placed object's follows
 * whatever it has, since a save may be older than the type; the scenario's overrides and wounds stay all the same.
 */
export function followTypeChanges(world: World, formerTypes: Content['types'], isFirm = false): void {
  const { entities } = world;
  const former = new ObjectTypes(entities, formerTypes);
  const placed = new Map(Array.from(world.stage.ids, ([object, id]) => [id, object]));
  for (const entity of [...world.query(Kind).entities]) {
    const type = world.typeOf(entity);
    if (!own(formerTypes, type)) continue;
    const before = partsAsData(former.partsOf(type));
    const object = placed.get(world.idOf(entity));
    const isLed = isFirm && (object !== undefined || (world.uses(Player) && world.has(entity, Player)));
    for (const [name, typed] of Object.entries(partsAsData(world.types.partsOf(type)))) {
      const table = entities.tables.get(name);
      if (!table) continue;
      if (!own(before, name)) entities.attach(entity, table);
      if (!table.present[entity]) continue;
      const overrides = isFirm ? (object?.[name] as Part['values'] | undefined) : undefined;
      const [old, values] = [before[name], typed].map((given) => ({ ...given, ...overrides }));
      const isEnergy = isFirm && table.component === Energy;
      const isWounded = isEnergy && table.store.value[entity] < table.store.max[entity];
      for (const { name: key, field, data } of table.columns) {
        if (overrides?.[key] !== undefined) continue;
        const [was, now] = [old, values].map((given) => encode(field, given[key] ?? field.default, entities.names));
        const isWound = isWounded && key === 'value';
        if (was !== now && (data[entity] === was || (isLed && !isWound))) data[entity] = now;
      }
      if (isEnergy && old.value !== values.value && !values.max) followStartingEnergy(world, entity, values.value);
    }
  }
}

/** Where a type gives no `max`, an entity's first wound sets it to the starting energy, so it follows that. */
function followStartingEnergy(world: World, entity: Entity, start: unknown = Energy.fields.value.default): void {
  const { value, max } = world.store(Energy);
  if (max[entity] === 0) return;
  max[entity] = Number(start);
  value[entity] = Math.min(value[entity], max[entity]);
}
