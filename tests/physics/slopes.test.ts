import fc from 'fast-check';
import {
  automaton,
  Block,
  Body,
  Box,
  Bumped,
  Crushed,
  canSee,
  castRay,
  Fly,
  Intent,
  isSolid,
  Jump,
  limits,
  Mind,
  Patrol,
  Player,
  Position,
  patrols,
  Velocity,
  Walk,
  Weight,
} from 'foxglow';
import { testWorld } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';
import { block, body, eventsDuring, held, hero, physics, rect, scene } from './scene.js';

const int = (min, max) => fc.integer({ min, max });
const boxOf = (world, e) => ({ ...world.get(e, Position), ...world.get(e, Box) });
const near = (x, y) => ({ x: expect.closeTo(x, 5), y: expect.closeTo(y, 5) });
const ROWS = 40;

/** A level whose floor has these heights at the edges of its columns, in tiles that are solid, one-way or upside down. */
function hills(heights, sort = 'solid') {
  const legend = { '#': { solid: true } };
  const rows = Array.from({ length: ROWS }, () => []);
  heights.slice(1).forEach((right, column) => {
    const level = Math.floor(Math.min(heights[column], right) / 16);
    const slope = [heights[column] - level * 16, right - level * 16];
    const character = String.fromCodePoint(0x100 + column);
    legend[character] = sort === 'oneWay' ? { oneWay: true, slope } : { solid: true, slope };
    if (sort === 'ceiling') legend[character] = { slope: slope.map((height) => 16 - height), ceiling: true };
    const filling = sort === 'oneWay' ? ' ' : '#';
    rows.forEach((row, i) => {
      const above = (sort === 'ceiling' ? i : ROWS - 1 - i) - level;
      row.push(above > 0 ? ' ' : above < 0 ? filling : character);
    });
  });
  return { legend, rows: rows.map((row) => row.join('')) };
}

/** The greatest height of that floor from one x to another. */
function highest(heights, from, to) {
  const at = (x) => heights[x >> 4] + (heights[(x >> 4) + 1] - heights[x >> 4]) * (x / 16 - (x >> 4));
  return Math.max(at(from), at(to), ...heights.filter((_, i) => i * 16 > from && i * 16 < to));
}

const anyHills = fc
  .array(fc.constantFrom(0, 1, -1, 16 / 3, -16 / 3, 8, -8, 16, -16, 40, -40), { minLength: 6, maxLength: 6 })
  .map((steps) => {
    const heights = [304];
    for (const step of [0, 0, 0, 0, ...steps, 0, 0, 0, 0, 0]) heights.push(heights.at(-1) + step);
    return heights;
  });

