// Going along slopes. A move is cut into legs, each as far as one slope lasts, and each leg is two
// ordinary sweeps: up and then on, or on and then down. So a box never enters anything, at any speed.
import { KIND, SKIN, SLOPED, STRIDE, X, Y } from './rects.js';
import { reachInto, sizeOf, thickSide } from './slopes.js';
import type { Sweep } from './sweep.js';

/** With less room than this to climb in, in pixels, a box is wedged. */
const LEAST_CLIMB = 1 / 64;
/** A box in a crack that narrows without end needs ever more legs. It is stopped after this many. */
const MOST_LEGS = 10_000;

/** Makes the rest of a sweep's move along an axis, over the gathered slopes. Tells whether it was stopped. */
export function glide(sweep: Sweep, axis: number): boolean {
  const { move } = sweep;
  const sign = move[axis] > 0 ? 1 : -1;
  for (let legs = 0; legs < MOST_LEGS; legs++) {
    if (move[axis] * sign <= 0) return false;
    sweep.findRoom(axis, sign);
    if (sweep.room > SKIN) goOn(sweep, axis, sign);
    else if (sweep.slope < 0 || !climb(sweep, axis, sign)) break;
  }
  sweep.hasTurned = true;
  return true;
}

/** A leg with room ahead. A box with weight that is not on its way up keeps to a floor that slopes away under it. */
function goOn(sweep: Sweep, axis: number, sign: number): void {
  const { box, move, down } = sweep;
  const { data, end } = sweep.solids.found;
  let step = Math.min(move[axis] * sign, sweep.room);
  let descent = -1;
  for (let at = 0; at < end && down !== 0 && move[Y] * down >= 0; at += STRIDE) {
    const kind = data[at + KIND];
    if (!(kind & SLOPED) || thickSide(kind, X) === sign || thickSide(kind, Y) !== down) continue;
    const toToe = reachInto(data, at, box, X);
    if (toToe <= SKIN || toToe - sizeOf(data, at, X) >= step) continue;
    sweep.measure(at, Y, down);
    if (Math.abs(sweep.gap) > SKIN || (descent >= 0 && toToe > reachInto(data, descent, box, X))) continue;
    descent = at;
    step = Math.min(step, toToe);
  }
  sweep.shift(axis, step * sign);
  move[axis] -= step * sign;
  if (descent < 0) return;
  sweep.hasTurned = true;
  sweep.measure(descent, Y, down);
  const { gap } = sweep;
  sweep.findRoom(Y, down);
  sweep.shift(Y, Math.min(gap, sweep.room) * down);
}

/**
 * A leg up the slope that the box touches. Tells whether it got anywhere. With weight it keeps its pace along x;
 * without, it keeps the share of its move that lies along the slant.
 */
function climb(sweep: Sweep, axis: number, sign: number): boolean {
  const { box, move, slope } = sweep;
  const { data } = sweep.solids.found;
  const across = 1 - axis;
  const up = -thickSide(data[slope + KIND], across);
  const gradient = sizeOf(data, slope, across) / sizeOf(data, slope, axis);
  const cost = sweep.down === 0 ? 1 + gradient * gradient : 1;
  const whole = (move[axis] * sign * gradient) / cost;
  const wanted = Math.min(whole, reachInto(data, slope, box, across));
  sweep.findRoom(across, up);
  if (sweep.room < Math.min(wanted, LEAST_CLIMB)) return false;
  const rise = Math.min(wanted, sweep.room);
  sweep.hasTurned = true;
  sweep.shift(across, rise * up);
  sweep.findRoom(axis, sign);
  const isShort = sweep.room < rise / gradient - SKIN;
  const step = isShort ? sweep.room : rise / gradient;
  sweep.shift(axis, step * sign);
  move[axis] = isShort || rise < whole ? move[axis] - step * cost * sign : 0;
  if (!isShort) return true;
  const { owner } = sweep;
  sweep.findRoom(across, -up);
  sweep.shift(across, -Math.min(rise, sweep.room) * up);
  sweep.owner = owner;
  return step > SKIN;
}
