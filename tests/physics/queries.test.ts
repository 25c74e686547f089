import {
  Block,
  Body,
  canSee,
  castRay,
  defineSystem,
  Intent,
  isSolid,
  limits,
  nextStep,
  overlapping,
  Position,
  Walk,
} from 'foxglow';
import { expect, test } from 'vitest';
import { block, body, physics, rect, scene } from './scene.js';

test('in each direction the nearest block is the limit', () => {
  const world = scene({ ground: 16 });
  const fox = world.spawn(body(0, 0));
  world.spawn(block(216, 0));
  expect(limits(world, fox)).toEqual({ left: Infinity, right: 200, up: Infinity, down: 0 });
  world.spawn(block(116, 0));
  world.spawn(block(-1e6, -56, 2e6, 16));
  world.spawn(block(-30, 0), Block({ oneWay: true }));
  expect(limits(world, fox)).toEqual({ left: Infinity, right: 100, up: 40, down: 0 });
});

test('a system sees a block where the system before it put it', () => {
  const seen = [];
  const look = (name) => defineSystem({ name, update: (world) => void seen.push(limits(world, 1).right) });
  const shove = defineSystem({ name: 'shove', update: (world) => world.set(2, Position, { x: 50 + world.tick }) });
  const world = scene({}, { systems: [look('first'), shove, look('second')] });
  world.spawn(rect(0, 0));
  world.spawn(block(26, 0));
  world.step(2);
  expect(seen).toEqual([10, 34, 34, 35]);
});

test('a ray tells where it hit what', () => {
  const world = scene({ ground: 100, rows: ['', '', '-'] });
  const wall = world.spawn(block(30, -100, 5, 150));
  const from = { x: 0, y: 0 };
  expect(castRay(world, from, { x: 60, y: -80 })).toEqual({
    x: 30,
    y: -40,
    distance: 50,
    normalX: -1,
    normalY: 0,
    block: wall,
  });
  expect(castRay(world, from, { x: 0, y: 1e9 })).toMatchObject({ y: 32, normalY: -1, block: 0 });
  expect(castRay(world, { x: 8, y: 90 }, from)).toBeUndefined();
  expect(castRay(world, { x: 8, y: 90 }, { x: -500, y: 110 })).toMatchObject({ y: 100 });
  expect(() => castRay(world, from, { x: Infinity, y: 0 })).toThrow(/finite/);
});

test('walls hide, while one-way platforms and the two entities themselves do not', () => {
  const world = scene({ rows: ['  #', '-'] });
  const [eye, hidden, below] = [block(0, 0), rect(64, 0), block(0, 48)].map((parts) => world.spawn(parts));
  expect([canSee(world, eye, hidden), canSee(world, eye, below), canSee(world, below, eye)]).toEqual([
    false,
    true,
    true,
  ]);
  expect(canSee(world, eye, 0)).toBe(false);
});

test('a rectangle or a point is solid where it overlaps, not where it touches', () => {
  const world = scene({ rows: ['##', '_'] });
  const solidAt = (x, y, size) => isSolid(world, { x, y, width: size, height: size });
  expect([solidAt(0, 16, 8), solidAt(0, 17, 8), solidAt(16, 8, 0), solidAt(32, 8, 0)]).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test('overlapping lists the boxes in a rectangle', () => {
  const world = scene();
  const [a, , c] = [rect(0, 0), rect(20, 0), block(5, 5)].map((parts) => world.spawn(parts));
  const area = { x: 10, y: 10, width: 10, height: 10 };
  expect(overlapping(world, area)).toEqual([a, c]);
  expect(overlapping(world, area, world.query(Block))).toEqual([c]);
});

test('a walker that follows nextStep gets round tiles and blocks, on cells of any size and offset', () => {
  const goal = { x: 3 + 130, y: -7 + 30 };
  const follow = defineSystem({
    name: 'follow',
    update(world) {
      const { x, y } = world.get(1, Position);
      const step = nextStep(world, 1, goal);
      world.set(1, Intent, { x: step.x - x - 9, y: step.y - y - 9 });
    },
  });
  const rows = ['########', '#  #   #', '#  # # #', '#    # #', '########'];
  const world = scene({ layers: [{ name: 'maze', rows, cell: 20, offset: [3, -7] }] }, { systems: [follow, physics] });
  const e = world.spawn(rect(24, 14, 18, 18), Body(), Walk({ speed: 60 }));
  const door = world.spawn(block(83, 35, 20, 2));
  expect(nextStep(world, e, goal).found).toBe(false);
  world.despawn(door);
  world.step(200);
  expect(world.get(e, Position)).toEqual({ x: expect.closeTo(goal.x - 9), y: expect.closeTo(goal.y - 9) });
});
