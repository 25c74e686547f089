import type { Pairs } from './pairs.js';
import { type Area, MAX, MIN, OWNER, Rects, SKIN, STRIDE, X, Y } from './rects.js';

/** Each level's cells are this many times as wide as the last level's. */
const COARSER = 8;
/** A rectangle that covers more cells than this belongs to a coarser level. */
const MOST_CELLS = 32;
/** Up to this many rectangles are quicker to scan than to look up. */
const FEW = 4;
/** Cells further out than this share the outermost one, so that cell numbers stay small integers. */
const FARTHEST_CELL = 1e9;

/** Buckets for each rectangle, at least. */
const BUCKETS = 4;

function cellOf(scaled: number): number {
  if (scaled > -FARTHEST_CELL && scaled < FARTHEST_CELL) return Math.floor(scaled) | 0;
  return scaled < 0 ? -FARTHEST_CELL : FARTHEST_CELL;
}

/** The bucket of a row's column 0, of 2³² >>> `shift`. The golden ratio spreads rows evenly, so they seldom share any. */
function rowStart(row: number, shift: number): number {
  return Math.imul(row, 0x9e3779b1) >>> shift;
}

/**
 * Rectangles with an index by place. Cells are hashed into buckets, so memory depends on the number
 * of rectangles and not on where they are. The index is always built whole from the list: what a
 * search finds cannot depend on history.
 */
export class Grid extends Rects {
  /** Each bucket is a chain of entries: this is the first one's index in `entries`, or 0 for none. */
  heads = new Int32Array(0);
  /** From index 2 on, two numbers to an entry: a rectangle's index in `data`, and the next entry of its bucket. */
  #entries = new Int32Array(0);
  #entriesEnd = 0;
  #shift = 0;
  /** Holds the rectangles that are too large for this level. */
  coarser: Grid | undefined;
  /** Cells for each pixel. */
  #scale = 0.5;
  /** Rectangles are also listed in the cells this many pixels to their left and above, so an area of that size needs one cell. */
  #slack = 0;
  /** Without an index, a search scans the list. */
  indexed = false;

  /** Empties the list, and drops the index. */
  clear(): void {
    this.end = 0;
    this.indexed = false;
  }

  /** Indexes the list as it is now, in cells of `size` pixels. Searching is quickest for areas up to `slack` pixels a side. */
  build(size: number, slack = 0): void {
    this.#slack = slack;
    this.#scale = 1 / size;
    this.#index();
  }

