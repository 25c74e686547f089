import {
  Body,
  Box,
  createWorld,
  defineGame,
  Energy,
  Harm,
  hasStatus,
  Jump,
  Mind,
  Patrol,
  Pickup,
  Player,
  Position,
  Projectile,
  platformer,
  Score,
  Sprite,
  saveProfile,
  Timer,
  Velocity,
  Walk,
  Weight,
} from 'foxglow';
import { checkDeterminism, monkey, playScript, solve, stepUntil } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';
import breakout from '../../games/examples/breakout.js';
import shooter from '../../games/examples/shooter.js';
import sokoban from '../../games/examples/sokoban.js';
import tiny from '../../games/examples/tiny.js';
import { playableScenarios } from '../../src/world/definition/game.js';
import { centreOf, drag, pick, viewOf } from '../menus/support.js';

const SOLUTIONS = {
  'First shift': 'rrrlldrr',
  'The corner': 'rrulrddllulluurrdd',
  Crossing: 'rruullldurrrddllulur',
  'Back door': 'rruullldldrdrluuurrrddlldluu',
  Pinwheel: 'rrddlurullldldrluluururdldrddlururrurul',
  Pantry: 'rrruuulldlldlurrrurrdllllddrrudrruulllrddlluu',
  Stocktaking: 'llluuuldrddllluurrdrdluuurdlddrrrruuldrdllruulluldllddr',
  'Long hall': 'rrrudlluurrrrurrdlddllluurrurdlllddrrudlluullddrruurrurrdllddlrrululll',
};
const press = (world, ...actions) =>
  playScript(
    world,
    actions.flatMap((action) => [[1, action], [1]]),
  );
const goOn = (world) => playScript(world, [[60], [1, 'confirm'], [25]]);

test.each([tiny, breakout, shooter, sokoban])('$name is deterministic and survives a monkey', (game) => {
  checkDeterminism(game, { ticks: 24, scenario: playableScenarios(game)[0] });
  expect(monkey(game, { ticks: 1000 })).toBeUndefined();
});

describe('the smallest game', () => {
  const box = (colour) => [Box({ width: 16, height: 16 }), Sprite({ colour })];
  const actor = (colour, speed) => [box(colour), Body(), Weight(), Walk({ speed })];
  const game = defineGame({
    name: 'tiny',
    systems: platformer,
    content: {
      legend: {
        '#': { solid: true, colour: 5 },
        '@': [actor(12, 100), Player(), Jump({ speed: 300 }), Energy({ value: 1 })],
        E: [actor(8, 40), Patrol(), Harm({ strength: 1 })],
        $: [box(10), Pickup()],
      },
      scenarios: { one: ['#@ $ #  E  #', '############'] },
    },
  });

  test('is won by taking the coin', () => {
    const world = createWorld(game);
    world.step(20, { held: ['right'] });
    expect(world.outcome).toBe('won');
  });

  test('is lost by jumping over it to the monster, and begins again', () => {
    const world = createWorld(game);
    playScript(world, [[2], [62, 'right', 'jump'], [300]]);
    expect(world.outcome).toBe('lost');
    press(world, 'confirm');
    expect([world.outcome, world.query(Player).entities.length]).toEqual(['running', 1]);
  });

  test('can be won in the example too', () => {
    expect(solve(tiny, { ticks: 1_000_000 }).won).toBe(true);
  });
});

describe('breakout', () => {
  test('a bat that follows the ball clears every wall, with bonuses on the way', () => {
    const world = createWorld(breakout, { scenario: 'rainbow' });
    const { x, y } = world.store(Position);
    const seen = new Set();
    for (const scenario of ['rainbow', 'moth', 'keep']) {
      expect(world.scenario).toBe(scenario);
      while (world.outcome === 'running' && world.scenarioTicks < 30_000) {
        const balls = world.query(Body).entities;
        const lowest = balls.reduce((a, b) => (y[b] > y[a] ? b : a), balls[0] ?? 0);
        const pointer = { x: x[lowest] + 3 + ((world.tick * 7) % 29) - 14, y: 0 };
        world.step(1, { pointer, held: world.tick % 2 ? ['jump'] : [] });
        if (balls.length > 1) seen.add('split');
        if (hasStatus(world, world.query(Player).first, 'wide')) seen.add('wide');
      }
      expect([world.outcome, world.query(Energy).entities]).toEqual(['won', []]);
      goOn(world);
    }
    expect([...seen].sort()).toEqual(['split', 'wide']);
    expect([world.scenario, world.resource(Score).value]).toEqual(['title', 0]);
    expect(viewOf(world).text).toMatch(/^Best score [1-9]/);
  });

  test('the third lost ball ends the game', () => {
    const world = createWorld(breakout, { scenario: 'rainbow' });
    const outcomes = [1, 2, 3].map(() => {
      playScript(world, [[2], [1, 'jump']]);
      world.set(world.query(Body).first, Position, { y: 190 });
      world.step(3);
      return world.outcome;
    });
    expect(outcomes).toEqual(['running', 'running', 'lost']);
  });
});

