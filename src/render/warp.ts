import { cos, sin } from '../core/math.js';
import { blender } from './blend.js';
import { applyEffect, RECOLOUR, SHADOW } from './effect.js';
import type { Image } from './image.js';
import { FLIP_X, FLIP_Y, type Surface } from './surface.js';

/** Draws an image, see-through or not, with its top left corner at `x`, `y`. */
export function drawPlain(surface: Surface, image: Image, x: number, y: number, effect: number): void {
  if (image.alpha) drawImage(surface, image, x, y, 0, 0, 1, 1, 0, effect);
  else surface.draw(image, x, y, effect, 0);
}

/**
 * Draws an image with its top left corner at `x`, `y` from the point `pivotX`, `pivotY`, scaled and then
 * turned clockwise by `angle` degrees about that point. A negative scale mirrors. What is only moved
 * or mirrored goes to the blitter; the rest, and what is see-through, goes a pixel at a time.
 */
export function drawImage(
  surface: Surface,
  image: Image,
  pivotX: number,
  pivotY: number,
  x: number,
  y: number,
  scaleX: number,
  scaleY: number,
  angle: number,
  effect: number,
): void {
  const { width, height, pixels, alpha } = image;
  const middleX = (x + width / 2) * scaleX;
  const middleY = (y + height / 2) * scaleY;
  if (!angle && !alpha && Math.abs(scaleX) === 1 && Math.abs(scaleY) === 1) {
    const flips = (scaleX < 0 ? FLIP_X : 0) | (scaleY < 0 ? FLIP_Y : 0);
    surface.draw(
      image,
      Math.round(pivotX + middleX - width / 2),
      Math.round(pivotY + middleY - height / 2),
      effect,
      flips,
    );
    return;
  }

  // Rounded so that quarter turns are exact.
  const cosine = angle ? Math.round(cos((angle * Math.PI) / 180) * 65536) / 65536 : 1;
  const sine = angle ? Math.round(sin((angle * Math.PI) / 180) * 65536) / 65536 : 0;
  const centreX = pivotX + middleX * cosine - middleY * sine;
  const centreY = pivotY + middleX * sine + middleY * cosine;
  const reachX = (Math.abs(width * scaleX * cosine) + Math.abs(height * scaleY * sine)) / 2;
  const reachY = (Math.abs(width * scaleX * sine) + Math.abs(height * scaleY * cosine)) / 2;
  const left = Math.max(0, Math.floor(centreX - reachX));
  const right = Math.min(surface.right, centreX + reachX + 1);
  const bottom = Math.min(surface.bottom, centreY + reachY + 1);
  const blend = alpha && blender(surface.palette);
  const screen = surface.pixels;
  for (let row = Math.max(0, Math.floor(centreY - reachY)); row < bottom; row++) {
    // Sampling just short of a pixel's centre settles ties as Math.round does on the fast path.
    const dy = row + 0.499 - centreY;
    for (let column = left; column < right; column++) {
      const dx = column + 0.499 - centreX;
      const u = (dx * cosine + dy * sine) / scaleX + width / 2;
      const v = (dy * cosine - dx * sine) / scaleY + height / 2;
      if (!(u >= 0 && u < width && v >= 0 && v < height)) continue;
      const from = (v | 0) * width + (u | 0);
      const opacity = alpha ? alpha[from] : 255;
      if (!pixels[from] || !opacity) continue;
      const to = row * surface.width + column;
      const byte = applyEffect(effect & RECOLOUR ? surface.tone(pixels[from]) : pixels[from], screen[to], effect);
      if (opacity === 255 || !blend) screen[to] = byte;
      else if (effect < SHADOW) screen[to] = blend(byte, screen[to], opacity);
      else if (opacity > 127) screen[to] = byte;
    }
  }
}
