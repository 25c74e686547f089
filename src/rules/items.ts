import { Inventory } from '../components/items.js';
import { own } from '../core/json.js';
import type { World } from '../world/world.js';

/** How many of an item the players hold; 0 for one that they never had. */
export function itemCount(world: World, item: string): number {
  return own(world.resource(Inventory).items, item) ?? 0;
}
