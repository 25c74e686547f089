import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainBlitter } from '../../src/render/blitting/blitter.js';
import { depthOf } from '../../src/render/blitting/draw-list.js';
import { drawImage, drawPlain } from '../../src/render/blitting/warp.js';
import { wasmBlitter } from '../../src/render/blitting/wasm-blitter.js';
import { createImage } from '../../src/render/image.js';
import { expandPalette } from '../../src/render/palette.js';
import { Surface } from '../../src/render/surface.js';

const dotOf = (byte) => createImage({ width: 1, height: 1, pixels: Uint8Array.of(byte) });

test.each([wasmBlitter, plainBlitter])('a list draws by depth, then as added, while memory grows under it', (make) => {
  const item = fc.record({ layer: fc.nat(2), feet: fc.nat(9), x: fc.nat(199), byte: fc.integer({ min: 1, max: 255 }) });
  const surface = new Surface(200, 1, expandPalette(), make());
  const turned = (byte, x) => drawImage(surface, dotOf(byte), x + 0.5, 0.5, -0.5, -0.5, 1, 1, 90, 0);
  const painter = (byte, x) => {
    surface.allocate(5000);
    turned(byte, x);
  };
  fc.assert(
    fc.property(fc.array(item, { maxLength: 700, size: 'max' }), fc.nat(1), (items, layered) => {
      const depth = ({ layer, feet }) => depthOf(layer * layered, feet, 0);
      surface.pixels.fill(0);
      surface.list.byDepth(() => {
        for (const item of items) {
          surface.list.depth = depth(item);
          if (item.byte % 8 === 0) surface.list.addCall(painter, item.byte, item.x, 0);
          else if (item.byte % 2) turned(item.byte, item.x);
          else drawPlain(surface, dotOf(item.byte), item.x, 0, 0);
        }
      });
      const expected = new Uint8Array(200);
      for (const { x, byte } of items.toSorted((a, b) => depth(a) - depth(b))) expected[x] = byte;
      expect(surface.pixels).toEqual(expected);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([wasmBlitter, plainBlitter])('an image too wide for 16-bit coordinates is drawn from its far end', (make) => {
  const surface = new Surface(4, 1, expandPalette(), make());
  const pixels = new Uint8Array(40_000).fill(1).fill(9, -1);
  drawPlain(surface, createImage({ width: pixels.length, height: 1, pixels }), 3 - pixels.length, 0, 0);
  expect([...surface.pixels]).toEqual([1, 1, 9, 0]);
});

test('after an error while collecting, the list is empty and draws at once again', () => {
  const surface = new Surface(2, 1, expandPalette());
  const collect = () => {
    surface.list.depth = 0;
    drawPlain(surface, dotOf(7), 0, 0, 0);
    throw new Error('no such sprite');
  };
  expect(() => surface.list.byDepth(collect)).toThrow('no such sprite');
  drawPlain(surface, dotOf(9), 1, 0, 0);
  surface.list.byDepth(() => {});
  expect([...surface.pixels]).toEqual([0, 9]);
});
