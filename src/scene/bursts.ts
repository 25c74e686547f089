import { Bursts } from '../components/looks/particles.js';
import { own } from '../core/json.js';
import { cos, sin } from '../core/math.js';
import { unknown } from '../core/suggest.js';
import { paintEffect } from '../render/effect.js';
import type { Surface } from '../render/surface.js';
import type { World } from '../world/world.js';
import { noise, snap, type View } from './view.js';

/** The longest life of a particle whose data gives none. */
const PARTICLE_SECONDS = 0.5;

/**
 * How long a burst of the content's `particles` lasts. Throws if there is none of that name.
 * @group Parts of systems
 */
export function burstSeconds({ content: { particles } }: World, name: string): number {
  const data = own(particles, name) ?? unknown('burst of particles', name, Object.keys(particles ?? {}));
  return data.seconds ?? PARTICLE_SECONDS;
}

/** Draws the particles. Each one's direction, speed and life come from its burst's seed, so none is stored. */
export function drawBursts(world: World, surface: Surface, view: View): void {
  const { tick } = world.clockOf('particles');
  for (const burst of world.resource(Bursts).live) {
    const data = world.content.particles?.[burst.name];
    if (!data) continue;
    const {
      count,
      colours,
      seconds = PARTICLE_SECONDS,
      speed = 60,
      angle = 0,
      spread = 360,
      gravity = 0,
      size = 1,
    } = data;
    const age = (tick - burst.tick) * world.dt;
    const x = burst.x - size / 2;
    const y = burst.y - size / 2 + (gravity * age * age) / 2;
    const reach = Math.abs(speed) * age + size;
    if (Math.abs(x - view.x - surface.width / 2) > surface.width / 2 + reach) continue;
    if (Math.abs(y - view.y - surface.height / 2) > surface.height / 2 + reach) continue;
    for (let i = 0; i < count; i++) {
      const spent = (age * 2) / (seconds * (1 + noise(burst.seed, i * 3)));
      if (spent >= 1) continue;
      // Each has its own slice of the fan, so that even a few fill it.
      const heading =
        ((burst.angle + angle + spread * ((i + noise(burst.seed, i * 3 + 1)) / count - 0.5)) * Math.PI) / 180;
      const distance = speed * (0.3 + 0.7 * noise(burst.seed, i * 3 + 2)) * age;
      const effect = paintEffect(colours[Math.floor(spent * colours.length)], 0, true);
      const side = Math.max(1, snap(size));
      surface.fill(
        snap(x + cos(heading) * distance) - view.x,
        snap(y + sin(heading) * distance) - view.y,
        side,
        side,
        effect,
      );
    }
  }
}
