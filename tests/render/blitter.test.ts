import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileBlitter } from '../../scripts/build-wasm.js';
import { plainBlitter } from '../../src/render/blitting/blitter.js';
import { drawImage } from '../../src/render/blitting/warp.js';
import { binary } from '../../src/render/blitting/wasm-binary.js';
import { wasmBlitter } from '../../src/render/blitting/wasm-blitter.js';
import { Darkness } from '../../src/render/darkness.js';
import { applyEffect, paintEffect, shadeEffect, veilEffect } from '../../src/render/effect.js';
import { createImage } from '../../src/render/image.js';
import { RECOLOUR, SCREEN } from '../../src/render/layout.js';
import { expandPalette } from '../../src/render/palette.js';
import { FLIP_X, FLIP_Y, Surface } from '../../src/render/surface.js';
import { runInNode } from '../support/processes.js';

const palette = expandPalette();
const int = (min, max) => fc.integer({ min, max });
function noise(length, seed) {
  const bytes = new Uint8Array(length);
  for (let at = 0; at < length; at++) {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    bytes[at] = (seed >>> 16) & 3 ? seed >>> 24 : 0;
  }
  return bytes;
}
const effects = fc.oneof(
  fc.constant(0),
  fc.tuple(int(-1, 31), int(-8, 8), fc.boolean()).map((ink) => paintEffect(...ink)),
  int(-8, 8).map(shadeEffect),
);
const stamps = fc.record({
  image: fc
    .tuple(int(1, 70), int(1, 40), fc.integer())
    .map(([width, height, seed]) => ({ width, height, pixels: noise(width * height, seed) })),
  x: int(-50, 50),
  y: int(-30, 30),
  effect: effects,
  flips: int(0, 3),
});
const screens = fc.tuple(int(1, 50), int(1, 30));

function surfaceOf([width, height], blitter) {
  const surface = new Surface(width, height, palette, blitter);
  surface.pixels.set(noise(width * height, 7));
  return surface;
}

test('the committed WebAssembly is what its source compiles to', async () => {
  expect(await compileBlitter(), 'run `node scripts/build-wasm.js`').toEqual(binary);
});

test('a surface uses WebAssembly by default', () => {
  expect(new Surface(4, 4, palette).blitter.draw.toString()).toContain('[native code]');
});

/** Whether both blitters leave the same picture, and the same bytes on either side of it. */
function drawAlike(screen, draw) {
  const [fast, plain] = [wasmBlitter(), plainBlitter()].map((blitter) => {
    const surface = surfaceOf(screen, blitter);
    draw(surface);
    const around = surface.bytes.slice(SCREEN, SCREEN + surface.pixels.length + 100);
    return Buffer.concat([surface.bytes.slice(0, 1024), around, Buffer.from(surface.expand())]);
  });
  return fast.equals(plain);
}
const veils = fc.oneof(
  fc.constant(0),
  int(0, 16).map((sixteenths) => veilEffect(sixteenths / 16)),
);

