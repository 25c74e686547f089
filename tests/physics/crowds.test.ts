import fc from 'fast-check';
import {
  automaton,
  Block,
  Body,
  Box,
  blockBounds,
  Crushed,
  Mind,
  movement,
  Player,
  Position,
  Velocity,
  Walk,
  Weight,
} from 'foxglow';
import { testWorld } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';
import { block, body, eventsDuring, rect, scene } from './scene.js';

describe('blocks that shove crates', () => {
  const orders = [
    [0, 1, 2, 3],
    [3, 2, 1, 0],
    [2, 0, 3, 1],
  ];
  /** Spawns the things in an order, and returns their entities as the things are listed. */
  function spawnIn(order, world, things) {
    const entities = [];
    for (const i of order) entities[i] = world.spawn(things[i]);
    return entities;
  }
  const crate = (x, y) => [body(x, y), Block()];

  test.each([
    ['x', 1, true],
    ['x', -1, true],
    ['y', 1, false],
    ['y', -1, false],
    ['y', -1, true],
  ])('along %s by %i (weight: %s) move the row to a wall, and then crush the first alone', (axis, sign, weighs) => {
    for (const order of orders) {
      const world = scene({ ground: axis === 'x' ? 16 : 999 });
      const at = (pixels) => (axis === 'x' ? [pixels * sign, 0] : [0, pixels * sign]);
      world.spawn(block(...at(100)));
      const things = [16, 32, 48].map((pixels) => [crate(...at(pixels)), weighs ? Weight() : []]);
      const [ram, ...row] = spawnIn(order, world, [[block(0, 0), Velocity({ [axis]: 70 * sign })], ...things]);
      const places = () => row.map((e) => world.get(e, Position)[axis] * sign);
      expect(eventsDuring(world, Crushed, 30)).toEqual([]);
      expect(places()).toEqual([51, 67, 83].map((pixels) => expect.closeTo(pixels, 4)));
      expect(eventsDuring(world, Crushed, 1)).toEqual([{ entity: row[0], block: ram }]);
      expect(places()).toEqual([52, 68, 84].map((pixels) => expect.closeTo(pixels, 0)));
    }
  });

  test('carry a row without parting it', () => {
    for (const order of orders) {
      const world = scene();
      const things = [0, 16, 32].map((x) => [crate(x, 0), Weight()]);
      const [, ...row] = spawnIn(order, world, [[block(0, 16, 64, 8), Velocity({ x: 120 })], ...things]);
      world.step(30);
      expect(row.map((e) => world.get(e, Position).x)).toEqual([60, 76, 92].map((x) => expect.closeTo(x, 4)));
    }
  });

  test('push a row over a hill', () => {
    for (const order of orders) {
      const world = scene({ rows: ['      ab#cd'], ground: 16 });
      const things = [16, 32, 48].map((x) => [crate(x, 0), Weight()]);
      const [, ...row] = spawnIn(order, world, [[block(0, -40, 16, 56), Velocity({ x: 120 })], ...things]);
      expect(eventsDuring(world, Crushed, 100)).toEqual([]);
      expect(row.map((e) => world.get(e, Position))).toEqual(
        [216, 232, 248].map((x) => ({ x: expect.closeTo(x, 4), y: expect.closeTo(0) })),
      );
    }
  });
});

describe('a chaser arrives', () => {
  const automata = { hunt: { states: { chase: { do: 'chase' } } } };
  const walls = ['############', ...Array(6).fill('#          #'), '############'];

  function arrives(rows, blocks, { size, x, y, speed, acceleration }) {
    const systems = [movement, blockBounds, automaton];
    const world = testWorld({ systems, content: { automata }, legend: { '#': { solid: true } }, rows });
    for (const parts of blocks) world.spawn(parts);
    world.spawn(rect(150, 90, 8, 8), Player());
    const e = world.spawn(rect(x, y, size, size), Body(), Walk({ speed, acceleration }), Mind({ automaton: 'hunt' }));
    for (let tick = 0; tick < 900; tick++) {
      world.step();
      if (world.get(e, Position).x + world.get(e, Box).width > 145) return true;
    }
    return false;
  }
  const tenths = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
  const chasers = (...sizes) =>
    fc.record({
      size: fc.constantFrom(...sizes),
      x: tenths(16, 48),
      y: tenths(16, 80),
      speed: tenths(30, 300),
      acceleration: fc.constantFrom(0, 0, 300, 900),
    });

  test('through a door of cells that its box just fits', () => {
    const property = fc.property(chasers(14, 15.5, 16, 32), (chaser) => {
      const isDoor = (row) => row === 2 || (row === 3 && chaser.size > 16);
      const rows = walls.map((line, row) => (isDoor(row) ? line : `${line.slice(0, 5)}#${line.slice(6)}`));
      return arrives(rows, [], chaser);
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });

  test.each([100, 300, 900])(
    'through a door that it skids past at first, with an acceleration of %i',
    (acceleration) => {
      const rows = walls.map((line, row) => (row === 2 ? line : `${line.slice(0, 5)}#${line.slice(6)}`));
      for (const y of [17, 50, 80])
        expect(arrives(rows, [], { size: 10, x: 60, y, speed: 200, acceleration })).toBe(true);
    },
  );

  test('through a gap between blocks that lies off the cells', () => {
    const property = fc.property(chasers(5, 12, 16, 21), tenths(20, 50), fc.constantFrom(0, 3), (chaser, top, spare) =>
      arrives(walls, [block(83, 0, 9, top), block(83, top + chaser.size + spare, 9, 200)], chaser),
    );
    fc.assert(property, { seed: 2, numRuns: 30 });
  });
});
