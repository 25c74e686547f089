import { Parted, Touched, Touching } from '../../components/bodies/contact.js';
import type { Entity } from '../../core/entities/entity.js';
import type { Events } from '../../core/time/event.js';
import { setUpPairFinder } from '../../space/contact-pairs.js';
import { defineSystem } from '../../world/definition/system.js';

function report(events: Events<typeof Touched.fields>, entity: Entity, other: Entity): void {
  const event = events.emit();
  event.entity = entity;
  event.other = other;
}

/**
 * Reports who begins, keeps and ends overlapping whom, in order of entity. Its memory is its own
 * `Touching` events from the last tick: they are part of the state, and forget what is despawned.
 */
export const contact = defineSystem({
  name: 'contact',
  setup(world) {
    const findPairs = setUpPairFinder(world);
    const touched = world.events(Touched);
    const touching = world.events(Touching);
    const parted = world.events(Parted);

    return () => {
      const { list, end } = findPairs();
      const before = touching.list;
      let old = 0;
      // Both lists are in order, so one pass compares them. The last round only finishes the old list.
      for (let at = 0; at <= end; at += 2) {
        const entity: Entity = at < end ? list[at] : 0;
        const other: Entity = at < end ? list[at + 1] : 0;
        let isNew = true;
        for (; old < before.length && isNew; old++) {
          const was = before[old];
          if (entity && was.other && (was.entity - entity || was.other - other) > 0) break;
          if (entity && was.entity === entity && was.other === other) isNew = false;
          else if (was.entity) report(parted, was.entity, was.other);
        }
        if (!entity) break;
        if (isNew) report(touched, entity, other);
        report(touching, entity, other);
      }
    };
  },
});
