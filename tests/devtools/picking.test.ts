import { Box, createWorld, defineGame, Elevation, Position, Sprite } from 'foxglow';
import { expect, test } from 'vitest';
import { entityAt } from '../../src/devtools/overlays/picking.js';

test('a click picks the smallest thing under it, by its box or by where its image is drawn', () => {
  const sprites = { pole: { offset: [0, -20], frames: [Array(24).fill('77')] } };
  const world = createWorld(defineGame({ name: 'pick', systems: [], content: { sprites } }));
  const pole = [Box({ width: 2, height: 4 }), Sprite({ image: 'pole' })];
  const standing = world.spawn(Position({ x: 50, y: 50 }), pole);
  const field = world.spawn(Position(), Box({ width: 100, height: 100 }));
  const flying = world.spawn(Position({ x: 80, y: 50 }), pole, Elevation({ height: 25 }));
  const clicks = [
    [51, 52],
    [51, 31],
    [20, 20],
    [81, 6],
    [200, 0],
  ];
  expect(clicks.map(([x, y]) => entityAt(world, x, y))).toEqual([standing, standing, field, flying, 0]);
});
