import { DIGIT_BITS, DIGITS, FROM, ITEM, WARP } from '../layout.js';
import type { Surface } from '../surface.js';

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
 * within `byDepth`. Only what is on the screen is listed, and room that has doubled is kept: under 200 bytes for
 * each item of the fullest frame so far, and 256 more for each warp.
 */
export class DrawList {
  /** Within `byDepth`, set it before adding: the depth of the items that follow. */
  depth = 0;
  #isCollecting = false;
  /** The addresses of the first item, of the next, and of the end of their room, where as much again follows to sort in. */
  #first = 0;
  #next = 0;
  #end = 0;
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
  }

  /** Adds an item with the words of layout.ts. Their offsets are plain numbers here, to keep it short enough to inline. */
  add(to: number, from: number, stride: number, size: number, effect: number): void {
    const surface = this.#surface;
    if (!this.#isCollecting) {
      surface.blitter.draw(to, from, stride, size, effect, surface.width);
      return;
    }
    const { words } = surface;
    const at = this.#next >> 2;
    words[at] = to;
    words[at + 1] = from;
    words[at + 2] = stride;
    words[at + 3] = size;
    words[at + 4] = effect;
    words[at + 5] = this.depth;
    this.#next += ITEM;
    if (this.#next === this.#end) this.#grow();
  }

  /** Adds a call. What that draws is drawn at once, and so in the call's place in the order. */
  addCall(call: Call, a: number, b: number, c: number, d = 0): void {
    if (!this.#isCollecting) {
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
    if (this.#isCollecting) this.#nextWarp += WARP;
    return warp;
  }

  /** Draws what `collect` adds, from back to front, and at equal depth in the order of adding. */
  byDepth(collect: () => void): void {
    try {
      if (!this.#end) this.#grow();
      this.#isCollecting = true;
      collect();
      this.#isCollecting = false;
      if (this.#next > this.#first) this.#drawSorted();
    } finally {
      this.#isCollecting = false;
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
    const hasTwoDigits = blitter.sort(this.#first, this.#next, this.#end, 0) >= DIGITS;
    if (hasTwoDigits) blitter.sort(this.#end, this.#end + length, this.#first, DIGIT_BITS);
    const calls = this.#calls as number[];
    let item = hasTwoDigits ? this.#first : this.#end;
    for (const end = item + length; item < end; item += ITEM) {
      item = blitter.drawAll(item, end, surface.width);
      if (item === end) break;
      const at = surface.words[(item + FROM) >> 2];
      (this.#calls[at] as Call)(calls[at + 1], calls[at + 2], calls[at + 3], calls[at + 4]);
    }
  }

  #grow(): void {
    const surface = this.#surface;
    const room = 2 * (this.#end - this.#first) || 256 * ITEM;
    const first = surface.allocate(2 * room);
    surface.bytes.copyWithin(first, this.#first, this.#next);
    this.#next += first - this.#first;
    this.#first = first;
    this.#end = first + room;
  }
}
