import { Camera } from '../../components/looks/camera.js';
import { clamp } from '../../core/math.js';
import type { World } from '../../world/world.js';
import type { Mix } from './voice.js';

/** The pan at the screen's edge. A sound that is in one ear alone is unpleasant in headphones. */
const WIDEST = 0.8;

/** How a sound is heard from a place in the world. Off the screen it fades, to silence a screen's width away. */
export function heardFrom(world: World, { x, y }: { readonly x: number; readonly y: number }, mix: Mix): Mix {
  const { width, height } = world.game.screen;
  const camera = world.ownView ?? (world.uses(Camera) ? world.resource(Camera) : Camera.initial);
  const across = x - camera.x - width / 2;
  const down = y - camera.y - height / 2;
  const outside = Math.hypot(Math.max(0, Math.abs(across) - width / 2), Math.max(0, Math.abs(down) - height / 2));
  return {
    volume: mix.volume * Math.max(0, 1 - outside / width),
    pitch: mix.pitch,
    pan: clamp((2 * across) / width, -1, 1) * WIDEST,
  };
}
