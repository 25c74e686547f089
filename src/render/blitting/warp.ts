import { cos, sin } from '../../core/math.js';
import type { Image } from '../image.js';
import { ALPHA, CENTRE_X, CENTRE_Y, COSINE, HEIGHT, IMAGE, SCALE_X, SCALE_Y, SCREEN, SINE, WIDTH } from '../layout.js';
import { FLIP_X, FLIP_Y, OPACITIES, type Surface, variantFor } from '../surface.js';

/** Draws an image with its top left corner at `x`, `y`. */
export function drawPlain(surface: Surface, image: Image, x: number, y: number, effect: number): void {
  if (image.alpha) drawImage(surface, image, x, y, 0, 0, 1, 1, 0, effect);
  else surface.draw(image, x, y, effect, 0);
}

/** Repeats an image from `x`, `y` up to the edges `right` and `bottom`, visiting only the copies on the screen. */
export function drawTiled(
  surface: Surface,
  image: Image,
  x: number,
  y: number,
  right: number,
  bottom: number,
  effect: number,
): void {
  if (!image.pixels.length) return;
  surface.right = Math.min(right, surface.width);
  surface.bottom = Math.min(bottom, surface.height);
  for (let top = y < 0 ? y % image.height : y; top < surface.bottom; top += image.height) {
    for (let left = x < 0 ? x % image.width : x; left < surface.right; left += image.width) {
      drawPlain(surface, image, left, top, effect);
    }
  }
  surface.right = surface.width;
  surface.bottom = surface.height;
}

/**
 * Draws an image with its top left corner at `x`, `y` from the point `pivotX`, `pivotY`, scaled and then
 * turned clockwise by `angle` degrees about that point. A negative scale mirrors.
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
  const { width, height } = image;
  const middleX = (x + width / 2) * scaleX;
  const middleY = (y + height / 2) * scaleY;
  if (angle || image.alpha || Math.abs(scaleX) !== 1 || Math.abs(scaleY) !== 1) {
    drawWarped(surface, image, pivotX, pivotY, middleX, middleY, scaleX, scaleY, angle, effect);
  } else {
    const flips = (+(scaleX < 0) * FLIP_X) | (+(scaleY < 0) * FLIP_Y);
    surface.draw(
      image,
      Math.round(pivotX + middleX - width / 2),
      Math.round(pivotY + middleY - height / 2),
      effect,
      flips,
    );
  }
}

/** `middleX` and `middleY` lead from the pivot to the image's centre, once it is scaled. */
function drawWarped(
  surface: Surface,
  image: Image,
  pivotX: number,
  pivotY: number,
  middleX: number,
  middleY: number,
  scaleX: number,
  scaleY: number,
  angle: number,
  effect: number,
): void {
  const { width, height } = image;
  // Rounded so that quarter turns are exact.
  const cosine = angle ? Math.round(cos((angle * Math.PI) / 180) * 65536) / 65536 : 1;
  const sine = angle ? Math.round(sin((angle * Math.PI) / 180) * 65536) / 65536 : 0;
  const centreX = pivotX + middleX * cosine - middleY * sine;
  const centreY = pivotY + middleX * sine + middleY * cosine;
  // A little over half of the turned size, to allow for that rounding.
  const reachX = (Math.abs(width * scaleX * cosine) + Math.abs(height * scaleY * sine)) * 0.50005 + 0.002;
  const reachY = (Math.abs(width * scaleX * sine) + Math.abs(height * scaleY * cosine)) * 0.50005 + 0.002;
  const left = Math.max(0, Math.ceil(centreX - reachX - 0.5));
  const top = Math.max(0, Math.ceil(centreY - reachY - 0.5));
  const columns = Math.min(surface.right, Math.floor(centreX + reachX + 0.5)) - left;
  const rows = Math.min(surface.bottom, Math.floor(centreY + reachY + 0.5)) - top;
  if (!(columns > 0 && rows > 0)) return;

  const { list } = surface;
  const address = surface.addressOf(image, variantFor(effect));
  const alpha = image.alpha ? surface.addressOf(image, OPACITIES) : 0;
  const warp = list.reserveWarp();
  const { words, floats } = surface;
  words[(warp + IMAGE) >> 2] = address;
  words[(warp + WIDTH) >> 2] = width;
  words[(warp + HEIGHT) >> 2] = height;
  words[(warp + ALPHA) >> 2] = alpha;
  floats[(warp + CENTRE_X) >> 3] = centreX;
  floats[(warp + CENTRE_Y) >> 3] = centreY;
  floats[(warp + SCALE_X) >> 3] = scaleX;
  floats[(warp + SCALE_Y) >> 3] = scaleY;
  floats[(warp + COSINE) >> 3] = cosine;
  floats[(warp + SINE) >> 3] = sine;
  const to = (SCREEN + top * surface.width + left) | 0;
  const size = columns | (rows << 16);
  if (alpha) list.addCall(surface.blendWarp, warp, to, size, effect);
  else list.add(to, ~warp, 0, size, effect);
}