  #index(): void {
    const { data, end } = this;
    const scale = this.#scale;
    // An endless rectangle is too large for every level, so there has to be a last one.
    this.indexed = end > FEW * STRIDE && scale > 1 / FARTHEST_CELL;
    if (!this.indexed) return;
    const slack = this.#slack;
    const shift = Math.clz32((end / STRIDE) * BUCKETS);
    const mask = -1 >>> shift;
    if (this.heads.length <= mask) this.heads = new Int32Array(mask + 1);
    const heads = this.heads.fill(0, 0, mask + 1);
    if (this.coarser) this.coarser.end = 0;
    let entriesEnd = 2;
    for (let at = 0; at < end; at += STRIDE) {
      const left = cellOf((data[at + MIN + X] - slack) * scale);
      const top = cellOf((data[at + MIN + Y] - slack) * scale);
      const right = cellOf(data[at + MAX + X] * scale);
      const bottom = cellOf(data[at + MAX + Y] * scale);
      if (right < left || bottom < top) continue;
      if ((right - left + 1) * (bottom - top + 1) > MOST_CELLS) {
        this.coarser ??= new Grid();
        copy(data, at, this.coarser);
        continue;
      }
      if (entriesEnd + MOST_CELLS * 2 > this.#entries.length) {
        const larger = new Int32Array((entriesEnd + MOST_CELLS) * 2);
        larger.set(this.#entries);
        this.#entries = larger;
      }
      const entries = this.#entries;
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++, entriesEnd += 2) {
          const bucket = (rowStart(row, shift) + column) & mask;
          entries[entriesEnd] = at;
          entries[entriesEnd + 1] = heads[bucket];
          heads[bucket] = entriesEnd;
        }
      }
    }
    this.#shift = shift;
    this.#entriesEnd = entriesEnd;
    if (this.coarser) {
      this.coarser.#scale = scale / COARSER;
      this.coarser.#slack = slack;
      this.coarser.#index();
    }
  }

  /** Adds to `found` every rectangle that touches or overlaps an area, some perhaps more than once. */
  search(area: Area, found: Rects): void {
    const { data, end, heads } = this;
    const scale = this.#scale;
    const minX = area[MIN + X];
    const minY = area[MIN + Y];
    const maxX = area[MAX + X];
    const maxY = area[MAX + Y];
    const left = cellOf(minX * scale);
    const top = cellOf(minY * scale);
    const right = maxX - minX > this.#slack ? cellOf((maxX - this.#slack) * scale) : left;
    const bottom = maxY - minY > this.#slack ? cellOf((maxY - this.#slack) * scale) : top;
    // A scan also wins when there are more cells to look in than rectangles.
    if (!this.indexed || (right - left + 1) * (bottom - top + 1) * STRIDE > end) {
      this.#scan(area, found);
      return;
    }
    const entries = this.#entries;
    const shift = this.#shift;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        for (let entry = heads[(rowStart(row, shift) + column) & (-1 >>> shift)]; entry; entry = entries[entry + 1]) {
          const at = entries[entry];
          // One branch in place of four that no processor could predict.
          const alongX = +(data[at + MIN + X] <= maxX) & +(data[at + MAX + X] >= minX);
          const alongY = +(data[at + MIN + Y] <= maxY) & +(data[at + MAX + Y] >= minY);
          if (alongX & alongY) copy(data, at, found);
        }
      }
    }
    if (this.coarser?.end) this.coarser.search(area, found);
  }

  /** Adds to `pairs` the owners of every two rectangles that overlap and share a bucket. That leaves out those in `coarser`. */
  pairNeighbours(pairs: Pairs): void {
    const { data } = this;
    const entries = this.#entries;
    const entriesEnd = this.#entriesEnd;
    for (let entry = 2; entry < entriesEnd; entry += 2) {
      const a = entries[entry];
      for (let other = entries[entry + 1]; other; other = entries[other + 1]) {
        const b = entries[other];
        const alongX =
          +(data[b + MIN + X] < data[a + MAX + X] - SKIN) & +(data[a + MIN + X] < data[b + MAX + X] - SKIN);
        const alongY =
          +(data[b + MIN + Y] < data[a + MAX + Y] - SKIN) & +(data[a + MIN + Y] < data[b + MAX + Y] - SKIN);
        if (alongX & alongY && a !== b) pairs.add(data[a + OWNER] | 0, data[b + OWNER] | 0);
      }
    }
  }

  #scan(area: Area, found: Rects): void {
    const { data, end } = this;
    for (let at = 0; at < end; at += STRIDE) if (touches(data, at, area)) copy(data, at, found);
  }
}

function touches(data: Float64Array, at: number, area: Area): boolean {
  return (
    data[at + MIN + Y] <= area[MAX + Y] &&
    data[at + MAX + Y] >= area[MIN + Y] &&
    data[at + MIN + X] <= area[MAX + X] &&
    data[at + MAX + X] >= area[MIN + X]
  );
}

function copy(data: Float64Array, at: number, list: Rects): void {
  const to = list.add();
  const target = list.data;
  // Written out, since a loop takes twice as long.
  target[to] = data[at];
  target[to + 1] = data[at + 1];
  target[to + 2] = data[at + 2];
  target[to + 3] = data[at + 3];
  target[to + 4] = data[at + 4];
  target[to + 5] = data[at + 5];
  target[to + 6] = data[at + 6];
  target[to + 7] = data[at + 7];
}
