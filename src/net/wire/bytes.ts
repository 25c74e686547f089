/** The longest text that is written or read. */
export const LONGEST_TEXT = 100;
/** A number that is a whole count of these parts is written as that count, which is shorter. */
const PARTS = 256;
const MOST_COUNT = 0x1_0000_0000_0000;

const float = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** Builds a packet. Small numbers take one byte. */
export class Writer {
  readonly bytes: number[] = [];

  /** A whole number from 0, seven bits to a byte. */
  count(value: number): this {
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.bytes.push((rest % 128) + 128);
    this.bytes.push(rest);
    return this;
  }

  /** Any finite number, exactly. */
  number(value: number): this {
    const parts = Math.abs(value) * PARTS;
    if (Number.isInteger(parts) && parts < MOST_COUNT / 4) return this.count(parts * 2 + (value < 0 ? 2 : 1));
    float.setFloat64(0, value);
    this.bytes.push(0, ...new Uint8Array(float.buffer));
    return this;
  }

  text(value: string): this {
    return this.list(value.slice(0, LONGEST_TEXT).split(''), (letter) => this.count(letter.charCodeAt(0)));
  }

  list<T>(items: readonly T[], write: (item: T) => void): this {
    this.count(items.length);
    for (const item of items) write(item);
    return this;
  }
}

/** Reads what a `Writer` wrote, or what a stranger did: after the first fault it gives only zeros and empty lists. */
export class Reader {
  readonly #bytes: Uint8Array;
  #at = 0;
  #isBroken = false;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  /** Whether all was sound, and nothing is left over. */
  get isWhole(): boolean {
    return !this.#isBroken && this.#at === this.#bytes.length;
  }

  count(most = MOST_COUNT): number {
    let value = 0;
    for (let scale = 1; scale <= MOST_COUNT; scale *= 128) {
      const byte = this.#byte();
      value += (byte % 128) * scale;
      if (byte < 128) return value <= most ? value : this.#fail();
    }
    return this.#fail();
  }

  /** A number that is at most this far from 0. */
  number(most: number): number {
    const code = this.count();
    if (code === 0) for (let index = 0; index < 8; index++) float.setUint8(index, this.#byte());
    const value = code === 0 ? float.getFloat64(0) : (code % 2 ? code - 1 : 2 - code) / 2 / PARTS;
    return Math.abs(value) <= most ? value + 0 : this.#fail();
  }

  text(): string {
    return String.fromCharCode(...this.list(LONGEST_TEXT, () => this.count(0xffff)));
  }

  list<T>(most: number, read: () => T): T[] {
    const items: T[] = [];
    for (let left = this.count(most); left > 0 && !this.#isBroken; left--) items.push(read());
    return items;
  }

  #byte(): number {
    return this.#isBroken || this.#at >= this.#bytes.length ? this.#fail() : this.#bytes[this.#at++];
  }

  #fail(): number {
    this.#isBroken = true;
    return 0;
  }
}
