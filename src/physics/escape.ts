// The one rule for a box that finds itself in a solid. It shrinks to a point of itself that is in the open, or to
// the nearest that is, and grows back from there, pushed by what it meets. So it crosses nothing on its way out.
import { type Area, KIND, MAX, MIN, MOVE, MOVING, ONE_WAY, OWNER, SKIN, STRIDE, THIN, X, Y } from './rects.js';
import { isInside } from './slopes.js';
import type { Sweep } from './sweep.js';

/** A tall body with weight is most likely placed by its head, which is taken to be this far below its top, in pixels. */
const HEAD = 8;
/** The most solids that a buried point passes on its way to the open. */
const DEEPEST = 256;
/** The ways that it tries. Of equally short ones, the first wins. */
const WAYS = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/**
 * Takes a sweep's box out of the solids that it is in, as they were before this tick's moves, and returns the whole
 * box in its new place. Where there is too little room for that, the sweep's box becomes the part that fits.
 * A box that `rested` on something in the last tick has most likely grown since, from its top left corner.
 */
export function escapeSolids(sweep: Sweep, rested: boolean): Area {
  const { box } = sweep;
  const start = box.slice();
  const reach = Math.max(box[MAX + X] - box[MIN + X], box[MAX + Y] - box[MIN + Y]);
  lookAround(sweep, reach);
  const stands = sweep.stands();
  const lostFooting = rested && sweep.down !== 0 && !stands;
  const isCrushed = !lostFooting && solidsIn(sweep).some((at) => crushes(sweep, at));
  sweep.ignores = isCrushed ? ONE_WAY | MOVING : ONE_WAY;
  let whole: Area = start;
  if (solidsIn(sweep).length > 0) {
    if (findSeed(sweep, start, rested, stands)) {
      lookAround(sweep, reach);
      whole = regrow(sweep, start, lostFooting ? 0 : sweep.down === 0 ? 1 : 0.5);
    } else box.set(start);
  }
  sweep.ignores = 0;
  return whole;
}

function lookAround(sweep: Sweep, margin: number): void {
  sweep.margin = margin;
  sweep.gatherBefore();
}

/** The gathered solids that the box isInside, of those that could stop it. */
function solidsIn({ box, solids, self, ignores }: Sweep): number[] {
  const { data, end } = solids.found;
  const inside: number[] = [];
  for (let at = 0; at < end; at += STRIDE) {
    if (!(data[at + KIND] & (ignores | ONE_WAY)) && data[at + OWNER] !== self && isInside(data, at, box))
      inside.push(at);
  }
  return inside;
}

/** How far the box has to go in a direction to be out of a solid. */
function depthIn(sweep: Sweep, at: number, axis: number, sign: number): number {
  sweep.measure(at, axis, -sign);
  return -sweep.gap;
}

/**
 * Whether a solid is a moving block that passes through the box. It does if the way out on its near side, or ahead
 * of it, is barred; and if it has got more than halfway through a box that is still up against something.
 */
function crushes(sweep: Sweep, at: number): boolean {
  const { box } = sweep;
  const { data } = sweep.solids.found;
  if (!(data[at + KIND] & MOVING)) return false;
  const sides = [X, Y].flatMap((axis) =>
    [-1, 1].map((sign) => ({ axis, sign, depth: depthIn(sweep, at, axis, sign) })),
  );
  const near = sides.reduce((best, side) => (side.depth < best.depth ? side : best));
  return sides.some(({ axis, sign, depth }) => {
    sweep.findRoom(axis, sign);
    const isWayOut = depth === near.depth || data[at + MOVE + axis] * sign > 0;
    if (isWayOut) return sweep.room < Math.min(depth, box[MAX + axis] - box[MIN + axis]) - SKIN;
    return axis === near.axis && sweep.room <= SKIN;
  });
}

