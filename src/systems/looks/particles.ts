import { Box, Position } from '../../components/bodies/space.js';
import { Burst, Bursts, Emitter } from '../../components/looks/particles.js';
import { Elevation } from '../../components/looks/sprite.js';
import { burstSeconds } from '../../scene/bursts.js';
import { defineSystem } from '../../world/definition/system.js';

/** Past this many bursts in the air, the oldest give way. */
const MAX_BURSTS = 1024;

/** Starts a burst of particles for each `Burst` event and on each `Emitter`'s beat, and forgets those that are over. */
export const particles = defineSystem({
  name: 'particles',
  setup(world) {
    const bursts = world.resource(Bursts);
    const asked = world.events(Burst);
    const random = world.random('particles', { cosmetic: true });
    const position = world.store(Position);
    const box = world.store(Box);
    const elevation = world.store(Elevation);
    const emitter = world.store(Emitter);
    const emitters = world.query(Emitter, Position);

    function start(name: string, x: number, y: number, angle: number): void {
      if (burstSeconds(world, name) > 0)
        bursts.live.push({ name, x, y, angle, tick: world.tick, seed: random.int(0, 0xffffff) });
    }

    // Cosmetic events outlive their scenario, but a burst belongs to a place in it.
    world.onEnter(() => asked.clear());
    return () => {
      for (const { name, x, y, angle } of asked.list) start(name, x, y, angle);
      for (const e of emitters.entities) {
        const beat = Math.max(1, Math.round(emitter.seconds[e] / world.dt));
        if (!emitter.particles[e] || (world.tick + e * 7) % beat) continue;
        const half = world.has(e, Box) ? 0.5 : 0;
        const y = position.y[e] + box.height[e] * half - (world.has(e, Elevation) ? elevation.height[e] : 0);
        start(world.textOf(emitter.particles[e]), position.x[e] + box.width[e] * half, y, 0);
      }
      const { live } = bursts;
      let kept = 0;
      for (let i = Math.max(0, live.length - MAX_BURSTS); i < live.length; i++) {
        const { name, tick } = live[i];
        // A save may hold a burst that the content has lost since.
        if (world.content.particles?.[name] && (world.tick - tick) * world.dt < burstSeconds(world, name))
          live[kept++] = live[i];
      }
      while (live.length > kept) live.pop();
    };
  },
});
