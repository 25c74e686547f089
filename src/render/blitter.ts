import { applyEffect } from './effect.js';

/** The inner loops, and the memory that they work in. Addresses are indexes into `bytes`. */
export interface Blitter {
  /** Makes the memory at least `size` bytes long, keeping its content. Earlier views of it go stale. */
  reserve(size: number): Uint8Array<ArrayBuffer>;
  /** Applies an effect to a rectangle that is already clipped and not empty. A stride may be zero or negative. */
  blit(
    to: number,
    toStride: number,
    from: number,
    fromStride: number,
    width: number,
    height: number,
    effect: number,
  ): void;
  /** Looks `count` bytes up in the 256 RGBA colours at address 0. It may run over by up to 3 pixels. */
  expand(to: number, from: number, count: number): void;
}

/** A byte at a time: the oracle for the WebAssembly blitter, and its stand-in on pages that forbid WebAssembly. */
export function plainBlitter(): Blitter {
  let bytes = new Uint8Array();
  return {
    reserve(size) {
      const old = bytes;
      bytes = new Uint8Array(size);
      bytes.set(old);
      return bytes;
    },
    blit(to, toStride, from, fromStride, width, height, effect) {
      const memory = bytes;
      for (; height--; to += toStride, from += fromStride) {
        for (let x = 0; x < width; x++) {
          const source = memory[from + x];
          if (source) memory[to + x] = effect ? applyEffect(source, memory[to + x], effect) : source;
        }
      }
    },
    expand(to, from, count) {
      const words = new Int32Array(bytes.buffer, 0, (to >> 2) + count);
      for (let i = 0; i < count; i++) words[(to >> 2) + i] = words[bytes[from + i]];
    },
  };
}
