import { applyEffect, isVeiled } from '../effect.js';
import { DEPTH, DIGITS, EFFECT, FROM, ITEM, PALETTE, SIZE, STARTS, STRIDE, TO } from '../layout.js';
import { plainWarp } from './plain-warp.js';

/** The inner loops, and the memory that they work in, which is laid out as layout.ts says. */
export interface Blitter {
  /** Makes the memory at least `size` bytes long, keeping its content. Earlier views of it go stale. */
  reserve(size: number): Uint8Array<ArrayBuffer>;
  /** Draws one item, given as its words. */
  draw(to: number, from: number, stride: number, size: number, effect: number, screenWidth: number): void;
  /** Draws the items from `first` up to `end`. It stops early at one of no size, and returns how far it came. */
  drawAll(first: number, end: number, screenWidth: number): number;
  /**
   * Copies one or more items to `to` in the order of one digit of their depths, the one `shift` bits up, and else as
   * they were. It returns the bits in which the depths differ.
   */
  sort(first: number, end: number, to: number, shift: number): number;
  /** Looks `count` bytes up in the palette. It may run over by up to 3 pixels. */
  expand(to: number, from: number, count: number): void;
}

/** A byte at a time: the oracle for the WebAssembly blitter, and its stand-in on pages that forbid WebAssembly. */
export function plainBlitter(): Blitter {
  let bytes = new Uint8Array();
  let words = new Int32Array();
  let floats = new Float64Array();

  const draw: Blitter['draw'] = (to, from, stride, size, effect, screenWidth) => {
    if (from < 0) return plainWarp({ bytes, words, floats, width: screenWidth }, ~from, to, size, effect);
    const memory = bytes;
    for (let rows = size >> 16; rows--; to += screenWidth, from += stride) {
      for (let x = 0; x < (size & 0xffff); x++) {
        const source = memory[from + x];
        if (!source || isVeiled(memory, to + x, screenWidth, effect)) continue;
        memory[to + x] = effect ? applyEffect(source, memory[to + x], effect) : source;
      }
    }
  };

  return {
    reserve(size) {
      const old = bytes;
      bytes = new Uint8Array((size + 7) & ~7);
      bytes.set(old);
      words = new Int32Array(bytes.buffer);
      floats = new Float64Array(bytes.buffer);
      return bytes;
    },
    draw,
    drawAll(item, end, screenWidth) {
      const word = (field: number): number => words[(item + field) >> 2];
      for (; item < end && word(SIZE); item += ITEM) {
        draw(word(TO), word(FROM), word(STRIDE), word(SIZE), word(EFFECT), screenWidth);
      }
      return item;
    },
    sort(first, end, to, shift) {
      const depthOf = (item: number): number => words[(item + DEPTH) >> 2];
      const startOf = (item: number): number => (STARTS >> 2) + ((depthOf(item) >> shift) & (DIGITS - 1));
      let varying = 0;
      bytes.fill(0, STARTS, STARTS + DIGITS * 4);
      for (let item = first; item < end; item += ITEM) {
        varying |= depthOf(item) ^ depthOf(first);
        words[startOf(item)] += ITEM;
      }
      for (let start = STARTS >> 2; start < (STARTS >> 2) + DIGITS; start++) {
        const size = words[start];
        words[start] = to;
        to += size;
      }
      for (let item = first; item < end; item += ITEM) {
        bytes.copyWithin(words[startOf(item)], item, item + ITEM);
        words[startOf(item)] += ITEM;
      }
      return varying;
    },
    expand(to, from, count) {
      for (let i = 0; i < count; i++) words[(to >> 2) + i] = words[(PALETTE >> 2) + bytes[from + i]];
    },
  };
}
