import { Body, Bumped, Crushed, Weight } from '../components/bodies/body.js';
import { Fly, Jump, Walk } from '../components/bodies/motion.js';
import { Box, Position, Velocity } from '../components/bodies/space.js';
import type { Entity } from '../core/entities/entity.js';
import { escapeSolids } from '../physics/escape.js';
import { Mover } from '../physics/mover.js';
import { MAX, MIN, ONE_WAY, SKIN, THIN, X, Y } from '../physics/rects.js';
import { normalOf } from '../physics/slopes.js';
import type { World } from '../world/world.js';
import { solidsOf } from './world-solids.js';

/** A rebound slower than this, in px/s, is the end of bouncing. */
const SLOWEST_REBOUND = 4;

type CornerParams = Readonly<Record<'cornerCorrection' | 'cornerSlide', number>>;

/** The part of `blockBounds` that sweeps. */
export interface BodyMover {
  readonly mover: Mover;
  /** Gives `mover` a body's box where it was before this tick, and its move. */
  load(e: Entity): void;
  /** Replays a body's move among the solids, and corrects its position. */
  move(e: Entity): void;
  /** 1 for each entity with `Weight`, and with `Fly`. */
  readonly weighs: Uint8Array;
  readonly flies: Uint8Array;
}

export function setUpBodyMover(world: World, params: CornerParams): BodyMover {
  const solids = solidsOf(world);
  const mover = new Mover(solids);
  const { box, move } = mover;
  /** How much of the body's left and top is left out of `box`, for want of room. */
  const inset = new Float64Array(2);
  const { x, y } = world.store(Position);
  const { width, height } = world.store(Box);
  const velocity = world.store(Velocity);
  const { dx, dy, fall, dropping, grounded, canDrop, blockedX, blockedY, bounce } = world.store(Body);
  const bumped = world.events(Bumped);
  const crushed = world.events(Crushed);
  const [weighs, flies, walks, jumps] = [Weight, Fly, Walk, Jump].map((part) => world.entities.table(part).present);

  function load(e: Entity): void {
    move[X] = dx[e];
    move[Y] = dy[e] + fall[e];
    box[MIN + X] = x[e] - move[X];
    box[MIN + Y] = y[e] - move[Y];
    box[MAX + X] = box[MIN + X] + Math.max(width[e], THIN);
    box[MAX + Y] = box[MIN + Y] + Math.max(height[e], THIN);
    const down = weighs[e] && !flies[e] ? (fall[e] < 0 ? -1 : 1) : 0;
    mover.self = e;
    mover.ignores = 0;
    mover.down = down;
    // What is steered follows slopes, and so does what slides along the floor. A shot or a ball hits them.
    mover.glides =
      solids.steepest > 0 && bounce[e] <= 0 && (walks[e] + flies[e] > 0 || (down !== 0 && move[Y] * down >= 0));
  }

  function lookAround(): void {
    mover.gather();
    mover.survey();
  }

  /** Takes a body out of the solids that it is in, and tells whether that moved it. */
  function comeOut(e: Entity): boolean {
    const [left, top] = box;
    const whole = escapeSolids(mover, blockedX[e] > 0 || blockedY[e] > 0);
    for (let axis = X; axis <= Y; axis++) inset[axis] = box[MIN + axis] - whole[MIN + axis];
    lookAround();
    // A body of no size is always a little inside what it touches, since `box` has some.
    return (
      Math.abs(box[MIN + X] - left) + Math.abs(box[MIN + Y] - top) > 3 * THIN ||
      box[MAX + X] < whole[MAX + X] ||
      box[MAX + Y] < whole[MAX + Y]
    );
  }

  /** Lets a body that was just stopped go round a corner that it nearly missed, if it is a jump or is steered freely. */
  function roundsCorner(e: Entity, axis: number, sign: number): boolean {
    const { down } = mover;
    const ahead = axis === X ? dx[e] : dy[e];
    const aside = axis === X ? dy[e] : dx[e];
    if (mover.slope >= 0) return false;
    if (down === 0) {
      if (!(walks[e] || flies[e]) || Math.abs(aside) * 2 > Math.abs(ahead)) return false;
    } else if (axis === X || !jumps[e]) return false;
    mover.leeway = down === 0 ? params.cornerSlide : params.cornerCorrection;
    const dodged = mover.dodge(axis, sign, aside > 0 ? 1 : aside < 0 ? -1 : 0, down === 0);
    lookAround();
    if (dodged) mover.advance(axis);
    return dodged;
  }

  /** Takes away the speed with which a body hit something, and reports the hit if it is a new one. */
  function stop(e: Entity, axis: number, sign: number, isNew: boolean): void {
    const speeds = axis === X ? velocity.x : velocity.y;
    const speed = speeds[e] * sign;
    if (isNew) {
      const bump = bumped.emit();
      bump.entity = e;
      bump.block = mover.owner;
      if (axis === X) bump.normalX = -sign;
      else bump.normalY = -sign;
      bump.speed = Math.max(speed, 0);
    }
    if (speed <= 0) return;
    if (bounce[e] > 0) rebound(e, axis, sign);
    else speeds[e] = 0;
  }

  function rebound(e: Entity, axis: number, sign: number): void {
    const speeds = axis === X ? velocity.x : velocity.y;
    // Speed gained in the part of the fall that did not happen would make each bounce higher than the last.
    const unearned = axis === Y ? (4 * fall[e] * move[Y]) / (world.dt * world.dt) : 0;
    const speed = Math.sqrt(Math.max(speeds[e] * speeds[e] - unearned, 0));
    if (mover.slope < 0) {
      speeds[e] = speed * bounce[e] >= SLOWEST_REBOUND ? -sign * speed * bounce[e] : 0;
      return;
    }
    speeds[e] = speed * sign;
    const normalX = normalOf(solids.found.data, mover.slope, X);
    const normalY = normalOf(solids.found.data, mover.slope, Y);
    const change = Math.max(-velocity.x[e] * normalX - velocity.y[e] * normalY, 0) * (1 + bounce[e]);
    velocity.x[e] += change * normalX;
    velocity.y[e] += change * normalY;
  }

  function moveBody(e: Entity): void {
    load(e);
    mover.gather();

    let sideX = 0;
    let sideY = 0;
    let stands = false;
    if (solids.found.end > 0 || mover.onlyX) {
      const { down } = mover;
      const signX = 2 * +(move[X] > 0) - 1;
      const signY = move[Y] === 0 ? down : move[Y] > 0 ? 1 : -1;
      mover.survey();
      inset[X] = inset[Y] = 0;
      mover.hasTurned = false;
      // The position is written only if something changed it, so a free body moves exactly as it would without this system.
      let shifted = mover.isInSolid && comeOut(e);
      // Stopped on the same side as before, it is still pressing, unless it crossed a gap that no moving block made.
      const isCalm = !mover.nearMotion;
      if (!isCalm) {
        mover.ride();
        if (mover.crusher) crushed.emit({ entity: e, block: mover.crusher });
        lookAround();
        shifted = true;
      }

      const top = box[MIN + Y];
      if (mover.advance(X)) {
        const isNew = blockedX[e] !== signX || (isCalm && mover.room > SKIN);
        if (roundsCorner(e, X, signX)) shifted = true;
        else {
          sideX = signX;
          x[e] = signX > 0 ? mover.edge - width[e] : mover.edge;
          stop(e, X, signX, isNew);
        }
      }
      if (mover.glides && mover.nearSlope) {
        // The legs of a glide add up to the move only roughly.
        if (sideX !== 0) shifted = true;
        else if (!shifted && down !== 0) {
          box[MIN + X] = x[e];
          box[MAX + X] = x[e] + Math.max(width[e], THIN);
        }
        // What a slope has lifted it by counts toward its jump, which is then no higher than any other.
        const climbed = (top - box[MIN + Y]) * down;
        if (climbed > 0 && signY !== down) move[Y] = signY * Math.max(move[Y] * signY - climbed, 0);
      }

      mover.ignores = dropping[e] ? ONE_WAY : 0;
      if (mover.onlyX) {
        move[X] = 0;
        lookAround();
      }
      if (move[Y] === 0) {
        // With no gravity to press it down, it stands on whatever it touches.
        if (mover.stands()) sideY = down;
      } else if (mover.advance(Y)) {
        const isNew = blockedY[e] !== signY || (isCalm && mover.room > SKIN);
        if (signY !== down && roundsCorner(e, Y, signY)) shifted = true;
        else {
          sideY = signY;
          y[e] = signY > 0 ? mover.edge - height[e] : mover.edge;
          stop(e, Y, signY, isNew);
          // Where it lands says all that a slope did to it.
          if (down !== 0) mover.hasTurned = false;
        }
      }
      if (shifted || mover.hasTurned) {
        x[e] = box[MIN + X] - inset[X];
        y[e] = box[MIN + Y] - inset[Y];
      }
      stands = down !== 0 && sideY === down;
    }
    blockedX[e] = sideX;
    blockedY[e] = sideY;
    grounded[e] = stands ? 1 : 0;
    canDrop[e] = stands && mover.oneWay ? 1 : 0;
    dx[e] = dy[e] = fall[e] = dropping[e] = 0;
  }

  return { mover, load, move: moveBody, weighs, flies };
}
