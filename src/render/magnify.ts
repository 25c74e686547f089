import type { Surface } from './surface.js';

/** The picture as it was. It is as large as the largest that has been magnified. */
let copy = /* @__PURE__ */ new Uint8Array();

/** Fills the picture with the part of it that begins at `left`, `top`, enlarged `zoom` times. */
export function magnify({ width, height, pixels }: Surface, left: number, top: number, zoom: number): void {
  if (copy.length < pixels.length) copy = new Uint8Array(pixels.length);
  copy.set(pixels);
  for (let y = 0, to = 0; y < height; y++, to += width) {
    const from = (top + Math.floor(y / zoom)) * width + left;
    if (y % zoom) pixels.copyWithin(to, to - width, to);
    else for (let x = 0; x < width; x++) pixels[to + x] = copy[from + Math.floor(x / zoom)];
  }
}
