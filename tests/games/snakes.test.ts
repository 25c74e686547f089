import { readFileSync } from 'node:fs';
import { createWorld, hasStatus, loadWorld, Mind, menusOf, Player, Position, Sound, saveWorld } from 'foxglow';
import { badLink, checkDeterminism, collectEvents, monkey, playScript, stepUntil, testMatch } from 'foxglow/testing';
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

test('three play rounds online until one has the match, and a rematch starts from nothing', () => {
  const params = { referee: { players: 3, rounds: 2, beat: 0.1 }, stride: { speed: 30 }, flow: { delay: 0 } };
  const { peers, step } = testMatch(snakes, {
    players: 3,
    scenario: 'online',
    params,
    link: badLink({ latency: [30, 60] }),
  });
  const { world } = peers[2];
  const tallies = new Set();
  step(150, (player, call) => {
    tallies.add(`${world.resource(Tally).wins.Sunny ?? 0} in ${world.resource(Round).rivals.length || 3}`);
    return { held: call % 4 ? [] : player === 1 ? ['confirm'] : ['left'] };
  });
  expect([...tallies]).toEqual(['0 in 3', '1 in 3', '2 in 3']);
  expect(world.resource(Tally).wins.Sunny ?? 0).toBeLessThan(2);
  expect(peers.map(({ status, desync }) => [status, desync])).toEqual(Array(3).fill(['playing', undefined]));
});

test('the pause menu leads back to the title, whose menu is open', () => {
  const { world } = round('garden');
  playScript(
    world,
    ['cancel', 'up', 'confirm', 'left', 'confirm'].flatMap((action) => [[1, action], [2]]),
  );
  expect([world.scenario, menusOf(world).view().name]).toEqual(['title', 'titleMenu']);
});

test.each(['title', 'garden', 'pond', 'ruins', 'versus'])(
  "the first release's save from %s opens and plays on",
  (name) => {
    const text = readFileSync(`tests/compatibility/fixtures/releases/fde12e6/snakes/${name}.save.json`, 'utf8');
    const world = createWorld(snakes);
    loadWorld(world, text);
    expect(JSON.parse(saveWorld(world)).resources.tally).toEqual(JSON.parse(text).resources.tally);
    expect(menusOf(world).isOpen()).toBe(false);
    world.step(30);
  },
);

test("a save from the first release's title has today's menu in place of its items", () => {
  const save = { ...JSON.parse(saveWorld(createWorld(snakes))), gameVersion: 1 };
  save.entities[9] = { kind: { name: 'choice' }, menuItem: { label: 'Two players', to: 'versus' } };
  save.resources = { menu: { selected: 1, pointerX: 0, pointerY: 0 } };
  const world = createWorld(snakes, { scenario: 'pond' });
  loadWorld(world, JSON.stringify(save));
  playScript(world, [[1], [1, 'confirm']]);
  expect(world.scenario).toBe('garden');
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
