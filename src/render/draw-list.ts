import { DEPTH, DIGIT_BITS, DIGITS, EFFECT, FROM, ITEM, SIZE, STRIDE, TO, WARP } from './layout.js';
import type { Surface } from './surface.js';

/** The depth of what is drawn as soon as it is added. */
const AT_ONCE = -1;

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
  depth = AT_ONCE;
  /** The addresses of the items: the first, the next and the end of their room; and as much room again to sort in. */
  #first = 0;
  #next = 0;
  #end = 0;
  #spare = 0;
  /** Likewise for warps. */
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

  /** Adds an item with these words, which layout.ts explains. */
  add(to: number, from: number, stride: number, size: number, effect: number): void {
    if (this.#next === this.#end) this.#grow();
    const surface = this.#surface;
    const { words } = surface;
    const item = this.#next;
    const at = item >> 2;
    words[at + TO / 4] = to;
    words[at + FROM / 4] = from;
    words[at + STRIDE / 4] = stride;
    words[at + SIZE / 4] = size;
    words[at + EFFECT / 4] = effect;
    words[at + DEPTH / 4] = this.depth;
    if (this.depth === AT_ONCE) surface.blitter.draw(item, item + ITEM, surface.width);
    else this.#next = item + ITEM;
  }

  /** Adds a call. What that draws is drawn at once, and so in the call's place in the order. */
  addCall(call: Call, a: number, b: number, c: number, d = 0): void {
    if (this.depth === AT_ONCE) {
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
    if (this.depth !== AT_ONCE) this.#nextWarp += WARP;
    return warp;
  }

  /** Draws what `collect` adds, from back to front, and at equal depth in the order of adding. */
  byDepth(collect: () => void): void {
    try {
      collect();
      this.depth = AT_ONCE;
      if (this.#next > this.#first) this.#drawSorted();
    } finally {
      this.depth = AT_ONCE;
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
      this.#end += this.#spare - this.#first;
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

  #grow(): void {
    const surface = this.#surface;
    const length = this.#next - this.#first;
    const room = 2 * length || 256 * ITEM;
    const first = surface.allocate(2 * room);
    surface.bytes.copyWithin(first, this.#first, this.#next);
    this.#first = first;
    this.#next = first + length;
    this.#end = this.#spare = first + room;
  }
}
