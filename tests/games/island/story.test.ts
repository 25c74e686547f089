import { Energy, hasStatus, Inventory, inflict, Position } from 'foxglow';
import { checkDeterminism, playScript, stepUntil } from 'foxglow/testing';
import { expect, test } from 'vitest';
import game from '../../../games/island/game.js';
import { all, centreOf, click, level, one } from './support.js';

const has = (status) => (world) => hasStatus(world, one(world, 'hero'), status);

test("a blow takes the sword's strength less the crab's armour", () => {
  const world = level(['@c']);
  click(world, centreOf(world, one(world, 'crab')));
  world.step(5);
  expect(world.get(one(world, 'crab'), Energy).value).toBe(1);
});

test('a hero who walks through a fire burns down a hedge of brambles, but no pot', () => {
  const world = level(['@F.%%%%P']);
  stepUntil(world, has('burning'), { input: { held: ['right'] } });
  playScript(world, [[40, 'right']]);
  stepUntil(world, () => all(world, 'bramble').length === 0);
  world.step(120);
  expect(all(world, 'pot')).toHaveLength(1);
  expect(world.get(one(world, 'hero'), Energy).value).toBeCloseTo(8, 0);
});

test("the Gorgon's gaze roots the hero to the spot", () => {
  const world = level(['@...G']);
  stepUntil(world, has('petrified'));
  playScript(world, [[20, 'left']]);
  expect(world.get(one(world, 'hero'), Position)).toEqual({ x: 0, y: 0 });
});

test('a wall keeps her gaze off', () => {
  const world = level(['..#..', '@.#.G', '..#..']);
  expect(() => stepUntil(world, has('petrified'), { limit: 300 })).toThrow('Still false');
});

test('toads poison', () => {
  const world = level(['@..t']);
  stepUntil(world, has('poisoned'));
  expect(world.get(one(world, 'hero'), Energy).value).toBeLessThan(10);
});

test('a glowcap cures poison and makes the hero glow', () => {
  const world = level(['@g']);
  inflict(world, one(world, 'hero'), 'poisoned');
  stepUntil(world, has('glowing'), { input: { held: ['right'] } });
  expect(has('poisoned')(world)).toBe(false);
});

test('the door holds until the hero brings the key', () => {
  const world = level(['K.@.D']);
  playScript(world, [[60, 'right']]);
  expect(world.get(one(world, 'hero'), Position).x).toBeCloseTo(70);
  stepUntil(world, () => world.resource(Inventory).items.key, { input: { held: ['left'] } });
  playScript(world, [[90, 'right']]);
  expect(world.get(one(world, 'hero'), Position).x).toBeGreaterThan(100);
});

test('no system keeps hidden state', () => {
  expect(() => checkDeterminism(game, { scenario: 'cave', ticks: 240 })).not.toThrow();
});
