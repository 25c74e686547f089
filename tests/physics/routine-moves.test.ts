import fc from 'fast-check';
import { Block, Body, Box, Fly, Intent, Jump, Path, Position, Walk, Weight } from 'foxglow';
import { expect, test } from 'vitest';
import { solidsOf, UPHEAVAL } from '../../src/space/world-solids.js';
import { block, rect, scene } from './scene.js';

const int = (min, max) => fc.integer({ min, max });
const some = (item, length) => fc.array(item, { minLength: length, maxLength: length });
// Edges that coincide, or all but do, are where a shortcut would go wrong.
const place = fc.tuple(int(0, 20), fc.constantFrom(0, 0, 0, 1e-13, 5e-7, 1e-6, 3.3)).map(([n, off]) => n * 8 + off);

const rooms = fc.record({
  rows: some(
    fc.string({ unit: fc.constantFrom(...'                 ##-_/\\abcds7'), minLength: 10, maxLength: 10 }),
    10,
  ),
  blocks: fc.array(fc.tuple(place, place, fc.constantFrom(0.5, 16, 64), fc.boolean(), int(0, 12))),
  isLevel: fc.boolean(),
  bodies: some(fc.tuple(place, place, fc.constantFrom(5.1, 8, 16), int(5, 150), int(0, 9)), 24),
  upsets: some(fc.tuple(int(0, 9), int(0, 99), place), 12),
});

test('skipping routine sweeps changes no bit of the result, whatever happens to the world', () => {
  fc.assert(
    fc.property(rooms, ({ rows, isLevel, blocks, bodies, upsets }) => {
      const [quick, thorough] = [false, true].map((forgets) => {
        const world = scene({ rows: isLevel ? rows.map((row) => row.replace(/[^#_-]/g, ' ')) : rows, ground: 176 });
        const solid = [[0, 176, 16, false, 2], ...blocks].map(([x, y, width, oneWay, kind]) =>
          world.spawn(
            block(x, y, width),
            Block({ oneWay }),
            [Path({ points: '40,-30' }), [Body(), Weight()]][kind] ?? [],
          ),
        );
        const crowd = bodies.map(([x, y, size, speed, kind]) => {
          const weight = [[], Weight({ scale: -1 }), [Weight(), Body({ bounce: 0.5 })]][kind] ?? Weight();
          return world.spawn(rect(x, y, size, size), Jump(), Walk({ speed }), Intent({ x: (speed % 3) - 1 }), weight);
        });
        return upsets.map(([kind, which, value]) => {
          const [e, wall] = [crowd[which % crowd.length], solid[which % solid.length]];
          [
            () => world.set(e, Position, { x: value }),
            () => world.set(e, Box, { height: value / 4 }),
            () => world.add(e, Fly(), Intent({ y: 1 })),
            () => world.set(wall, Position, { y: value }),
            () => world.set(wall, Block, { oneWay: which > 50 }),
            () => world.layer().set(which % 10, Math.floor(which / 10), value > 80 ? '#' : ''),
            () => crowd.map((each) => world.set(each, Intent, { drop: true, jump: each % 2 === 0 })),
            () => crowd.map((each) => world.set(each, Intent, { x: ((each + which) % 3) - 1 })),
            () => world.setParam('gravity.strength', [0, -900, 900, 10000][which % 4]),
            () => crowd.map((each) => world.set(each, Body, { blockedX: 0, blockedY: 0 })),
          ][kind]();
          return Array.from({ length: 4 }, (_, i) => {
            for (let tick = 0; tick < (i ? 7 : 1); tick++) {
              if (forgets) solidsOf(world).drift += UPHEAVAL;
              world.step(1);
            }
            return world.hash();
          });
        });
      });
      expect(quick).toEqual(thorough);
    }),
    { seed: 99, numRuns: 20, endOnFailure: true },
  );
});

test('every body of a crowd that fills several batches lands', () => {
  const world = scene({ ground: 100 }, { capacity: 600 });
  const crowd = Array.from({ length: 600 }, (_, i) => world.spawn(rect(i, i % 50, 8, 8), Body(), Weight()));
  world.step(60);
  expect(new Set(crowd.map((e) => world.get(e, Position).y))).toEqual(new Set([92]));
});
