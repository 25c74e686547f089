import fc from 'fast-check';
import {
  Block,
  Body,
  Box,
  Bumped,
  blockBounds,
  Crushed,
  gravity,
  isSolid,
  movement,
  Path,
  Position,
  Velocity,
  Weight,
} from 'foxglow';
import { describe, expect, test } from 'vitest';
import { block, body, eventsDuring, held, hero, scene } from './scene.js';
import { anyRect } from './support.js';

describe('still blocks', () => {
  test('the nearest block limits a move, and the bump has its normal and speed', () => {
    const world = scene();
    world.spawn(block(216, 0));
    const nearer = world.spawn(block(116, 0));
    const e = world.spawn(body(0, 0, 60_000));
    expect(eventsDuring(world, Bumped, 5)).toEqual([
      { entity: e, block: nearer, normalX: -1, normalY: 0, speed: 60_000 },
    ]);
    expect([world.get(e, Position).x, world.get(e, Velocity).x]).toEqual([100, 0]);
  });

  test.each([
    [1e7, 0, 984, 0],
    [-1e7, 0, -999.5, 0],
    [0, 1e7, 0, 984],
    [0, -1e7, 0, -999.5],
    [1e7, 1e7, 984, 984],
  ])('a body at %i, %i px/s does not pass a wall half a pixel thick', (vx, vy, x, y) => {
    const world = scene();
    for (const at of [-1000, 1000]) {
      world.spawn(block(at, -1000, 0.5, 2000));
      world.spawn(block(-1000, at, 2000, 0.5));
    }
    const e = world.spawn(body(0, 0, vx, vy));
    world.step(2);
    expect(world.get(e, Position)).toEqual({ x, y });
  });

  test('a fast diagonal body lands on a floor, though nothing is in its way along x', () => {
    const world = scene();
    world.spawn(block(-1000, 66, 2000, 1));
    const e = world.spawn(body(0, 0, 6000, 6000));
    world.step(1);
    expect(world.get(e, Position)).toEqual({ x: 100, y: 50 });
  });

  test('at any speed, a body ends where a scan of all blocks, x then y, puts it', () => {
    const speed = fc.tuple(fc.integer({ min: -20, max: 20 }), fc.constantFrom(0, 15, 600, 60_000));
    const anyBody = fc.tuple(anyRect, speed, speed).filter(([rect]) => rect.every((n) => Math.abs(n) < 1e4));
    const scan = (blocks, box, axis, move) => {
      const [side, reach] = [1 - axis, 3 - axis];
      const gaps = blocks
        .filter((other) => other[side] < box[side] + box[reach] && box[side] < other[side] + other[reach])
        .map((other) =>
          move > 0 ? other[axis] - box[axis] - box[axis + 2] : box[axis] - other[axis] - other[axis + 2],
        );
      return Math.sign(move) * Math.min(Math.abs(move), ...gaps.filter((gap) => gap >= 0));
    };
    const property = fc.property(fc.array(anyRect, { maxLength: 20 }), anyBody, (all, [rect, ...speeds]) => {
      const isApart = (other) =>
        [0, 1].some((i) => other[i] >= rect[i] + rect[i + 2] || rect[i] >= other[i] + other[i + 2]);
      const blocks = all.filter(isApart);
      const world = scene();
      for (const [x, y, width, height] of blocks) world.spawn(block(x, y, width, height));
      const [vx, vy] = speeds.map(([count, unit]) => count * unit);
      const box = [...rect];
      const e = world.spawn(body(box[0], box[1], vx, vy), Box({ width: box[2], height: box[3] }));
      world.step(1);
      box[0] += scan(blocks, box, 0, vx / 60);
      box[1] += scan(blocks, box, 1, vy / 60);
      expect(world.get(e, Position)).toEqual({ x: expect.closeTo(box[0], 6), y: expect.closeTo(box[1], 6) });
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('a body that breaks through one block bumps into the next on the very next tick', () => {
    const world = scene();
    const [first, second] = [world.spawn(block(20, 0, 2, 16)), world.spawn(block(25, 0, 2, 16))];
    const e = world.spawn(body(0, 0, 600));
    expect(eventsDuring(world, Bumped, 1)).toMatchObject([{ block: first }]);
    world.despawn(first);
    world.set(e, Velocity, { x: 600 });
    expect(eventsDuring(world, Bumped, 1)).toMatchObject([{ block: second, speed: 600 }]);
  });

  test('a walker neither catches on seams nor lands again at them', () => {
    const world = scene({ layers: [{ name: 'floor', rows: ['#-##'], offset: [73, 0.1 + 0.2] }] });
    for (let i = 0; i < 10; i++) world.spawn(block(i * 7.3, i % 2 ? 0.3 : 0.1 + 0.2, 7.3, 5));
    const e = world.spawn(hero(0, -20), Box({ width: 5.1, height: 13.7 }));
    expect(eventsDuring(world, Bumped, 120, held('right'))).toMatchObject([{ normalY: -1 }]);
    expect(world.get(e, Position).x).toBeCloseTo(120);
  });

  test('a body slides down a wall of tiles that it presses against', () => {
    const world = scene({ rows: Array(9).fill(' #') });
    const e = world.spawn(hero(0, 0));
    expect(eventsDuring(world, Bumped, 30, held('right'))).toMatchObject([{ normalX: -1 }]);
    expect(world.get(e, Position)).toEqual({ x: 0, y: expect.closeTo(112.5) });
  });

  test('a body below the ground line comes up', () => {
    const world = scene({ ground: 100 });
    const buried = world.spawn(body(200, 130), Weight());
    world.step(60);
    expect(world.get(buried, Position).y).toBe(84);
  });

  test('a half tile is half as high, and a layer with parallax is no obstacle', () => {
    const world = scene({ layers: [{ name: 'far', rows: ['', '#'], parallax: [0.5, 1] }], rows: ['', '', '_'] });
    const e = world.spawn(body(0, -10), Weight());
    world.step(60);
    expect(world.get(e, Position).y).toBe(24);
  });

  test('gravity may run before movement', () => {
    const world = scene({ rows: ['', '#'] }, { systems: [gravity, movement, blockBounds] });
    const e = world.spawn(body(0, -10), Weight());
    world.step(120);
    expect(world.get(e, Position).y).toBe(0);
  });

  test('a perfect ball keeps its height, and a duller one comes to rest', () => {
    const world = scene({ ground: 16 });
    const [perfect, dull] = [1, 0.6].map((bounce) => world.spawn(body(0, -50), Weight(), Body({ bounce })));
    world.step(600);
    expect(world.get(perfect, Velocity).y ** 2 / 1800 - world.get(perfect, Position).y).toBeCloseTo(50, 4);
    expect([world.get(dull, Position).y, world.get(dull, Velocity).y]).toEqual([0, 0]);
  });
});

describe('moving blocks', () => {
  const platform = (vx, vy) => [block(-50, 16, 200, 8), Velocity({ x: vx, y: vy })];

  test.each([
    [40, 0],
    [0, 700],
    [0, -700],
    [-3000, 55],
  ])('one going %i, %i carries its rider, who never hops or lands again', (vx, vy) => {
    const world = scene();
    world.spawn(platform(vx, vy));
    const e = world.spawn(hero(0, 0));
    world.step(1);
    for (let tick = 2; tick <= 60; tick++) {
      expect(eventsDuring(world, Bumped, 1)).toEqual([]);
      expect(world.get(e, Body).grounded).toBe(true);
    }
    expect(world.get(e, Position)).toEqual({ x: expect.closeTo(vx), y: expect.closeTo(vy) });
  });

  test('a rider stays put through many turns of a path', () => {
    const world = scene();
    const lift = world.spawn(platform(0, 0), Block({ oneWay: true }), Path({ points: '33,-71 90,12', speed: 170 }));
    const e = world.spawn(hero(0, 0));
    expect(eventsDuring(world, Bumped, 2000)).toHaveLength(1);
    expect(world.get(e, Position).x - world.get(lift, Position).x).toBeCloseTo(50, 6);
  });

  test('it does not carry its rider through a wall, nor drag what has no weight', () => {
    const world = scene({ rows: ['   #'] });
    world.spawn(platform(60, 0));
    const [rider, weightless] = [world.spawn(hero(0, 0)), world.spawn(body(5, 0))];
    expect(eventsDuring(world, Crushed, 60)).toEqual([]);
    expect(world.get(rider, Position)).toEqual({ x: expect.closeTo(32), y: 0 });
    expect(world.get(weightless, Position).x).toBe(5);
  });

  test('a descending one leaves its rider on a ledge', () => {
    const world = scene({ rows: ['', '', '#'] });
    world.spawn(platform(0, 200));
    const e = world.spawn(hero(0, 0));
    world.step(60);
    expect(world.get(e, Position).y).toBe(16);
  });

  test.each([60, 60_000])('one at %i px/s pushes a body to a wall, and reports crushing once', (speed) => {
    const world = scene({ rows: ['   #'] });
    const ram = world.spawn(block(-20, 0, 4, 16), Velocity({ x: speed }));
    const e = world.spawn(body(0, 0));
    expect(eventsDuring(world, Crushed, 90)).toEqual([{ entity: e, block: ram }]);
    expect(world.get(e, Position).x).toBeCloseTo(32);
  });

  test('two that meet crush what is between them', () => {
    const world = scene();
    world.spawn(block(-30, 0), Velocity({ x: 50 }));
    world.spawn(block(40, 0), Velocity({ x: -50 }));
    const e = world.spawn(body(0, 0));
    expect(eventsDuring(world, Crushed, 25)).toMatchObject([{ entity: e }]);
  });

  test.each([
    [false, 1],
    [true, 0],
  ])('a lift with oneWay %s crushes its rider against a ceiling %i times', (oneWay, count) => {
    const world = scene({ ground: 100 });
    world.spawn(block(0, -40));
    world.spawn(platform(0, -60), Block({ oneWay }));
    const e = world.spawn(hero(0, 0));
    expect(eventsDuring(world, Crushed, 120)).toHaveLength(count);
    expect(world.get(e, Position).y).toBe(84);
  });

  test('crates stack, and a lift carries the stack with someone on top', () => {
    const world = scene();
    const lift = world.spawn(platform(0, 0));
    const stack = [world.spawn(hero(0, -90)), ...[-60, -30, -5].map((y) => world.spawn(body(0, y), Weight(), Block()))];
    world.step(60);
    world.set(lift, Velocity, { x: 30, y: -100 });
    expect(eventsDuring(world, Crushed, 60)).toEqual([]);
    expect(stack.map((e) => world.get(e, Position))).toEqual(
      [-148, -132, -116, -100].map((y) => ({ x: expect.closeTo(30), y: expect.closeTo(y) })),
    );
  });
});

describe('what is cached follows the world', () => {
  const floorOf = (world, e) => {
    world.set(e, Position, { x: 0, y: -100 });
    world.step(60);
    return world.get(e, Position).y + 16;
  };

  test('after a block is teleported, resized, replaced or restored', () => {
    const world = scene({ ground: 200 });
    for (let i = 1; i < 40; i++) world.spawn(block(i * 100, 0));
    const floor = world.spawn(block(0, 50));
    const e = world.spawn(body(0, 0), Weight());
    expect(floorOf(world, e)).toBe(50);
    const before = world.snapshot();
    world.store(Position).x[floor] = -500;
    expect(floorOf(world, e)).toBe(200);
    world.store(Box).width[floor] = 600;
    expect(floorOf(world, e)).toBe(50);
    world.despawn(floor);
    expect(world.spawn(block(0, 120))).toBe(floor);
    expect(floorOf(world, e)).toBe(120);
    world.restore(before);
    expect(floorOf(world, e)).toBe(50);
  });

  test('after a tile changes, to a kind not used so far too, and after the scenario does', () => {
    const world = scene({ rows: ['', '#', '', ' '], ground: 200 }, { others: { two: { rows: ['#'] } } });
    const e = world.spawn(body(0, 0), Weight());
    const before = world.snapshot();
    expect(floorOf(world, e)).toBe(16);
    world.layer().set(0, 1, '');
    world.layer().set(0, 3, '_');
    expect(floorOf(world, e)).toBe(56);
    world.goto('two');
    world.step(1);
    expect(floorOf(world, world.spawn(body(0, 0), Weight()))).toBe(0);
    world.restore(before);
    expect(floorOf(world, e)).toBe(16);
  });

  test.each([
    ['its tile is cleared', (world) => world.layer().set(0, 1, '')],
    ['it is teleported', (world, e) => world.set(e, Position, { x: 40 })],
    ['it shrinks', (world, e) => world.set(e, Box, { width: 1 })],
  ])('a body that has long stood still falls when %s', (_, change) => {
    const world = scene({ rows: ['', '#'], ground: 200 });
    const e = world.spawn(body(-8, 0), Weight());
    world.step(30);
    change(world, e);
    world.step(60);
    expect(world.get(e, Position).y).toBe(184);
  });

  test('a body that has long pressed on a block goes on when the block becomes one-way', () => {
    const world = scene({ ground: 16 });
    const wall = world.spawn(block(16, 0));
    const e = world.spawn(hero(0, 0));
    world.step(30, held('right'));
    world.set(wall, Block, { oneWay: true });
    world.step(30, held('right'));
    expect(world.get(e, Position).x).toBeCloseTo(30);
  });

  test('a teleport through a wall is not stopped by it', () => {
    const world = scene({ rows: ['  #'] });
    const e = world.spawn(body(0, 0, 60));
    world.step(1);
    world.set(e, Position, { x: 100 });
    world.step(1);
    expect(world.get(e, Position).x).toBe(101);
  });
});

test('in any room, under any input, nobody enters a wall unless crushed, and a fresh world repeats the run', () => {
  const int = (min, max) => fc.integer({ min, max });
  const rows = fc.array(fc.string({ unit: fc.constantFrom(...'      #-_'), minLength: 10, maxLength: 10 }), {
    minLength: 6,
    maxLength: 6,
  });
  const movers = fc.array(fc.tuple(int(0, 150), int(0, 90), int(-90, 90), int(-90, 90), int(10, 400)), {
    maxLength: 7,
  });
  const script = fc.array(fc.subarray(['left', 'right', 'down', 'jump']), { minLength: 20, maxLength: 20 });
  fc.assert(
    fc.property(rows, movers, script, fc.boolean(), (rows, movers, script, weighs) => {
      const world = scene({ rows, ground: 96 });
      const walls = scene({ rows: rows.map((row) => row.replaceAll('-', ' ')), ground: 96 });
      const solid = movers.map(([x, y, dx, dy, speed]) =>
        world.spawn(block(x, y, 21.3, 7), Path({ points: `${dx},${dy}`, speed })),
      );
      const e = world.spawn(hero(70.1, -14), Box({ width: 11.3, height: 13.9 }));
      if (!weighs) world.remove(e, Weight);
      const start = world.snapshot();
      const boxOf = (entity) => ({ ...world.get(entity, Position), ...world.get(entity, Box) });
      const depth = (a, b) =>
        Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y);
      let crushed = false;
      for (const actions of script) {
        for (let tick = 0; tick < 8; tick++) {
          crushed = eventsDuring(world, Crushed, 1, held(...actions)).length > 0 || crushed;
          if (isSolid(walls, boxOf(e))) throw new Error(`In a wall on tick ${world.tick}`);
          if (!crushed && solid.some((other) => depth(boxOf(e), boxOf(other)) > 1e-5))
            throw new Error(`In a block on tick ${world.tick}`);
        }
      }
      const again = scene({ rows, ground: 96 });
      again.restore(start);
      for (const actions of script) again.step(8, held(...actions));
      expect(again.hash()).toBe(world.hash());
    }),
    { seed: 6, numRuns: 60 },
  );
});
