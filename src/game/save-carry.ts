import { Kind } from '../components/identity.js';
import { Position } from '../components/space.js';
import type { PlacedObject } from '../content/scenario.js';
import type { Entity } from '../core/entity.js';
import { own } from '../core/json.js';
import { followTypeChanges } from './edit.js';
import { placeObjects } from './populate.js';
import { describeWorld } from './save.js';
import { loadSaveData } from './save-load.js';
import type { World } from './world.js';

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

/** An object that left the scenario takes the nearest entity of its type with it, and a new one is spawned. */
function followObjectChanges(world: World, before: readonly PlacedObject[]): void {
  const lacking = (objects: readonly PlacedObject[], others: readonly PlacedObject[]): PlacedObject[] => {
    const known = new Set(others.map((object) => JSON.stringify(object)));
    return objects.filter((object) => !known.has(JSON.stringify(object)));
  };
  const { x, y } = world.store(Position);
  for (const object of lacking(before, world.stage.objects)) {
    const away = (entity: Entity): number => Math.abs(x[entity] - object.x) + Math.abs(y[entity] - object.y);
    const kin = world.query(Kind).entities.filter((entity) => world.typeOf(entity) === object.type);
    if (kin.length > 0)
      world.despawn(kin.reduce((nearest, entity) => (away(entity) < away(nearest) ? entity : nearest)));
  }
  placeObjects(world, lacking(world.stage.objects, before));
}
