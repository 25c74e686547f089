import { Lifetime, Rang, Timer } from '../../components/play/timers.js';
import { centresOf } from '../../rules/centres.js';
import { defineSystem } from '../../world/definition/system.js';

/** Despawns what has outlived its `Lifetime`, and rings each `Timer`. Times are rounded to whole ticks. */
export const timers = defineSystem({
  name: 'timers',
  setup(world) {
    const lifetime = world.store(Lifetime);
    const timer = world.store(Timer);
    const mortal = world.query(Lifetime);
    const timed = world.query(Timer);
    const rang = world.events(Rang);
    const centre = centresOf(world);
    return () => {
      for (const entity of timed.entities) {
        if (++timer.ticks[entity] < Math.round(timer.seconds[entity] / world.dt)) continue;
        timer.ticks[entity] = 0;
        const type = world.textOf(timer.spawn[entity]);
        if (type) centre.place(world.spawn(type), centre.x(entity), centre.y(entity));
        if (!timer.repeat[entity]) world.remove(entity, Timer);
        rang.emit({ entity });
      }
      for (let i = 0, { entities } = mortal; i < entities.length; i++) {
        const e = entities[i];
        if (++lifetime.ticks[e] >= Math.round(lifetime.seconds[e] / world.dt)) world.despawn(e);
      }
    };
  },
});
