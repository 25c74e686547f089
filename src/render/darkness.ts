import { DARKEN, SUBTRACT } from './layout.js';
import type { Surface } from './surface.js';

/** One level of brightness, in a map of darkness. */
const LEVEL = 32;
/** A 2×2 ordered dither. It spans under half a level, so that rings of light are solid, with a soft seam. */
const DITHER = [18, 28, 31, 23];

/** Night with lights: a map of how far each pixel is darkened, from which lights are taken away. */
export class Darkness {
  readonly #surface: Surface;
  readonly #map: number;
  /** One row of a light's strength. */
  readonly #profile: number;
  /** What a light takes from the map at its centre: a little more than there is, so that it has a full-lit middle. */
  #strength = 0;

  constructor(surface: Surface) {
    this.#surface = surface;
    this.#map = surface.allocate(surface.width * (surface.height + 1));
    this.#profile = surface.allocate(surface.width);
  }

  /** Starts with `levels` of darkness everywhere. The dither scrolls with the view, so that it does not crawl. */
  begin(levels: number, viewX: number, viewY: number): void {
    const { bytes, width, height } = this.#surface;
    this.#strength = Math.min(255, (levels + 1.5) * LEVEL);
    const end = this.#map + width * height;
    for (let y = 0; y < 2; y++) {
      for (let x = 0; x < width; x++) {
        bytes[this.#map + y * width + x] =
          Math.min(7, levels) * LEVEL + DITHER[((x + viewX) & 1) + ((y + viewY) & 1) * 2];
      }
    }
    for (let done = width * 2; this.#map + done < end; done *= 2) {
      bytes.copyWithin(this.#map + done, this.#map, Math.min(this.#map + done, end - done));
    }
  }

  /**
   * Adds a light about the point `x`, `y`. Its strength falls with the square of the distance, which
   * is a term for the column plus a term for the row: one profile serves every row.
   */
  light(x: number, y: number, radius: number): void {
    const { bytes, width, height, list } = this.#surface;
    const left = Math.max(0, Math.floor(x - radius));
    const count = Math.min(width, Math.ceil(x + radius)) - left;
    if (!(count > 0)) return;
    const strength = this.#strength;
    const fall = strength / (radius * radius);
    for (let i = 0; i < count; i++) {
      const dx = left + i + 0.5 - x;
      bytes[this.#profile + i] = Math.max(0, strength - dx * dx * fall);
    }
    for (let row = Math.max(0, Math.floor(y - radius)); row < Math.min(height, y + radius); row++) {
      const dy = row + 0.5 - y;
      list.add(
        this.#map + row * width + left,
        this.#profile,
        0,
        count | (1 << 16),
        SUBTRACT | Math.min(255, dy * dy * fall),
      );
    }
  }

  /** Darkens the picture by what is left in the map. */
  apply(): void {
    const { width, height } = this.#surface;
    this.#surface.blit(this.#map, width, 0, 0, width, height, DARKEN);
  }
}
