import type { Image } from './image.js';
import type { Surface } from './surface.js';
import { drawPlain } from './warp.js';

/** A depth is two digits of this many bits. */
const DIGIT_BITS = 13;
const DIGITS = 1 << DIGIT_BITS;
/** The first number of an item that is a call. Below it are the images. */
const CALL = -1;

/**
 * An item's place in the order: by layer (-128 to 127), then by the screen row of its feet, then `onTop`.
 * The bias keeps the rows of an ordinary screen within the lower digit, so that one layer sorts in one pass.
 */
export function depthOf(layer: number, feet: number, onTop: number): number {
  const row = feet < -0x10400 ? 0 : feet > 0xfbff ? 0x1ffff : feet + 0x10400;
  return ((layer + 128) << 18) | (row << 1) | onTop;
}

/** Things to draw, put in order by a radix sort: stable, linear in their number, and without garbage. */
export class DrawList {
  #count = 0;
  /**
   * Four numbers to an item. Most are plain copies, laid out as `Blitter.copyAll` wants them. The rest
   * have a negative number that tells what they are, then x, y and an argument.
   */
  #items = new Int32Array();
  #depths = this.#items;
  #order = this.#items;
  /** The address in the surface's memory of the same items, from back to front. */
  #sorted = 0;
  readonly #starts = new Int32Array(DIGITS);
  readonly #images: Image[] = [];
  #imageCount = 0;
  readonly #surface: Surface;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  clear(): void {
    this.#count = 0;
    this.#imageCount = 0;
  }

  /** Adds an opaque image, if any of it is on the screen. `flipX` is 0 or 1. */
  addCopy(depth: number, image: Image, x: number, y: number, flipX: number): void {
    const surface = this.#surface;
    const { width, height } = image;
    if (width && height && x < surface.width && y < surface.height && x > -width && y > -height) {
      this.#add(depth, image.addresses[flipX] || surface.place(image, flipX), x, y, width | (height << 16));
    }
  }

  /** Adds any image, with an effect. */
  addImage(depth: number, image: Image, x: number, y: number, effect: number): void {
    if (effect || image.alpha) {
      this.#images[this.#imageCount++] = image;
      this.#add(depth, CALL - this.#imageCount, x, y, effect);
    } else this.addCopy(depth, image, x, y, 0);
  }

  /** Adds a call of the function that `draw` is given. */
  addCall(depth: number, id: number, x: number, y: number): void {
    this.#add(depth, CALL, x, y, id);
  }

  /** Draws from back to front. Runs of plain copies go to the blitter together. */
  draw(call: (id: number, x: number, y: number) => void): void {
    const surface = this.#surface;
    const sorted = this.#sorted;
    const end = sorted + this.#count * 16;
    this.#sort();
    for (let next = sorted; next < end; ) {
      const { words } = surface;
      const at = next >> 2;
      if (words[at] >= 0) next = surface.blitter.copyAll(next, end, surface.screen, surface.width, surface.height);
      else {
        if (words[at] === CALL) call(words[at + 3], words[at + 1], words[at + 2]);
        else drawPlain(surface, this.#images[CALL - 1 - words[at]], words[at + 1], words[at + 2], words[at + 3]);
        next += 16;
      }
    }
  }

  #add(depth: number, what: number, x: number, y: number, how: number): void {
    if (this.#count === this.#depths.length) this.#grow();
    const items = this.#items;
    const at = this.#count << 2;
    items[at] = what;
    items[at + 1] = x;
    items[at + 2] = y;
    items[at + 3] = how;
    this.#depths[this.#count++] = depth;
  }

  /** Moves whole items, so that the blitter reads them in a row: fetching each from anywhere costs more than drawing it. */
  #sort(): void {
    const count = this.#count;
    const items = this.#items;
    const depths = this.#depths;
    const starts = this.#starts;
    const order = this.#order;
    const { words } = this.#surface;
    const first = this.#sorted >> 2;
    const shift = this.#tally(0) < DIGITS ? 0 : DIGIT_BITS;
    if (shift) {
      for (let i = 0; i < count; i++) order[starts[depths[i] & (DIGITS - 1)]++] = i;
      this.#tally(shift);
    }
    for (let i = 0; i < count; i++) {
      const item = shift ? order[i] : i;
      const from = item << 2;
      const to = first + (starts[(depths[item] >> shift) & (DIGITS - 1)]++ << 2);
      words[to] = items[from];
      words[to + 1] = items[from + 1];
      words[to + 2] = items[from + 2];
      words[to + 3] = items[from + 3];
    }
  }

  /** Works out where the items with each digit start, and returns the bits in which depths differ. */
  #tally(shift: number): number {
    const count = this.#count;
    const depths = this.#depths;
    const starts = this.#starts;
    const first = depths[0];
    let varying = 0;
    starts.fill(0);
    for (let i = 0; i < count; i++) {
      const depth = depths[i];
      varying |= depth ^ first;
      starts[(depth >> shift) & (DIGITS - 1)]++;
    }
    for (let digit = 0, total = 0; total < count; digit++) {
      const size = starts[digit];
      starts[digit] = total;
      total += size;
    }
    return varying;
  }

  #grow(): void {
    const items = this.#items;
    const depths = this.#depths;
    const room = this.#count * 2 || 256;
    this.#items = new Int32Array(room * 4);
    this.#items.set(items);
    this.#depths = new Int32Array(room);
    this.#depths.set(depths);
    this.#order = new Int32Array(room);
    this.#sorted = this.#surface.allocate(room * 16);
  }
}
