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

/** Spreads rows over the buckets, and keeps the cells of one row side by side in memory. */
function hashOf(column: number, row: number): number {
  return column + (Math.imul(row, 0x9e3779b1) >> 8);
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
  #mask = 0;
  /** The first and last cells of the area that was last located, laid out as an area. */
  readonly #span = new Int32Array(4);
  /** Holds the rectangles that are too large for this level. */
  coarser: Grid | undefined;
  /** Cells for each pixel. */
  #scale = 0.5;
  /** Without an index, a search scans the list. */
  indexed = false;

  /** Empties the list, and drops the index. */
  clear(): void {
    this.end = 0;
    this.indexed = false;
  }

  /** Indexes the list as it is now, in cells of `size` pixels. */
  build(size: number): void {
    this.#scale = 1 / size;
    this.#index();
  }

  #index(): void {
    const { data, end } = this;
    const scale = this.#scale;
    // An endless rectangle is too large for every level, so there has to be a last one.
    this.indexed = end > FEW * STRIDE && scale > 1 / FARTHEST_CELL;
    if (!this.indexed) return;
    const span = this.#span;
    if (this.coarser) this.coarser.end = 0;
    let entriesEnd = 2;
    for (let at = 0; at < end; at += STRIDE) {
      const cells = this.#locate(data, at);
      if (cells > MOST_CELLS) {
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
      for (let i = 0, column = span[MIN + X], row = span[MIN + Y]; i < cells; i++, entriesEnd += 2) {
        entries[entriesEnd] = at;
        // The place for the link holds the cell's hash, until the number of buckets is known.
        entries[entriesEnd + 1] = hashOf(column, row);
        if (column++ === span[MAX + X]) {
          column = span[MIN + X];
          row++;
        }
      }
    }
    if (this.coarser) {
      this.coarser.#scale = scale / COARSER;
      this.coarser.#index();
    }

    const mask = -1 >>> Math.clz32(entriesEnd);
    this.#mask = mask;
    this.#entriesEnd = entriesEnd;
    if (this.heads.length <= mask) this.heads = new Int32Array(mask + 1);
    const heads = this.heads.fill(0, 0, mask + 1);
    const entries = this.#entries;
    for (let entry = 2; entry < entriesEnd; entry += 2) {
      const bucket = entries[entry + 1] & mask;
      entries[entry + 1] = heads[bucket];
      heads[bucket] = entry;
    }
  }

  /** Adds to `found` every rectangle that touches or overlaps an area, some perhaps more than once. */
  search(area: Area, found: Rects): void {
    const { data, end, heads } = this;
    const span = this.#span;
    const entries = this.#entries;
    const mask = this.#mask;
    if (end === 0) return;
    const minX = area[MIN + X];
    const minY = area[MIN + Y];
    const maxX = area[MAX + X];
    const maxY = area[MAX + Y];
    // A scan also wins when there are more cells to look in than rectangles.
    if (!this.indexed || this.#locate(area, 0) * STRIDE > end) {
      this.#scan(area, found);
      return;
    }
    for (let row = span[MIN + Y]; row <= span[MAX + Y]; row++) {
      for (let column = span[MIN + X]; column <= span[MAX + X]; column++) {
        for (let entry = heads[hashOf(column, row) & mask]; entry; entry = entries[entry + 1]) {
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

  /** Puts the cells of the four edges from `at` on in `span`, and returns how many cells lie within them. */
  #locate(edges: Float64Array, at: number): number {
    const span = this.#span;
    for (let i = 0; i < 4; i++) {
      const scaled = edges[at + i] * this.#scale;
      span[i] = scaled < FARTHEST_CELL ? Math.floor(Math.max(scaled, -FARTHEST_CELL)) : FARTHEST_CELL;
    }
    return Math.max(span[MAX + X] - span[MIN + X] + 1, 0) * Math.max(span[MAX + Y] - span[MIN + Y] + 1, 0);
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
  for (let i = 0; i < STRIDE; i++) target[to + i] = data[at + i];
}
