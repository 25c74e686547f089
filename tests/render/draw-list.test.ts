import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainBlitter } from '../../src/render/blitter.js';
import { DrawList, depthOf } from '../../src/render/draw-list.js';
import { createImage } from '../../src/render/image.js';
import { expandPalette } from '../../src/render/palette.js';
import { Surface } from '../../src/render/surface.js';
import { wasmBlitter } from '../../src/render/wasm-blitter.js';

test.each([wasmBlitter, plainBlitter])('a list draws by depth, then as added, while memory grows under it', (make) => {
  const item = fc.record({ layer: fc.nat(2), feet: fc.nat(9), x: fc.nat(199), byte: fc.integer({ min: 1, max: 255 }) });
  fc.assert(
    fc.property(fc.array(item, { maxLength: 700, size: 'max' }), fc.nat(1), (items, layered) => {
      const surface = new Surface(200, 1, expandPalette(), make());
      const list = new DrawList(surface);
      const depth = ({ layer, feet }) => depthOf(layer * layered, feet, 0);
      for (const item of items) {
        const dot = createImage({ width: 1, height: 1, pixels: Uint8Array.of(item.byte) });
        if (item.byte % 8) list.addImage(depth(item), dot, item.x, 0, 0);
        else list.addCall(depth(item), item.byte, item.x, 0);
      }
      list.draw((byte, x) => {
        surface.allocate(20_000);
        surface.pixels[x] = byte;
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
  const list = new DrawList(surface);
  const pixels = new Uint8Array(40_000).fill(1).fill(9, -1);
  list.addImage(0, createImage({ width: pixels.length, height: 1, pixels }), 3 - pixels.length, 0, 0);
  list.draw(() => {});
  expect([...surface.pixels]).toEqual([1, 1, 9, 0]);
});
