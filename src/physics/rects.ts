/** Rectangles that share less than this, in pixels, touch without overlapping. */
export const SKIN = 1e-6;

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
/** One of the kinds below, for an obstacle. */
export const KIND = 7;
export const STRIDE = 8;

export const SOLID = 0;
export const ONE_WAY = 1;
export const GROUND = 2;
/** A solid that is a body too, and has yet to make this tick's move. */
export const WAITING = 3;

/**
 * Left, top, right and bottom. Areas travel between functions as arrays because a JavaScript engine
 * allocates for each fractional number that it passes to a function it has not inlined.
 */
export type Area = Float64Array;

/** A list of rectangles, `STRIDE` numbers each, that is reused without garbage. */
export class Rects {
  data = new Float64Array(16 * STRIDE);
  /** The index in `data` past the last rectangle. */
  end = 0;

  /** Makes room for one more rectangle and returns its index. It may replace `data`. */
  add(): number {
    if (this.end === this.data.length) {
      const larger = new Float64Array(this.end * 2);
      larger.set(this.data);
      this.data = larger;
    }
    this.end += STRIDE;
    return this.end - STRIDE;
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
