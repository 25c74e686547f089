import { Box, Position } from '../components/bodies/space.js';
import { Light } from '../components/looks/light.js';
import { Elevation } from '../components/looks/sprite.js';
import { Statuses } from '../components/play/statuses.js';
import type { Entity } from '../core/entities/entity.js';
import type { Darkness } from '../render/darkness.js';
import { statusesOf } from '../rules/statuses.js';
import type { World } from '../world/world.js';
import { noise, snap, type View } from './view.js';

/** How often a flickering light finds a new radius, each second. */
const FLICKER_RATE = 9;

/** Returns a function that takes every light, be it a component or a status's, out of the darkness. */
export function setUpLights(world: World): (darkness: Darkness, view: View) => void {
  const position = world.store(Position);
  const box = world.store(Box);
  const elevation = world.store(Elevation);
  const light = world.store(Light);
  const lamps = world.query(Light, Position);
  const afflicted = world.query(Statuses, Position);
  const statuses = statusesOf(world);

  function shine(darkness: Darkness, view: View, e: Entity, radius: number): void {
    const half = world.has(e, Box) ? 0.5 : 0;
    const lift = world.has(e, Elevation) ? snap(elevation.height[e]) : 0;
    const x = snap(position.x[e]) - view.x + box.width[e] * half;
    darkness.light(x, snap(position.y[e]) - view.y + box.height[e] * half - lift, radius);
  }

  return (darkness, view) => {
    const time = world.tick * world.dt * FLICKER_RATE;
    const beat = Math.floor(time);
    for (const e of lamps.entities) {
      const waver = noise(e, beat) + (noise(e, beat + 1) - noise(e, beat)) * (time - beat);
      shine(darkness, view, e, light.radius[e] + light.flicker[e] * (waver * 2 - 1));
    }
    for (const e of afflicted.entities) {
      for (const { look } of statuses.of(e).list) if (look?.light) shine(darkness, view, e, look.light);
    }
  };
}
