/** Scrambles 32 bits one-to-one. The multipliers are those of Chris Wellons's public-domain lowbias32. */
export function scramble(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
  return mixed ^ (mixed >>> 16);
}

const float = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** A 64-bit hash of numbers and texts, the same in every engine. Replays store its results, so it must never change. */
export class Mixer {
  low = 0x243f6a88;
  high = 0x13198a2e;

  /** Takes in 32 bits. */
  word(bits: number): this {
    this.low = scramble(this.low ^ bits) + 1;
    this.high = scramble(this.high + this.low);
    return this;
  }

  number(value: number): this {
    // NaN has many bit patterns, and adding 0 turns -0 into 0.
    if (Number.isNaN(value)) return this.word(1);
    float.setFloat64(0, value + 0);
    return this.word(2).word(float.getInt32(0)).word(float.getInt32(4));
  }

  string(value: string): this {
    this.word(3).word(value.length);
    for (let index = 0; index < value.length; index++) this.word(value.charCodeAt(index));
    return this;
  }
}

/** Eight digits. `toString(16)` takes several times as long. */
function hexOf(bits: number): string {
  let digits = '';
  for (let shift = 28; shift >= 0; shift -= 4) digits += '0123456789abcdef'[(bits >>> shift) & 15];
  return digits;
}

/** A `Mixer` for any plain data. It is a class of its own since a game that only draws random numbers needs none. */
export class Hasher extends Mixer {
  /** Takes in a number, a boolean, text, or arrays and objects of them. The order of an object's keys does not count. */
  add(value: unknown): this {
    if (typeof value === 'number') return this.number(value);
    if (typeof value === 'string') return this.string(value);
    if (Array.isArray(value)) {
      this.word(4).word(value.length);
      for (const item of value) this.add(item);
    } else if (typeof value === 'object' && value !== null) {
      const record = value as Record<string, unknown>;
      this.word(5);
      for (const key of Object.keys(record).sort()) if (record[key] !== undefined) this.add(key).add(record[key]);
      this.word(6);
    } else this.word(value === true ? 7 : value === false ? 8 : 9);
    return this;
  }

  /** 16 hexadecimal digits. */
  hex(): string {
    return hexOf(this.high) + hexOf(this.low);
  }
}
