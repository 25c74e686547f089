import { Box, Position } from '../components/bodies/space.js';
import type { Rect } from '../content/scenario.js';
import type { Entity } from '../core/entities/entity.js';
import type { Query } from '../core/entities/query.js';
import { MAX, MIN, SKIN, STRIDE, THIN, X, Y } from '../physics/rects.js';
import { isInside } from '../physics/slopes.js';
import { Sweep } from '../physics/sweep.js';
import { perWorld } from '../world/per-world.js';
import type { World } from '../world/world.js';
import { solidsOf } from './world-solids.js';

/** How far a box can go each way before something stops it, in pixels: 0 if it touches, Infinity if nothing does. */
export interface Limits {
  /** To the nearest wall on its left. */
  left: number;
  /** To the nearest wall on its right. */
  right: number;
  /** To the ceiling. */
  up: number;
  /** To the floor. */
  down: number;
}

/** How far `limits` looks first; most limits are near, and a short search is quick. */
const NEARBY = 128;
const FAR = 1e30;

const sweepOf = /* @__PURE__ */ perWorld((world) => new Sweep(solidsOf(world)));

function measureLimit(sweep: Sweep, axis: number, sign: number): void {
  sweep.move[1 - axis] = 0;
  for (let far = 0; far < 2; far++) {
    sweep.move[axis] = sign * (far ? FAR : NEARBY);
    sweep.gather();
    sweep.findRoom(axis, sign);
    if (sweep.room <= NEARBY) break;
  }
  if (sweep.room <= SKIN) sweep.room = 0;
}

/** The room around an entity's box, up to the nearest block, solid tile or ground line. Pass `out` to reuse an object. */
export function limits(world: World, entity: Entity, out: Limits = { left: 0, right: 0, up: 0, down: 0 }): Limits {
  const sweep = sweepOf(world);
  solidsOf(world).current().boxOf(entity, sweep.box);
  sweep.self = entity;
  measureLimit(sweep, X, -1);
  out.left = sweep.room;
  measureLimit(sweep, X, 1);
  out.right = sweep.room;
  measureLimit(sweep, Y, -1);
  out.up = sweep.room;
  measureLimit(sweep, Y, 1);
  out.down = sweep.room;
  return out;
}

/** Whether a block, a solid tile, a one-way platform or the ground overlaps any of a rectangle. */
export function isSolid(world: World, { x, y, width, height }: Rect): boolean {
  const { found } = solidsOf(world).current();
  const sweep = sweepOf(world);
  sweep.box[MIN + X] = x;
  sweep.box[MIN + Y] = y;
  // A rectangle with no size is a point, and a point on a seam is inside the tile that begins there.
  sweep.box[MAX + X] = x + Math.max(width, THIN);
  sweep.box[MAX + Y] = y + Math.max(height, THIN);
  sweep.move[X] = sweep.move[Y] = 0;
  sweep.gather();
  for (let at = 0; at < found.end; at += STRIDE) if (isInside(found.data, at, sweep.box)) return true;
  return false;
}

/** The entities whose boxes overlap a rectangle, by ascending id. It checks each one in `among`, or else each with a box. */
export function overlapping(world: World, rect: Rect, among: Query = world.query(Position, Box)): Entity[] {
  const { x, y } = world.store(Position);
  const { width, height } = world.store(Box);
  return among.entities.filter(
    (e) =>
      x[e] < rect.x + rect.width - SKIN &&
      y[e] < rect.y + rect.height - SKIN &&
      x[e] + width[e] > rect.x + SKIN &&
      y[e] + height[e] > rect.y + SKIN &&
      world.exists(e),
  );
}
