import { Block, Body } from '../components/bodies/body.js';
import { Box, Position, Velocity } from '../components/bodies/space.js';
import type { Entity } from '../core/entities/entity.js';
import { KIND, MAX, MOVE, ONE_WAY, OWNER, SKIN, STRIDE, WAITING, X, Y } from '../physics/rects.js';
import type { World } from '../world/world.js';
import type { BodyMover } from './body-mover.js';
import { indexBlocks, solidsOf, UPHEAVAL } from './world-solids.js';

/** A crate that is in another's way along an axis, this many pixels off. */
interface Obstacle {
  readonly crate: Entity;
  readonly gap: number;
}

const NONE: readonly never[] = [];

/**
 * Makes the function that moves crates, which are both body and block. They go one at a time, in an order that
 * follows from where they are: what is shoved before what it shoves, the front of a row before its rear, and
 * otherwise from the bottom up, so that stacks hold together.
 */
export function setUpCrates(world: World, { mover, load, move }: BodyMover): () => void {
  const solids = solidsOf(world);
  const { moving } = solids;
  const body = world.store(Body);
  const crates = world.query(Position, Velocity, Box, Body, Block);
  const box = new Float64Array(4);
  /** By entity, where each crate is in the list of moving blocks. */
  const placeOf: number[] = [];
  const order: Entity[] = [];

  const isWaiting = (e: Entity): boolean => (moving.data[placeOf[e] + KIND] & WAITING) !== 0;
  const ownMove = (e: Entity, axis: number): number => (axis === X ? body.dx[e] : body.dy[e] + body.fall[e]);
  const lowestFirst = (a: Entity, b: Entity): number =>
    Math.sign(moving.data[placeOf[b] + MAX + Y] - moving.data[placeOf[a] + MAX + Y]) | 0;

  /** Tries a crate's ride, for `mover.pushed` and `mover.carried`. Tells whether anything runs into it. */
  function isShoved(e: Entity): boolean {
    load(e);
    mover.ride();
    return mover.pushed[X] !== 0 || mover.pushed[Y] !== 0;
  }

  /** The waiting crates that a crate would meet in a move along an axis. It leaves that move in `mover`. */
  function cratesAhead(e: Entity, axis: number, pixels: number): Obstacle[] {
    load(e);
    mover.move[axis] = pixels;
    mover.move[1 - axis] = 0;
    mover.gather();
    mover.survey();
    const { data, end } = solids.found;
    const sign = Math.sign(pixels);
    const ahead: Obstacle[] = [];
    for (let at = 0; at < end; at += STRIDE) {
      if ((data[at + KIND] & (WAITING | ONE_WAY)) !== WAITING || !mover.stops(at, axis, sign)) continue;
      mover.measure(at, axis, sign);
      const { gap } = mover;
      const crate: Entity = data[at + OWNER] | 0;
      if (gap >= -SKIN && gap < pixels * sign && !ahead.some((known) => known.crate === crate))
        ahead.push({ crate, gap });
    }
    return ahead.sort((a, b) => a.crate - b.crate);
  }

  /** How much of a shove a crate can give way to, along with those behind it. `known` keeps a heap from being walked twice. */
  function slackOf(e: Entity, axis: number, pixels: number, known: Map<Entity, number>): number {
    let slack = known.get(e);
    if (slack !== undefined) return slack;
    const ahead = cratesAhead(e, axis, pixels);
    mover.ignores = WAITING;
    mover.advance(axis);
    slack = Math.abs(pixels - mover.move[axis]);
    known.set(e, slack);
    for (const { crate, gap } of ahead) slack = Math.min(slack, gap + slackOf(crate, axis, pixels, known));
    known.set(e, slack);
    return slack;
  }

  /** Shows the crates in the way of a shove as having made room, as far as they can, and returns them. */
  function makeWay(e: Entity, axis: number, pixels: number): readonly Entity[] {
    if (pixels === 0) return NONE;
    const sign = Math.sign(pixels);
    const known = new Map<Entity, number>();
    const ahead = cratesAhead(e, axis, pixels);
    const slacks = ahead.map(({ crate }) => slackOf(crate, axis, pixels + SKIN * sign, known));
    return ahead.map(({ crate, gap }, i) => {
      show(crate, axis, Math.min(slacks[i], pixels * sign - gap + SKIN) * sign);
      return crate;
    });
  }

  /** Lists a waiting crate this far along an axis from where it began the tick. */
  function show(e: Entity, axis: number, pixels: number): void {
    const { data } = moving;
    const at = placeOf[e];
    solids.boxOf(e, box);
    data[at + MOVE + axis] = pixels;
    data[at + MOVE + 1 - axis] = 0;
    for (let i = 0; i < 4; i++) data[at + i] = box[i] - ownMove(e, i & 1) + data[at + MOVE + (i & 1)];
  }

  /** Moves first the crates ahead that go the same way, in one row with it or on the same moving floor. */
  function letFrontGo(e: Entity, axis: number, carried: number): void {
    const pixels = ownMove(e, axis) + carried;
    if (pixels === 0) return;
    for (const { crate, gap } of cratesAhead(e, axis, pixels)) {
      if ((carried !== 0 || gap <= SKIN) && (ownMove(crate, axis) + carried) * pixels > 0) moveCrate(crate);
    }
  }

  function moveCrate(e: Entity): void {
    if (!isWaiting(e)) return;
    const { data } = moving;
    const at = placeOf[e];
    data[at + KIND] -= WAITING;
    let shoved: readonly Entity[] = NONE;
    if (isShoved(e)) {
      const [alongX, alongY] = mover.pushed;
      if (alongX === 0) letFrontGo(e, X, mover.carried[X]);
      shoved = [...makeWay(e, X, alongX), ...makeWay(e, Y, alongY)];
    } else {
      const { down } = mover;
      letFrontGo(e, X, mover.carried[X]);
      if (down === 0) letFrontGo(e, Y, 0);
    }
    move(e);
    solids.boxOf(e, box);
    for (let axis = X; axis <= Y; axis++) {
      data[at + MOVE + axis] = box[axis] - data[at + axis];
      solids.reach = Math.max(solids.reach, Math.abs(data[at + MOVE + axis]));
    }
    data.set(box, at);
    for (const crate of shoved) show(crate, X, 0);
    for (const crate of shoved) moveCrate(crate);
  }

  return () => {
    if (!crates.first) return;
    let count = 0;
    for (let at = 0; at < moving.end; at += STRIDE) {
      const e: Entity = moving.data[at + OWNER] | 0;
      if (!crates.has(e)) continue;
      placeOf[e] = at;
      order[count++] = e;
      show(e, X, 0);
      moving.data[at + KIND] |= WAITING;
    }
    order.length = count;
    order.sort(lowestFirst);
    indexBlocks(moving);
    for (const e of order) if (isWaiting(e) && isShoved(e)) moveCrate(e);
    for (const e of order) moveCrate(e);
    indexBlocks(moving);
    // Each was listed at the end of its own move, and has gone back and then on.
    solids.drift += solids.reach < UPHEAVAL ? 2 * solids.reach : UPHEAVAL;
  };
}
