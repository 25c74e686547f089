/** Rectangles that share less than this, in pixels, touch without overlapping. */
export const SKIN = 1e-6;
/** The least size of a box that overlaps something wherever it lies across a seam. */
export const THIN = 4 * SKIN;

/** The axes. Added to `MIN`, `MAX` or `MOVE`, one picks that axis's number. */
export const X = 0;
export const Y = 1;

// The numbers of one rectangle in a list.
/** Its left and top edges. */
export const MIN = 0;
/** Its right and bottom edges. */
export const MAX = 2;
/** How far it came in this tick to be where it is. */
export const MOVE = 4;
/** Whose it is; 0 for a tile or the ground. */
export const OWNER = 6;
/** For an obstacle, the sum of those bits below that hold for it. */
export const KIND = 7;
export const STRIDE = 8;

export const SOLID = 0;
export const ONE_WAY = 1;
export const GROUND = 2;
/** A solid that is a body too, and has yet to make this tick's move. */
export const WAITING = 4;
/** A block that may move on any tick. */
export const MOVING = 8;
/** Only the half under a diagonal is solid: the lower left one, unless the next two say otherwise. */
export const SLOPED = 16;
export const THICK_RIGHT = 32;
export const HANGING = 64;

/**
 * Left, top, right and bottom. Areas travel between functions as arrays because a JavaScript engine
 * allocates for each fractional number that it passes to a function it has not inlined.
 */
export type Area = Float64Array;

/** Moves each edge of an area outward. */
export function widen(area: Area, pixels: number): void {
  area[MIN + X] -= pixels;
  area[MIN + Y] -= pixels;
  area[MAX + X] += pixels;
  area[MAX + Y] += pixels;
}

/** A list of rectangles, `STRIDE` numbers each, that is reused without garbage. */
export class Rects {
  data = new Float64Array(16 * STRIDE);
  /** The index in `data` past the last rectangle. */
  end = 0;

  /** Makes room for one more rectangle and returns its index. It may replace `data`. */
  add(): number {
    const { end } = this;
    if (end === this.data.length) this.#grow();
    this.end = end + STRIDE;
    return end;
  }

  #grow(): void {
    const larger = new Float64Array(this.end * 2);
    larger.set(this.data);
    this.data = larger;
  }
}

/** Whether the rectangle at `at` overlaps an area along one axis. */
export function overlapsAlong(data: Float64Array, at: number, area: Area, axis: number): boolean {
  return data[at + MIN + axis] < area[MAX + axis] - SKIN && area[MIN + axis] < data[at + MAX + axis] - SKIN;
}

/** Whether the rectangle at `at` overlaps an area. */
export function overlaps(data: Float64Array, at: number, area: Area): boolean {
  return overlapsAlong(data, at, area, X) && overlapsAlong(data, at, area, Y);
}

/** The edge of an area that leads when it goes in a direction (1 or -1) along an axis, as an index. */
export function frontOf(axis: number, sign: number): number {
  return 1 + sign + axis;
}
