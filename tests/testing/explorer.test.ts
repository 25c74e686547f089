import {
  Block,
  Box,
  Checkpoint,
  checkpoints,
  createWorld,
  Energy,
  Gate,
  openReplay,
  Path,
  Script,
  Stompable,
  Switch,
  saveWorld,
  scripts,
  switches,
  topDown,
} from 'foxglow';
import { checkReplay, explore, playScript, solve } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';
import { levelGame, swap, types } from './levels.js';

const cellOf = ({ scenario, x, y }) => [scenario, Math.floor(x / 16), Math.floor(y / 16)];

const PIT = [
  '#         #', //
  '#         #',
  '#@       G#',
  '####  #####',
  '####  #####',
  '####??#####',
  '###########',
];
const DOORS = [
  '#########', //
  '#?D @kDG#',
  '#########',
];
const spring = [Box(), Stompable({ bounce: 420 })];
const FLAWS = {
  'a pit too deep to jump out of': { rows: PIT, flaw: ' ', mend: '#', trap: { columns: [4, 5], row: 5 } },
  'a pit, which a thorn mends that takes many blows to kill': {
    rows: PIT.with(5, '#### ?#####'),
    options: { content: { types: { hero: [types.hero, Energy({ value: 12 })] } } },
    flaw: ' ',
    mend: 'x',
    trap: { columns: [4, 5], row: 5 },
  },
  'the only spring broken before it was of use': {
    rows: ['#    #', '#   G#', '#   ##', '#   ##', '#?@ ##', '######'],
    options: { content: { legend: { b: [spring, Energy()], s: spring } } },
    flaw: 'b',
    mend: 's',
    trap: { columns: [1, 2, 3], row: 4 },
  },
  'the only key spent on the wrong door': { rows: DOORS, flaw: 'o', mend: 'k', trap: { columns: [2, 3], row: 1 } },
  'that, where the player can still die': {
    rows: ['###########', '#?D @k  DG#', '#######x###', '###########'],
    flaw: 'o',
    mend: 'k',
    trap: { columns: [2, 3], row: 1 },
  },
  'that, where the player can still change rooms': {
    rows: ['#######', '#?D k #', '### T2#', '#GD   #', '#######'],
    levels: (one) => ({ one, two: ['#####', '#T 1#', '#####'] }),
    options: { preset: topDown, content: { legend: { k: { type: 'key', pickup: { once: true } } } } },
    flaw: 'o',
    mend: 'k',
    trap: { columns: [2, 3], row: 1 },
  },
  'a checkpoint in a pit that only death leads out of': {
    rows: PIT.with(5, '####?x#####'),
    options: { systems: [checkpoints], content: { legend: { C: [Box({ width: 8 }), Checkpoint()] } } },
    flaw: 'C',
    mend: ' ',
    trap: { columns: [4, 5], row: 5 },
  },
  'a gate that a switch shuts for good': {
    rows: ['########', '#? @ |G#', '########'],
    options: {
      systems: [switches],
      content: {
        legend: { '1': Switch({ mode: 'once' }), '2': Switch({ mode: 'toggle' }), '|': Gate({ inverted: true }) },
      },
    },
    flaw: '1',
    mend: '2',
    trap: { columns: [1, 2], row: 1 },
  },
  'a key given away in a dialogue': {
    rows: ['##########', '#? @ k DG#', '##########'],
    options: {
      systems: [scripts],
      content: {
        legend: { b: [Box(), Script({ name: 'beg' })], n: [Box(), Script({ name: 'nod' })] },
        scripts: {
          beg: [{ say: 'Alms?', choose: [{ text: 'No' }, { text: 'Here', then: [{ take: 'key' }] }] }],
          nod: [{ say: 'Alms?', choose: [{ text: 'No' }, { text: 'Sorry' }] }],
        },
      },
    },
    flaw: 'b',
    mend: 'n',
    trap: { columns: [1, 2, 3], row: 1 },
  },
};

