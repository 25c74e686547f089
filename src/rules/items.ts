import { Borrowed, Forfeited, Inventory, Pickup } from '../components/play/items.js';
import type { Entity } from '../core/entities/entity.js';
import { own } from '../core/json.js';
import type { World } from '../world/world.js';
import { goneForGood } from './placed.js';

/** How many of an item the players hold; 0 for one that they never had. */
export function itemCount(world: World, item: string): number {
  return own(world.resource(Inventory).items, item) ?? 0;
}

/**
 * Gives a function that puts a `Pickup`'s item in the inventory. A pickup that is `once` is then gone for good; any
 * other comes back when the scenario is restarted, and so its item is taken back.
 * @group Parts of systems
 */
export function collector(world: World): (pickup: Entity) => void {
  const store = world.store(Pickup);
  const inventory = world.resource(Inventory);
  const borrowed = world.resource(Borrowed);
  const forfeited = world.resource(Forfeited);
  const remember = goneForGood(world, world.query(Pickup));
  return (pickup) => {
    const item = world.textOf(store.item[pickup]);
    if (store.once[pickup]) remember(pickup);
    if (!item) return;
    const id = world.idOf(pickup);
    const owed = id ? -1 : forfeited.drops.indexOf(`${world.scenario}/${item}`);
    if (owed < 0) inventory.items[item] = itemCount(world, item) + 1;
    else forfeited.drops.splice(owed, 1);
    // Whatever dropped a pickup is back after a restart, and drops it again.
    if (!(store.once[pickup] && id)) borrowed.items.push({ item, id, spent: owed >= 0 });
  };
}

/**
 * Uses up an item on something that stays done after a restart, such as a lock. Its pickup then stays away too.
 * @group Parts of systems
 */
export function spendItem(world: World, item: string): void {
  world.resource(Inventory).items[item] = itemCount(world, item) - 1;
  const taken =
    world.uses(Borrowed) && world.resource(Borrowed).items.findLast((one) => one.item === item && !one.spent);
  if (taken) taken.spent = true;
}

/** Takes back the items of this try, so that none is doubled when its pickup comes back. */
export function returnItems(world: World): void {
  if (!world.uses(Borrowed)) return;
  const inventory = world.resource(Inventory);
  const { objects, drops } = world.resource(Forfeited);
  for (const { item, id, spent } of world.resource(Borrowed).items.splice(0)) {
    if (spent) (id ? objects : drops).push(`${world.scenario}/${id || item}`);
    else if (itemCount(world, item) > 0) inventory.items[item]--;
  }
}
