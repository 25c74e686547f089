import { Player } from '../../components/bodies/motion.js';
import { Position } from '../../components/bodies/space.js';
import { Id } from '../../components/identity.js';
import { Pickup } from '../../components/play/items.js';
import { Switch } from '../../components/play/props.js';
import { Remembered, Returns, RoomMemories, type RoomMemory } from '../../components/play/rooms.js';
import { Lifetime } from '../../components/play/timers.js';
import type { PlacedObject } from '../../content/scenario.js';
import type { AnyComponent, Part } from '../../core/entities/component.js';
import type { Entity } from '../../core/entities/entity.js';
import { own } from '../../core/json.js';
import { unknown } from '../../core/suggest.js';
import { placeObjects } from '../../world/staging/populate.js';
import { buildStage, type Stage } from '../../world/staging/stage.js';
import type { World } from '../../world/world.js';
import { holderOf } from './travellers.js';

type Kept = RoomMemory['kept'][string];

/** The values that a scenario's object is given for a component; nothing if it lacks that. */
export function placedWith(
  world: World,
  { legend }: Stage,
  object: PlacedObject,
  wanted: AnyComponent,
): Part['values'] | undefined {
  const parts = [...world.types.partsOf(object.type, legend), ...world.types.namedParts(object)];
  const given = parts.filter(({ component }) => component === wanted);
  return given.length > 0 ? Object.assign({}, ...given.map(({ values }) => values)) : undefined;
}

/** Notes how the current scenario differs from the content, were these travellers to leave it now. */
export function remember(world: World, travellers: readonly Entity[]): void {
  const stage = world.stages.get(world.scenario) as Stage;
  const memory: RoomMemory = { gone: [], away: [], kept: {}, dropped: [], tiles: {} };
  const present = new Set<string>();
  for (const e of world.query().entities) {
    const id = world.idOf(e);
    if (travellers.includes(e)) {
      // A companion takes its object's place again, but what is carried off could be left anywhere.
      if (!holderOf(world, e)) present.add(id);
      continue;
    }
    present.add(id);
    const components = keptOf(world, e);
    if (components && id) memory.kept[id] = components;
    else if (components && world.typeOf(e)) memory.dropped.push({ type: world.typeOf(e), components });
  }
  for (const [object, id] of stage.ids) {
    if (present.has(id) || placedWith(world, stage, object, Player)) continue;
    const returns = placedWith(world, stage, object, Returns);
    if (!returns) memory.gone.push(id);
    else if (returns.when === 'dying') memory.away.push(id);
  }
  for (const { name, changes, columns } of stage.layers) {
    if (changes.size === 0) continue;
    memory.tiles[name] = Array.from(changes, ([index, tile]) => [index % columns, Math.floor(index / columns), tile]);
  }
  world.resource(RoomMemories).of[world.scenario] = memory;
}

function keptOf(world: World, e: Entity): Kept | undefined {
  const has = (component: AnyComponent): boolean => world.uses(component) && world.has(e, component);
  const isSpawned = !world.idOf(e);
  const names = world.has(e, Remembered) ? (world.get(e, Remembered).components.match(/[^\s,]+/g) ?? []) : [];
  const isDrop = isSpawned && has(Pickup) && !has(Lifetime);
  const extras = [isDrop ? Pickup.name : [], isSpawned && (isDrop || has(Remembered)) ? Position.name : []].flat();
  const kept: Kept = {};
  if (!isSpawned && has(Switch)) {
    const { mode, on } = world.get(e, Switch);
    if (mode !== 'hold') kept[Switch.name] = { on };
  }
  if (isSpawned && has(Remembered)) extras.push(Remembered.name);
  for (const name of [...names, ...extras]) {
    const { tables } = world.entities;
    const table = tables.get(name) ?? unknown('component to be remembered named', name, tables.keys());
    // Other entities will have other numbers, and a change of art must not change the hash.
    const columns = table.columns.filter(({ field }) => field.kind !== 'entity' && !field.cosmetic);
    const values = table.read(e);
    kept[name] = table.present[e]
      ? Object.fromEntries(columns.map((column) => [column.name, values[column.name]]))
      : null;
  }
  return Object.keys(kept).length > 0 ? kept : undefined;
}

/** Makes a scenario that has just been populated as it was left. What the game has lost since a save is passed over. */
export function recall(world: World, travellers: readonly Entity[]): void {
  const memory = own(world.resource(RoomMemories).of, world.scenario);
  // What is carried is not the room's own object of its type, for which it was taken.
  for (const e of travellers) {
    if (!holderOf(world, e) || !world.idOf(e)) continue;
    const objects = world.stage.objects.filter((object) => world.stage.ids.get(object) === world.idOf(e));
    world.remove(e, Id);
    placeObjects(world, objects);
  }
  if (!memory) return;
  const absent = new Set([...memory.gone, ...memory.away]);
  for (const e of [...world.query(Id).entities]) {
    if (travellers.includes(e)) continue;
    if (absent.has(world.idOf(e))) world.despawn(e);
    else restore(world, e, own(memory.kept, world.idOf(e)) ?? {});
  }
  for (const { type, components } of memory.dropped) {
    if (own(world.content.types, type) ?? own(world.stage.legend, type)) restore(world, world.spawn(type), components);
  }
  dig(world, world.stage, memory);
}

function restore(world: World, e: Entity, kept: Kept): void {
  for (const [name, values] of Object.entries(kept)) {
    const component = world.entities.tables.get(name)?.component;
    if (!component) continue;
    const known = Object.entries(values ?? {}).filter(([key]) => own(component.fields, key));
    if (values) world.add(e, { component, values: Object.fromEntries(known) as Part['values'] });
    else world.remove(e, component);
  }
}

/** Any scenario's stage, with its tiles as a player would find them. */
export function stageAsLeft(world: World, name: string): Stage {
  const stage = world.stages.get(name) ?? buildStage(world.content, name);
  world.stages.set(name, stage);
  if (name !== world.scenario) dig(world, stage, own(world.resource(RoomMemories).of, name));
  return stage;
}

/** Makes a stage's tiles as they are remembered. */
export function dig(world: World, { layers, legend }: Stage, memory: RoomMemory | undefined): void {
  for (const layer of layers) {
    layer.restore();
    for (const [column, row, tile] of own(memory?.tiles, layer.name) ?? []) {
      const isKnown = !tile || own(legend, tile) || own(world.content.tiles, tile);
      if (isKnown && column < layer.columns && row < layer.rows) layer.set(column, row, tile);
    }
  }
}
