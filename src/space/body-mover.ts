import { Body, Bumped, Crushed, Weight } from '../components/body.js';
import { Fly, Jump, Walk } from '../components/motion.js';
import { Box, Position, Velocity } from '../components/space.js';
import type { Entity } from '../core/entity.js';
import { Mover } from '../physics/mover.js';
import { MAX, MIN, SKIN, X, Y } from '../physics/rects.js';
import type { World } from '../world/world.js';
import { solidsOf } from './world-solids.js';

/** A rebound slower than this, in px/s, is the end of bouncing. */
const SLOWEST_REBOUND = 4;

type CornerParams = Readonly<Record<'cornerCorrection' | 'cornerSlide', number>>;

/** The part of `blockBounds` that sweeps. */
export interface BodyMover {
  /** Replays a body's move among the solids, and corrects its position. */
  move(e: Entity): void;
  /** By axis, the last face that stopped a body. */
  readonly faces: Float64Array;
  /** 1 for each entity with `Weight`, and with `Fly`. */
  readonly weighs: Uint8Array;
  readonly flies: Uint8Array;
}

export function setUpBodyMover(world: World, params: CornerParams): BodyMover {
  const solids = solidsOf(world);
  const mover = new Mover(solids);
  const { box, move } = mover;
  const faces = new Float64Array(2);
  const { x, y } = world.store(Position);
  const { width, height } = world.store(Box);
  const velocity = world.store(Velocity);
  const { dx, dy, fall, dropping, grounded, canDrop, blockedX, blockedY, bounce } = world.store(Body);
  const bumped = world.events(Bumped);
  const crushed = world.events(Crushed);
  const [weighs, flies, walks, jumps] = [Weight, Fly, Walk, Jump].map((part) => world.entities.table(part).present);

  /** Lets a body that was just stopped go round a corner that it nearly missed, if it is a jump or is steered freely. */
  function roundsCorner(e: Entity, axis: number, sign: number, down: number): boolean {
    const ahead = axis === X ? dx[e] : dy[e];
    const aside = axis === X ? dy[e] : dx[e];
    if (down === 0) {
      if (!(walks[e] || flies[e]) || Math.abs(aside) * 2 > Math.abs(ahead)) return false;
    } else if (axis === X || !jumps[e]) return false;
    mover.leeway = down === 0 ? params.cornerSlide : params.cornerCorrection;
    const dodged = mover.dodge(axis, sign, aside > 0 ? 1 : aside < 0 ? -1 : 0, down === 0);
    mover.gather();
    if (dodged) mover.advance(axis);
    return dodged;
  }

  /** Takes away the speed with which a body hit something, and reports the hit if it is a new one. */
  function stop(e: Entity, axis: number, sign: number, isNew: boolean): void {
    const speeds = axis === X ? velocity.x : velocity.y;
    const speed = speeds[e] * sign;
    faces[axis] = mover.edge;
    if (isNew) {
      const bump = bumped.emit();
      bump.entity = e;
      bump.block = mover.owner;
      if (axis === X) bump.normalX = -sign;
      else bump.normalY = -sign;
      bump.speed = Math.max(speed, 0);
    }
    if (speed <= 0) return;
    speeds[e] = 0;
    if (bounce[e] <= 0) return;
    // Speed gained in the part of the fall that did not happen would make each bounce higher than the last.
    const unearned = axis === Y ? (4 * fall[e] * move[Y]) / (world.dt * world.dt) : 0;
    const rebound = Math.sqrt(speed * speed - unearned) * bounce[e];
    if (rebound >= SLOWEST_REBOUND) speeds[e] = -sign * rebound;
  }

  function moveBody(e: Entity): void {
    move[X] = dx[e];
    move[Y] = dy[e] + fall[e];
    box[MIN + X] = x[e] - move[X];
    box[MIN + Y] = y[e] - move[Y];
    box[MAX + X] = box[MIN + X] + width[e];
    box[MAX + Y] = box[MIN + Y] + height[e];
    mover.gather();

    let sideX = 0;
    let sideY = 0;
    let stands = false;
    if (solids.found.end > 0 || mover.onlyX) {
      const down = weighs[e] && !flies[e] ? (fall[e] < 0 ? -1 : 1) : 0;
      const signX = move[X] > 0 ? 1 : -1;
      const signY = move[Y] === 0 ? down : move[Y] > 0 ? 1 : -1;
      // The position is written only if something changed it, so a free body moves exactly as it would without this system.
      let shifted = solids.reach > 0 && mover.nearMotion();
      mover.self = e;
      mover.drops = false;
      if (shifted) {
        mover.ride(down);
        if (mover.crusher) crushed.emit({ entity: e, block: mover.crusher });
        mover.gather();
      }
      mover.drops = dropping[e] === 1;
      // Stopped on the same side as before, it is still pressing, unless it crossed a gap that no moving block made.
      const isCalm = !shifted;

      if (mover.advance(X)) {
        const isNew = blockedX[e] !== signX || (isCalm && mover.room > SKIN);
        if (roundsCorner(e, X, signX, down)) shifted = true;
        else {
          sideX = signX;
          x[e] = signX > 0 ? mover.edge - width[e] : mover.edge;
          stop(e, X, signX, isNew);
        }
      }
      if (move[Y] === 0 && down !== 0) {
        // With no gravity to press it down, it stands on whatever it touches.
        mover.findRoom(Y, down);
        if (mover.room <= SKIN) sideY = down;
      } else if (mover.advance(Y)) {
        const isNew = blockedY[e] !== signY || (isCalm && mover.room > SKIN);
        if (signY !== down && roundsCorner(e, Y, signY, down)) shifted = true;
        else {
          sideY = signY;
          y[e] = signY > 0 ? mover.edge - height[e] : mover.edge;
          stop(e, Y, signY, isNew);
        }
      }
      if (shifted) {
        x[e] = box[MIN + X];
        y[e] = box[MIN + Y];
      }
      stands = down !== 0 && sideY === down;
    }
    blockedX[e] = sideX;
    blockedY[e] = sideY;
    grounded[e] = stands ? 1 : 0;
    canDrop[e] = stands && mover.oneWay ? 1 : 0;
    dx[e] = dy[e] = fall[e] = dropping[e] = 0;
  }

  return { move: moveBody, faces, weighs, flies };
}