test('both blitters copy, fill, sort and darken alike', () => {
  const lights = fc.array(fc.tuple(int(-20, 60), int(-20, 40), int(1, 40)), { maxLength: 3 });
  const many = fc.array(fc.tuple(stamps, veils), { maxLength: 6 });
  fc.assert(
    fc.property(screens, many, lights, int(0, 5), (screen, stamps, lights, night) =>
      drawAlike(screen, (surface) => {
        surface.list.byDepth(() => {
          for (const [{ image, x, y, effect, flips }, veil] of stamps) {
            surface.list.depth = flips * night * 1000;
            surface.draw(createImage(image), x, y, effect | veil, flips);
            surface.fill(x, y, image.height >> 1, image.width >> 2, effect | veil);
          }
        });
        const darkness = new Darkness(surface);
        darkness.begin(night, 0, 1);
        for (const light of lights) darkness.light(...light);
        darkness.apply();
      }),
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('both blitters scale and turn alike, ties and absurd scales included', () => {
  const thousandths = (min, max) => int(min * 1000, max * 1000).map((count) => count / 1000);
  const scale = fc.oneof(fc.constantFrom(1, -1, 2, -3, 0.5, 0.333, 0, 1e-30, 1e12), thousandths(-4, 4));
  const angle = fc.oneof(fc.constantFrom(0, 0, 90, 180, -90, 45), thousandths(-360, 360));
  const place = fc.oneof(fc.constantFrom(0, 0.5, 0.499), thousandths(0, 1));
  const tall = fc.tuple(int(1, 50), int(1, 150));
  fc.assert(
    fc.property(tall, stamps, veils, place, scale, scale, angle, (screen, stamp, veil, part, scaleX, scaleY, angle) =>
      drawAlike(screen, (surface) => {
        const { image, x, y, effect } = stamp;
        const pivot = [Math.abs(x) + part, Math.abs(y) + part];
        drawImage(surface, createImage(image), ...pivot, -9, -4, scaleX, scaleY, angle, effect | veil);
      }),
    ),
    { seed: 4, numRuns: 1000 },
  );
});

test('clipping and flips put each pixel where a loop over the whole image would', () => {
  fc.assert(
    fc.property(screens, stamps, (screen, { image, x, y, effect, flips }) => {
      const surface = surfaceOf(screen, wasmBlitter());
      const expected = Buffer.from(surface.pixels);
      image.pixels.forEach((byte, i) => {
        const [u, v] = [i % image.width, Math.floor(i / image.width)];
        const column = x + (flips & FLIP_X ? image.width - 1 - u : u);
        const row = y + (flips & FLIP_Y ? image.height - 1 - v : v);
        if (column < 0 || row < 0 || column >= surface.width || row >= surface.height) return;
        const at = row * surface.width + column;
        expected[at] = applyEffect(effect & RECOLOUR ? surface.tone(byte) : byte, expected[at], effect);
      });
      surface.draw(createImage(image), x, y, effect, flips);
      return expected.equals(surface.pixels);
    }),
    { seed: 2, numRuns: 400 },
  );
});

test('the path for turned sprites agrees with the blitter on a full turn', () => {
  fc.assert(
    fc.property(screens, stamps, fc.boolean(), (screen, { image, x, y, effect, flips }, half) => {
      const [straight, turned] = [0, 360].map((angle) => {
        const surface = surfaceOf(screen, plainBlitter());
        const [scaleX, scaleY] = [flips & FLIP_X ? -1 : 1, flips & FLIP_Y ? -1 : 1];
        drawImage(surface, createImage(image), x + (half ? 0.5 : 0), y, -9, -4, scaleX, scaleY, angle, effect);
        return Buffer.from(surface.pixels);
      });
      return straight.equals(turned);
    }),
    { seed: 3, numRuns: 300 },
  );
});

test.each([wasmBlitter, plainBlitter])('the picture survives the growth of the memory (%#)', (blitter) => {
  const surface = surfaceOf([8, 8], blitter());
  const before = [...surface.pixels];
  surface.expand();
  const size = surface.bytes.length;
  const pixels = new Uint8Array(2000 * 2000);
  pixels[pixels.length - 1] = 136;
  surface.draw(createImage({ width: 2000, height: 2000, pixels }), -1999, -1999, 0, 0);
  expect(surface.bytes.length).toBeGreaterThan(size);
  expect([...surface.pixels]).toEqual([136, ...before.slice(1)]);
  expect([...surface.expand().subarray(0, 4)]).toEqual([...palette.subarray(136 * 4, 137 * 4)]);
});

test('where WebAssembly is forbidden, frames still draw, and it is tried only once', () => {
  // In a process of its own, since the refusal is remembered.
  const program = `
    import { Frame } from 'foxglow';
    WebAssembly.Module = function refuse() {
      console.log('tried');
      throw new Error('Refused to compile');
    };
    for (let i = 0; i < 2; i++) {
      const frame = new Frame({ width: 2, height: 1, sprites: { dot: ['8'] } });
      frame.sprite('dot', 1, 0);
      console.log(frame.pixels.join());
    }`;
  expect(runInNode(program)).toEqual(['tried', '0,136', '0,136']);
});
