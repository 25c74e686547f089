// The sprite scene, as every renderer gets it.
import { seeded } from './random.js';

export const SCREEN = { width: 640, height: 360 };
export const SIZE = 16;
export const COUNT = 50_000;
/** All sprites turn back after this many frames, which keeps them on the screen. */
export const LEG = 30;

export const COLOURS = Array.from({ length: 8 }, (_, i) => [i & 1 ? 240 : 0, i & 2 ? 240 : 0, i & 4 ? 240 : 0]);
export const PALETTE = COLOURS.map((rgb) => `#${rgb.map((part) => part.toString(16).padStart(2, '0')).join('')}`);

/** A chequered ball with transparent corners: one of `COLOURS` for each pixel, with 0 for none. */
export const BALL = Uint8Array.from({ length: SIZE * SIZE }, (_, at) => {
  const [x, y] = [at % SIZE, Math.floor(at / SIZE)];
  return Math.hypot(x - 7.5, y - 7.5) < 8 ? 1 + (((x >> 2) + (y >> 2) * 3) % 7) : 0;
});

/** A picture as Foxglow's rows of characters. */
export const rowsOf = (pixels) =>
  Array.from({ length: SIZE }, (_, y) =>
    pixels
      .subarray(y * SIZE, (y + 1) * SIZE)
      .join('')
      .replaceAll('0', '.'),
  );

export const BALL_ROWS = rowsOf(BALL);

/** Sprites that overlap the screen throughout; about one in twenty is clipped. Speeds are in px/s. */
export function swarm(count = COUNT, { width, height } = SCREEN) {
  const random = seeded();
  const [left, top, right, bottom] = [-SIZE + 2, -SIZE + 2, width - 2, height - 2];
  const speed = (from, min, max) => ((random(Math.max(min, from - 30), Math.min(max, from + 30)) - from) * 60) / LEG;
  return Array.from({ length: count }, () => {
    const [x, y] = [random(left, right), random(top, bottom)];
    return { x, y, speedX: speed(x, left, right), speedY: speed(y, top, bottom) };
  });
}

/** The way that sprites go on a frame, counted from 0: 1 out, -1 back. */
export const wayOn = (frame) => (Math.floor(frame / LEG) % 2 ? -1 : 1);

/** A keyed, clipped sprite drawn a pixel at a time. */
export function plainBlit(screen, image, x, y) {
  const { width, height } = SCREEN;
  const left = Math.max(0, -x);
  const right = Math.min(SIZE, width - x);
  const bottom = Math.min(SIZE, height - y);
  for (let row = Math.max(0, -y); row < bottom; row++) {
    const from = row * SIZE;
    const to = (y + row) * width + x;
    for (let column = left; column < right; column++) {
      const byte = image[from + column];
      if (byte) screen[to + column] = byte;
    }
  }
}

/** Where each of some sprites is after some frames, less `lag` of the last. */
export function moved(sprites, frames, lag = 0) {
  let steps = -lag * wayOn(frames - 1);
  for (let frame = 0; frame < frames; frame++) steps += wayOn(frame);
  const place = (start, speed) => Math.round(start + (speed * steps) / 60);
  return sprites.map((one) => ({ ...one, x: place(one.x, one.speedX), y: place(one.y, one.speedY) }));
}

/** The swarm's picture after some frames, less `lag` of the last: one of `COLOURS` for each pixel. */
export function swarmPicture(frames, { byDepth, lag } = {}) {
  const sprites = moved(swarm(), frames, lag);
  if (byDepth) sprites.sort((a, b) => a.y - b.y);
  const screen = new Uint8Array(SCREEN.width * SCREEN.height);
  for (const { x, y } of sprites) plainBlit(screen, BALL, x, y);
  return screen;
}

/** The share of an RGBA picture's pixels that are as expected, of those that are expected to be one of `COLOURS`. */
export function likeness(rgba, expected) {
  const isKnown = (colour) => colour < COLOURS.length;
  const isRight = (colour, at) => isKnown(colour) && COLOURS[colour].every((part, i) => part === rgba[at * 4 + i]);
  return expected.filter(isRight).length / expected.filter(isKnown).length;
}
