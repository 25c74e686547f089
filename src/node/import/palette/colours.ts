import { expandPalette, NEUTRAL } from '../../../render/palette.js';

/** `#rrggbb` for 0xRRGGBB. */
export const toHex = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;

/** 0xRRGGBB for `#rrggbb`. */
export const fromHex = (hex: string): number => Number.parseInt(hex.slice(1), 16);

/** Channel 0 is red, 1 green and 2 blue. */
export const channelOf = (colour: number, channel: number): number => (colour >> (16 - 8 * channel)) & 255;

/** The squared distance between two 0xRRGGBB colours. */
export function distance(a: number, b: number): number {
  const red = ((a >> 16) & 255) - ((b >> 16) & 255);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return red * red + green * green + blue * blue;
}

/** The index of the first of `colours` that is nearest to `colour`. */
export function nearestIndex(colours: ArrayLike<number>, colour: number): number {
  let best = 0;
  let least = Infinity;
  for (let i = 0; i < colours.length && least > 0; i++) {
    const gap = distance(colours[i], colour);
    if (gap < least) {
      best = i;
      least = gap;
    }
  }
  return best;
}

/** Every byte that art may use in a palette, and the colour that each shows. */
export interface Shades {
  readonly bytes: readonly number[];
  readonly colours: readonly number[];
}

/**
 * The shades of up to 32 colours, nearest to neutral first: of two equal ones, that leaves more room for light
 * and shade.
 */
export function shadesOf(palette: readonly number[]): Shades {
  const rgba = expandPalette(palette.map(toHex));
  const levels = [0, -1, 1, -2, 2, -3, 3].map((shift) => NEUTRAL + shift);
  // Byte 1 is the opaque black.
  const bytes = [...levels.flatMap((level) => palette.map((_, colour) => colour | (level << 5))), 1];
  return {
    bytes,
    colours: bytes.map((byte) => (rgba[byte * 4] << 16) | (rgba[byte * 4 + 1] << 8) | rgba[byte * 4 + 2]),
  };
}

/** The weight of each 0xRRGGBB colour. */
export type Histogram = Map<number, number>;

/** Past this many colours, new ones are merged with their neighbours, so that a photograph takes bounded memory. */
const exactColours = 65_536;

/** Adds weight to a colour. */
export function count(histogram: Histogram, colour: number, weight: number): void {
  const key = histogram.size < exactColours || histogram.has(colour) ? colour : (colour & 0xf8f8f8) | 0x040404;
  histogram.set(key, (histogram.get(key) ?? 0) + weight);
}

/** Counts 0xAARRGGBB pixels of at least some opacity, each by how opaque it is. */
export function countPixels(histogram: Histogram, pixels: Uint32Array, weight: number, leastAlpha = 1): void {
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const pixel = pixels[start];
    while (end < pixels.length && pixels[end] === pixel) end++;
    if (pixel >>> 24 >= leastAlpha) count(histogram, pixel & 0xffffff, ((end - start) * weight * (pixel >>> 24)) / 255);
  }
}
