import fc from 'fast-check';
import {
  Box,
  Camera,
  createWorld,
  ease,
  Persistent,
  Position,
  Sprite,
  Tween,
  TweenEnded,
  tweens,
  tweensOf,
} from 'foxglow';
import { testWorld } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { EASINGS } from '../../src/rules/easing.js';

import { carryState } from '../../src/saves/carry.js';

const TICK = 1 / 60;
const bob = { by: { position: { y: -4 } }, seconds: 2 * TICK, yoyo: true, repeat: 'forever' };

function scene() {
  const world = testWorld({ systems: [tweens], content: { tweens: { bob, drift: { by: { position: { x: 30 } } } } } });
  const e = world.spawn(Position(), Sprite());
  const trace = (ticks, key = 'x') =>
    Array.from({ length: ticks }, () => {
      world.step();
      return world.get(e, Position)[key];
    });
  return { world, e, trace, ...tweensOf(world) };
}

test('a tween waits for its delay, lands exactly, and says so once', () => {
  const { world, e, start, trace, isPlaying } = scene();
  expect(start(e, { to: Position({ x: 0.3 }), seconds: 2 * TICK, delay: TICK, name: 'slide' })).toBe(3);
  expect(trace(3)).toEqual([0, 0.15, 0.3]);
  expect(world.events(TweenEnded).list).toEqual([{ entity: e, name: 'slide' }]);
  world.step();
  expect([world.events(TweenEnded).list, isPlaying(e)]).toEqual([[], false]);
});

test('each move of a sequence begins where the last left off, and a yo-yo plays them backward', () => {
  const { e, start, trace } = scene();
  const sequence = [{ to: Position({ x: 4 }) }, { by: Position({ x: 6 }), delay: TICK }];
  start(e, { sequence, seconds: 2 * TICK, yoyo: true, repeat: 1 });
  const round = [2, 4, 4, 7, 10, 7, 4, 4, 2, 0];
  expect(trace(21)).toEqual([...round, ...round, 0]);
});

test('a repeat puts back every field of the sequence', () => {
  const { e, start, trace } = scene();
  start(e, { sequence: [{ by: Position({ y: 1 }) }, { by: Position({ x: 1 }) }], seconds: TICK, repeat: 1 });
  expect(trace(5)).toEqual([0, 1, 0, 1, 1]);
});

test('several play at once on one entity, and can be stopped apart', () => {
  const { world, e, trace, stop } = scene();
  world.add(e, Tween({ play: 'bob drift' }));
  expect(trace(5, 'y')).toEqual([-2, -4, -2, 0, -2]);
  stop(e, 'bob');
  world.step(40);
  expect(world.get(e, Position)).toEqual({ x: 30, y: -2 });
});

test('what comes `from` a value shows it at once, and goes back to its own', () => {
  const { world, e, start } = scene();
  start(e, { from: Sprite({ opacity: 0 }), delay: 1 });
  expect(world.get(e, Sprite).opacity).toBe(0);
  world.step(90);
  expect(world.get(e, Sprite).opacity).toBe(1);
});

test('a named yo-yo that is started again does not drift', () => {
  const { world, e, start } = scene();
  for (let again = 0; again < 3; again++, world.step(7)) start(e, { name: 'hop', by: Position({ y: -9 }), yoyo: true });
  world.step(60);
  expect(world.get(e, Position).y).toBe(0);
});

test('whole numbers are rounded and never wrap, and a resource can be tweened', () => {
  const { world, e, start } = scene();
  world.resource(Camera);
  start(e, { to: Sprite({ layer: 127 }), ease: 'backOut' });
  start(0, { to: { camera: { zoom: 3 } } });
  world.step(15);
  expect([world.get(e, Sprite).layer, world.resource(Camera).zoom]).toEqual([127, 2]);
});

test('a tween ends with its entity, leaves the next of that id alone, and travels with a persistent one', () => {
  const { world, e, start } = scene();
  start(e, 'drift');
  world.despawn(e);
  expect(world.spawn(Position(), Persistent())).toBe(e);
  start(e, { by: Position({ y: 30 }) });
  world.goto('test');
  world.step(30);
  expect(world.get(e, Position)).toEqual({ x: 0, y: 30 });
});

test('a snapshot in the middle of a tween goes on the same in another world', () => {
  const { world, e, start } = scene();
  start(e, { by: Position({ x: 9 }), ease: 'elasticInOut', yoyo: true, repeat: 2 });
  world.step(41);
  const other = createWorld(world.game);
  other.restore(world.snapshot());
  for (const one of [world, other]) one.step(50);
  expect(other.hash()).toBe(world.hash());
  expect(other.get(e, Position).x).not.toBe(0);
});

test('a tween of the content follows a reload, also in a field that is new', () => {
  const { world, e, start } = scene();
  start(e, 'bob');
  world.step();
  const edited = { ...world.content, tweens: { bob: { ...bob, by: { position: { x: 2, y: -8 } } } } };
  const other = createWorld({ ...world.game, content: edited });
  other.store(Sprite);
  carryState(world, other);
  other.step(5);
  expect(other.get(e, Position)).toEqual({ x: 2, y: -8 });
});

test('easings have their usual values, and no jumps', () => {
  const at = (name, share) => +ease(name, share).toFixed(4);
  expect(
    ['quadIn', 'cubicOut', 'sineIn', 'expoIn', 'circOut', 'backIn', 'elasticOut', 'bounceOut'].map((name) =>
      at(name, 0.5),
    ),
  ).toEqual([0.25, 0.875, 0.2929, 0.0313, 0.866, -0.0877, 1.0156, 0.7656]);
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(EASINGS)), fc.integer({ min: -1, max: 1000 }), (name, step) => {
      expect(Math.abs(ease(name, (step + 1) / 1000) - ease(name, step / 1000))).toBeLessThan(0.05);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ['bobb', 'did you mean "bob"'],
  [{ to: { position: { z: 1 } } }, 'number in "position"'],
  [{ to: Sprite({ hidden: true }) }, 'finite numbers'],
  [{ by: Box({ width: 1 }) }, 'lacks; add it first'],
  [{ to: { positon: { x: 1 } } }, 'did you mean "position"'],
  [{ to: Position({ x: 1 }), ease: 'quadout' }, 'did you mean "quadOut"'],
  [{ to: Position({ x: 1 }), repeat: -1 }, '"forever"'],
])('%j is refused as it starts', (tween, message) => {
  const { world, e, start } = scene();
  world.store(Box);
  expect(() => start(e, tween)).toThrow(message);
});
