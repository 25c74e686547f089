import { Kind } from '../components/identity.js';
import { Position } from '../components/space.js';
import type { PlacedObject } from '../content/scenario.js';
import type { Entity } from '../core/entity.js';
import { own } from '../core/json.js';
import { followTypeChanges } from '../world/edit.js';
import { placeObjects } from '../world/populate.js';
import type { World } from '../world/world.js';
import { loadSaveData } from './load.js';
import { describeWorld } from './save.js';

/**
 * Moves a running game's state into a new world of its reloaded code and content. What the new game
 * lacks is dropped, and living entities follow their changed types and the scenario's changed objects.
 */
export function carryState(from: World, to: World): void {
  if (from.scenario !== '' && !own(to.content.scenarios, from.scenario)) return;
  loadSaveData(to, describeWorld(from), true);
  followTypeChanges(to, from.content.types);
  followObjectChanges(to, from.stage.objects);
}

/**
 * A new object is spawned. One that left the scenario takes with it the entity at its place, or else the nearest
 * of its type that has moved: one that is still where it was placed belongs to another object.
 */
function followObjectChanges(world: World, before: readonly PlacedObject[]): void {
  const lacking = (objects: readonly PlacedObject[], others: readonly PlacedObject[]): PlacedObject[] => {
    const known = new Set(others.map((object) => JSON.stringify(object)));
    return objects.filter((object) => !known.has(JSON.stringify(object)));
  };
  const { x, y } = world.store(Position);
  const placeOf = (object: PlacedObject): string => `${object.type} ${object.x} ${object.y}`;
  const atPlaces = new Map(before.map((object): [string, Entity[]] => [placeOf(object), []]));
  const strays: Entity[] = [];
  for (const e of world.query(Kind).entities) {
    (atPlaces.get(placeOf({ type: world.typeOf(e), x: x[e], y: y[e] })) ?? strays).push(e);
  }
  for (const object of lacking(before, world.stage.objects)) {
    const away = (e: Entity): number => (e ? Math.abs(x[e] - object.x) + Math.abs(y[e] - object.y) : Infinity);
    const nearer = (best: Entity, e: Entity): Entity =>
      away(e) < away(best) && world.typeOf(e) === object.type ? e : best;
    world.despawn(atPlaces.get(placeOf(object))?.pop() ?? strays.reduce(nearer, 0));
  }
  placeObjects(world, lacking(world.stage.objects, before));
}
