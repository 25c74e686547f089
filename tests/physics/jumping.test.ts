import { Block, Body, Bumped, Intent, Jump, Jumped, Position, Velocity, Walk } from 'foxglow';
import { describe, expect, test } from 'vitest';
import { block, eventsDuring, held, hero, scene } from './scene.js';

/** The highest that the entity gets above where it is, with jump held for some ticks. */
function jumpHeight(world, e, heldTicks) {
  world.step(1);
  const start = world.get(e, Position).y;
  let height = 0;
  for (let tick = 0; tick < 1 / world.dt; tick++) {
    world.step(1, tick < heldTicks ? held('jump') : {});
    height = Math.max(height, start - world.get(e, Position).y);
  }
  return height;
}

const jumps = (world, ticks, input) => eventsDuring(world, Jumped, ticks, input).length;

test.each([30, 60, 144])('a jump is 50 px high and ends on the ground line, at %i ticks a second', (tickRate) => {
  const world = scene({ ground: 16 }, { tickRate });
  const e = world.spawn(hero(0, 0));
  expect(jumpHeight(world, e, Infinity)).toBeCloseTo(50, 6);
  expect(world.get(e, Position).y).toBe(0);
  expect(world.get(e, Body).grounded).toBe(true);
});

test('letting go early gives a lower jump, unless jumpCut is 1', () => {
  const heightWith = (jumpCut) => {
    const world = scene({ ground: 16 }, { params: { movement: { jumpCut } } });
    return jumpHeight(world, world.spawn(hero(0, 0)), 4);
  };
  expect(heightWith(0.5)).toBeCloseTo(18 + 8);
  expect(heightWith(1)).toBeCloseTo(50);
});

test('a launch that is no jump is not cut short', () => {
  const world = scene({ ground: 16 });
  const e = world.spawn(hero(0, 0), Velocity({ y: -300 }));
  world.step(20);
  expect(world.get(e, Position).y).toBeCloseTo(-50);
});

test.each([
  [0.1, 5, 1],
  [0.1, 6, 0],
  [0, 0, 0],
])('with coyoteTime %f, a press %i ticks after leaving a ledge gives %i jumps', (coyoteTime, late, count) => {
  const world = scene({ rows: ['', '#'] }, { params: { movement: { coyoteTime } } });
  const e = world.spawn(hero(10, 0));
  do world.step(1, held('right'));
  while (world.get(e, Body).grounded);
  world.step(late);
  expect(jumps(world, 3, held('jump'))).toBe(count);
});

test.each([
  [0.1, 6, 1],
  [0.1, 7, 0],
  [0, 1, 0],
])('with jumpBuffer %f, a press %i ticks before landing gives %i jumps', (jumpBuffer, early, count) => {
  const world = scene({ ground: 16 }, { params: { movement: { jumpBuffer } } });
  world.spawn(hero(0, -49));
  world.step(20 - early);
  expect(jumps(world, 120, held('jump'))).toBe(count);
});

test.each([0, 1, 2])('mashing the button gives one jump and %i more in the air', (airJumps) => {
  const world = scene({ ground: 16 });
  world.spawn(hero(0, 0), Jump({ airJumps }));
  let count = 0;
  for (let i = 0; i < 6; i++) count += jumps(world, 1, {}) + jumps(world, 1, held('jump'));
  expect(count).toBe(1 + airJumps);
});

test('what is frozen does not jump', () => {
  const world = scene({ ground: 16 });
  expect(jumpHeight(world, world.spawn(hero(0, 0), Intent({ pace: 0 })), 60)).toBe(0);
});

test('airControl limits steering in the air', () => {
  const world = scene({}, { params: { movement: { airControl: 0.25 } } });
  const e = world.spawn(hero(0, 0), Walk({ acceleration: 100 }));
  world.step(60, held('right'));
  expect(world.get(e, Velocity).x).toBeCloseTo(25);
});

