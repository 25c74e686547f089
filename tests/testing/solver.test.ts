import {
  Box,
  Crate,
  crates,
  createWorld,
  dash,
  defineComponent,
  defineGame,
  defineResource,
  defineSystem,
  Gate,
  ladders,
  onClock,
  Pickup,
  Position,
  pauseMenu,
  platformer,
  Script,
  Switch,
  saveWorld,
  scripts,
  swimming,
  switches,
  topDown,
  Weight,
  wallJump,
} from 'foxglow';
import { checkDeterminism, checkReplay, playScript, sceneText, solve, testWorld } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { levelGame } from './levels.js';

const gameOf = (preset, rows, more = {}) => levelGame(rows, { preset, ...more });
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

const crate = [Box({ width: 14, height: 14 }), Crate(), Weight()];
const shaft = (row) => ['#####', '#  G#', ...Array(6).fill(row), '#####'].with(7, row.replace(/[^#]/, '@'));

test.each([
  ['dashes over a long gap', [dash], ['', '', '@       G', '##     ##']],
  ['climbs a ladder', [ladders], shaft('# H##')],
  ['jumps from wall to wall', [wallJump], shaft('#  ##')],
  [
    'climbs a long shaft from wall to wall',
    [wallJump],
    ['#####', '#  G#', ...Array(14).fill('#  ##'), '#@ ##', '#####'],
  ],
  ['dives under a wall', [swimming], ['#  #  #', '#@ # G#', '#~~#~##', '#~~#~##', '#~~~~##', '#######']],
  ['pushes a crate onto a switch', [crates, switches], ['#     ###', '#     ###', '#@c _ |G#', '#########']],
])('it %s', (_, systems, rows) => {
  const content = { legend: { c: crate, _: Switch({ by: 'crates' }), '|': Gate() } };
  expect(search(levelGame(rows, { systems, content }), 100_000).won).toBe(true);
});

test('it jumps over a link that leads away', () => {
  const game = levelGame({ one: ['', '', '@   2    2    2   G', '###################'], two: ['#@#', '###'] });
  expect(search(game, 15_000).won).toBe(true);
});

test('it pushes two crates onto two switches', () => {
  const rows = [
    '##########',
    '#      ###',
    '# T c  |G#',
    '#      ###',
    '#  c _ ###',
    '#  _   ###',
    '#      ###',
    '##########',
  ];
  const legend = { c: [Box(), Crate()], _: Switch({ by: 'crates' }), '|': Gate() };
  const game = levelGame(rows, { preset: topDown, systems: [crates, switches], content: { legend } });
  expect(search(game, 100_000).won).toBe(true);
});

test('it goes back to a key that it spent on the wrong door, however well that ranked', () => {
  const rows = [
    '####################',
    '#k  T  k  k  D D DG#',
    '##D#################',
    '#  #################',
    '####################',
  ];
  expect(search(gameOf(topDown, rows), 15_000).won).toBe(true);
});

test('it sits out a long cut-scene and a freeze, answers a question, and leaves the pause menu shut', () => {
  const stun = defineSystem({
    name: 'stun',
    update: (world) => world.scenarioTicks === 3 && world.clock().freeze(1500),
  });
  const watch = defineSystem({
    name: 'watch',
    update: (world) => expect(world.input.held('cancel')).toBe(false),
  });
  const choose = [{ text: 'No' }, { text: 'Never' }, { text: 'Yes', then: [{ wait: 45 }, { give: 'key' }] }];
  const game = levelGame(['#######', '#n @DG#', '#######'], {
    systems: [scripts, pauseMenu, stun, ...onClock('ui', [watch])],
    content: {
      legend: { n: [Box(), Script({ name: 'ask' })] },
      scripts: { ask: { skippable: false, steps: [{ say: 'A key?', choose }] } },
    },
  });
  expect(search(game, 200_000).won).toBe(true);
});

test('it starts from a save, and stops at a goal beyond a win', () => {
  const game = levelGame({ one: { rows: ['#@   G#', '#######'], next: 'two' }, two: ['#@ #', '####'] });
  const world = createWorld(game);
  playScript(world, [[10, 'right']]);
  const until = ({ scenario }) => scenario === 'two';
  const { won, replay, route } = search(game, 20_000, { from: saveWorld(world), until });
  expect([won, route[0].x > 35, route.at(-1).scenario]).toEqual([true, true, 'two']);
  expect(checkReplay(game, replay).mismatch).toBeUndefined();
});

test('it proves a sequence break, with a replay that plays in the whole game', () => {
  const content = { types: { boots: [Box(), Pickup({ item: 'boots' })] }, legend: { b: 'boots' } };
  const game = levelGame({ one: ['#@ 2#', '#####'], two: ['##########', '#@ b k DG#', '##########'] }, { content });
  const { replay } = search(game, 20_000, { without: ['boots'] });
  expect(checkReplay(game, replay)).toMatchObject({ outcome: 'won', mismatch: undefined });
  expect(search(game, 5000, { without: ['key'] }).won).toBe(false);
  expect(() => search(game, 5000, { without: ['boot'] })).toThrow('did you mean "boots"');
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