test('a walker of any width crosses any hills both ways at its pace, on the surface, and rests anywhere', () => {
  const walkers = fc.array(fc.tuple(fc.constantFrom(0.5, 5.3, 12, 16, 40), int(40, 300)), {
    minLength: 4,
    maxLength: 4,
  });
  const sorts = fc.constantFrom('solid', 'solid', 'oneWay', 'ceiling');
  const property = fc.property(
    anyHills,
    walkers,
    sorts,
    fc.constantFrom(30, 60),
    (heights, walkers, sort, tickRate) => {
      const world = scene(hills(heights, sort), { tickRate });
      const down = sort === 'ceiling' ? -1 : 1;
      const yOf = (x, width) =>
        down > 0 ? ROWS * 16 - highest(heights, x, x + width) - 14 : highest(heights, x, x + width);
      for (const [width, speed] of walkers) {
        const e = world.spawn(rect(12, yOf(12, width), width, 14), Body(), Weight({ scale: down }), Walk({ speed }));
        const [position, state] = [world.store(Position), world.store(Body)];
        world.step(1);
        const step = (way) => {
          const x = position.x[e] + (way * speed) / tickRate;
          world.store(Intent).x[e] = way;
          world.step(1);
          const isOnCourse = Math.abs(position.x[e] - x) + Math.abs(position.y[e] - yOf(x, width)) < 1e-4;
          if (!isOnCourse || !state.grounded[e] || world.events(Bumped).list.length > 0) {
            throw new Error(`${width} px wide, bound for ${x}, ${yOf(x, width)}: ${JSON.stringify(boxOf(world, e))}`);
          }
        };
        while (position.x[e] < 170) step(1);
        while (position.x[e] > 100) step(-1);
        step(0);
        const rest = world.get(e, Position);
        for (let i = 0; i < 5; i++) step(0);
        expect(world.get(e, Position)).toEqual(rest);
        while (position.x[e] > 20) step(-1);
        world.despawn(e);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('among any slopes, at any speed, nothing enters a solid or leaves a closed room', () => {
  const line = fc.string({ unit: fc.constantFrom(...'         #/\\abF7s-'), minLength: 8, maxLength: 8 });
  const speed = fc.tuple(int(-9, 9), fc.constantFrom(10, 100, 1e4)).map(([count, unit]) => count * unit);
  const anyBody = fc.tuple(int(0, 4), fc.constantFrom(3, 11.3, 16), speed, speed);
  const lists = [fc.array(line, { minLength: 5, maxLength: 5 }), fc.array(anyBody, { minLength: 12, maxLength: 12 })];
  const property = fc.property(...lists, (lines, bodies) => {
    const rows = ['##########', '#        #', ...lines.map((line) => `#${line}#`), '##########'];
    const world = scene({ rows });
    const walls = scene({ rows: rows.map((row) => row.replace(/[s-]/g, ' ')) });
    const all = bodies.map(([kind, size, x, y], i) => {
      const steered = (Move) => [Move({ speed: Math.abs(x) }), Intent({ x: Math.sign(x), y: Math.sign(y) })];
      const parts = [[], Weight(), [Weight(), Body({ bounce: 0.9 })], [Weight(), Jump(), steered(Walk)], steered(Fly)];
      return world.spawn(body(16 + i * 10, 16, x, y), Box({ width: size, height: size }), parts[kind]);
    });
    for (let tick = 0; tick < 80; tick++) {
      for (const e of tick % 20 ? [] : world.query(Intent).entities) {
        world.set(e, Intent, { x: -world.get(e, Intent).x, jump: true, drop: tick === 40 });
      }
      world.step(1);
      for (const box of all.map((e) => boxOf(world, e))) {
        const isInRoom = box.x > 15 && box.x < 144 && box.y > 15 && box.y < 112;
        if (!isInRoom || isSolid(walls, box)) throw new Error(`On tick ${tick}: ${JSON.stringify(box)}`);
      }
    }
  });
  fc.assert(property, { seed: 2, numRuns: 40 });
});

describe('on a slope', () => {
  const ramp = ['   /#', '  /##', ' /###', '#####'];

  test.each([[[]], [['right']]])('a jump with %j held is as high as on the flat, and lands once', (keys) => {
    const world = scene({ rows: ramp.map((row) => row + '#'.repeat(9)) });
    const e = world.spawn(hero(16, 16));
    world.step(2);
    const ys = [];
    const bumps = Array.from({ length: 60 }, () => {
      ys.push(world.get(e, Position).y);
      return eventsDuring(world, Bumped, 1, held('jump', ...keys));
    });
    expect(16 - Math.min(...ys)).toBeCloseTo(50, 5);
    expect(bumps.flat()).toMatchObject([{ normalX: 0, normalY: -1 }]);
  });

  test('a walker stops at a wall or under a roof, and falls from the top of a ramp', () => {
    const endOf = (rows) => {
      const world = scene({ rows, ground: 32 });
      const e = world.spawn(hero(0, 16), Box({ width: 8, height: 8 }));
      const grounded = Array.from({ length: 60 }, () => {
        world.step(1, held('right'));
        return world.get(e, Body).grounded;
      });
      return { ...world.get(e, Position), blockedX: world.get(e, Body).blockedX, fell: grounded.includes(false, 20) };
    };
    expect(endOf(['   #', '  /#'])).toEqual({ ...near(40, 8), blockedX: 1, fell: false });
    expect(endOf(['  ##', '  /#'])).toEqual({ ...near(32, 16), blockedX: 1, fell: false });
    expect(endOf(['', '  /'])).toMatchObject({ x: expect.closeTo(60), fell: true });
  });

  test('a shot is stopped, and a ball glances off', () => {
    const world = scene({ rows: ramp });
    const shot = world.spawn(body(-100, 4, 1e6));
    const ball = world.spawn(body(24, -100, 0, 600), Body({ bounce: 1 }));
    expect(eventsDuring(world, Bumped, 20)).toMatchObject([{ entity: shot, normalX: -1 }, { entity: ball }]);
    expect(world.get(shot, Position)).toEqual(near(28, 4));
    expect(world.get(ball, Velocity)).toEqual(near(-600, 0));
  });

  test('a flyer slides along a ceiling, by the share of its move that lies along it', () => {
    const world = scene({ rows: ['7##', ' 7#', '  7'] });
    const e = world.spawn(rect(0, 8, 8, 8), Body(), Fly({ speed: 60 }), Intent({ x: 1 }));
    world.step(40);
    expect(world.get(e, Position)).toEqual(near(20, 28));
  });

  test('limits, isSolid, rays and sight find the slant', () => {
    const world = scene({ rows: ramp });
    const e = world.spawn(rect(20, 10, 8, 8));
    expect(limits(world, e)).toEqual({ left: Infinity, right: 18, up: Infinity, down: 18 });
    expect([23, 25].map((y) => isSolid(world, { x: 40, y, width: 0, height: 0 }))).toEqual([false, true]);
    const normal = { normalX: expect.closeTo(-Math.SQRT1_2), normalY: expect.closeTo(-Math.SQRT1_2) };
    expect(castRay(world, { x: 0, y: 20 }, { x: 99, y: 20 })).toMatchObject({ ...near(44, 20), ...normal });
    expect(castRay(world, { x: 0, y: 0 }, { x: 99, y: 99 })).toMatchObject(near(32, 32));
    const [low, high] = [rect(16, 42, 4, 4), rect(56, 2, 4, 4)].map((parts) => world.spawn(parts));
    expect(canSee(world, low, high)).toBe(true);
  });

  test('a ray from the sky meets any hills at their surface', () => {
    const property = fc.property(anyHills, fc.constantFrom('solid', 'oneWay'), (heights, sort) => {
      const world = scene(hills(heights, sort));
      for (let x = 40; x < 200; x += 4) {
        const y = ROWS * 16 - highest(heights, x, x);
        for (const lean of [0, 7, -13]) {
          const hit = castRay(world, { x: x - lean, y: y - 90 }, { x: x + lean, y: y + 90 });
          if (!(Math.hypot(hit?.x - x, hit?.y - y) < 1e-4)) throw new Error(`${x}, ${lean}: ${JSON.stringify(hit)}`);
        }
      }
    });
    fc.assert(property, { seed: 3, numRuns: 20 });
  });

  test('a platform that carries its rider into it leaves the rider there', () => {
    const world = scene({ rows: ramp });
    world.spawn(block(-40, 40, 40, 4), Block({ oneWay: true }), Velocity({ x: 60 }));
    const e = world.spawn(hero(-20, 24));
    expect(eventsDuring(world, Crushed, 90)).toEqual([]);
    expect(limits(world, e)).toMatchObject({ right: 0, down: 0 });
  });

  test.each([
    ['patrol', [Patrol()]],
    ['automaton', [Mind({ automaton: 'pace' })]],
  ])('a monster with %s walks over hills and turns only at the ledges', (_, parts) => {
    const world = testWorld({
      systems: [...physics, patrols, automaton],
      content: { automata: { pace: { states: { walk: { do: 'patrol' } } } } },
      ...hills([20, 20, 36, 76, 60, 52, 20, 28, 12]),
    });
    const e = world.spawn(rect(2, ROWS * 16 - 32, 12, 12), Body(), Weight(), Walk({ speed: 60 }), parts);
    const xs = Array.from({ length: 300 }, () => {
      world.step(1);
      return world.get(e, Position).x;
    });
    expect(Math.max(...xs)).toBeCloseTo(116, -0.5);
    expect(Math.min(...xs.slice(150))).toBeCloseTo(0, -0.5);
  });

  test('a chaser follows its target over a hill without a jump', () => {
    const world = testWorld({
      systems: [...physics, automaton],
      content: { automata: { hunt: { states: { chase: { do: 'chase' } } } } },
      ...hills([20, 20, 36, 76, 60, 44, 20, 20]),
    });
    world.spawn(rect(100, ROWS * 16 - 100, 12, 12), Player());
    const parts = [Weight(), Jump(), Walk({ speed: 60 }), Mind({ automaton: 'hunt' })];
    const e = world.spawn(rect(2, ROWS * 16 - 32, 12, 12), parts);
    expect(eventsDuring(world, Bumped, 120)).toHaveLength(1);
    expect(world.get(e, Position).x).toBeGreaterThan(97);
  });
});

describe('one-way stairs', () => {
  const stairs = () => scene({ rows: ['   s-', '  s', ' s'], ground: 48 });

  test('are passed from behind, and jumped up through', () => {
    const world = stairs();
    const e = world.spawn(hero(70, 32));
    world.step(46, held('left'));
    expect(world.get(e, Position)).toEqual(near(24, 32));
    world.step(60, held('jump'));
    expect(world.get(e, Position)).toEqual(near(24, 8));
  });

  test('are climbed from their foot, and dropped through all the way', () => {
    const world = stairs();
    const e = world.spawn(hero(0, 32));
    world.step(24, held('right'));
    expect(world.get(e, Position)).toEqual(near(24, 8));
    world.step(1, held('down', 'jump'));
    world.step(30);
    expect(world.get(e, Position)).toEqual(near(24, 32));
  });
});
