import { Crate, Position, Swim, surfaces, swimming, Velocity } from 'foxglow';
import { expect, test } from 'vitest';
import { level } from './scene.js';

// biome-ignore format: a map
const pool = [
  ' @     ',
  '       ',
  '#~~~~##',
  '#~~~~##',
  '#~~~~##',
  '#######',
];

test('one who falls in comes up, floats still, swims to the bank and leaps out', () => {
  const { hold, move, grounded } = level(swimming, pool);
  expect(hold(30).y).toBeGreaterThan(28);
  expect(hold(90).y).toBeCloseTo(25);
  expect([hold(70, 'right', 'up'), move()]).toEqual([{ x: 70, y: expect.closeTo(25) }, 'swim']);
  hold(30, 'right', 'jump');
  expect([hold(10).y, grounded(), move()]).toEqual([16, true, 'free']);
});

test('it dives, and a jump under water is a stroke', () => {
  const { world, player, hold } = level(swimming, pool);
  expect(hold(90, 'down').y).toBe(64);
  hold(1, 'jump');
  expect(world.get(player, Velocity).y).toBeCloseTo(-123.3, 1);
});

test('an item grants diving', () => {
  const { hold, give } = level(swimming, pool, { hero: Swim({ item: 'fins' }) });
  expect(hold(90, 'down').y).toBeCloseTo(25);
  give('fins');
  expect(hold(90, 'down').y).toBe(64);
});

test('a current carries a swimmer, and a crate sinks slowly', () => {
  const legend = { '~': { water: true, conveyor: [12, 0] } };
  const { world, hold } = level([swimming, surfaces], pool.with(1, '   C   '), { legend });
  const { x } = hold(30);
  expect(world.get(world.query(Crate).first, Velocity).y).toBe(40);
  expect(hold(30).x).toBeCloseTo(x + 6);
});

test('on ice a walker is slow to start and to stop', () => {
  const { hold } = level(surfaces, ['@', 'iiiiiiii']);
  hold(1);
  expect(hold(30, 'right').x).toBeCloseTo(15.5);
  expect(hold(60).x).toBeCloseTo(30);
});

test('a conveyor carries a walker and a crate, up to a wall', () => {
  const { world, hold } = level(surfaces, ['@ C   #', '>>>>>>#']);
  expect(hold(20).x).toBeCloseTo(10);
  expect(hold(10, 'left').x).toBeCloseTo(5);
  expect(hold(300).x).toBeCloseTo(70);
  expect(world.get(world.query(Crate).first, Position)).toEqual({ x: 80, y: 0 });
});

test('seen from above, a conveyor goes any way, and water slows', () => {
  const legend = { v: { conveyor: [0, 30] } };
  const { hold, move } = level([surfaces, swimming], ['@v  ', '~~~~'], {
    above: true,
    legend,
    hero: Swim({ speed: 30 }),
  });
  hold(14, 'right');
  expect(hold(60).y).toBeCloseTo(8, 0);
  const { x } = hold(10, 'right');
  expect([hold(20, 'right').x, move()]).toEqual([expect.closeTo(x + 10), 'swim']);
});
