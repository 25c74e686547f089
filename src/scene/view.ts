import { Camera } from '../components/camera.js';
import { scramble } from '../core/hasher.js';
import type { World } from '../world/world.js';

/** The part of the world that is drawn. Only tools give more than `x` and `y`. */
export interface View {
  /** The top left corner, in whole pixels. */
  readonly x: number;
  readonly y: number;
  /** Draws every layer where it lies, as if it had no parallax. */
  readonly flat?: boolean;
  /** By layer name: `false` hides it, and a number shows it, even if it is hidden, with that shift of brightness. */
  readonly layers?: Readonly<Record<string, number | false>>;
  /** Leaves out the darkness. */
  readonly daylight?: boolean;
}

/**
 * The pixel that a coordinate is drawn at. Sums of round speeds land on halves, give or take a
 * rounding error, so the tie is moved off the half: things that move together then step together.
 */
export function snap(coordinate: number): number {
  return Math.floor(coordinate + 0.5001);
}

/** From 0 up to 1, and unrelated for different arguments: chance for drawing, which may not use a world's streams. */
export function noise(seed: number, index: number): number {
  return (scramble(scramble(seed) + index) >>> 0) / 0x100000000;
}

/** The world's pixel at the top left corner of the screen, shake included. Subtract it to draw at a place in the world. */
export function viewOf(world: World): { x: number; y: number } {
  const { x, y, shake: asked } = world.resource(Camera);
  // A tick that asks must get the same answer on every page.
  const shake = world.schedule.drawing && !world.page.options.shake ? 0 : asked;
  // A new direction on every other tick at 60 a second: faster than that reads as blur.
  const beat = Math.floor(world.tick * world.dt * 30);
  return {
    x: snap(x) + snap(shake * (beat & 1 ? 1 : -1) * (0.5 + noise(beat, 0) / 2)),
    y: snap(y) + snap(shake * (noise(beat, 1) * 2 - 1)),
  };
}
