import { Box, Camera, createWorld, Energy, Goal, Path, Pickup, Player, Position, Score } from 'foxglow';
import { playScript, stepUntil, testWorld } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';
import game from '../../games/fox/game.js';

const LEVELS = ['1-wood', '2-hollow', '3-heights'];
const right = { held: ['right'] };
const foxOf = (world) => world.query(Player).first;

function pressEnter(world) {
  playScript(world, [[45], [1, 'confirm'], [25]]);
}

test('Enter leads from the title through the three levels and the ending, back to the title', () => {
  const world = createWorld(game);
  const seen = [world.scenario];
  for (let screen = 0; screen < 5; screen++) {
    const goal = world.query(Goal).first;
    if (goal) {
      world.set(foxOf(world), Position, world.get(goal, Position));
      stepUntil(world, () => world.outcome === 'won', { limit: 5 });
    }
    pressEnter(world);
    seen.push(world.scenario);
  }
  expect(seen).toEqual(['title', ...LEVELS, 'ending', 'title']);
});

test('a fall leads back to the start, or else to the last lamp, and the fireflies found stay found', () => {
  const world = createWorld(game, { scenario: '3-heights' });
  const start = world.get(foxOf(world), Position);
  const fall = () => {
    world.set(foxOf(world), Position, { y: 2000 });
    stepUntil(world, () => world.outcome === 'lost');
    stepUntil(world, () => world.outcome === 'running');
    return world.get(foxOf(world), Position);
  };
  playScript(world, [[1], [20, 'right'], [22, 'right', 'jump']]);
  const left = world.query(Pickup).entities.length;
  expect(fall()).toEqual(start);
  expect([world.resource(Score).value, world.query(Pickup).entities.length]).toEqual([1, left]);

  world.set(foxOf(world), Position, { x: 726, y: -120 });
  world.step(2);
  expect(fall()).toEqual({ x: 724, y: -120 });
});

describe('the first level', () => {
  test('starts the fox at (0, 0), with room to run as far as the box at 100', () => {
    const world = createWorld(game, { scenario: '1-wood' });
    expect(world.get(foxOf(world), Position)).toEqual({ x: 0, y: 0 });
    world.step(120, right);
    expect(world.get(foxOf(world), Position)).toEqual({ x: 86, y: 0 });
  });

  test.each([
    [900, true],
    [10000, false],
  ])('with gravity at %i, jumping gets the fox past that box: %s', (strength, passes) => {
    const world = createWorld(game, { scenario: '1-wood', params: { gravity: { strength } } });
    for (let jumps = 0; jumps < 6; jumps++)
      playScript(world, [
        [25, 'right', 'jump'],
        [5, 'right'],
      ]);
    expect(world.get(foxOf(world), Position).x > 100).toBe(passes);
  });
});

describe.each(LEVELS)('%s', (scenario) => {
  test.each(['left', 'right'])('keeps the fox at the centre of the screen at its %s end', (direction) => {
    const world = createWorld(game, { scenario });
    const fox = foxOf(world);
    if (direction === 'right') world.set(fox, Position, world.get(world.query(Goal).first, Position));
    world.despawn(world.query(Goal).first);
    const { y, height } = world.scenarioData.bounds;
    for (let tick = 0; tick < 100 && world.get(fox, Position).y < y + height; tick++) {
      world.step(1, { held: [direction] });
      const middle = world.get(fox, Position).x + world.get(fox, Box).width / 2;
      expect(middle - world.resource(Camera).x).toBeCloseTo(160);
    }
  });

  test('is safe for a fox that waits at the start, while its platforms move', () => {
    const world = createWorld(game, { scenario });
    const places = () => world.query(Path).entities.map((e) => JSON.stringify(world.get(e, Position)));
    const before = places();
    world.step(600);
    expect(world.get(foxOf(world), Energy).value).toBe(3);
    expect(before.length).toBeGreaterThan(0);
    expect(places().filter((place) => before.includes(place))).toEqual([]);
  });
});

test.each([
  ['beetle', 3, false],
  ['toad', 3, false],
  ['bat', 3, false],
  ['hedgehog', 2, true],
  ['thorns', 2, true],
])('landing on a %s leaves the fox %i hearts', (type, hearts, survives) => {
  const world = testWorld({ game, rows: [' @', '', ' E', '####'], legend: { '@': 'fox', E: type } });
  world.step(20);
  expect(world.get(foxOf(world), Energy).value).toBe(hearts);
  expect(world.query(Position).entities.some((e) => world.typeOf(e) === type)).toBe(survives);
});