test.each([
  [0, 300, -50],
  [10000, 300, 0],
  [-900, -300, 25],
])('under gravity %i a jump of %i leaves the surface', (strength, speed, y) => {
  const world = scene({}, { params: { gravity: { strength } } });
  world.spawn(block(0, strength < 0 ? -16 : 16));
  const e = world.spawn(hero(0, 0), Jump({ speed }));
  world.step(1);
  expect(jumps(world, 10, held('jump'))).toBe(1);
  expect(world.get(e, Position).y).toBeCloseTo(strength < 0 ? y * 1.5 : y);
});

describe('corners', () => {
  test.each([
    [3, 4, -3],
    [5, 4, 0],
    [3, 0, 0],
  ])('a jump %i px under a corner, with cornerCorrection %i, is moved by %i', (overlap, cornerCorrection, x) => {
    const world = scene({ ground: 16 }, { params: { blockBounds: { cornerCorrection } } });
    world.spawn(block(16 - overlap, -36));
    const e = world.spawn(hero(0, 0));
    expect(jumpHeight(world, e, 60)).toBeCloseTo(x ? 50 : 20);
    expect(world.get(e, Position).x).toBe(x);
  });

  test('a jump is not moved into a wall, nor under another ceiling', () => {
    for (const other of [block(-17, -100, 16, 116), block(-17, -36)]) {
      const world = scene({ ground: 16 });
      world.spawn(block(13, -36));
      world.spawn(other);
      const e = world.spawn(hero(0, 0));
      expect(jumpHeight(world, e, 60)).toBeCloseTo(20);
      expect(world.get(e, Position).x).toBe(0);
    }
  });

  test('a landing on the last pixel of a ledge holds', () => {
    const world = scene({ rows: ['', '#'] });
    const e = world.spawn(hero(15, -30));
    world.step(60);
    expect(world.get(e, Position)).toEqual({ x: 15, y: 0 });
  });

  test.each([
    [6, 11, true],
    [6, 21, true],
    [6, 9, false],
    [0, 15, false],
  ])('with cornerSlide %i, a top-down walker at y %i gets through a door: %s', (cornerSlide, y, passes) => {
    const world = scene({ rows: ['  #', '   ', '  #'] }, { params: { blockBounds: { cornerSlide } } });
    const e = world.spawn(Position({ x: 0, y }), Body(), Walk({ speed: 60 }), Intent({ x: 1 }));
    let before = y;
    for (let tick = 0; tick < 60; tick++) {
      world.step(1);
      expect(Math.abs(world.get(e, Position).y - before)).toBeLessThan(1.001);
      before = world.get(e, Position).y;
    }
    expect(before).toBeCloseTo(passes ? 16 : y);
    expect(world.get(e, Position).x > 48).toBe(passes);
  });
});

describe.each(['tile', 'block'])('a one-way %s', (kind) => {
  function stage(params = {}) {
    const world = scene({ ground: 64, rows: kind === 'tile' ? ['', '', '-'] : [] }, { params });
    if (kind === 'block') world.spawn(block(0, 32), Block({ oneWay: true }));
    return world;
  }

  test('lets a jump through and catches the fall', () => {
    const world = stage();
    const e = world.spawn(hero(0, 48));
    world.step(1);
    expect(eventsDuring(world, Bumped, 60, held('jump'))).toMatchObject([{ normalY: -1 }]);
    expect(world.get(e, Position).y).toBe(16);
  });

  test.each([
    ['downAndJump', ['down', 'jump'], 48],
    ['downAndJump', ['down'], 16],
    ['down', ['down'], 48],
    ['never', ['down', 'jump'], 16],
  ])('with input.drop %s, %j ends at y %i', (drop, actions, y) => {
    const world = stage({ input: { drop } });
    const e = world.spawn(hero(0, 16));
    world.step(1);
    world.step(60, held(...actions));
    expect(world.get(e, Position).y).toBe(y);
  });

  test('down and jump is a plain jump with one foot on solid ground', () => {
    const world = stage();
    world.spawn(block(16, 32));
    world.spawn(hero(4, 16));
    world.step(1);
    expect(jumps(world, 1, held('down', 'jump'))).toBe(1);
  });
});
