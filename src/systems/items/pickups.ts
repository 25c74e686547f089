import { Touching } from '../../components/bodies/contact.js';
import { Player } from '../../components/bodies/motion.js';
import { Collected, Pickup, Score } from '../../components/play/items.js';
import { announcer } from '../../rules/announcer.js';
import { centresOf } from '../../rules/centres.js';
import { heal } from '../../rules/hurt.js';
import { collector } from '../../rules/items.js';
import { inflict } from '../../rules/statuses.js';
import { defineSystem } from '../../world/definition/system.js';

/** Gives players the `Pickup`s that they touch: score, items, energy and statuses. */
export const pickups = defineSystem({
  name: 'pickups',
  setup(world) {
    const pickup = world.store(Pickup);
    const players = world.query(Player);
    const score = world.resource(Score);
    const touching = world.events(Touching);
    const collected = world.events(Collected);
    const collect = collector(world);
    const centre = centresOf(world);
    const announce = announcer(world);
    return () => {
      for (const { entity, other } of touching.list) {
        if (!players.has(entity) || !world.has(other, Pickup)) continue;
        const item = world.textOf(pickup.item[other]);
        collect(other);
        // A retry does not bring it back, so must not take its points away.
        if (pickup.once[other]) score.banked += pickup.score[other];
        score.value += pickup.score[other];
        heal(world, entity, pickup.energy[other]);
        inflict(world, entity, world.textOf(pickup.status[other]));
        announce(other, pickup.sound[other], pickup.particles[other]);
        collected.emit({ entity, type: world.typeOf(other), item, x: centre.x(other), y: centre.y(other) });
        world.despawn(other);
      }
    };
  },
});
