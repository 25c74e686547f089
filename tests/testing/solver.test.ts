import {
  Block,
  Body,
  Box,
  defineComponent,
  defineGame,
  defineResource,
  defineSystem,
  Energy,
  Goal,
  Harm,
  Jump,
  Lock,
  Path,
  Pickup,
  Player,
  Position,
  platformer,
  topDown,
  Walk,
  Weight,
} from 'foxglow';
import { checkDeterminism, checkReplay, playScript, sceneText, solve, testWorld } from 'foxglow/testing';
import { expect, test } from 'vitest';

const walker = [Box({ width: 12, height: 12 }), Body(), Walk({ speed: 90 }), Player(), Energy()];
const legend = {
  '#': { solid: true },
  '@': [walker, Weight(), Jump({ speed: 260 })],
  T: walker,
  G: [Box(), Goal()],
  x: [Box(), Harm()],
  k: [Box(), Pickup({ item: 'key' })],
  D: [Block(), Lock({ item: 'key' })],
  '=': [Box({ width: 32, height: 8 }), Block(), Path({ points: '0,0 224,0', speed: 30, pause: 1 })],
};
const gameOf = (systems, rows, more = {}) =>
  defineGame({ name: 'maze', systems, content: { legend, scenarios: { one: rows } }, ...more });

const search = (game, ticks, options) => solve(game, { ticks, ...options });

test.each([
  ['jumps pits and spikes', platformer, ['', '', '@      x       G', '###  ######  ###']],
  [
    'waits for a slow ferry',
    platformer,
    ['', '', '                   G', '@ =                #', '##                 #'],
  ],
  [
    'walks away from the goal to get round a wall',
    topDown,
    ['##########', '#T       #', '######## #', '#G       #', '##########'],
  ],
  ['fetches a key first', topDown, ['############', '#k     T DG#', '############']],
])('the solver %s, and its replay wins', (_, systems, rows) => {
  const game = gameOf(systems, rows);
  const { won, replay, route } = search(game, 150_000);
  expect(won).toBe(true);
  expect(checkReplay(game, replay)).toMatchObject({ outcome: 'won', mismatch: undefined, tick: route.length });
});

test('a seed always gives the same route', () => {
  const game = gameOf(platformer, ['', '', '@  #  G', '#######']);
  expect(solve(game, { seed: 5 }).replay).toBe(solve(game, { seed: 5 }).replay);
});

test('where it finds no route, it tells where the player got to', () => {
  const game = gameOf(platformer, ['#', '#', '#@ #  G', '#######']);
  const { won, replay, reached } = search(game, 5000, { params: { gravity: { strength: 10_000 } } });
  expect([won, replay]).toEqual([false, undefined]);
  expect(new Set(reached.map(({ x }) => Math.floor(x / 16)))).toEqual(new Set([1, 2]));
});

test('it gives up when its time is over', () => {
  expect(solve(gameOf(topDown, ['#####', '#T#G#', '#####']), { seconds: 0.05 }).won).toBe(false);
});

test('hints let it solve a game without standard components', () => {
  const combination = ['up', 'fire', 'up', 'left', 'fire', 'left'];
  const dial = defineSystem({
    name: 'dial',
    update(world) {
      const { x } = world.store(Position);
      const pressed = ['up', 'left', 'fire'].find((action) => world.input.pressed(action));
      if (pressed) x[1] = pressed === combination[x[1]] ? x[1] + 1 : 0;
      if (x[1] === combination.length) world.end('won');
    },
  });
  const solver = { moves: [['up'], ['left'], ['fire']], state: (world) => world.get(1, Position).x };
  const game = defineGame({
    name: 'safe',
    systems: [dial],
    solver,
    content: { legend: { d: Position() }, scenarios: { one: ['d'] } },
  });
  expect(search(game, 5000).won).toBe(true);
});

const Safe = defineResource('safe', { right: 0 });
const COMBINATION = [2, 0, 0, 3];
const keypad = defineSystem({
  name: 'keypad',
  setup(world) {
    const safe = world.resource(Safe);
    return () => {
      if (!world.input.pressed('pointer')) return;
      safe.right = Math.floor(world.input.pointer.x / 16) === COMBINATION[safe.right] ? safe.right + 1 : 0;
      if (safe.right === COMBINATION.length) world.end('won');
    };
  },
});
const press = (key) => ['pointer', [key * 16 + 8, 8]];

test('moves that click win a game that has no player', () => {
  const right = (world) => world.resource(Safe).right;
  const solver = { moves: [[], ...[0, 1, 2, 3].map(press)], progress: (world) => right(world) * 1000, state: right };
  const game = defineGame({ name: 'safe', systems: [keypad], solver });
  expect(checkReplay(game, solve(game).replay)).toMatchObject({ outcome: 'won', mismatch: undefined });
});

test('a script clicks and tilts sticks', () => {
  const world = testWorld({ systems: [keypad] });
  const script = COMBINATION.flatMap((key) => [
    [1, ...press(key)],
    [1, { x: 0.5 }],
  ]);
  playScript(world, script);
  expect([world.outcome, world.input.axis('x'), world.input.pointer]).toEqual(['won', 0.5, { x: 56, y: 8 }]);
  checkDeterminism(world.game, { script });
});

test('the tools work in a game whose own components and resources have standard names', () => {
  const parts = ['player', 'goal', 'energy', 'box', 'weapon'].map((name) => defineComponent(name)());
  const Bag = defineResource('inventory', { coins: 0 });
  const walk = defineSystem({
    name: 'walk',
    update(world) {
      const { x } = world.store(Position);
      if (!world.exists(1)) world.spawn(Position(), parts);
      if (world.input.held('right') && ++x[1] > 40) world.end('won');
    },
  });
  const game = defineGame({ name: 'own', systems: [walk], resources: [Bag] });
  expect(search(game, 5000).won).toBe(true);
  const world = testWorld({ game });
  world.step();
  expect(sceneText(world)).toBe('?');
});