describe.each(Object.entries(FLAWS))('%s', (_, { rows, levels = (one) => one, options, flaw, mend, trap }) => {
  const gameWith = (character) => levelGame(levels(swap(rows, '?', character)), options);

  test('is one trap, whose replay leads into it', () => {
    const game = gameWith(flaw);
    const report = explore(game, { ticks: 24_000 });
    expect(report).toMatchObject({ won: true, complete: true, unreached: [] });
    expect(report.traps.map(cellOf)).toEqual([['one', expect.toBeOneOf(trap.columns), trap.row]]);
    const playback = openReplay(game, report.traps[0].replay);
    playback.step();
    expect(playback.mismatch).toBeUndefined();
    expect(solve(game, { from: saveWorld(playback.world), ticks: 2000 }).won).toBe(false);
  });

  test('and its mended twin has nothing to report', () => {
    const game = gameWith(mend);
    const report = explore(game, { ticks: 24_000 });
    expect(report).toMatchObject({ won: true, complete: true, unreached: [], traps: [] });
    expect(checkReplay(game, report.replay)).toMatchObject({ outcome: 'won', mismatch: undefined });
  });
});

test('the wrong door is found in a wide hall, whose floor need not be tried cell by cell', () => {
  const wall = '#'.repeat(24);
  const hall = [
    wall,
    `#oD${' '.repeat(18)}DG#`,
    ...Array(8).fill(`###${' '.repeat(18)}###`),
    `###T k${' '.repeat(15)}###`,
    wall,
  ];
  const report = explore(levelGame(hall, { preset: topDown }), { ticks: 70_000 });
  expect(report).toMatchObject({ won: true, complete: true, unreached: [], traps: [{ scenario: 'one' }] });
});

test('a pit is no trap if a lift comes down into it, however seldom', () => {
  const lift = [
    Box({ width: 32, height: 4 }),
    Block({ oneWay: true }),
    Path({ points: '0,0 0,-48', speed: 12, pause: 5 }),
  ];
  const game = levelGame(PIT.with(5, '####l #####'), { content: { legend: { l: lift } } });
  expect(explore(game, { ticks: 60_000 })).toMatchObject({ won: true, complete: true, traps: [] });
});

test('a coin sealed in rock is unreached, and so is all beyond a sealed link', () => {
  const one = ['#########', '#@ G#o#2#', '#########'];
  const report = explore(levelGame({ one, two: ['#@o#', '####'], other: ['#@o#', '####'] }), { ticks: 20_000 });
  expect(report).toMatchObject({ won: true, complete: true, traps: [] });
  expect(report.unreached).toEqual([
    { scenario: 'one', type: 'coin', x: 80, y: 16 },
    { scenario: 'one', type: 'toTwo', x: 112, y: 16 },
    { scenario: 'two', type: 'coin', x: 32, y: 0 },
  ]);
});

test('a level that cannot be won has its goal unreached, and is no trap as a whole', () => {
  const report = explore(levelGame(['#     ##', '#  #  ##', '#  #  ##', '#@ # G##', '########']), { ticks: 20_000 });
  expect(report).toMatchObject({ won: false, complete: true, unreached: [{ type: 'goal' }], traps: [] });
});

test('a search that runs out of ticks says so, keeps to them, and raises no alarm', () => {
  const report = explore(levelGame(swap(PIT, '?', '#')), { ticks: 500 });
  expect(report).toMatchObject({ complete: false, traps: [] });
  expect(report.simulated).toBeLessThanOrEqual(500);
});

test('it explores from a save', () => {
  const game = levelGame(swap(DOORS, '?', 'o'));
  const world = createWorld(game);
  playScript(world, [
    [5, 'right'],
    [70, 'left'],
  ]);
  const report = explore(game, { from: saveWorld(world), ticks: 10_000 });
  expect(report).toMatchObject({ won: false, unreached: [{ type: 'goal' }] });
});
