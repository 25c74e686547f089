import { Camera } from '../components/looks/camera.js';
import type { World } from '../world/world.js';

function glide(world: World, away: boolean, seconds: number): void {
  const { x, y, pan } = world.resource(Camera);
  const ticks = Math.max(1, Math.round(seconds / world.dt));
  Object.assign(pan, { away, fromX: x, fromY: y, ticks, ticksLeft: ticks });
}

/**
 * Glides the view until it centres on a place in the world, and keeps it there. It needs the `camera` system.
 *
 * @example
 * const { x, y } = world.get(world.find('gate'), Position);
 * panTo(world, x, y, 2);
 */
export function panTo(world: World, x: number, y: number, seconds = 1): void {
  Object.assign(world.resource(Camera).pan, { x, y });
  glide(world, true, seconds);
}

/** Glides the view back to what it followed before `panTo`. */
export function panBack(world: World, seconds = 1): void {
  glide(world, false, seconds);
}
