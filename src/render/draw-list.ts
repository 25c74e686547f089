/** Numbers to an item: x, y, what is drawn, and how. */
export const ITEM = 4;

const DIGIT_BITS = 13;
const DIGITS = 1 << DIGIT_BITS;

/**
 * An item's place in the order: by layer (-128 to 127), then by the screen row of its feet, then `onTop`.
 * The bias keeps the rows of an ordinary screen within the lower digit, so that one layer sorts in one pass.
 */
export function depthOf(layer: number, feet: number, onTop: number): number {
  return ((layer + 128) << 18) | (Math.max(0, Math.min(0x1ffff, feet + 0x10400)) << 1) | onTop;
}

/** Things to draw, put in order by a radix sort: stable, linear in their number, and without garbage. */
export class DrawList {
  count = 0;
  items = new Int32Array(256 * ITEM);
  private depths = new Int32Array(256);
  private order = new Int32Array(256);
  private spare = new Int32Array(256);
  private readonly starts = new Int32Array(DIGITS);

  add(depth: number, x: number, y: number, what: number, how: number): void {
    if (this.count === this.depths.length) this.grow();
    const { items } = this;
    const at = this.count * ITEM;
    items[at] = x;
    items[at + 1] = y;
    items[at + 2] = what;
    items[at + 3] = how;
    this.depths[this.count++] = depth;
  }

  /** The items' numbers from back to front, in the first `count` places. */
  sort(): Int32Array {
    const { count, depths, starts } = this;
    let varying = 0;
    for (let i = 0; i < count; i++) {
      varying |= depths[i] ^ depths[0];
      this.order[i] = i;
    }
    for (let shift = 0; varying >> shift; shift += DIGIT_BITS) {
      const { order, spare } = this;
      starts.fill(0);
      for (let i = 0; i < count; i++) starts[(depths[i] >> shift) & (DIGITS - 1)]++;
      for (let digit = 0, total = 0; total < count; digit++) {
        const size = starts[digit];
        starts[digit] = total;
        total += size;
      }
      for (let i = 0; i < count; i++) spare[starts[(depths[order[i]] >> shift) & (DIGITS - 1)]++] = order[i];
      this.order = spare;
      this.spare = order;
    }
    return this.order;
  }

  private grow(): void {
    const { items, depths, count } = this;
    this.items = new Int32Array(count * 2 * ITEM);
    this.items.set(items);
    this.depths = new Int32Array(count * 2);
    this.depths.set(depths);
    this.order = new Int32Array(count * 2);
    this.spare = new Int32Array(count * 2);
  }
}
