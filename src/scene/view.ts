import { Camera } from '../components/looks/camera.js';
import { scramble } from '../core/hasher.js';
import { clamp } from '../core/math.js';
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
 * The pixel that a coordinate is drawn at. Sums of round speeds land on halves, give or take a rounding error, so the
 * tie is moved off the half: things that move together then step together.
 * @group Parts of systems
 */
export function snap(coordinate: number): number {
  return Math.floor(coordinate + 0.5001);
}

/** From 0 up to 1, and unrelated for different arguments: chance for drawing, which may not use a world's streams. */
export function noise(seed: number, index: number): number {
  return (scramble(scramble(seed) + index) >>> 0) / 0x100000000;
}

/** How many pixels of the screen a pixel of the world is wide: the `Camera`'s `zoom`, as a whole number from 1. */
export function zoomOf(world: World): number {
  return Math.max(1, Math.round(world.resource(Camera).zoom) || 1);
}

/** How many pixels of the world a zoom crops from the start of a side of the screen. */
export function cropOf(side: number, zoom: number): number {
  return Math.floor((side - side / zoom) / 2);
}

/**
 * The least or the most that the `Camera`'s `x` or `y` can be and show nothing outside the scenario's `bounds`. Bounds
 * that are smaller than the view are centred, and without any there is no limit.
 * @group Parts of systems
 */
export function cameraLimit(world: World, axis: 'x' | 'y', end: 'least' | 'most'): number {
  const { bounds } = world.scenarioData;
  if (!bounds) return end === 'least' ? -Infinity : Infinity;
  const extent = axis === 'x' ? 'width' : 'height';
  const screen = world.game.screen[extent];
  const zoom = zoomOf(world);
  const room = bounds[extent] - Math.ceil(screen / zoom);
  const least = bounds[axis] + Math.min(0, room / 2) - cropOf(screen, zoom);
  return end === 'least' ? least : least + Math.max(0, room);
}

/** Along one axis, the world's pixel at the edge of the screen, when a shake pushes it by `jolt`. */
function edgeOf(world: World, axis: 'x' | 'y', jolt: number): number {
  const corner = world.resource(Camera)[axis];
  const least = cameraLimit(world, axis, 'least');
  const most = cameraLimit(world, axis, 'most');
  const shaken = snap(corner) + snap(jolt);
  // A level with no room to scroll shakes whole, and so does a view that the game has put outside it.
  const isKept = least < most && corner >= least && corner <= most;
  const crop = cropOf(world.game.screen[axis === 'x' ? 'width' : 'height'], zoomOf(world));
  return (isKept ? clamp(shaken, snap(least), snap(most)) : shaken) + crop;
}

/**
 * The world's pixel at the top left corner of the screen, shake included. To draw at a place in the world, subtract
 * it, and then multiply by `zoomOf(world)` if the game zooms.
 */
export function viewOf(world: World): { x: number; y: number } {
  const { shake: asked } = world.resource(Camera);
  // A tick that asks must get the same answer on every page.
  const shake = world.schedule.drawing && !world.page.options.shake ? 0 : asked;
  // A new direction on every other tick at 60 a second: faster than that reads as blur.
  const beat = Math.floor(world.tick * world.dt * 30);
  return {
    x: edgeOf(world, 'x', shake * (beat & 1 ? 1 : -1) * (0.5 + noise(beat, 0) / 2)),
    y: edgeOf(world, 'y', shake * (noise(beat, 1) * 2 - 1)),
  };
}

/** The place in the world that a point of the screen shows, shake aside: `toWorld(world, world.input.pointer)`. */
export function toWorld(world: World, point: { readonly x: number; readonly y: number }): { x: number; y: number } {
  const { x, y } = world.resource(Camera);
  const { width, height } = world.game.screen;
  const zoom = zoomOf(world);
  return { x: x + cropOf(width, zoom) + point.x / zoom, y: y + cropOf(height, zoom) + point.y / zoom };
}
