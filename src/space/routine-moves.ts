import { Body } from '../components/body.js';
import { Velocity } from '../components/space.js';
import type { Entity } from '../core/entity.js';
import { findClearance, type Hold, MARGIN } from '../physics/clearance.js';
import { MAX, MIN, SKIN, X, Y } from '../physics/rects.js';
import type { World } from '../world/world.js';
import type { BodyMover } from './body-mover.js';
import { solidsOf } from './world-solids.js';

// What is remembered for each body, after the four bounds on its position.
const WIDTH = 4;
const HEIGHT = 5;
/** The `version` of the solids that it holds for. */
const VERSION = 6;
/** 0 in the air; else the side of its wall (-1, 0 or 1) plus `ON_SOLID` or `ON_ONE_WAY`. */
const HOLD = 7;
const ON_SOLID = 2;
const ON_ONE_WAY = 5;
const RECORD = 8;

/** How far round a body a clearance is sought, in pixels, and how many ticks of its move beyond that. */
const AROUND = 24;
const TICKS_AHEAD = 16;
const FURTHEST = 192;

/**
 * Makes the function that moves a list of bodies. Most are, most of the time, in mid-air or on the floor
 * that they were on before. For each, it remembers an area in which that holds, and skips the sweep
 * while the body stays inside. The result is bit for bit the sweep's, so this memory is not state.
 */
export function setUpRoutineMoves(world: World, mover: BodyMover): (entities: readonly Entity[]) => void {
  const solids = solidsOf(world);
  const body = world.store(Body);
  const velocity = world.store(Velocity);
  const box = new Float64Array(4);
  const room = new Float64Array(4);
  const hold: Hold = { sideX: 0, onFloor: false, oneWay: false, faces: mover.faces };
  let records = new Float64Array(0);

  /** Surveys the surroundings of a body that has just been swept. */
  function remember(e: Entity): void {
    const size = solids.box;
    const at = e * RECORD;
    records[at + VERSION] = 0;
    hold.sideX = body.blockedX[e];
    hold.onFloor = body.blockedY[e] > 0;
    hold.oneWay = body.canDrop[e] === 1;
    if (hold.onFloor ? !body.grounded[e] || body.bounce[e] : hold.sideX || body.blockedY[e]) return;
    solids.boxOf(e, box);
    for (let i = 0; i < 4; i++) {
      const outward = i < MAX ? -1 : 1;
      const ahead = (i & 1 ? velocity.y : velocity.x)[e] * outward * world.dt * TICKS_AHEAD;
      const held = i & 1 ? hold.onFloor : hold.sideX !== 0;
      room[i] = held ? box[i] : box[i] + outward * Math.min(AROUND + Math.max(ahead, 0), FURTHEST);
    }
    if (!findClearance(solids, box, hold, room)) return;
    // Where it is held, the lower bound is the very number that a sweep would stop it at.
    records[at + MIN + X] = hold.sideX ? hold.faces[X] - (hold.sideX > 0 ? size.width[e] : 0) : room[MIN + X];
    records[at + MIN + Y] = hold.onFloor ? hold.faces[Y] - size.height[e] : room[MIN + Y];
    records[at + MAX + X] = room[MAX + X] - size.width[e];
    records[at + MAX + Y] = room[MAX + Y] - size.height[e];
    records[at + WIDTH] = size.width[e];
    records[at + HEIGHT] = size.height[e];
    records[at + VERSION] = solids.version;
    records[at + HOLD] = hold.onFloor ? hold.sideX + (hold.oneWay ? ON_ONE_WAY : ON_SOLID) : 0;
  }

  /** Whether a moving block may have a part in a body's move. */
  function nearMovingBlock(e: Entity): boolean {
    const { area, found } = solids;
    solids.boxOf(e, area);
    const reach = solids.reach + Math.abs(body.dx[e]) + Math.abs(body.dy[e] + body.fall[e]) + MARGIN;
    for (let i = 0; i < 4; i++) area[i] += i < MAX ? -reach : reach;
    found.end = 0;
    solids.moving.search(area, found);
    return found.end > 0;
  }

  return (entities) => {
    const needed = ((entities.at(-1) ?? 0) + 1) * RECORD;
    if (records.length < needed) records = new Float64Array(needed * 2);
    const known = records;
    const { version } = solids;
    const { x, y } = solids.position;
    const { width, height } = solids.box;
    const { x: speedX, y: speedY } = velocity;
    const { dx, dy, fall, blockedX, blockedY, grounded, canDrop, dropping, bounce } = body;
    const { weighs, flies } = mover;
    const anyMoving = solids.moving.end > 0;
    const { tick } = world;

    for (let i = 0; i < entities.length; i++) {
      const e = entities[i];
      const at = e * RECORD;
      const held = known[at + HOLD] | 0;
      const side = held === 0 ? 0 : held - (held > ON_SOLID + 1 ? ON_ONE_WAY : ON_SOLID);
      const moveX = dx[e];
      const moveY = dy[e] + fall[e];
      const toX = x[e];
      const toY = y[e];
      const fromX = toX - moveX;
      const fromY = toY - moveY;
      const minX = known[at + MIN + X];
      const minY = known[at + MIN + Y];
      const maxX = known[at + MAX + X];
      const maxY = known[at + MAX + Y];
      const routine =
        known[at + VERSION] === version &&
        known[at + WIDTH] === width[e] &&
        known[at + HEIGHT] === height[e] &&
        (side === 0
          ? fromX > minX && fromX < maxX && toX > minX && toX < maxX
          : Math.abs(fromX - minX) < SKIN / 4 && moveX * side > SKIN && blockedX[e] === side) &&
        (held === 0
          ? fromY > minY && fromY < maxY && toY > minY && toY < maxY
          : Math.abs(fromY - minY) < SKIN / 4 &&
            moveY > SKIN &&
            fall[e] >= 0 &&
            blockedY[e] === 1 &&
            weighs[e] > flies[e] &&
            bounce[e] === 0 &&
            dropping[e] === 0);

      if (!routine || (anyMoving && nearMovingBlock(e))) {
        mover.move(e);
        // A survey costs more than a sweep, so a body whose last one failed gets one only now and then.
        if (!routine && (known[at + VERSION] === version || ((tick + e) & 3) === 0)) remember(e);
        continue;
      }
      if (held !== 0) {
        y[e] = minY;
        if (speedY[e] > 0) speedY[e] = 0;
        if (side !== 0) {
          x[e] = minX;
          if (speedX[e] * side > 0) speedX[e] = 0;
        }
      }
      blockedX[e] = side;
      blockedY[e] = grounded[e] = held === 0 ? 0 : 1;
      canDrop[e] = held > ON_SOLID + 1 ? 1 : 0;
      dx[e] = dy[e] = fall[e] = dropping[e] = 0;
    }
  };
}
