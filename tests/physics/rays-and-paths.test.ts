import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Pathfinder } from '../../src/physics/pathfinder.js';
import { Ray } from '../../src/physics/ray.js';
import { anyBlocks, solidsOf } from './support.js';

function cast(solids, x, y, toX, toY) {
  const ray = new Ray(solids);
  ray.box.set([x, y, x, y]);
  ray.move.set([toX - x, toY - y]);
  ray.cast();
  return ray;
}

describe('a ray', () => {
  test('stops at the nearest block', () => {
    const ray = cast(
      solidsOf([
        [200, -5, 10, 10],
        [100, -5, 10, 10],
      ]),
      0,
      0,
      400,
      0,
    );
    expect([ray.share, ray.owner, ray.axis]).toEqual([0.25, 2, 0]);
  });

  test('slips through no seam, straight or diagonal', () => {
    expect(cast(solidsOf([], ['.#.', '.#.']), 0, 16, 48, 16).share).toBe(1 / 3);
    expect(cast(solidsOf([], ['.#', '#.']), 8, 8, 24, 24).share).toBe(0.5);
  });

  test('leaves a surface that it starts on', () => {
    expect(cast(solidsOf([], ['.', '#']), 8, 16, 8, 0).share).toBe(Infinity);
  });

  test('cast stretch by stretch, hits what a scan of all blocks hits', () => {
    const coordinate = fc.integer({ min: -400, max: 400 });
    fc.assert(
      fc.property(anyBlocks, fc.tuple(coordinate, coordinate, coordinate, coordinate), (blocks, [x, y, toX, toY]) => {
        const solids = solidsOf(blocks);
        const ray = cast(solids, x, y, toX, toY);
        const hit = [ray.share, ray.share <= 1 && ray.owner];
        solids.area.set([-Infinity, -Infinity, Infinity, Infinity]);
        solids.gather();
        ray.castAtFound();
        expect(hit).toEqual([ray.share, ray.share <= 1 && ray.owner]);
      }),
      { seed: 4, numRuns: 300 },
    );
  });
});

describe('a path', () => {
  function finderFor(solids, size, from, to) {
    const finder = new Pathfinder(solids);
    finder.size.fill(size);
    finder.cell.fill(16);
    finder.from.set(from);
    finder.to.set(to);
    return finder;
  }

  /** Follows the path, asking afresh every 3 px, and returns the distance walked (Infinity if it never arrives). */
  function walk(finder) {
    const { from, to, next, ray, size } = finder;
    for (let walked = 0; walked < 2500; walked += 3) {
      if (Math.abs(to[0] - from[0]) <= size[0] / 2 && Math.abs(to[1] - from[1]) <= size[1] / 2) return walked;
      if (!finder.find(1000)) break;
      const share = Math.min(1, 3 / Math.hypot(next[0] - from[0], next[1] - from[1]));
      ray.box.set([from[0] - size[0] / 2, from[1] - size[1] / 2, from[0] + size[0] / 2, from[1] + size[1] / 2]);
      ray.move.set([(next[0] - from[0]) * share, (next[1] - from[1]) * share]);
      const free = ray.cast() ? ray.share : 1;
      from.set([from[0] + ray.move[0] * free, from[1] + ray.move[1] * free]);
    }
    return Infinity;
  }

  const twoDoors = [
    '#########',
    '#...#...#',
    '#.......#',
    '#...#...#',
    '#...#...#',
    '#.......#',
    '#.......#',
    '#########',
  ];

  test('a small box takes the narrow door and a large one goes round by the wide door', () => {
    expect(walk(finderFor(solidsOf([], twoDoors), 16, [40, 40], [104, 40]))).toBeLessThan(64);
    const round = walk(finderFor(solidsOf([], twoDoors), 24, [40, 40], [104, 40]));
    expect(round).toBeGreaterThan(120);
    expect(round).toBeLessThan(200);
  });

  test('goes round a block thinner than a cell', () => {
    const walked = walk(finderFor(solidsOf([[-0.5, -60, 1, 120]]), 10, [-30, 0], [30, 0]));
    expect(walked).toBeGreaterThan(130);
    expect(walked).toBeLessThan(190);
  });

  test('with no way through, the search ends and leads as near as it can', () => {
    const finder = finderFor(solidsOf([[64, -1e6, 16, 2e6]]), 10, [8, 8], [200, 8]);
    expect(finder.find(1e9)).toBe(false);
    expect([...finder.next]).toEqual([56, 8]);
  });

  test('a walker arrives in just those mazes that a flood fill crosses', () => {
    const side = 10;
    const mazes = fc.array(fc.constantFrom('.', '.', '.', '#'), { minLength: side * side, maxLength: side * side });
    fc.assert(
      fc.property(mazes, fc.constantFrom(6, 12, 16), (cells, size) => {
        cells[0] = cells[cells.length - 1] = '.';
        const wall = '#'.repeat(side + 2);
        const inner = Array.from({ length: side }, (_, y) => `#${cells.slice(y * side, (y + 1) * side).join('')}#`);
        const rows = [wall, ...inner, wall];
        const flat = rows.join('');
        const flooded = new Set([side + 3]);
        for (const at of flooded)
          for (const step of [1, -1, side + 2, -side - 2]) if (flat[at + step] === '.') flooded.add(at + step);
        const walked = walk(finderFor(solidsOf([], rows), size, [24, 24], [side * 16 + 8, side * 16 + 8]));
        expect(walked < Infinity).toBe(flooded.has(side * (side + 3)));
      }),
      { seed: 5, numRuns: 60 },
    );
  });
});
