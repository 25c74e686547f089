import { Body } from '../components/bodies/body.js';
import { Velocity } from '../components/bodies/space.js';
import type { Entity } from '../core/entities/entity.js';
import { clearAir, MARGIN, Track } from '../physics/clearance.js';
import { MAX, MIN, Rects, SKIN, STRIDE, widen, X, Y } from '../physics/rects.js';
import { findCut } from '../physics/slopes.js';
import type { World } from '../world/world.js';
import type { BodyMover } from './body-mover.js';
import { solidsOf } from './world-solids.js';

// What is remembered for each body. The first four are bounds on its position, as in an area. On a floor, those
// along y give way to the line that it follows: y = LEVEL + GRADIENT × x.
const LEVEL = MIN + Y;
const GRADIENT = MAX + Y;
const WIDTH = 4;
const HEIGHT = 5;
/** The `drift` of the solids up to which it holds. */
const UNTIL = 6;
/** One of the three below. */
const FOOTING = 7;
const RECORD = 8;
const IN_AIR = 0;
const ON_SOLID = 1;
const ON_ONE_WAY = 2;

/** How far round a body a clearance is sought, in pixels, and how many ticks of its move beyond that. */
const AROUND = 16;
const TICKS_AHEAD = 32;
const FURTHEST = 192;
/** How many ticks of the fastest block's move are looked out for, and the fewest that a clearance is kept for. */
const TICKS_WATCHED = 24;
const TICKS_WORTHWHILE = 4;
/** So few bodies are taken at a time that those which need a sweep are still in the processor's cache. */
const BATCH = 256;

/**
 * Makes the function that moves a list of bodies. Most are, most of the time, in mid-air or on the floor that they
 * were on before. For each, it remembers a clearance in which that holds, and skips the sweep while the body stays
 * inside, which makes a crowd three times as cheap. The result is bit for bit the sweep's, so this memory is not state.
 */
