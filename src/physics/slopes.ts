// The geometry of a `SLOPED` obstacle: a right triangle, given by the rectangle that it fills half of.
import { type Area, frontOf, HANGING, KIND, MAX, MIN, overlaps, SKIN, SLOPED, THICK_RIGHT, X, Y } from './rects.js';

export function sizeOf(data: Float64Array, at: number, axis: number): number {
  return data[at + MAX + axis] - data[at + MIN + axis];
}

/** The side of a slope's right angle along an axis, 1 or -1. A box that goes that way runs into the slant. */
export function thickSide(kind: number, axis: number): number {
  return (axis === X ? kind & THICK_RIGHT : ~kind & HANGING) ? 1 : -1;
}

/** How far a box reaches into a slope's rectangle from the thin side along an axis, in pixels. */
export function reachInto(data: Float64Array, at: number, box: Area, axis: number): number {
  return thickSide(data[at + KIND], axis) > 0
    ? box[MAX + axis] - data[at + MIN + axis]
    : data[at + MAX + axis] - box[MIN + axis];
}

/** How far a box's nearest corner is behind the line of a slope's slant, as a share of the slope's size. */
export function depthInSlope(data: Float64Array, at: number, box: Area): number {
  return reachInto(data, at, box, X) / sizeOf(data, at, X) + reachInto(data, at, box, Y) / sizeOf(data, at, Y) - 1;
}

/**
 * Finds how far behind the side of its rectangle a slope's slant is, for a box that goes into it along an axis.
 * That goes in `cuts`, by axis, since returning a fraction may allocate.
 */
export function findCut(data: Float64Array, at: number, box: Area, axis: number, cuts: Float64Array): void {
  const share = reachInto(data, at, box, 1 - axis) / sizeOf(data, at, 1 - axis);
  cuts[axis] = share < 1 ? sizeOf(data, at, axis) * (share > 0 ? 1 - share : 1) : 0;
}

/** One axis of the vector of length 1 that points out of a slope's slant. */
export function normalOf(data: Float64Array, at: number, axis: number): number {
  const along = sizeOf(data, at, axis);
  const across = sizeOf(data, at, 1 - axis);
  return (-thickSide(data[at + KIND], axis) * across) / Math.sqrt(along * along + across * across);
}

/** Whether a box that goes along an axis would meet a slope on its slant, and not at its tip or a straight side. */
export function meetsSlant(data: Float64Array, at: number, box: Area, axis: number, sign: number): boolean {
  const kind = data[at + KIND];
  const across = 1 - axis;
  const side = thickSide(kind, across);
  const front = frontOf(across, side);
  return sign === thickSide(kind, axis) && (box[front] - data[at + front]) * side <= SKIN;
}

/** Whether any of a box is inside an obstacle, sloped or not. */
export function isInside(data: Float64Array, at: number, box: Area): boolean {
  return (
    overlaps(data, at, box) &&
    (!(data[at + KIND] & SLOPED) ||
      depthInSlope(data, at, box) * Math.min(sizeOf(data, at, X), sizeOf(data, at, Y)) > SKIN)
  );
}
