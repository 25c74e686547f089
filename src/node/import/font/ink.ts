import { startOf } from '../../files/problem.js';
import type { Picture } from '../art/picture.js';
import type { Draft, Locator } from '../draft.js';

const isSolid = (pixel: number): boolean => pixel >>> 24 >= 128;

function commonest(pixels: Uint32Array): number {
  const counts = new Uint32Array(1 << 24);
  return pixels.reduce((best, pixel) => (++counts[pixel & 0xffffff] > counts[best] ? pixel & 0xffffff : best), 0);
}

/**
 * A PNG of letters as 1 for ink and 0 for none, since text takes the colour of its style. Ink is what stands out
 * from the background: the commonest colour of an opaque picture, and black in one with transparency.
 */
export function readInk(draft: Draft, file: string, wantedAt: Locator): Picture {
  const picture = draft.picture(file, wantedAt);
  const isOpaque = picture.pixels.every(isSolid);
  const background = isOpaque ? commonest(picture.pixels) : 0;
  const contrast = (pixel: number): number => {
    const along = (shift: number): number => Math.abs(((pixel >> shift) & 255) - ((background >> shift) & 255));
    return isSolid(pixel) ? Math.max(along(0), along(8), along(16)) : -1;
  };
  const threshold = picture.pixels.reduce((most, pixel) => Math.max(most, contrast(pixel)), isOpaque ? 1 : 0) / 2;
  if (!isOpaque && picture.pixels.some((pixel) => isSolid(pixel) && contrast(pixel) < threshold)) {
    const message =
      'letters have one colour, so the dark pixels are left out; use the "outline" or "shadow" of a style';
    draft.warnOnce(file, () => startOf(file), message);
  }
  return { ...picture, pixels: picture.pixels.map((pixel) => Number(contrast(pixel) >= threshold)) };
}
