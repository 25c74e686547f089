import type { Image } from './image.js';
import type { Surface } from './surface.js';
import { drawPlain } from './warp.js';

/** A depth is two digits of this many bits. */
const DIGIT_BITS = 13;
const DIGITS = 1 << DIGIT_BITS;
/** The bytes of an item. */
const ITEM = 8;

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
  /** Two numbers to an item. Most are plain copies, as `Blitter.copyAll` wants them. The rest have `~index` in `others`. */
  #items = new Int32Array();
  #depths = this.#items;
  #order = this.#items;
  /** The address in the surface's memory of the same items, from back to front. */
  #sorted = 0;
  readonly #starts = new Int32Array(DIGITS);
  /** Four to an item: an image or none for a call, the effect or the call's id, x and y. */
  readonly #others: (Image | number | undefined)[] = [];
  #othersEnd = 0;
  readonly #surface: Surface;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  clear(): void {
    this.#count = 0;
    this.#othersEnd = 0;
  }

  /** Makes room for `more` items. */
  reserve(more: number): void {
    if (this.#count + more <= this.#depths.length) return;
    const room = 2 * (this.#count + more);
    const items = this.#items;
    const depths = this.#depths;
    this.#items = new Int32Array(room * 2);
    this.#items.set(items);
    this.#depths = new Int32Array(room);
    this.#depths.set(depths);
    this.#order = new Int32Array(room);
    this.#sorted = this.#surface.allocate(room * ITEM);
  }

  /** Adds the `copyable` image at `address`, if any of it is on the screen. Call `reserve` first. */
  addCopy(depth: number, address: number, x: number, y: number, width: number, height: number): void {
    const surface = this.#surface;
    if (x < surface.width && y < surface.height && x > -width && y > -height) {
      this.#add(depth, address, (x & 0xffff) | (y << 16));
    }
  }

  /** Adds any image, with an effect. */
  addImage(depth: number, image: Image, x: number, y: number, effect: number): void {
    this.reserve(1);
    if (effect || !image.copyable) this.addCall(depth, effect, x, y, image);
    else this.addCopy(depth, this.#surface.addressOf(image, 0), x, y, image.width, image.height);
  }

  /** Adds a call of the function that `draw` is given. With an `image`, that is drawn instead, and `id` is its effect. */
  addCall(depth: number, id: number, x: number, y: number, image?: Image): void {
    this.reserve(1);
    const others = this.#others;
    const at = this.#othersEnd;
    others[at] = image;
    others[at + 1] = id;
    others[at + 2] = x;
    others[at + 3] = y;
    this.#othersEnd += 4;
    this.#add(depth, ~at, 0);
  }

  /** Draws from back to front. Runs of plain copies go to the blitter together. */
  draw(call: (id: number, x: number, y: number) => void): void {
    const surface = this.#surface;
    const others = this.#others;
    const end = this.#sorted + this.#count * ITEM;
    this.#sort();
    for (let next = this.#sorted; next < end; ) {
      const at = ~surface.words[next >> 2];
      if (at < 0) next = surface.blitter.copyAll(next, end, surface.screen, surface.width, surface.height);
      else {
        const image = others[at] as Image | undefined;
        const id = others[at + 1] as number;
        const x = others[at + 2] as number;
        const y = others[at + 3] as number;
        if (image) drawPlain(surface, image, x, y, id);
        else call(id, x, y);
        next += ITEM;
      }
    }
  }

  #add(depth: number, what: number, where: number): void {
    const count = this.#count;
    this.#items[count << 1] = what;
    this.#items[(count << 1) + 1] = where;
    this.#depths[count] = depth;
    this.#count = count + 1;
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
      const to = first + (starts[(depths[item] >> shift) & (DIGITS - 1)]++ << 1);
      words[to] = items[item << 1];
      words[to + 1] = items[(item << 1) + 1];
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
}
