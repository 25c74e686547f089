import { createWorld, hasStatus, Mind, Player, Position, Sound } from 'foxglow';
import { checkDeterminism, collectEvents, monkey, playScript, stepUntil } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { Food, Round, Segment, Snake, Tally } from '../../games/snakes/components.js';
import snakes from '../../games/snakes/game.js';

/** A round without food that has just been counted in. */
function round(scenario, params = {}) {
  const world = createWorld(snakes, { scenario, params: { orchard: { apples: 0, treats: 0 }, ...params } });
  world.step();
  stepUntil(world, () => world.resource(Round).countdown === 0);
  const [first, second] = world.query(Snake).entities;
  const steps = (count, e = first) => {
    const until = world.get(e, Snake).steps + count;
    stepUntil(world, () => world.get(e, Snake).steps === until);
  };
  return { world, first, second, steps };
}

test('it uses neither gravity nor blockBounds', () => {
  expect(snakes.systems.filter(({ name }) => ['gravity', 'blockBounds'].includes(name))).toEqual([]);
});

test('two quick keys make a U-turn, and a snake cannot reverse', () => {
  const { world, first, steps } = round('garden');
  steps(3);
  playScript(world, [
    [1, 'left'],
    [1, 'up'],
    [1, 'left'],
  ]);
  steps(2);
  expect(world.get(first, Position)).toEqual({ x: 50, y: 100 });
});

test('food lengthens a snake, and a chilli speeds it up', () => {
  const { world, first, steps } = round('garden');
  const sounds = collectEvents(world, Sound);
  world.spawn('apple', Position({ x: 50, y: 110 }));
  world.spawn('chilli', Position({ x: 60, y: 110 }));
  steps(10);
  const body = world.query(Segment).entities.filter((e) => world.get(e, Segment).snake === first);
  expect([world.get(first, Snake).length, body.length, hasStatus(world, first, 'fiery')]).toEqual([8, 7, true]);
  expect(sounds.map(({ name }) => name)).toEqual(expect.arrayContaining(['munch', 'sizzle']));
  const before = world.tick;
  steps(10);
  expect(world.tick - before).toBeLessThan(65);
});

test('the hedge ends the round, and the snake becomes windfalls', () => {
  const { world } = round('garden');
  stepUntil(world, () => world.outcome === 'lost', { input: { held: ['down'] } });
  expect([world.resource(Round).reason, world.query(Food).entities.length > 0]).toEqual(['You crashed', true]);
});

test('each of two players has their own keys, and the tally lasts over rounds', () => {
  const { world, first } = round('versus');
  stepUntil(world, () => world.outcome !== 'running', { input: { held: ['down2'] } });
  expect(world.get(first, Snake)).toMatchObject({ headingX: -1, headingY: 0 });
  playScript(world, [[60], [1, 'confirm']]);
  expect([world.scenario, world.outcome, world.resource(Tally).wins]).toEqual(['versus', 'running', { Sunny: 1 }]);
});

test.each([
  [5, ''],
  [6, 'Bluey'],
])('head to head, against a length of 5, one of %i makes the winner "%s"', (length, winner) => {
  const { world, first, second } = round('versus');
  world.set(first, Position, { x: 130, y: 110 });
  world.set(second, Snake, { length });
  stepUntil(world, () => world.outcome !== 'running');
  expect(world.resource(Round).winner).toBe(winner);
});

test('the first to the full length wins', () => {
  const { world } = round('garden', { referee: { length: 10 } });
  world.spawn('pear', Position({ x: 50, y: 110 }));
  stepUntil(world, () => world.outcome !== 'running');
  expect([world.outcome, world.resource(Round).reason]).toEqual(['won', 'The first to grow to 10']);
});

test('computer snakes feed, change their minds and play differently with each seed', () => {
  const runs = [1, 2].map((seed) => {
    const world = createWorld(snakes, { seed });
    const states = new Set();
    for (let second = 0; second < 20; second++) {
      world.step(60);
      for (const e of world.query(Mind).entities) states.add(world.get(e, Mind).state);
    }
    expect(states.size).toBeGreaterThan(4);
    expect(Math.max(...world.query(Snake).entities.map((e) => world.get(e, Snake).length))).toBe(14);
    return world.query(Snake).entities.map((e) => world.get(e, Position));
  });
  expect(runs[0]).not.toEqual(runs[1]);
});

test.each(['garden', 'pond', 'ruins'])('a careful player can win %s', (scenario) => {
  const wins = (seed) => {
    const world = createWorld(snakes, { scenario, seed });
    world.add(world.query(Player).first, Mind({ automaton: 'glutton' }), Snake({ foresight: 40 }));
    stepUntil(world, () => world.outcome !== 'running', { limit: 9000 });
    return world.outcome === 'won';
  };
  expect([1, 2, 3, 4, 5, 6, 7, 8].some(wins)).toBe(true);
});

test('it is deterministic, and under a monkey no two parts of snakes share a cell', () => {
  checkDeterminism(snakes, { ticks: 96, scenario: 'ruins', params: { referee: { beat: 0.1 } } });
  const apart = (world) => {
    const { x, y } = world.store(Position);
    const parts = [...world.query(Snake).entities, ...world.query(Segment).entities];
    return new Set(parts.map((e) => `${x[e]},${y[e]}`)).size === parts.length;
  };
  expect(monkey(snakes, { ticks: 2500, invariants: { apart } })).toBeUndefined();
});
