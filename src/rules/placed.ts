import { Position } from '../components/bodies/space.js';
import { Forfeited, Inventory } from '../components/play/items.js';
import type { Entity } from '../core/entities/entity.js';
import type { Query } from '../core/entities/query.js';
import type { World } from '../world/world.js';

/**
 * Gives a function that marks one of these objects as gone for good: it is left out whenever its scenario begins.
 * Fetch it once, in `setup`.
 *
 * @example
 * const forget = goneForGood(world, world.query(Boulder));
 */
export function goneForGood(world: World, objects: Query): (entity: Entity) => void {
  const inventory = world.resource(Inventory);
  const forfeited = world.resource(Forfeited);
  const position = world.store(Position);
  const placeOf = (e: Entity): string => `${world.scenario}/${world.typeOf(e)}/${position.x[e]},${position.y[e]}`;
  const idOf = (e: Entity): string => `${world.scenario}/${world.idOf(e)}`;
  world.onEnter(() => {
    for (const e of [...objects.entities]) {
      if (inventory.gone.includes(placeOf(e)) || forfeited.objects.includes(idOf(e))) world.despawn(e);
    }
  });
  return (e) => {
    // Released saves and replays hold the place. The id is for an object that will not be found there again.
    inventory.gone.push(placeOf(e));
    const { objects: placed, ids } = world.stage;
    const start = placed.find((object) => ids.get(object) === world.idOf(e));
    if (start && (start.x !== position.x[e] || start.y !== position.y[e])) forfeited.objects.push(idOf(e));
  };
}
