import type { Entity } from '../core/entities/entity.js';
import { Ray, SLANT } from '../physics/ray.js';
import { MAX, MIN, X, Y } from '../physics/rects.js';
import { normalOf } from '../physics/slopes.js';
import { perWorld } from '../world/per-world.js';
import type { World } from '../world/world.js';
import { solidsOf } from './world-solids.js';

/** A place in the world, in pixels. */
export interface Point {
  /** With `y` pointing down. */
  readonly x: number;
  readonly y: number;
}

/** Where a ray met something solid. */
export interface RayHit extends Point {
  /** From the ray's start, in pixels. */
  readonly distance: number;
  /** Points out of the surface, with a length of 1. Except on a slope, one of the two is 0. */
  readonly normalX: number;
  readonly normalY: number;
  /** 0 for a tile or the ground line. */
  readonly block: Entity;
}

const rayOf = /* @__PURE__ */ perWorld((world) => new Ray(solidsOf(world)));

/**
 * The first block, solid tile or ground line between two points, if there is one. One-way platforms
 * stop a ray from above. A block that the ray starts inside does not.
 */
export function castRay(world: World, from: Point, to: Point): RayHit | undefined {
  const { found } = solidsOf(world).current();
  const ray = rayOf(world);
  const { box, move } = ray;
  box[MIN + X] = box[MAX + X] = from.x;
  box[MIN + Y] = box[MAX + Y] = from.y;
  move[X] = to.x - from.x;
  move[Y] = to.y - from.y;
  if (!Number.isFinite(move[X] + move[Y])) throw new Error('A ray needs two points, each with a finite x and y');
  ray.self = -1;
  ray.lands = true;
  if (!ray.cast()) return undefined;
  const normal = (axis: number): number =>
    ray.axis === SLANT ? normalOf(found.data, ray.slope, axis) : ray.axis === axis ? -Math.sign(move[axis]) : 0;
  return {
    x: ray.axis === X ? ray.edge : from.x + move[X] * ray.share,
    y: ray.axis === Y ? ray.edge : from.y + move[Y] * ray.share,
    distance: Math.sqrt(move[X] * move[X] + move[Y] * move[Y]) * ray.share,
    normalX: normal(X),
    normalY: normal(Y),
    block: ray.owner,
  };
}

/** Whether nothing solid lies between the centres of two entities' boxes. One-way platforms hide nothing. */
export function canSee(world: World, viewer: Entity, target: Entity): boolean {
  if (!world.exists(viewer) || !world.exists(target)) return false;
  const { position, box: size } = solidsOf(world).current();
  const ray = rayOf(world);
  const { box, move } = ray;
  box[MIN + X] = box[MAX + X] = position.x[viewer] + size.width[viewer] / 2;
  box[MIN + Y] = box[MAX + Y] = position.y[viewer] + size.height[viewer] / 2;
  move[X] = position.x[target] + size.width[target] / 2 - box[X];
  move[Y] = position.y[target] + size.height[target] / 2 - box[Y];
  ray.self = target;
  ray.lands = false;
  return !ray.cast();
}
