import type { Picture } from '../art/picture.js';

/** Red, green and blue, from 0 to 1. */
type Rgb = readonly number[];

/** The colour that results where both layers are opaque. */
type Mix = (under: Rgb, over: Rgb) => Rgb;

const eachChannel =
  (mix: (under: number, over: number) => number): Mix =>
  (under, over) =>
    under.map((value, i) => mix(value, over[i]));

const screen = (a: number, b: number): number => a + b - a * b;
const hardLight = (a: number, b: number): number => (b < 0.5 ? a * 2 * b : screen(a, 2 * b - 1));
const quotient = (a: number, b: number): number => (a === 0 ? 0 : Math.min(1, a / b));

function softLight(a: number, b: number): number {
  if (b <= 0.5) return a - (1 - 2 * b) * a * (1 - a);
  return a + (2 * b - 1) * ((a <= 0.25 ? ((16 * a - 12) * a + 4) * a : Math.sqrt(a)) - a);
}

const luminosity = ([red, green, blue]: Rgb): number => 0.3 * red + 0.59 * green + 0.11 * blue;
const saturation = (colour: Rgb): number => Math.max(...colour) - Math.min(...colour);

function withSaturationOf(model: Rgb, colour: Rgb): Rgb {
  const scale = saturation(colour) && saturation(model) / saturation(colour);
  return colour.map((value) => (value - Math.min(...colour)) * scale);
}

function withLuminosityOf(model: Rgb, colour: Rgb): Rgb {
  const grey = luminosity(model);
  const tinge = colour.map((value) => value - luminosity(colour));
  // The tinge is weakened until every channel is in range.
  const room = tinge.map((value) => (value === 0 ? 1 : ((value > 0 ? 1 : 0) - grey) / value));
  return tinge.map((value) => grey + value * Math.min(1, ...room));
}

/** By Aseprite's names, in the order of its numbers. The first 16 are those of W3C's Compositing and Blending. */
const mixes = {
  normal: undefined,
  multiply: eachChannel((a, b) => a * b),
  screen: eachChannel(screen),
  overlay: eachChannel((a, b) => hardLight(b, a)),
  darken: eachChannel(Math.min),
  lighten: eachChannel(Math.max),
  color_dodge: eachChannel((a, b) => quotient(a, 1 - b)),
  color_burn: eachChannel((a, b) => 1 - quotient(1 - a, b)),
  hard_light: eachChannel(hardLight),
  soft_light: eachChannel(softLight),
  difference: eachChannel((a, b) => Math.abs(a - b)),
  exclusion: eachChannel((a, b) => a + b - 2 * a * b),
  hsl_hue: (under, over) => withLuminosityOf(under, withSaturationOf(under, over)),
  hsl_saturation: (under, over) => withLuminosityOf(under, withSaturationOf(over, under)),
  hsl_color: (under, over) => withLuminosityOf(under, over),
  hsl_luminosity: (under, over) => withLuminosityOf(over, under),
  addition: eachChannel((a, b) => Math.min(1, a + b)),
  subtract: eachChannel((a, b) => Math.max(0, a - b)),
  divide: eachChannel(quotient),
} satisfies Record<string, Mix | undefined>;

export type BlendMode = keyof typeof mixes;

/** By their numbers in a file. */
export const blendModes = Object.keys(mixes) as BlendMode[];

/** The product of two fractions of 255. */
export const times = (a: number, b: number): number => Math.round((a * b) / 255);

/** The colour that lies `part` / `whole` of the way between two. Aseprite rounds towards the first. */
function between(from: number, to: number, part: number, whole: number): number {
  let colour = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const start = (from >> shift) & 255;
    colour |= (start + Math.trunc(((((to >> shift) & 255) - start) * part) / whole)) << shift;
  }
  return colour;
}

const channelsOf = (pixel: number): Rgb => [16, 8, 0].map((shift) => ((pixel >> shift) & 255) / 255);

/** How many results of a mix are kept. */
const REMEMBERED = 65_536;

/** A mix of packed colours. It is slow, and pixel art has few pairs of colours. */
function remembering(mix: Mix): (under: number, over: number) => number {
  const known = new Map<number, number>();
  return (under, over) => {
    const pair = (under & 0xffffff) * 0x1000000 + (over & 0xffffff);
    const mixed =
      known.get(pair) ??
      mix(channelsOf(under), channelsOf(over)).reduce((rgb, value) => (rgb << 8) | Math.round(value * 255), 0);
    if (known.size < REMEMBERED) known.set(pair, mixed);
    return mixed;
  };
}

/** `cover` is the upper pixel's alpha after its layer's opacity. */
function blend(under: number, over: number, cover: number, mix: ReturnType<typeof remembering> | undefined): number {
  const base = under >>> 24;
  if (base === 0 || (cover === 255 && !mix)) return (cover << 24) | (over & 0xffffff);
  const alpha = base + cover - times(base, cover);
  const plain = between(under, over, cover, alpha);
  if (!mix) return (alpha << 24) | plain;
  const blended = between(under, mix(under, over), cover, alpha);
  // The mode counts as far as there is something underneath.
  return (alpha << 24) | between(between(plain, blended, base, 255), blended, times(base, cover), 255);
}

/** Something to lay on a canvas, whose pixels are found only where they are wanted. */
export interface Overlay extends Omit<Picture, 'pixels'> {
  pixelAt(x: number, y: number): number;
}

export const overlayOf = (picture: Picture): Overlay => ({
  ...picture,
  pixelAt: (x, y) => picture.pixels[y * picture.width + x],
});

/** Lays pixels on a canvas as Aseprite does, with an opacity from 0 to 255. */
export function layOn(canvas: Picture, overlay: Overlay, mode: BlendMode, opacity = 255): void {
  const { pixels, width, height } = canvas;
  const [left, top] = [overlay.x - canvas.x, overlay.y - canvas.y];
  const [right, bottom] = [Math.min(width, left + overlay.width), Math.min(height, top + overlay.height)];
  const mix = mixes[mode] && remembering(mixes[mode]);
  for (let y = Math.max(0, top); y < bottom; y++) {
    for (let x = Math.max(0, left); x < right; x++) {
      const pixel = overlay.pixelAt(x - left, y - top);
      const cover = times(pixel >>> 24, opacity);
      if (cover === 0) continue;
      const at = y * width + x;
      pixels[at] = blend(pixels[at], pixel, cover, mix);
    }
  }
}
