import fc from 'fast-check';
import {
  Block,
  Body,
  Box,
  Bumped,
  Crushed,
  Intent,
  isSolid,
  Path,
  Player,
  Position,
  Projectile,
  platformer,
  Timer,
  Velocity,
  Weapon,
  Weight,
} from 'foxglow';
import { testWorld } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';
import { block, body, eventsDuring, held, hero, rect, scene } from './scene.js';

const size = (width, height) => Box({ width, height });
const boxOf = (world, e) => ({ ...world.get(e, Position), ...world.get(e, Box) });
const room = ['######', '#    #', '#    #', '#    #', '######'];

describe('a hero that grows keeps its feet on', () => {
  const floors = {
    tiles: () => scene({ rows: ['', '####'] }),
    'the very end of a ledge': () => scene({ layers: [{ name: 'ledge', rows: ['', '##'], offset: [31.5, 0] }] }),
    'a thin block': () => withBlock(block(0, 16, 64, 1)),
    'a moving platform': () => withBlock([block(0, 16, 64, 4), Velocity({ x: 10 })]),
    'a crate': () => withBlock([block(16, 16), Body()]),
  };
  function withBlock(parts) {
    const world = scene();
    world.spawn(parts);
    return world;
  }

  test.each(Object.keys(floors))('%s', (floor) => {
    for (const height of [13, 24, 70]) {
      const world = floors[floor]();
      const e = world.spawn(hero(20, 4), size(12, 12));
      world.step(2);
      world.set(e, Box, { height });
      expect(eventsDuring(world, Bumped, 10)).toEqual([]);
      expect(world.get(e, Position)).toEqual({ x: expect.closeTo(floor.includes('moving') ? 22 : 20), y: 16 - height });
    }
  });

  test.each([24, 60])('the floor of a tunnel too low for its %i px, and walks out of it', (height) => {
    const world = scene({ rows: ['###', '', '########'] });
    const e = world.spawn(hero(8, 20), size(12, 12));
    world.step(2);
    world.set(e, Box, { height });
    world.step(20, held('jump'));
    expect(world.get(e, Position)).toEqual({ x: 8, y: 32 - height });
    world.step(60, held('right'));
    expect(world.get(e, Position)).toEqual({ x: expect.closeTo(68), y: 32 - height });
  });
});

test.each([24, 40, 64])('a hero %i px tall that is placed in the cell above a floor stands on it', (height) => {
  const world = scene({ rows: ['', '###'] });
  const e = world.spawn(hero(0, 0), size(12, height));
  world.step(10);
  expect(world.get(e, Position)).toEqual({ x: 0, y: 16 - height });
});

test.each([
  [-13, 12, -16, 12],
  [30, 12, 40, 12],
  [12, 3, 12, -16],
  [12, 20, 12, 40],
])('a body at %i, %i in a block comes out at %i, %i', (x, y, outX, outY) => {
  const world = scene();
  world.spawn(block(0, 0, 40, 40));
  const e = world.spawn(body(x, y));
  world.step(1);
  expect(world.get(e, Position)).toEqual({ x: outX, y: outY });
});

test('a one-way platform ejects nothing', () => {
  const world = scene({ rows: ['-s'] });
  world.spawn(block(0, 0), Block({ oneWay: true }));
  const e = world.spawn(body(8, -2));
  world.step(5);
  expect(world.get(e, Position)).toEqual({ x: 8, y: -2 });
});

test('a piston that crushes a hero, waits and goes back up leaves it where it was', () => {
  const world = scene({ rows: ['', '###'] });
  world.spawn(block(0, -30, 48, 6), Path({ points: '0,40', pause: 0.2 }));
  const e = world.spawn(hero(16, 0));
  expect(eventsDuring(world, Crushed, 70)).toHaveLength(1);
  expect(world.get(e, Position)).toEqual({ x: 16, y: 0 });
});

test.each([
  [16, 16, -1, -1],
  [68, 52, 1, 1],
])('what a small hero makes in the corner at %i, %i stays in the room', (x, y, aimX, aimY) => {
  for (const aim of [{ aimX }, { aimY }, { aimX, aimY }]) {
    const types = {
      shot: { body: {}, box: { width: 14, height: 14 }, projectile: {} },
      boulder: { body: {}, weight: {}, box: { width: 20, height: 30 } },
    };
    const systems = platformer.filter(({ name }) => name !== 'input');
    const world = testWorld({ systems, content: { types }, legend: { '#': { solid: true } }, rows: room });
    const e = world.spawn(
      rect(x, y, 12, 12),
      Player(),
      Weapon({ shot: 'shot', reload: 9, ...aim }),
      Intent({ fire: true }),
    );
    world.add(e, Timer({ seconds: 0, spawn: 'boulder' }));
    world.step(1);
    expect(world.query(Projectile).entities).toHaveLength(1);
    world.step(3);
    expect(world.query(Projectile).entities).toEqual([]);
    world.step(30);
    expect(world.get(world.query(Weight).first, Position)).toEqual({ x: aimX < 0 ? 16 : 60, y: 34 });
  }
});

test('a body whose centre is in a closed room ends wholly in it, whatever its size, place and speed', () => {
  const int = (min, max) => fc.integer({ min, max });
  const speed = fc.constantFrom(0, 90, -5000, 1e13, -1e20, 1e300);
  const side = fc.oneof(fc.constant(0), int(1, 40));
  const anyBody = fc.tuple(int(17, 79), int(17, 63), side, side, speed, speed, fc.constantFrom(0, 1));
  fc.assert(
    fc.property(fc.array(anyBody, { minLength: 30, maxLength: 30 }), (bodies) => {
      const world = scene({ rows: room });
      const all = bodies.map(([x, y, width, height, vx, vy, bounce]) =>
        world.spawn(body(x - width / 2, y - height / 2, vx, vy), size(width, height), Body({ bounce })),
      );
      world.step(20);
      const isOutside = ({ x, y, width, height }) =>
        !(Math.min(x - 16, y - 16, 80 - x - width, 64 - y - height) > -1e-5);
      expect(all.map((e) => boxOf(world, e)).filter(isOutside)).toEqual([]);
    }),
    { seed: 3, numRuns: 20 },
  );
});

test('a box of no width lands on a seam, slides down a wall, and stays on the floor at its foot', () => {
  const world = scene({ rows: ['  #', '  #', '###'] });
  const [onSeam, atWall] = [16, 32].map((x) => world.spawn(body(x, 1), size(0, 4), Weight()));
  world.step(60);
  expect([onSeam, atWall].map((e) => world.get(e, Position))).toEqual([
    { x: 16, y: 28 },
    { x: 32, y: 28 },
  ]);
});

test('a body that is buried in a hill comes out on top', () => {
  const world = scene({ rows: ['  /#', ' /##', '/###', '####'] });
  const e = world.spawn(hero(22, 24), size(8, 8));
  world.step(20);
  expect(isSolid(world, boxOf(world, e))).toBe(false);
  expect(world.get(e, Body).grounded).toBe(true);
});
