import { Touching } from '../components/contact.js';
import { Inventory, Lock, Unlocked } from '../components/items.js';
import { Player } from '../components/motion.js';
import { own } from '../core/json.js';
import { defineSystem } from '../game/system.js';
import { announcer, centres } from './centres.js';
import { goneForGood } from './placed.js';

/** Opens each `Lock` that a player touches while the inventory holds its item. */
export const locks = defineSystem({
  name: 'locks',
  setup(world) {
    const lock = world.store(Lock);
    const players = world.query(Player);
    const inventory = world.resource(Inventory);
    const touching = world.events(Touching);
    const unlocked = world.events(Unlocked);
    const remember = goneForGood(world, world.query(Lock));
    const centre = centres(world);
    const announce = announcer(world);
    return () => {
      for (const { entity, other } of touching.list) {
        if (!players.has(entity) || !world.has(other, Lock)) continue;
        const item = world.textOf(lock.item[other]);
        if (!own(inventory.items, item)) continue;
        if (lock.consumes[other]) inventory.items[item]--;
        remember(other);
        announce(other, lock.sound[other], lock.particles[other]);
        unlocked.emit({ entity, type: world.typeOf(other), x: centre.x(other), y: centre.y(other) });
        world.despawn(other);
      }
    };
  },
});
