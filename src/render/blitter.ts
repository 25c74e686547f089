import { applyEffect } from './effect.js';

/** The inner loops, and the memory that they work in. Addresses are indexes into `bytes`. */
export interface Blitter {
  /** Makes the memory at least `size` bytes long, keeping its content. Earlier views of it go stale. */
  reserve(size: number): Uint8Array<ArrayBuffer>;
  /**
   * Applies an effect to a rectangle that is already clipped and not empty. `fromStride` may be zero or negative.
   * For recolouring, every opaque source byte must have all its colour bits set.
   */
  blit(
    to: number,
    toStride: number,
    from: number,
    fromStride: number,
    width: number,
    height: number,
    effect: number,
  ): void;
  /**
   * Clips and copies one or more images, each of which overlaps the screen. From `list` up to `end`, each has
   * a 32-bit address and then x and y of 16 bits. Its width and height, 16 bits each, lie just before that address.
   * It stops early at a negative address, and returns how far in the list it came.
   */
  copyAll(list: number, end: number, screen: number, screenWidth: number, screenHeight: number): number;
  /** Looks `count` bytes up in the 256 RGBA colours at address 0. It may run over by up to 3 pixels. */
  expand(to: number, from: number, count: number): void;
}

/** A byte at a time: the oracle for the WebAssembly blitter, and its stand-in on pages that forbid WebAssembly. */
export function plainBlitter(): Blitter {
  let bytes = new Uint8Array();
  let words = new Int32Array();
  return {
    reserve(size) {
      const old = bytes;
      bytes = new Uint8Array((size + 3) & ~3);
      bytes.set(old);
      words = new Int32Array(bytes.buffer);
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
    copyAll(list, end, screen, screenWidth, screenHeight) {
      let at = list >> 2;
      for (; at < end >> 2 && words[at] >= 0; at += 2) {
        const size = words[(words[at] >> 2) - 1];
        const x = (words[at + 1] << 16) >> 16;
        const y = words[at + 1] >> 16;
        const stride = size & 0xffff;
        const left = Math.max(x, 0);
        const top = Math.max(y, 0);
        const width = Math.min(x + stride, screenWidth) - left;
        const height = Math.min(y + (size >>> 16), screenHeight) - top;
        const from = words[at] + (top - y) * stride + left - x;
        this.blit(screen + top * screenWidth + left, screenWidth, from, stride, width, height, 0);
      }
      return at << 2;
    },
    expand(to, from, count) {
      for (let i = 0; i < count; i++) words[(to >> 2) + i] = words[bytes[from + i]];
    },
  };
}