export function setUpRoutineMoves(
  world: World,
  { mover, move, weighs, flies }: BodyMover,
): (entities: readonly Entity[]) => void {
  const solids = solidsOf(world);
  const body = world.store(Body);
  const velocity = world.store(Velocity);
  const box = new Float64Array(4);
  const room = new Float64Array(4);
  const floor = new Float64Array(STRIDE);
  const cuts = new Float64Array(2);
  const track = new Track();
  const near = new Rects();
  let records = new Float64Array(0);
  /** For each body on a slope, a copy of that. */
  let slopes = new Float64Array(0);
  const swept = new Int32Array(BATCH);

  /** Finds the clearance of a body that has just been swept, in `room`, and tells whether it has any. */
  function survey(e: Entity, onFloor: boolean): boolean {
    const onSlope = onFloor && mover.slope >= 0;
    if (onSlope) for (let i = 0; i < STRIDE; i++) floor[i] = solids.found.data[mover.slope + i];
    else floor[MIN + Y] = mover.edge;
    solids.boxOf(e, box);
    for (let i = 0; i < 4; i++) {
      const outward = i < MAX ? -1 : 1;
      const ahead = (i & 1 ? velocity.y : velocity.x)[e] * outward * world.dt * TICKS_AHEAD;
      room[i] = box[i] + outward * (onFloor && i & 1 ? 0 : Math.min(AROUND + Math.max(ahead, 0), FURTHEST));
    }
    if (onSlope) {
      for (let axis = X; axis <= Y; axis++) {
        const size = box[MAX + axis] - box[MIN + axis];
        room[MIN + axis] = floor[MIN + axis] - size;
        room[MAX + axis] = floor[MAX + axis] + (axis === X ? size : 0);
      }
    }
    for (let i = 0; i < 4; i++) solids.area[i] = room[i];
    widen(solids.area, MARGIN);
    solids.gather();
    if (!onFloor) return clearAir(solids.found, box, room);
    track.back = room[MIN + X] - box[MIN + X];
    track.forth = room[MAX + X] - box[MAX + X];
    const isClear = onSlope
      ? track.fitToSlope(solids.found, box, floor)
      : track.fitToLevel(solids.found, box, mover.oneWay, floor);
    room[MIN + X] = box[MIN + X] + track.back;
    room[MAX + X] = box[MAX + X] + track.forth;
    return isClear;
  }

  /** How far moving blocks can go before one comes near `room`. */
  function quietFor(): number {
    if (solids.moving.end === 0) return FURTHEST;
    let distance = Math.min(AROUND + solids.reach * TICKS_WATCHED, FURTHEST);
    for (let i = 0; i < 4; i++) solids.area[i] = room[i];
    widen(solids.area, distance);
    near.end = 0;
    solids.moving.search(solids.area, near);
    for (let at = 0, { data } = near; at < near.end; at += STRIDE) {
      const apartX = Math.max(data[at + MIN + X] - room[MAX + X], room[MIN + X] - data[at + MAX + X]);
      const apartY = Math.max(data[at + MIN + Y] - room[MAX + Y], room[MIN + Y] - data[at + MAX + Y]);
      distance = Math.min(distance, Math.max(apartX, apartY));
    }
    return distance - MARGIN;
  }

  function remember(e: Entity): void {
    const { width, height } = solids.box;
    const at = e * RECORD;
    const onFloor = body.blockedY[e] !== 0;
    records[at + UNTIL] = 0;
    if (body.blockedX[e] || (onFloor && (mover.down <= 0 || !body.grounded[e] || body.bounce[e] || mover.nearMotion)))
      return;
    if (!(width[e] > 2 * MARGIN && height[e] > 2 * MARGIN && survey(e, onFloor))) return;
    const quiet = quietFor();
    if (quiet < solids.reach * TICKS_WORTHWHILE) return;
    records[at + MIN + X] = room[MIN + X];
    records[at + MIN + Y] = room[MIN + Y];
    records[at + MAX + X] = room[MAX + X] - width[e];
    records[at + MAX + Y] = room[MAX + Y] - height[e];
    records[at + WIDTH] = width[e];
    records[at + HEIGHT] = height[e];
    records[at + UNTIL] = solids.drift + quiet;
    records[at + FOOTING] = onFloor ? (mover.oneWay ? ON_ONE_WAY : ON_SOLID) : IN_AIR;
    if (!onFloor) return;
    records[at + GRADIENT] = track.gradient;
    records[at + LEVEL] = mover.edge - height[e] - track.gradient * box[MIN + X];
    if (track.gradient === 0) return;
    // The records were blank when they grew, so none of them counts on the old slopes.
    if (slopes.length < records.length) slopes = new Float64Array(records.length);
    for (let i = 0; i < STRIDE; i++) slopes[at + i] = floor[i];
  }

  /** Makes the routine moves of a batch. Lists the other bodies in `swept`, and returns their number. */
  function moveRoutinely(entities: readonly Entity[], start: number): number {
    const known = records;
    const others = swept;
    const { steepest } = solids;
    const drift = solids.drift + solids.reach;
    const { x, y } = solids.position;
    const { width, height } = solids.box;
    const { y: speedY } = velocity;
    const { dx, dy, fall, blockedX, blockedY, grounded, canDrop, dropping, bounce } = body;
    const heavy = weighs;
    const flying = flies;
    const turn = steepest > 0 ? Math.max(steepest, 1) : 0;
    let count = 0;
    for (let i = start, end = Math.min(start + BATCH, entities.length); i < end; i++) {
      const e = entities[i];
      const at = e * RECORD;
      const footing = known[at + FOOTING];
      const moveX = dx[e];
      const pull = fall[e];
      const moveY = dy[e] + pull;
      const toX = x[e];
      const toY = y[e];
      const fromX = toX - moveX;
      const fromY = toY - moveY;
      const minX = known[at + MIN + X];
      const maxX = known[at + MAX + X];
      const minY = known[at + MIN + Y];
      const maxY = known[at + MAX + Y];
      // A sweep takes note of a moving block as far off as this.
      const noticed = Math.abs(moveY) * (1 + turn) + Math.abs(moveX) * turn;
      const isRoutine =
        drift + noticed < known[at + UNTIL] &&
        known[at + WIDTH] === width[e] &&
        known[at + HEIGHT] === height[e] &&
        fromX > minX &&
        fromX < maxX &&
        toX > minX &&
        toX < maxX &&
        (footing === IN_AIR
          ? fromY > minY && fromY < maxY && toY > minY && toY < maxY
          : Math.abs(minY + maxY * fromX - fromY) < SKIN / 4 &&
            moveY > SKIN &&
            pull >= 0 &&
            blockedY[e] === 1 &&
            heavy[e] > flying[e] &&
            bounce[e] === 0 &&
            dropping[e] === 0);
      if (!isRoutine) {
        others[count++] = e;
        continue;
      }
      if (footing !== IN_AIR) {
        if (maxY === 0) y[e] = minY;
        else {
          box[MIN + X] = toX;
          box[MAX + X] = toX + width[e];
          findCut(slopes, at, box, Y, cuts);
          y[e] = slopes[at + MIN + Y] + cuts[Y] - height[e];
        }
        if (speedY[e] > 0) speedY[e] = 0;
      }
      blockedY[e] = grounded[e] = footing === IN_AIR ? 0 : 1;
      canDrop[e] = footing === ON_ONE_WAY ? 1 : 0;
      blockedX[e] = dx[e] = dy[e] = fall[e] = dropping[e] = 0;
    }
    return count;
  }

  return (entities) => {
    const needed = ((entities.at(-1) ?? 0) + 1) * RECORD;
    if (records.length < needed) records = new Float64Array(needed * 2);
    for (let start = 0; start < entities.length; start += BATCH) {
      const count = moveRoutinely(entities, start);
      for (let i = 0; i < count; i++) {
        const e = swept[i];
        move(e);
        // A survey costs as much as a sweep, so a body whose last one failed gets one only now and then.
        if (records[e * RECORD + UNTIL] > solids.drift || ((world.tick + e) & 3) === 0) remember(e);
      }
    }
  };
}
