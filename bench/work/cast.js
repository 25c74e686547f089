// Sprites as a game has them: many images, animated, mirrored, tinted, scaled and turned. Every renderer gets the same.
import { seeded } from './random.js';
import { moved, plainBlit, SCREEN, SIZE, swarm } from './swarm.js';

export const CAST = 20_000;
export const IMAGES = 16;
/** Each of an image's two frames shows for this many sixtieths of a second. */
export const FRAME_TICKS = 6;

/** By image and frame, a chequered oval that no mirror leaves alike: one of `COLOURS` for each pixel, 0 for none. */
export const FRAMES = Array.from({ length: IMAGES }, (_, image) =>
  [0, 1].map((frame) =>
    Uint8Array.from({ length: SIZE * SIZE }, (_, at) => {
      const [x, y] = [at % SIZE, Math.floor(at / SIZE)];
      const isInside = Math.hypot(x - 7.5, (y - 7.5) * (1 + (image % 4) / 20)) < 8 - frame / 2;
      return isInside ? 1 + (((x >> 2) + (y >> 2) * (1 + (image >> 2)) + image + frame) % 7) : 0;
    }),
  ),
);

/** The swarm, each with an image, a mirror for half, and a frame, colour, brightness and angle to use if wanted. */
export function cast() {
  const random = seeded(777);
  const whole = (count) => Math.floor(random(0, count));
  return swarm(CAST).map((member) => ({
    ...member,
    image: whole(IMAGES),
    flipX: whole(2) === 1,
    frame: whole(2),
    colour: 1 + whole(7),
    brightness: [-2, -1, 1, 2][whole(4)],
    angle: random(-180, 180),
    isTinted: whole(3) === 0,
    // One in twenty is either.
    warp: ['turned', 'scaled'][whole(40)],
  }));
}

/** The frame that a member shows after some frames. */
export const frameOf = ({ frame }, frames) => (Math.floor(frames / FRAME_TICKS) + frame) % 2;

const UNKNOWN = 255;

/** The picture of the cast after some frames. Each engine tints and warps in its own way, so those pixels are unknown. */
export function castPicture(frames) {
  const screen = new Uint8Array(SCREEN.width * SCREEN.height);
  const square = new Uint8Array(SIZE * SIZE).fill(UNKNOWN);
  for (const member of moved(cast(), frames).sort((a, b) => a.y - b.y)) {
    const { x, y, image, flipX, isTinted, warp } = member;
    const art = FRAMES[image][frameOf(member, frames)];
    const shown = art
      .map((_, at) => art[flipX ? at ^ (SIZE - 1) : at])
      .map((byte) => (byte && isTinted ? UNKNOWN : byte));
    if (!warp) plainBlit(screen, shown, x, y);
    else for (const dx of [-8, 8]) for (const dy of [-8, 8]) plainBlit(screen, square, x + dx, y + dy);
  }
  return screen;
}
