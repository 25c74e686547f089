// How far a box can go and meet nothing new. These know no rule of movement: whatever comes near ends the clearance.
import { type Area, frontOf, KIND, MAX, MIN, MOVING, ONE_WAY, type Rects, SLOPED, STRIDE, X, Y } from './rects.js';
import { depthInSlope, reachInto, sizeOf, thickSide } from './slopes.js';

/** A clearance stays this far from all that it does not rest on, in pixels: well beyond any rounding. */
export const MARGIN = 1 / 64;

/** Shrinks `room`, an area round a box, until nothing still is in it. Tells whether the box is still in it. */
export function clearAir({ data, end }: Rects, box: Area, room: Area): boolean {
  for (let at = 0; at < end; at += STRIDE) {
    const left = data[at + MIN + X] - MARGIN;
    const top = data[at + MIN + Y] - MARGIN;
    const right = data[at + MAX + X] + MARGIN;
    const bottom = data[at + MAX + Y] + MARGIN;
    if (data[at + KIND] & MOVING || top > room[MAX + Y] || bottom < room[MIN + Y]) continue;
    if (left > box[MAX + X]) room[MAX + X] = Math.min(room[MAX + X], left);
    else if (right < box[MIN + X]) room[MIN + X] = Math.max(room[MIN + X], right);
    else if (top > box[MAX + Y]) room[MAX + Y] = top;
    else if (bottom < box[MIN + Y]) room[MIN + Y] = bottom;
    else return false;
  }
  return true;
}

/** A straight stretch of floor that a box stands on. */
export class Track {
  /** How far the box can go along it, in pixels along x: to the left, which is negative, and to the right. */
  back = 0.5;
  forth = 0.5;
  /** How far the box goes down for each pixel to the right. */
  gradient = 0.5;
  /** The stretch in which the box would come near one obstacle. */
  #from = 0.5;
  #to = 0.5;

  /** Shortens it to where a level floor goes on under the box, and all is clear. Tells whether any is left. */
  fitToLevel(found: Rects, box: Area, oneWay: boolean, floor: Area): boolean {
    const { data, end } = found;
    const y = floor[MIN + Y];
    let left = Infinity;
    let right = -Infinity;
    this.gradient = 0;
    // Forward and then back, so that a row of floor tiles joins up on both sides of the box.
    for (let step = 0; step < end * 2; step += STRIDE) {
      const at = step < end ? step : end * 2 - STRIDE - step;
      const kind = data[at + KIND];
      if (data[at + MIN + Y] !== y || (kind & (ONE_WAY | MOVING)) !== (oneWay ? ONE_WAY : 0)) {
        if (step < end) this.#keepClearOf(data, at, box);
        continue;
      }
      // Of a slope in the floor, only the tip is at this level.
      const tip = kind & SLOPED && thickSide(kind, Y) > 0 ? frontOf(X, thickSide(kind, X)) : -1;
      const from = data[at + (tip < 0 ? MIN + X : tip)];
      const to = data[at + (tip < 0 ? MAX + X : tip)];
      const joins = left <= right ? from <= right && to >= left : from < box[MAX + X] && to > box[MIN + X];
      if (!joins || (tip < 0 && from >= to)) continue;
      left = Math.min(left, from);
      right = Math.max(right, to);
    }
    this.back = Math.max(this.back, left + MARGIN - box[MAX + X]);
    this.forth = Math.min(this.forth, right - MARGIN - box[MIN + X]);
    return this.back < 0 && this.forth > 0;
  }

  /** Likewise, to where the box's corner is on one slope. `floor` is a copy of that slope. */
  fitToSlope({ data, end }: Rects, box: Area, floor: Float64Array): boolean {
    const side = thickSide(floor[KIND], X);
    const toToe = reachInto(floor, 0, box, X) - MARGIN;
    const toTip = sizeOf(floor, 0, X) - toToe - 2 * MARGIN;
    this.gradient = (-side * sizeOf(floor, 0, Y)) / sizeOf(floor, 0, X);
    this.back = Math.max(this.back, side > 0 ? -toToe : -toTip);
    this.forth = Math.min(this.forth, side > 0 ? toTip : toToe);
    for (let at = 0; at < end; at += STRIDE) {
      let isFloor = data[at + KIND] === floor[KIND];
      for (let i = 0; i < 4 && isFloor; i++) isFloor = data[at + i] === floor[i];
      if (!isFloor) this.#keepClearOf(data, at, box);
    }
    return this.back < 0 && this.forth > 0;
  }

  #keepClearOf(data: Float64Array, at: number, box: Area): void {
    const { gradient } = this;
    const kind = data[at + KIND];
    if (kind & MOVING) return;
    this.#from = -Infinity;
    this.#to = Infinity;
    this.#whileDeeper(box[MAX + X] - data[at + MIN + X], 1);
    this.#whileDeeper(data[at + MAX + X] - box[MIN + X], -1);
    this.#whileDeeper(box[MAX + Y] - data[at + MIN + Y], gradient);
    this.#whileDeeper(data[at + MAX + Y] - box[MIN + Y], -gradient);
    if (kind & SLOPED) {
      const width = sizeOf(data, at, X);
      const height = sizeOf(data, at, Y);
      const rate = thickSide(kind, X) / width + (gradient * thickSide(kind, Y)) / height;
      this.#whileDeeper(depthInSlope(data, at, box) * height, rate * height);
    }
    if (this.#from >= this.#to) return;
    if (this.#to > 0) this.forth = Math.min(this.forth, this.#from);
    else this.back = Math.max(this.back, this.#to);
  }

  /** Narrows the stretch to where the box is near or behind one side of an obstacle, given how its depth there grows. */
  #whileDeeper(depth: number, rate: number): void {
    if (rate > 0) this.#from = Math.max(this.#from, (-MARGIN - depth) / rate);
    else if (rate < 0) this.#to = Math.min(this.#to, (-MARGIN - depth) / rate);
    else if (depth < -MARGIN) this.#to = -Infinity;
  }
}
