import type { Image } from './image.js';
import { BATCH, type Surface } from './surface.js';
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
  private count = 0;
  /**
   * Four numbers to an item. Most are plain copies, laid out as `Blitter.copyAll` wants them. The rest
   * have a negative number that tells what they are, then x, y and an argument.
   */
  private items = new Int32Array(256 * 4);
  private depths = new Int32Array(256);
  private order = new Int32Array(256);
  private spare = new Int32Array(256);
  private readonly starts = new Int32Array(DIGITS);
  private readonly images: Image[] = [];
  private imageCount = 0;

  constructor(private readonly surface: Surface) {}

  clear(): void {
    this.count = 0;
    this.imageCount = 0;
  }

  /** Adds an opaque image, if any of it is on the screen. `flipX` is 0 or 1. */
  addCopy(depth: number, image: Image, x: number, y: number, flipX: number): void {
    const { surface } = this;
    const { width, height } = image;
    if (width && height && x < surface.width && y < surface.height && x > -width && y > -height) {
      this.add(depth, image.addresses[flipX] || surface.place(image, flipX), x, y, width | (height << 16));
    }
  }

  /** Adds any image, with an effect. */
  addImage(depth: number, image: Image, x: number, y: number, effect: number): void {
    if (effect || image.alpha) {
      this.images[this.imageCount++] = image;
      this.add(depth, CALL - this.imageCount, x, y, effect);
    } else this.addCopy(depth, image, x, y, 0);
  }

  /** Adds a call of the function that `draw` is given. */
  addCall(depth: number, id: number, x: number, y: number): void {
    this.add(depth, CALL, x, y, id);
  }

  /** Draws from back to front. Runs of plain copies go to the blitter together. */
  draw(call: (id: number, x: number, y: number) => void): void {
    const { surface, items, count } = this;
    const order = this.sort();
    for (let i = 0; i < count; ) {
      const { batch } = surface;
      let size = 0;
      for (; i < count && size < BATCH * 4; i++, size += 4) {
        const at = order[i] << 2;
        if (items[at] < 0) break;
        batch[size] = items[at];
        batch[size + 1] = items[at + 1];
        batch[size + 2] = items[at + 2];
        batch[size + 3] = items[at + 3];
      }
      if (size) surface.blitter.copyAll(batch.byteOffset, size >> 2, surface.screen, surface.width, surface.height);
      else {
        const at = order[i++] << 2;
        if (items[at] === CALL) call(items[at + 3], items[at + 1], items[at + 2]);
        else drawPlain(surface, this.images[CALL - 1 - items[at]], items[at + 1], items[at + 2], items[at + 3]);
      }
    }
  }

  private add(depth: number, what: number, x: number, y: number, how: number): void {
    if (this.count === this.depths.length) this.grow();
    const { items } = this;
    const at = this.count << 2;
    items[at] = what;
    items[at + 1] = x;
    items[at + 2] = y;
    items[at + 3] = how;
    this.depths[this.count++] = depth;
  }

  /** The items' numbers from back to front, in the first `count` places. */
  private sort(): Int32Array {
    const { count, depths, starts, order, spare } = this;
    const varying = this.tally(0);
    for (let i = 0; i < count; i++) order[starts[depths[i] & (DIGITS - 1)]++] = i;
    if (varying < DIGITS) return order;
    this.tally(DIGIT_BITS);
    for (let i = 0; i < count; i++) spare[starts[depths[order[i]] >> DIGIT_BITS]++] = order[i];
    return spare;
  }

  /** Works out where the items with each digit start, and returns the bits in which depths differ. */
  private tally(shift: number): number {
    const { count, depths, starts } = this;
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

  private grow(): void {
    const { items, depths, count } = this;
    this.items = new Int32Array(count * 8);
    this.items.set(items);
    this.depths = new Int32Array(count * 2);
    this.depths.set(depths);
    this.order = new Int32Array(count * 2);
    this.spare = new Int32Array(count * 2);
  }
}
