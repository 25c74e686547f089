import { applyEffect, isVeiled } from '../effect.js';
import {
  ALPHA,
  CENTRE_X,
  CENTRE_Y,
  COSINE,
  HEIGHT,
  IMAGE,
  OPERATION,
  SCALE_X,
  SCALE_Y,
  SCREEN,
  SHADOW,
  SINE,
  WIDTH,
} from '../layout.js';
import type { Blend } from './blend.js';

/** A blitter's memory, and the width of the screen in it. */
interface Canvas {
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
  readonly floats: Float64Array;
  readonly width: number;
}

/**
 * Draws the warp at address `warp` on the rectangle that an item's `to` and `size` give, a pixel at a time. This is
 * the definition of scaling and turning, and the only way for an image that has opacities, which needs `blend`.
 */
export function plainWarp(canvas: Canvas, warp: number, to: number, size: number, effect: number, blend?: Blend): void {
  const { bytes, words, floats, width: screenWidth } = canvas;
  const width = words[(warp + WIDTH) >> 2];
  const height = words[(warp + HEIGHT) >> 2];
  const cosine = floats[(warp + COSINE) >> 3];
  const sine = floats[(warp + SINE) >> 3];
  const left = (to - SCREEN) % screenWidth;
  const top = (to - SCREEN - left) / screenWidth;
  for (let y = 0; y < size >> 16; y++) {
    // Sampling just short of a pixel's centre settles ties as Math.round does for an image that is only moved.
    const dy = top + y + 0.499 - floats[(warp + CENTRE_Y) >> 3];
    for (let x = 0; x < (size & 0xffff); x++) {
      const dx = left + x + 0.499 - floats[(warp + CENTRE_X) >> 3];
      const u = (dx * cosine + dy * sine) / floats[(warp + SCALE_X) >> 3] + width / 2;
      const v = (dy * cosine - dx * sine) / floats[(warp + SCALE_Y) >> 3] + height / 2;
      if (!(u >= 0 && u < width && v >= 0 && v < height)) continue;
      const index = (v | 0) * width + (u | 0);
      const source = bytes[words[(warp + IMAGE) >> 2] + index];
      const opacity = blend ? bytes[words[(warp + ALPHA) >> 2] + index] : 255;
      const pixel = to + y * screenWidth + x;
      if (!source || !opacity || isVeiled(bytes, pixel, screenWidth, effect)) continue;
      const byte = applyEffect(source, bytes[pixel], effect);
      if (opacity === 255 || !blend) bytes[pixel] = byte;
      else if ((effect & OPERATION) < SHADOW) bytes[pixel] = blend(byte, bytes[pixel], opacity);
      else if (opacity > 127) bytes[pixel] = byte;
    }
  }
}