/** Shrinks the box to a point in the open, and tells whether there is one. */
function findSeed(sweep: Sweep, start: Area, rested: boolean, stands: boolean): boolean {
  const { box, down } = sweep;
  const [left, top, right, bottom] = start;
  const centreX = (left + right - THIN) / 2;
  const centreY = (top + bottom - THIN) / 2;
  const isOpen = (x: number, y: number): boolean => {
    box.set([x, y, x + THIN, y + THIN]);
    return solidsIn(sweep).length === 0;
  };
  const x = rested ? left : centreX;
  if (stands && isOpen(x, down > 0 ? bottom - THIN : top)) return true;
  if (isOpen(x, rested ? top : down > 0 ? Math.min(top + HEAD, centreY) : centreY)) return true;
  if (isOpen(centreX, centreY)) return true;

  const centre = box.slice();
  let nearest: Area | undefined;
  let shortest = Infinity;
  for (const way of WAYS) {
    box.set(centre);
    const length = dig(sweep, way, shortest);
    if (length < shortest - SKIN) [nearest, shortest] = [box.slice(), length];
  }
  if (nearest) box.set(nearest);
  return nearest !== undefined;
}

/** Moves the box one way until it is in the open, and returns how far that was; Infinity if further than `limit`. */
function dig(sweep: Sweep, way: readonly number[], limit: number): number {
  const axes = [X, Y].filter((axis) => way[axis] !== 0);
  for (let passed = 0, length = 0; passed < DEEPEST && length < limit; passed++) {
    lookAround(sweep, 0);
    const exits = solidsIn(sweep).map((at) => Math.min(...axes.map((axis) => depthIn(sweep, at, axis, way[axis]))));
    if (exits.length === 0) return length;
    const step = Math.max(...exits);
    for (const axis of axes) sweep.shift(axis, step * way[axis]);
    length += step * Math.sqrt(axes.length);
  }
  return Infinity;
}

/**
 * Grows the box back from its seed, along x first or along y first: whichever leaves more of it in the open, and
 * then whichever moves it less, counting each pixel against its weight as `riseCost`. Returns the whole box.
 */
function regrow(sweep: Sweep, start: Area, riseCost: number): Area {
  const { box, down } = sweep;
  const seed = box.slice();
  const [first, second] = [X, Y].map((axis) => {
    const whole = start.slice();
    box.set(seed);
    const cut = growAlong(sweep, whole, axis) + growAlong(sweep, whole, 1 - axis);
    const dy = whole[MIN + Y] - start[MIN + Y];
    const cost = Math.abs(whole[MIN + X] - start[MIN + X]) + Math.abs(dy) * (dy * down < 0 ? riseCost : 1);
    return { whole, part: box.slice(), cut, cost };
  });
  const isSecondBetter = Math.abs(second.cut - first.cut) > SKIN ? second.cut < first.cut : second.cost < first.cost;
  const { whole, part } = isSecondBetter ? second : first;
  box.set(part);
  return whole;
}

/** Moves `whole` into the room round the box along an axis, and makes the box as much of it as fits. Returns the rest. */
function growAlong(sweep: Sweep, whole: Area, axis: number): number {
  const { box, down } = sweep;
  const size = whole[MAX + axis] - whole[MIN + axis];
  sweep.findRoom(axis, -1);
  const low = sweep.edge;
  sweep.findRoom(axis, 1);
  const high = sweep.edge;
  let at = between(between(whole[MIN + axis], box[MAX + axis] - size, box[MIN + axis]), low, high - size);
  const cut = Math.max(size - (high - low), 0);
  // What is too tall keeps its feet on the floor.
  if (cut > 0 && axis === Y && down !== 0) at = down > 0 ? high - size : low;
  whole[MIN + axis] = at;
  whole[MAX + axis] = at + size;
  box[MIN + axis] = Math.max(at, low);
  box[MAX + axis] = Math.min(at + size, high);
  return cut;
}

/** The nearest number to `value` from one bound to the other, whichever is greater. */
function between(value: number, one: number, other: number): number {
  return Math.max(Math.min(one, other), Math.min(value, Math.max(one, other)));
}
