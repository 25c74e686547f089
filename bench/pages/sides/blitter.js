import { Frame } from 'foxglow';
import { paintEffect, shadeEffect } from '../../../src/render/effect.ts';
import { COPY } from '../../../src/render/layout.ts';
import { check, interleave } from '../../measure.js';
import { BALL_ROWS, plainBlit, SCREEN, swarm } from '../../work/swarm.js';

const COUNT = 2000;
const EFFECTS = { copy: COPY, brightness: paintEffect(-1, 1), recolour: paintEffect(5, 0), shadow: shadeEffect(-1) };

/** The blitter itself, with one call for each sprite. */
export default function start() {
  const frame = new Frame({ ...SCREEN, sprites: { ball: BALL_ROWS } });
  const { surface } = frame;
  const [image] = frame.atlas.get('ball').images;
  const places = swarm(COUNT);
  const xs = Int32Array.from(places, ({ x }) => x);
  const ys = Int32Array.from(places, ({ y }) => y);
  const screen = new Uint8Array(SCREEN.width * SCREEN.height);

  function plain() {
    for (let i = 0; i < COUNT; i++) plainBlit(screen, image.pixels, xs[i], ys[i]);
  }
  function blit(effect) {
    for (let i = 0; i < COUNT; i++) surface.draw(image, xs[i], ys[i], effect, 0);
  }

  return {
    /** Nanoseconds for a sprite. */
    run() {
      const sides = Object.entries(EFFECTS).map(([name, effect]) => [name, () => blit(effect)]);
      const times = interleave({ plain, ...Object.fromEntries(sides) }, 100);
      return Object.fromEntries(Object.entries(times).map(([name, ms]) => [name, (ms * 1e6) / COUNT]));
    },
    verify() {
      for (const [name, effect] of Object.entries(EFFECTS)) {
        frame.clear(9);
        const [background] = frame.pixels;
        blit(effect);
        const isRight = (byte, at) =>
          screen[at] ? byte !== background && (name !== 'copy' || byte === screen[at]) : byte === background;
        check(screen.some(Boolean) && frame.pixels.every(isRight), `${name} and the plain loop cover other pixels`);
      }
    },
  };
}
