import { Bumped } from '../../components/bodies/body.js';
import { Touching } from '../../components/bodies/contact.js';
import { Player } from '../../components/bodies/motion.js';
import { Lock, Unlocked } from '../../components/play/items.js';
import type { Entity } from '../../core/entities/entity.js';
import { announcer } from '../../rules/announcer.js';
import { centresOf } from '../../rules/centres.js';
import { itemCount, spendItem } from '../../rules/items.js';
import { goneForGood } from '../../rules/placed.js';
import { defineSystem } from '../../world/definition/system.js';

/** Opens each `Lock` that a player touches or runs into while the inventory holds its item. */
export const locks = defineSystem({
  name: 'locks',
  setup(world) {
    const lock = world.store(Lock);
    const players = world.query(Player);
    const touching = world.events(Touching);
    const bumps = world.events(Bumped);
    const unlocked = world.events(Unlocked);
    const remember = goneForGood(world, world.query(Lock));
    const centre = centresOf(world);
    const announce = announcer(world);

    function tryKey(entity: Entity, door: Entity): void {
      if (!players.has(entity) || !world.has(door, Lock)) return;
      const item = world.textOf(lock.item[door]);
      if (!itemCount(world, item)) return;
      if (lock.consumes[door]) spendItem(world, item);
      remember(door);
      announce(door, lock.sound[door], lock.particles[door]);
      unlocked.emit({ entity, type: world.typeOf(door), x: centre.x(door), y: centre.y(door) });
      world.despawn(door);
    }

    return () => {
      for (const { entity, other } of touching.list) tryKey(entity, other);
      for (const { entity, block } of bumps.list) tryKey(entity, block);
    };
  },
});
