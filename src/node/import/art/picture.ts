import type { Rect } from '../../../content/scenario.js';

/** Art in true colour, before the palette is known. Each pixel is 0xAARRGGBB; a transparent one is 0. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint32Array;
  /** From the point at which it is drawn to its top left corner. */
  readonly x: number;
  readonly y: number;
}

/** A mirroring. The diagonal one, which swaps x and y, comes first. */
export interface Flips {
  readonly horizontal?: boolean;
  readonly vertical?: boolean;
  readonly diagonal?: boolean;
}

/** Factors from 0 to 1 for each channel: a layer's tint and opacity together. */
export type Tint = readonly [red: number, green: number, blue: number, alpha: number];

/** The tint that changes nothing. */
export const untinted: Tint = [1, 1, 1, 1];

/** A transparent picture that covers a rectangle. */
export const blankPicture = (area: Rect): Picture => ({ ...area, pixels: new Uint32Array(area.width * area.height) });

/** The same pixels, drawn further along. */
export const moved = (picture: Picture, x: number, y: number): Picture => ({
  ...picture,
  x: picture.x + x,
  y: picture.y + y,
});

/** A part of a picture. What lies outside the picture is transparent. */
export function crop(picture: Picture, { x, y, width, height }: Rect): Picture {
  if (x === 0 && y === 0 && width === picture.width && height === picture.height) return { ...picture, x, y };
  const pixels = new Uint32Array(width * height);
  const left = Math.max(x, 0);
  const right = Math.min(x + width, picture.width);
  for (let row = Math.max(y, 0); row < Math.min(y + height, picture.height) && left < right; row++) {
    const start = row * picture.width;
    pixels.set(picture.pixels.subarray(start + left, start + right), (row - y) * width + left - x);
  }
  return { width, height, pixels, x: 0, y: 0 };
}

/** Mirrors the pixels. The top left corner stays where it is. */
export function flip(picture: Picture, { horizontal, vertical, diagonal }: Flips): Picture {
  if (!horizontal && !vertical && !diagonal) return picture;
  const [width, height] = diagonal ? [picture.height, picture.width] : [picture.width, picture.height];
  const pixels = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    const v = vertical ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const u = horizontal ? width - 1 - x : x;
      pixels[y * width + x] = picture.pixels[diagonal ? u * picture.width + v : v * picture.width + u];
    }
  }
  return { ...picture, width, height, pixels };
}

/** Multiplies every pixel. */
export function tint(picture: Picture, [red, green, blue, alpha]: Tint): Picture {
  if (red * green * blue * alpha === 1) return picture;
  const pixels = picture.pixels.map((pixel) => {
    const opacity = Math.round((pixel >>> 24) * alpha);
    const channel = (shift: number, factor: number): number => Math.round(((pixel >> shift) & 255) * factor) << shift;
    return opacity && (opacity << 24) | channel(16, red) | channel(8, green) | channel(0, blue);
  });
  return { ...picture, pixels };
}

/** Makes one 0xRRGGBB colour transparent. */
export function keyOut(picture: Picture, colour: number): Picture {
  return { ...picture, pixels: picture.pixels.map((pixel) => ((pixel & 0xffffff) === colour ? 0 : pixel)) };
}

/** A rectangle that is turned by `degrees` clockwise about the point `originX`, `originY`. */
export interface Placement extends Rect {
  readonly originX: number;
  readonly originY: number;
  readonly degrees: number;
}

/** The cosine and sine, exact at right angles and rounded so that every machine gets the same. */
function turn(degrees: number): readonly [cos: number, sin: number] {
  const round = (value: number): number => Math.round(value * 1e9) / 1e9;
  return [round(Math.cos((degrees * Math.PI) / 180)), round(Math.sin((degrees * Math.PI) / 180))];
}

/** Where a point of the unturned rectangle ends up. */
export function turnPoint(placement: Placement, x: number, y: number): readonly [x: number, y: number] {
  const { originX, originY, degrees } = placement;
  const [cos, sin] = turn(degrees);
  if (cos === 1) return [x, y];
  return [originX + (x - originX) * cos - (y - originY) * sin, originY + (x - originX) * sin + (y - originY) * cos];
}

/** The upright rectangle around some points. */
export function boundsOf(points: readonly (readonly [x: number, y: number])[]): Rect {
  const least = (axis: number, sign: number): number =>
    sign * points.reduce((best, point) => Math.min(best, sign * point[axis]), Infinity);
  const [x, y] = [least(0, 1), least(1, 1)];
  return { x, y, width: least(0, -1) - x, height: least(1, -1) - y };
}

/** The upright rectangle around a turned one. */
export function turnedBounds(placement: Placement): Rect {
  const { x, y, width, height, degrees } = placement;
  if (degrees % 360 === 0) return { x, y, width, height };
  return boundsOf([0, 1, 2, 3].map((n) => turnPoint(placement, x + (n & 1) * width, y + (n >> 1) * height)));
}

/** The whole pixels whose centres lie in a rectangle; at least one. */
export function pixelsIn({ x, y, width, height }: Rect): Rect {
  const [left, top] = [Math.round(x), Math.round(y)];
  const size = (length: number): number => Math.max(1, length);
  return { x: left, y: top, width: size(Math.round(x + width) - left), height: size(Math.round(y + height) - top) };
}

/** Whether placing a picture takes more than a flip and a move by whole pixels. */
export function isWarped(picture: Picture, { x, y, width, height, degrees }: Placement, flips: Flips): boolean {
  const [ownWidth, ownHeight] = flips.diagonal ? [picture.height, picture.width] : [picture.width, picture.height];
  const isTie = (flips.horizontal && Math.abs(x % 1) === 0.5) || (flips.vertical && Math.abs(y % 1) === 0.5);
  return degrees % 360 !== 0 || width !== ownWidth || height !== ownHeight || !!isTie;
}

/**
 * Flips, stretches and turns a picture into place, taking the nearest pixel. The result's `x` and `y` are
 * where it lies.
 */
export function place(original: Picture, placement: Placement, flips: Flips = {}): Picture {
  const area = pixelsIn(turnedBounds(placement));
  const picture = flip(original, flips);
  if (!isWarped(original, placement, flips)) return { ...picture, x: area.x, y: area.y };
  const { originX, originY } = placement;
  const [cos, sin] = turn(placement.degrees);
  const scaleX = picture.width / placement.width;
  const scaleY = picture.height / placement.height;
  // Where a pixel's centre falls exactly between two source pixels, this picks the one that Tiled shows.
  const [tieX, tieY] = [flips.horizontal, flips.vertical].map((isMirrored) => (isMirrored ? 1e-6 : -1e-6));
  const index = (at: number, size: number): number => Math.floor(sin === 0 ? Math.max(0, Math.min(size - 1, at)) : at);
  const pixels = new Uint32Array(area.width * area.height);
  for (let row = 0; row < area.height; row++) {
    const dy = area.y + row + 0.5 - originY;
    for (let column = 0; column < area.width; column++) {
      const dx = area.x + column + 0.5 - originX;
      const u = index((originX + dx * cos + dy * sin - placement.x) * scaleX + tieX, picture.width);
      const v = index((originY - dx * sin + dy * cos - placement.y) * scaleY + tieY, picture.height);
      if (u >= 0 && v >= 0 && u < picture.width && v < picture.height) {
        pixels[row * area.width + column] = picture.pixels[v * picture.width + u];
      }
    }
  }
  return { ...area, pixels };
}
