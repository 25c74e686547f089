import { Box, Crate, crates, crouch, dash, ladders, Position, surfaces, Velocity, wallJump } from 'foxglow';
import { expect, test } from 'vitest';
import { level } from './scene.js';

const hill = ['        ', '@ /#\\   ', '########'];

test('a dash follows a hill up and down', () => {
  const { hold, grounded } = level(dash, hill, { params: { dash: { duration: 0.4 } } });
  for (let tick = 0; tick < 24; tick++) expect(hold(1, 'dash') && grounded()).toBe(true);
  expect(hold(0)).toEqual({ x: expect.closeTo(96), y: 16 });
});

test('it crawls over a hill, and stands up on its side', () => {
  const { world, player, hold } = level(crouch, hill);
  hold(60, 'right', 'down');
  hold(1);
  expect(world.get(player, Box).height).toBe(16);
  expect(hold(130, 'right', 'down').y).toBe(24);
});

test.each([16, 12])('a walker %d px tall pushes a row of crates over a steep hill', (height) => {
  const rows = ['', '     /#\\     #', '@CC /###\\    #', '##############'];
  const { world, hold } = level(crates, rows, { hero: Box({ height }) });
  expect(hold(320, 'right').x).toBeCloseTo(166, 1);
  const places = world.query(Crate).entities.map((e) => world.get(e, Position));
  expect(places).toEqual([176, 192].map((x) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(32) })));
});

test('a slope is no wall to jump off', () => {
  const { world, player, hold } = level(wallJump, ['   /', '  /#', '@/##', '####']);
  for (let tick = 0; tick < 40; tick++) {
    hold(1, 'right', ...(tick % 4 ? [] : ['jump']));
    expect(world.get(player, Velocity).x).toBeGreaterThanOrEqual(0);
  }
});

test('a ladder is climbed from a slope and back, and a belt carries up one', () => {
  const layers = [{ name: 'ropes', rows: ['   ', '  H', '  H', '  H'] }];
  const { hold, move } = level(ladders, ['', '', '', '@ /#', '####'], { scenario: { layers } });
  hold(35, 'right');
  expect(hold(60, 'up').y).toBe(0);
  expect([hold(60, 'down').y, move()]).toEqual([expect.closeTo(35), 'free']);
  const legend = { '/': { slope: [0, 16], conveyor: 30 } };
  const belt = level(surfaces, hill.with(2, '>>######'), { legend }).hold(120);
  expect(belt.y).toBeCloseTo(0);
});
