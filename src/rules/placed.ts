import { Position } from '../components/bodies/space.js';
import { Inventory } from '../components/play/items.js';
import type { Entity } from '../core/entities/entity.js';
import type { Query } from '../core/entities/query.js';
import type { World } from '../world/world.js';

/**
 * Gives a function that marks one of these objects as gone for good: it is left out whenever its
 * scenario begins. An object is known by its type and place, so this suits those that stay put.
 */
export function goneForGood(world: World, objects: Query): (entity: Entity) => void {
  const inventory = world.resource(Inventory);
  const position = world.store(Position);
  const keyOf = (e: Entity): string => `${world.scenario}/${world.typeOf(e)}/${position.x[e]},${position.y[e]}`;
  world.onEnter(() => {
    for (const e of [...objects.entities]) {
      if (inventory.gone.includes(keyOf(e)) || inventory.gone.includes(`${world.scenario}/${world.idOf(e)}`))
        world.despawn(e);
    }
  });
  return (entity) => inventory.gone.push(keyOf(entity));
}