describe('the shooter', () => {
  test('a pilot who dodges beats the boss, through more than 2,000 bullets', () => {
    const world = createWorld(shooter, { scenario: 'boss' });
    const [position, velocity] = [world.store(Position), world.store(Velocity)];
    const [ship, boss] = [world.query(Player).first, world.query(Timer).first];
    const bullets = world.query(Projectile);
    let most = 0;
    while (world.outcome === 'running' && world.tick < 9000) {
      const [x, y] = [position.x[ship], position.y[ship]];
      const near = bullets.entities.filter(
        (e) => Math.abs(position.x[e] - x) < 30 && Math.abs(position.y[e] - y) < 30 && world.typeOf(e) !== 'laser',
      );
      const cost = (axes) => {
        let sum = (Math.abs(x + axes.x * 5 - position.x[boss] - 23) + Math.abs(y + axes.y * 5 - 230)) / 1000;
        for (const t of [0.05, 0.1]) {
          for (const e of near) {
            const dx = position.x[e] + velocity.x[e] * t - x - axes.x * 95 * t;
            const dy = position.y[e] + velocity.y[e] * t - y - axes.y * 95 * t;
            sum += Math.max(0, 8 - Math.hypot(dx, dy)) ** 2;
          }
        }
        return sum;
      };
      const ways = [-0.7, 0, 0.7].flatMap((x) => [-0.7, 0, 0.7].map((y) => ({ x, y })));
      world.step(3, { held: ['fire'], axes: ways.reduce((a, b) => (cost(b) < cost(a) ? b : a)) });
      most = Math.max(most, bullets.entities.length);
    }
    expect(most).toBeGreaterThan(2000);
    expect([world.outcome, world.query(Mind).entities]).toEqual(['won', []]);
    expect(world.resource(Score).value).toBeGreaterThan(6000);
  });

  test('a pilot who sits still loses', () => {
    const world = createWorld(shooter, { scenario: 'boss' });
    stepUntil(world, () => world.outcome !== 'running', { limit: 6000 });
    expect(world.outcome).toBe('lost');
  });
});

describe('sokoban', () => {
  const ways = { l: 'left', r: 'right', u: 'up', d: 'down' };
  const walk = (world, moves) => press(world, ...[...moves].map((move) => ways[move]));

  test('every level can be solved, in order, and the profile then holds the scores', () => {
    const world = createWorld(sokoban);
    goOn(world);
    for (const [name, moves] of Object.entries(SOLUTIONS)) {
      walk(world, moves.slice(0, -1));
      expect([world.scenario, world.outcome]).toEqual([name, 'running']);
      walk(world, moves.at(-1));
      expect(world.outcome).toBe('won');
      goOn(world);
    }
    expect(world.scenario).toBe('levels');
    const { items } = viewOf(createWorld(sokoban, { profile: saveProfile(world) }));
    expect(items.slice(0, 8).map(({ detail }) => +/(\d+) moves/.exec(detail)[1])).toEqual(
      Object.values(SOLUTIONS).map(({ length }) => length),
    );
  });

  test('undo takes back steps and pushes, and a wall is no move', () => {
    const world = createWorld(sokoban, { scenario: 'First shift' });
    const places = () => {
      world.step(60);
      return world.query(Position).entities.map((e) => world.get(e, Position));
    };
    const before = places();
    walk(world, 'lrr');
    expect(places()).not.toEqual(before);
    press(world, 'undo', 'undo');
    expect(places()).toEqual(before);
  });

  test('a click on the menu opens that level, and quitting comes back', () => {
    const world = createWorld(sokoban);
    drag(world, centreOf(world, 5));
    world.step(15);
    expect(world.scenario).toBe('Pantry');
    press(world, 'cancel');
    pick(world, 'Quit', 'Yes');
    world.step(15);
    expect(world.scenario).toBe('levels');
  });
});
