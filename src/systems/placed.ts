import { Entered } from '../components/identity.js';
import { Inventory } from '../components/items.js';
import { Position } from '../components/space.js';
import type { Entity } from '../core/entity.js';
import type { Query } from '../core/query.js';
import type { World } from '../game/world.js';

/** Remembers placed objects that are gone for good. */
export interface Keeper {
  /** Call it on each tick: when a scenario begins, it despawns those that were gone already. */
  sweep(): void;
  remember(entity: Entity): void;
}

/** An object is known by its scenario, type and place, so this suits those that stay where they were put. */
export function keeper(world: World, objects: Query): Keeper {
  const inventory = world.resource(Inventory);
  const position = world.store(Position);
  const entered = world.events(Entered);
  const keyOf = (e: Entity): string => `${world.scenario}/${world.typeOf(e)}/${position.x[e]},${position.y[e]}`;
  return {
    sweep() {
      if (entered.list.length === 0) return;
      for (const e of objects.entities) if (inventory.gone.includes(keyOf(e))) world.despawn(e);
    },
    remember: (entity) => inventory.gone.push(keyOf(entity)),
  };
}
