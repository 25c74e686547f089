import fc from 'fast-check';
import { SOLID } from '../../src/physics/rects.js';
import { Solids } from '../../src/physics/solids.js';
import { SolidTiles } from '../../src/physics/tiles.js';

/** Solids from blocks given as [x, y, width, height], owned by 1, 2, 3, … */
export function solidsOf(blocks, rows: string[] = [], cell = 16) {
  const solids = new Solids();
  blocks.forEach(([x, y, width, height], i) => {
    const at = solids.still.add();
    solids.still.data.set([x, y, x + width, y + height, 0, 0, i + 1, SOLID], at);
  });
  solids.still.build(32);
  if (rows.length) {
    const cells = [...rows.join('')].map((character) => '#-'.indexOf(character) + 1);
    const layer = { x: 0, y: 0, cellWidth: cell, cellHeight: cell, columns: rows[0].length, rows: rows.length, cells };
    solids.layers = [new SolidTiles(layer, [undefined, { solid: true }, { oneWay: true }])];
  }
  return solids;
}

const place = fc.oneof(
  { weight: 10, arbitrary: fc.integer({ min: -40, max: 40 }).map((n) => n * 8) },
  { weight: 10, arbitrary: fc.integer({ min: -1200, max: 1200 }).map((n) => n / 4) },
  { weight: 1, arbitrary: fc.constantFrom(-1e9, 1e9, 1e15) },
);
const size = fc.oneof(
  { weight: 20, arbitrary: fc.integer({ min: 1, max: 80 }) },
  { weight: 2, arbitrary: fc.constantFrom(0.25, 700, 5000, 2e9) },
);
export const anyRect = fc.tuple(place, place, size, size);
export const anyBlocks = fc.array(anyRect, { maxLength: 150, size: 'max' });
