import { DEVELOPING } from '../core/developing.js';
import { pixelOf } from './palette.js';
import type { PixelImage, SpriteData } from './sprite-data.js';

/** One picture, as one surface knows it. */
export interface Image {
  readonly width: number;
  readonly height: number;
  /** From the point at which it is drawn to its top left corner. */
  readonly x: number;
  readonly y: number;
  readonly pixels: Uint8Array;
  readonly alpha: Uint8Array | undefined;
  /** Where each of its variants is in the surface's memory: 0 until it is first drawn. */
  readonly addresses: number[];
}

export function createImage({ width, height, pixels, alpha, offset }: PixelImage, x = 0, y = 0): Image {
  x = Math.round(x + (offset?.[0] ?? 0));
  y = Math.round(y + (offset?.[1] ?? 0));
  return { width, height, x, y, pixels, alpha, addresses: [0, 0, 0, 0, 0] };
}

/** Reads rows of characters. Short rows end in transparency. `name` is the sprite's, for errors. */
export function decodeRows(rows: readonly string[], key: SpriteData['key'], name: string): PixelImage {
  const lines = rows.map((row) => [...row]);
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  const pixels = new Uint8Array(width * lines.length);
  lines.forEach((line, y) => {
    line.forEach((character, x) => {
      const ink = key?.[character] ?? (character === '.' || character === ' ' ? null : Number.parseInt(character, 32));
      if (DEVELOPING && Number.isNaN(ink)) {
        throw new Error(
          `Sprite "${name}" has "${character}" in row ${y + 1}; use 0-9, a-v or ".", or add it to "key".`,
        );
      }
      if (ink !== null) pixels[y * width + x] = typeof ink === 'number' ? pixelOf(ink) : pixelOf(...ink);
    });
  });
  return { width, height: lines.length, pixels };
}
