import { type Area, KIND, MAX, MIN, ONE_WAY, STRIDE, X, Y } from './rects.js';
import type { Solids } from './solids.js';

/** A clearance stays this far from all that it does not rest on, in pixels: well beyond any rounding. */
export const MARGIN = 1e-3;

/** How a box is held where it is. */
export interface Hold {
  /** The side on which a wall stops it: -1, 0 or 1. Only a box on a floor has one. */
  sideX: number;
  onFloor: boolean;
  /** Whether that floor is one-way. */
  oneWay: boolean;
  /** The x of the wall's face and the y of the floor. */
  readonly faces: Float64Array;
}

/**
 * Shrinks `room`, an area round a box, until the box can be anywhere in it and meet nothing still but
 * the floor and wall that hold it now, and has that floor under it throughout. Tells whether any is left.
 */
export function findClearance(solids: Solids, box: Area, hold: Hold, room: Area): boolean {
  const { sideX, onFloor, oneWay, faces } = hold;
  for (let i = 0; i < 4; i++) solids.area[i] = room[i] + (i < MAX ? -1 : 1) * MARGIN;
  solids.gatherStill();
  const { data, end } = solids.found;
  let walled = sideX === 0;
  // The floor found so far. None while it has no width.
  let floorFrom = box[MIN + X];
  let floorTo = floorFrom;
  // Forward and then back, so that a row of floor tiles joins up on both sides of the box.
  for (let step = 0; step < end * 2; step += STRIDE) {
    const at = step < end ? step : end * 2 - STRIDE - step;
    const left = data[at + MIN + X];
    const top = data[at + MIN + Y];
    const right = data[at + MAX + X];
    const bottom = data[at + MAX + Y];
    if (onFloor && top === faces[Y] && (data[at + KIND] === ONE_WAY) === oneWay) {
      const underfoot = left < right && left < box[MAX + X] - MARGIN && right > box[MIN + X] + MARGIN;
      if (floorFrom < floorTo ? left > floorTo || right < floorFrom : !underfoot) continue;
      const first = floorFrom === floorTo;
      if (first || left < floorFrom) floorFrom = left;
      if (first || right > floorTo) floorTo = right;
    } else if (sideX !== 0 && (sideX > 0 ? left : right) === faces[X]) {
      walled ||= data[at + KIND] !== ONE_WAY && top < box[MAX + Y] - MARGIN && bottom > box[MIN + Y] + MARGIN;
    } else if (top > room[MAX + Y] + MARGIN || bottom < room[MIN + Y] - MARGIN) continue;
    else if (left > box[MAX + X] + MARGIN) room[MAX + X] = Math.min(room[MAX + X], left - MARGIN);
    else if (right < box[MIN + X] - MARGIN) room[MIN + X] = Math.max(room[MIN + X], right + MARGIN);
    else if (top > box[MAX + Y] + MARGIN) room[MAX + Y] = Math.min(room[MAX + Y], top - MARGIN);
    else if (bottom < box[MIN + Y] - MARGIN) room[MIN + Y] = Math.max(room[MIN + Y], bottom + MARGIN);
    else return false;
  }
  if (!onFloor) return true;
  const overhang = box[MAX + X] - box[MIN + X] - MARGIN;
  room[MIN + X] = Math.max(room[MIN + X], floorFrom - overhang);
  room[MAX + X] = Math.min(room[MAX + X], floorTo + overhang);
  return walled && floorFrom < floorTo && overhang > 0;
}
