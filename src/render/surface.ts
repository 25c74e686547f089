import { blender } from './blitting/blend.js';
import { type Blitter, plainBlitter } from './blitting/blitter.js';
import { type Call, DrawList } from './blitting/draw-list.js';
import { plainWarp } from './blitting/plain-warp.js';
import { wasmBlitter } from './blitting/wasm-blitter.js';
import { createImage, type Image } from './image.js';
import { DITHER, PALETTE, RECOLOUR, SCREEN } from './layout.js';

export const FLIP_X = 1;
export const FLIP_Y = 2;
/** The variant of an image whose levels carry the light and dark of its colours, ready to be recoloured. */
const TONED = 2;
/** The variant that is an image's `alpha`. */
export const OPACITIES = 4;

/** The blitters may touch this many bytes past the end of what they are given. */
const OVERRUN = 32;
/** Bayer's matrix, row by row. */
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The variant of an image that an effect needs. */
export function variantFor(effect: number): number {
  return effect & RECOLOUR ? TONED : 0;
}

/** The framebuffer and the images drawn on it, together in a blitter's memory. All coordinates are whole. */
export class Surface {
  readonly width: number;
  readonly height: number;
  /** 256 × RGBA. */
  readonly palette: Uint8Array;
  readonly blitter: Blitter;
  readonly list: DrawList;
  /** Draws a warp whose image has opacities, given what `plainWarp` takes. */
  readonly blendWarp: Call;
  /** Views of the blitter's memory, and the framebuffer within it. All are replaced when it grows. */
  bytes = new Uint8Array();
  words = new Int32Array();
  floats = new Float64Array();
  pixels = this.bytes;
  /** Nothing is drawn from this column or this row on. Whoever narrows them puts them back. */
  right = 0;
  bottom = 0;
  /** One opaque pixel, to stretch and turn into any rectangle. */
  readonly dot = createImage({ width: 1, height: 1, pixels: Uint8Array.of(1) });
  /** The address of one opaque row: the source of every filled shape. */
  readonly #solid: number;
  #used = SCREEN;
  #rgbaAddress = 0;
  #rgba = new Uint8ClampedArray();

  constructor(width: number, height: number, palette: Uint8Array, blitter = wasmBlitter() ?? plainBlitter()) {
    this.width = width;
    this.height = height;
    this.right = width;
    this.bottom = height;
    this.palette = palette;
    this.blitter = blitter;
    this.allocate(width * height);
    this.#solid = this.allocate(width);
    this.list = new DrawList(this);
    this.bytes.set(palette, PALETTE);
    for (let i = 0; i < 128; i++) this.bytes[DITHER + i] = BAYER[(i >> 5) * 4 + (i & 3)];
    const blend = blender(palette);
    this.blendWarp = (warp, to, size, effect) => plainWarp(this, warp, to, size, effect, blend);
    this.bytes.fill(255, this.#solid, this.#solid + width);
  }

  /** The address of `size` new bytes. */
  allocate(size: number): number {
    const address = this.#used;
    this.#used += Math.ceil(size / 16) * 16 + OVERRUN;
    if (this.#used > this.bytes.length) {
      this.bytes = this.blitter.reserve(this.#used + (this.#used >> 2) + (1 << 18));
      this.words = new Int32Array(this.bytes.buffer);
      this.floats = new Float64Array(this.bytes.buffer);
      this.pixels = this.bytes.subarray(SCREEN, SCREEN + this.width * this.height);
    }
    return address;
  }

  /** Draws an image with its top left corner at `x`, `y`. Its `alpha` is not used. */
  draw(image: Image, x: number, y: number, effect: number, flips: number): void {
    const { width, height } = image;
    const address = this.addressOf(image, (flips & FLIP_X) | variantFor(effect));
    if (flips & FLIP_Y) this.blit(address + (height - 1) * width, -width, x, y, width, height, effect);
    else this.blit(address, width, x, y, width, height, effect);
  }

  fill(x: number, y: number, width: number, height: number, effect: number): void {
    this.blit(this.#solid, 0, Math.max(x, 0), y, width + Math.min(x, 0), height, effect);
  }

  /** Clips a rectangle of memory to the screen and draws it. */
  blit(from: number, stride: number, x: number, y: number, width: number, height: number, effect: number): void {
    if (x < 0) {
      from -= x;
      width += x;
      x = 0;
    }
    if (y < 0) {
      from -= y * stride;
      height += y;
      y = 0;
    }
    width = Math.min(width, this.right - x);
    height = Math.min(height, this.bottom - y);
    if (width >= 1 && height >= 1) {
      this.list.add(SCREEN + y * this.width + x, from, stride, width | (height << 16), effect);
    }
  }

  /** A byte with every colour bit set, whose level tells how light `byte` looks: from 1 for black to 5 for white. */
  tone(byte: number): number {
    const rgba = this.palette;
    const luma = rgba[byte * 4] * 3 + rgba[byte * 4 + 1] * 6 + rgba[byte * 4 + 2];
    return byte && ((1 + Math.round(luma / 580)) << 5) | 31;
  }

  /** The picture as RGBA, in the blitter's memory. It is the same array each time until that memory grows. */
  expand(): Uint8ClampedArray<ArrayBuffer> {
    const count = this.width * this.height;
    this.#rgbaAddress ||= this.allocate(count * 4);
    if (this.#rgba.buffer !== this.bytes.buffer) {
      this.#rgba = new Uint8ClampedArray(this.bytes.buffer, this.#rgbaAddress, count * 4);
    }
    this.blitter.expand(this.#rgbaAddress, SCREEN, count);
    return this.#rgba;
  }

  /** Where a variant of an image is in memory. */
  addressOf(image: Image, variant: number): number {
    return image.addresses[variant] || this.#place(image, variant);
  }

  /**
   * Copies a variant of an image into memory. Mirroring and toning once keeps both out of the inner loops. Nothing
   * else is prepared, so an image takes at most four times its size, however it is scaled, turned or tinted.
   */
  #place(image: Image, variant: number): number {
    const { width, height } = image;
    const pixels = (variant === OPACITIES && image.alpha) || image.pixels;
    const address = this.allocate(width * height);
    const copy = this.bytes.subarray(address, address + width * height);
    copy.set(variant & TONED ? pixels.map((byte) => this.tone(byte)) : pixels);
    if (variant & FLIP_X) for (let y = 0; y < height; y++) copy.subarray(y * width, (y + 1) * width).reverse();
    image.addresses[variant] = address;
    return address;
  }
}
