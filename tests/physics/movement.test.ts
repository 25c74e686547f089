import {
  Body,
  Fly,
  gravity,
  Intent,
  input,
  movement,
  Path,
  Player,
  Position,
  paths,
  Velocity,
  Walk,
  Weight,
} from 'foxglow';
import { describe, expect, test } from 'vitest';
import { Camera } from '../../src/components/looks/camera.js';
import { block, held, rect, scene } from './scene.js';

const near = (x, y) => ({ x: expect.closeTo(x, 4), y: expect.closeTo(y, 4) });

describe('input', () => {
  test('each player gets their own actions and stick', () => {
    const world = scene({}, { systems: [input] });
    const one = world.spawn(Player());
    const two = world.spawn(Player({ number: 2 }));
    world.step(1, { held: ['left', 'jump', 'fire2', 'down2'], axes: { x2: 0.5, x: -1 } });
    expect(world.get(one, Intent)).toMatchObject({ x: -1, y: 0, jump: true, fire: false });
    expect(world.get(two, Intent)).toMatchObject({ x: 0.5, y: 1, jump: false, fire: true });
    world.step(1, held('jump', 'left', 'right'));
    expect(world.get(one, Intent)).toMatchObject({ x: 0, jump: false, stopJump: false });
  });

  test.each([
    [true, 230, 60],
    [false, 100, 0],
  ])('with followPointer %s, a player ends at %i, %i while the pointer is held', (followPointer, x, y) => {
    const world = scene({}, { params: { input: { followPointer } } });
    const player = world.spawn(rect(100, 0), Player(), Walk({ speed: 120 }));
    world.resource(Camera).x = 200;
    world.step(120, { held: ['pointer'], pointer: { x: 38, y: 68 } });
    const at = world.get(player, Position);
    expect(Math.hypot(at.x - x, at.y - y)).toBeLessThan(1);
    expect(world.get(player, Velocity)).toEqual({ x: 0, y: 0 });
  });
});

describe('movement', () => {
  const alone = () => scene({}, { systems: [movement] });

  test('without blockBounds a body goes through blocks', () => {
    const world = alone();
    world.spawn(block(20, 0));
    const e = world.spawn(Body(), Velocity({ x: 90, y: -3 }));
    world.step(60);
    expect(world.get(e, Position)).toEqual(near(90, -3));
  });

  test('a walker with weight goes only sideways; without, a diagonal is no faster than a straight line', () => {
    const world = alone();
    const parts = [Walk({ speed: 100 }), Intent({ x: -1, y: 1 })];
    const [side, top] = [world.spawn(parts, Weight()), world.spawn(parts)];
    world.step(60);
    expect(world.get(side, Position)).toEqual(near(-100, 0));
    expect(world.get(top, Position)).toEqual(near(-100 * Math.SQRT1_2, 100 * Math.SQRT1_2));
    expect(world.get(side, Intent).facingX).toBe(-1);
  });

  test.each([[[]], [[Weight()]]])('acceleration limits both starting and stopping (%#)', (more) => {
    const world = alone();
    const e = world.spawn(Walk({ speed: 100, acceleration: 200 }), Intent({ x: 1 }), more);
    const speedAfter = (ticks) => {
      world.step(ticks);
      return world.get(e, Velocity).x;
    };
    expect([speedAfter(15), speedAfter(45)]).toEqual([expect.closeTo(50), 100]);
    world.set(e, Intent, { x: 0 });
    expect([speedAfter(15), speedAfter(45)]).toEqual([expect.closeTo(50), 0]);
  });

  test('pace scales speed, and a stagger lets a knock through', () => {
    const world = alone();
    const e = world.spawn(Walk({ speed: 100 }), Velocity({ x: -200 }), Intent({ x: 1, pace: 0.5, stagger: 0.2 }));
    world.step(10);
    expect(world.get(e, Velocity).x).toBe(-200);
    world.step(5);
    expect(world.get(e, Velocity).x).toBe(50);
  });

  test('a flyer steers up, and falls only once it stops flying', () => {
    const world = scene();
    const e = world.spawn(Weight(), Fly({ speed: 30 }), Intent({ y: -1 }));
    world.step(60);
    expect(world.get(e, Position)).toEqual(near(0, -30));
    world.remove(e, Fly);
    world.step(60);
    expect(world.get(e, Position).y).toBeCloseTo(-60 + 450);
  });
});

describe('gravity', () => {
  const cases = [30, 60, 144].flatMap((rate) => [900, 0, -250, 10000].map((strength) => [rate, strength]));
  test.each(cases)('at %i ticks a second, strength %i gives the exact parabola', (tickRate, strength) => {
    const world = scene({}, { systems: [movement, gravity], tickRate, params: { gravity: { strength } } });
    const e = world.spawn(Weight(), Velocity({ y: -300 }));
    const weightless = world.spawn(Position(), Velocity());
    world.step(tickRate * 2);
    expect(world.get(e, Position).y).toBeCloseTo(-600 + strength * 2, 7);
    expect(world.get(e, Velocity).y).toBeCloseTo(-300 + strength * 2, 7);
    expect(world.get(weightless, Position).y).toBe(0);
  });

  test('maxFall caps a fall in either direction, and leaves a faster throw alone', () => {
    const world = scene({}, { systems: [gravity], params: { gravity: { maxFall: 100 } } });
    const all = [[Weight()], [Weight({ scale: -1 })], [Weight(), Velocity({ y: 500 })]].map((parts) =>
      world.spawn(parts),
    );
    world.step(60);
    expect(all.map((e) => world.get(e, Velocity).y)).toEqual([100, -100, 500]);
  });
});

describe('paths', () => {
  function placesEachSecond(values, tickRate = 60) {
    const world = scene({}, { systems: [paths, movement], tickRate });
    const e = world.spawn(Position({ x: 100, y: 0 }), Path({ speed: 30, ...values }));
    return Array.from({ length: 5 }, () => {
      world.step(tickRate);
      const { x, y } = world.get(e, Position);
      return `${+(x - 100).toFixed(6)},${+y.toFixed(6)}`;
    }).join(' ');
  }

  test('a path is followed back and forth, in a loop or once', () => {
    expect(placesEachSecond({ points: '0,0 30,0 30,30' })).toBe('30,0 30,30 30,0 0,0 30,0');
    expect(placesEachSecond({ points: '30,0 30,30 0,30', repeat: 'loop' })).toBe('30,0 30,30 0,30 0,0 30,0');
    expect(placesEachSecond({ points: ' 0, 0\n45 , 0 ', repeat: 'once' })).toBe('30,0 45,0 45,0 45,0 45,0');
  });

  test.each([7, 60, 144])('pauses take as long at %i ticks a second', (tickRate) => {
    expect(placesEachSecond({ points: '45,0', pause: 0.75 }, tickRate)).toBe('30,0 45,0 22.5,0 0,0 15,0');
  });

  test.each([{ points: '' }, { points: '0,0 0,0', repeat: 'loop' }, { points: '9,9', speed: 0 }])(
    '%o stands still',
    (values) => {
      expect(placesEachSecond(values)).toBe('0,0 0,0 0,0 0,0 0,0');
    },
  );

  test.each(['0,0 64', '1,2,3', 'left,up', '4,'])('"%s" is refused', (points) => {
    expect(() => placesEachSecond({ points })).toThrow(/is not a point; write pairs/);
  });
});
