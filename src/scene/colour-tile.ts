import type { TileData } from '../content/scenario.js';
import { createImage, type Image } from '../render/image.js';

/** The picture of a tile that has only a colour: its whole cell, or the side of its slope that is solid. */
export function colourTile({ slope, ceiling = false }: TileData, pixel: number, width: number, height: number): Image {
  // A steep slope reaches above its cell.
  const above = slope && !ceiling ? Math.max(0, Math.ceil(Math.max(...slope)) - height) : 0;
  const pixels = new Uint8Array(width * (above + height)).fill(pixel);
  for (let at = 0; slope && at < pixels.length; at++) {
    const surface = slope[0] + ((slope[1] - slope[0]) * ((at % width) + 0.5)) / width;
    const depth = surface - (above + height - Math.floor(at / width) - 0.5);
    if (ceiling ? depth > 0 : depth < 0) pixels[at] = 0;
  }
  return createImage({ width, height: above + height, pixels }, 0, -above);
}
