import { type Blitter, plainBlitter } from './blitter.js';
import { RECOLOUR } from './effect.js';
import { createImage, type Image } from './image.js';
import { wasmBlitter } from './wasm-blitter.js';

export const FLIP_X = 1;
export const FLIP_Y = 2;
/** The variant of an image whose levels carry the light and dark of its colours, ready to be recoloured. */
const TONED = 2;

const PALETTE_BYTES = 1024;
/** The blitters may touch this many bytes past the end of what they are given. */
const OVERRUN = 32;
/** The bytes before each image. They end with its size, for `Blitter.copyAll`. */
const HEADER = 16;

/** The framebuffer and the images drawn on it, together in a blitter's memory. All coordinates are whole. */
export class Surface {
  readonly width: number;
  readonly height: number;
  /** 256 × RGBA. */
  readonly palette: Uint8Array;
  readonly blitter: Blitter;
  /** The blitter's memory, as bytes and as words, and the framebuffer within it. All are replaced when it grows. */
  bytes = new Uint8Array();
  words = new Int32Array();
  pixels = this.bytes;
  /** Nothing is drawn from this column or this row on. Whoever narrows them puts them back. */
  right = 0;
  bottom = 0;
  /** One opaque pixel, to stretch and turn into any rectangle. */
  readonly dot = createImage({ width: 1, height: 1, pixels: Uint8Array.of(1) });
  /** The address of the framebuffer. The palette comes before it. */
  readonly screen = PALETTE_BYTES;
  /** The address of one opaque row: the source of every filled shape. */
  readonly #solid: number;
  #used = this.screen;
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
    this.bytes.set(palette);
    this.bytes.fill(255, this.#solid, this.#solid + width);
  }

  /** The address of `size` new bytes. */
  allocate(size: number): number {
    const address = this.#used;
    this.#used += Math.ceil(size / 16) * 16 + OVERRUN;
    if (this.#used > this.bytes.length) {
      this.bytes = this.blitter.reserve(this.#used + (this.#used >> 2) + (1 << 18));
      this.words = new Int32Array(this.bytes.buffer);
      this.pixels = this.bytes.subarray(this.screen, this.screen + this.width * this.height);
    }
    return address;
  }

  /** Draws an image with its top left corner at `x`, `y`. Its `alpha` is not used. */
  draw(image: Image, x: number, y: number, effect: number, flips: number): void {
    const { width, height } = image;
    const variant = (flips & FLIP_X) | (effect & RECOLOUR ? TONED : 0);
    const address = this.addressOf(image, variant);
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
      this.blitter.blit(this.screen + y * this.width + x, this.width, from, stride, width, height, effect);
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
    this.blitter.expand(this.#rgbaAddress, this.screen, count);
    return this.#rgba;
  }

  /** Where a variant of an image is in memory. */
  addressOf(image: Image, variant: number): number {
    return image.addresses[variant] || this.#place(image, variant);
  }

  /** Copies a variant of an image into memory. Mirroring and toning once keeps both out of the inner loops. */
  #place(image: Image, variant: number): number {
    const { width, height, pixels } = image;
    const address = this.allocate(HEADER + width * height) + HEADER;
    this.words[(address >> 2) - 1] = width | (height << 16);
    const copy = this.bytes.subarray(address, address + width * height);
    copy.set(variant & TONED ? pixels.map((byte) => this.tone(byte)) : pixels);
    if (variant & FLIP_X) for (let y = 0; y < height; y++) copy.subarray(y * width, (y + 1) * width).reverse();
    image.addresses[variant] = address;
    return address;
  }
}
