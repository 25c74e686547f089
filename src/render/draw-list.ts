import { DIGIT_BITS, DIGITS, FROM, ITEM, WARP } from './layout.js';
import type { Surface } from './surface.js';

/** Draws what the blitter cannot. It is given the numbers that were added with it. */
export type Call = (a: number, b: number, c: number, d: number) => void;

/**
 * An item's place in the order: by layer (-128 to 127), then by the screen row of its feet, then `onTop`.
 * The bias keeps the rows of an ordinary screen within the lower digit, so that one layer sorts in one pass.
 */
export function depthOf(layer: number, feet: number, onTop: number): number {
  const row = feet < -0x10400 ? 0 : feet > 0xfbff ? 0x1ffff : feet + 0x10400;
  return ((layer + 128) << 18) | (row << 1) | onTop;
}

/**
 * All drawing goes through this list, which lies in the blitter's memory. An item is drawn as it is added, except
 * within `byDepth`. Only what is on the screen is listed, and room doubles when it runs out and is kept.
 */
export class DrawList {
  /** Within `byDepth`, set it before adding: the depth of the items that follow. */
  depth = 0;
  /** The addresses of the first item and the next, and of as much room again to sort in. */
  #first = 0;
  #next = 0;
  #spare = 0;
  #room = 0;
  /** Within `byDepth`, the end of that room; else 0, so that no item waits. */
  #limit = 0;
  /** The addresses of the first warp, of the next and of the end of their room. */
  #firstWarp = 0;
  #nextWarp = 0;
  #warpsEnd = 0;
  /** Five entries for each call: the function and its numbers. */
  readonly #calls: (Call | number)[] = [];
  #callsEnd = 0;
  readonly #surface: Surface;

  constructor(surface: Surface) {
    this.#surface = surface;
    this.#grow();
  }

  /** Adds an item with these words, in the order of layout.ts. It is kept short, so that engines inline it. */
  add(to: number, from: number, stride: number, size: number, effect: number): void {
    const { words } = this.#surface;
    const at = this.#next >> 2;
    words[at] = to;
    words[at + 1] = from;
    words[at + 2] = stride;
    words[at + 3] = size;
    words[at + 4] = effect;
    words[at + 5] = this.depth;
    this.#next += ITEM;
    if (this.#next >= this.#limit) this.#makeRoom();
  }

  /** Adds a call. What that draws is drawn at once, and so in the call's place in the order. */
  addCall(call: Call, a: number, b: number, c: number, d = 0): void {
    if (!this.#limit) {
      call(a, b, c, d);
      return;
    }
    const calls = this.#calls;
    const at = this.#callsEnd;
    calls[at] = call;
    calls[at + 1] = a;
    calls[at + 2] = b;
    calls[at + 3] = c;
    calls[at + 4] = d;
    this.#callsEnd += 5;
    this.add(0, at, 0, 0, 0);
  }

  /** The address at which to write the warp of the next item. */
  reserveWarp(): number {
    if (this.#nextWarp === this.#warpsEnd) {
      // Those written so far stay where they are.
      const room = 2 * (this.#warpsEnd - this.#firstWarp) || 64 * WARP;
      this.#firstWarp = this.#nextWarp = this.#surface.allocate(room);
      this.#warpsEnd = this.#firstWarp + room;
    }
    const warp = this.#nextWarp;
    if (this.#limit) this.#nextWarp += WARP;
    return warp;
  }

  /** Draws what `collect` adds, from back to front, and at equal depth in the order of adding. */
  byDepth(collect: () => void): void {
    try {
      this.#limit = this.#first + this.#room;
      collect();
      this.#limit = 0;
      if (this.#next > this.#first) this.#drawSorted();
    } finally {
      this.#limit = 0;
      this.#next = this.#first;
      this.#nextWarp = this.#firstWarp;
      this.#callsEnd = 0;
    }
  }

  /** The radix sort moves whole items, so that the blitter reads them in a row: fetching each from anywhere is slower. */
  #drawSorted(): void {
    const surface = this.#surface;
    const { blitter } = surface;
    const length = this.#next - this.#first;
    if (blitter.sort(this.#first, this.#next, this.#spare, 0) >= DIGITS) {
      blitter.sort(this.#spare, this.#spare + length, this.#first, DIGIT_BITS);
      [this.#first, this.#spare] = [this.#spare, this.#first];
    }
    // The sorted items are in the spare room, which leaves the list free for what the calls draw.
    this.#next = this.#first;
    const calls = this.#calls as number[];
    const end = this.#spare + length;
    for (let item = this.#spare; item < end; item += ITEM) {
      item = blitter.draw(item, end, surface.width);
      if (item === end) break;
      const at = surface.words[(item + FROM) >> 2];
      (this.#calls[at] as Call)(calls[at + 1], calls[at + 2], calls[at + 3], calls[at + 4]);
    }
  }

  #makeRoom(): void {
    if (this.#limit) {
      this.#grow();
      this.#limit = this.#first + this.#room;
    } else {
      this.#surface.blitter.draw(this.#first, this.#next, this.#surface.width);
      this.#next = this.#first;
    }
  }

  #grow(): void {
    const surface = this.#surface;
    this.#room = 2 * this.#room || 256 * ITEM;
    const first = surface.allocate(2 * this.#room);
    surface.bytes.copyWithin(first, this.#first, this.#next);
    this.#next += first - this.#first;
    this.#first = first;
    this.#spare = first + this.#room;
  }
}
