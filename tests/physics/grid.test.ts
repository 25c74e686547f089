import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OWNER, Rects, STRIDE } from '../../src/physics/rects.js';
import { Sweep } from '../../src/physics/sweep.js';
import { SolidTiles } from '../../src/physics/tiles.js';
import { anyBlocks, anyRect, solidsOf } from './support.js';

function ownersNear(grid, [x, y, width, height]) {
  const found = new Rects();
  grid.search(Float64Array.of(x, y, x + width, y + height), found);
  const owners = new Set<number>();
  for (let at = 0; at < found.end; at += STRIDE) owners.add(found.data[at + OWNER]);
  return [...owners].sort((a, b) => a - b);
}

/** The oracle: the room in one direction, by looking at every block. */
function scan(blocks, box, axis, sign) {
  const across = 1 - axis;
  const gaps = blocks
    .filter((b) => b[across] < box[across] + box[across + 2] && b[across] + b[across + 2] > box[across])
    .map((b) => (sign > 0 ? b[axis] - (box[axis] + box[axis + 2]) : box[axis] - (b[axis] + b[axis + 2])));
  return Math.min(...gaps.filter((gap) => gap >= 0));
}

function expectSameRoom(solids, blocks, box, distance) {
  const sweep = new Sweep(solids);
  sweep.box.set([box[0], box[1], box[0] + box[2], box[1] + box[3]]);
  for (const axis of [0, 1]) {
    for (const sign of [-1, 1]) {
      sweep.move.fill(0)[axis] = sign * distance;
      sweep.gather();
      sweep.findRoom(axis, sign);
      expect(Math.min(sweep.room, distance) + 0).toBe(Math.min(scan(blocks, box, axis, sign), distance));
    }
  }
}

const distances = fc.constantFrom(1, 30, 200, 1e30);

test('the grid finds exactly the rectangles that a scan finds', () => {
  fc.assert(
    fc.property(anyBlocks, anyRect, (blocks, [x, y, width, height]) => {
      const touching = blocks.flatMap(([bx, by, bw, bh], i) =>
        bx <= x + width && bx + bw >= x && by <= y + height && by + bh >= y ? [i + 1] : [],
      );
      expect(ownersNear(solidsOf(blocks).still, [x, y, width, height])).toEqual(touching);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('the room in each direction is what a scan of all blocks gives', () => {
  fc.assert(
    fc.property(anyBlocks, anyRect, distances, (blocks, box, distance) =>
      expectSameRoom(solidsOf(blocks), blocks, box, distance),
    ),
    { seed: 2, numRuns: 300 },
  );
});

test('tiles stop a box as the same blocks would, at any cell size and offset and with parts past the cell', () => {
  const small = (min, max) => fc.integer({ min, max });
  const layers = fc.record({
    x: small(-50, 50),
    y: small(-50, 50),
    cellWidth: small(3, 24),
    cellHeight: small(3, 24),
    cells: fc.array(fc.constantFrom(0, 0, 0, 1, 2, 3), { minLength: 48, maxLength: 48 }),
  });
  const parts = fc.record({ x: small(-30, 20), y: small(-30, 20), width: small(1, 50), height: small(1, 50) });
  const boxes = fc.tuple(small(-90, 150), small(-90, 150), small(1, 30), small(1, 30));
  fc.assert(
    fc.property(
      fc.array(layers, { maxLength: 3 }),
      fc.array(parts),
      boxes,
      distances,
      (layers, parts, box, distance) => {
        const solids = solidsOf([]);
        const tiles = [undefined, { solid: true }, { solid: true, boxes: parts }, {}];
        solids.layers = layers.map((layer) => new SolidTiles({ ...layer, columns: 8, rows: 6 }, tiles));
        const blocks = layers.flatMap(({ x, y, cellWidth, cellHeight, cells }) =>
          cells.flatMap((cell, i) =>
            [[], [{ x: 0, y: 0, width: cellWidth, height: cellHeight }], parts, []][cell].map((part) => [
              x + (i % 8) * cellWidth + part.x,
              y + Math.floor(i / 8) * cellHeight + part.y,
              part.width,
              part.height,
            ]),
          ),
        );
        expectSameRoom(solids, blocks, box, distance);
      },
    ),
    { seed: 3, numRuns: 300 },
  );
});

test('huge, endless, far-away and broken blocks leave the index small and the rest findable', () => {
  const row = Array.from({ length: 100 }, (_, i) => [i * 40, 0, 16, 16]);
  const odd = Array.from({ length: 6 }, () => [
    [-1e12, 500, 2e12, 1e12],
    [1e300, -1e300, 16, 16],
    [0, 900, Infinity, Infinity],
    [Number.NaN, 0, 16, 16],
    [0, 0, -500, -500],
  ]).flat();
  const { still } = solidsOf([...row, ...odd]);
  expect(ownersNear(still, [41, 1, 2, 2])).toEqual([2]);
  expect(ownersNear(still, [-7e9, 600, 2, 2])).toEqual([101, 106, 111, 116, 121, 126]);
  let slots = 0;
  for (let level = still; level; level = level.coarser) slots += level.heads.length;
  expect(slots).toBeLessThan(5000);
});
