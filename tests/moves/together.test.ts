import fc from 'fast-check';
import {
  addSystems,
  airJump,
  attachments,
  Box,
  crates,
  createWorld,
  crouch,
  Dash,
  dash,
  defineGame,
  isSolid,
  ladders,
  loadWorld,
  Pickup,
  Player,
  Position,
  platformer,
  saveWorld,
  surfaces,
  swimming,
  switches,
  topDown,
  wallJump,
} from 'foxglow';
import { expect, test } from 'vitest';
import { jumper, level } from './scene.js';

const all = [dash, ladders, swimming, surfaces, wallJump, airJump, crouch, crates, switches, attachments];

// biome-ignore format: a map
const playground = [
  '############',
  '#          #',
  '#-H#   HH  #',
  '# H    HH  #',
  '#_H/@ CHH  #',
  '#>>ii##HH~~#',
  '#######~~~~#',
  '############',
];
const keys = fc.subarray(['left', 'right', 'up', 'down', 'jump', 'dash']);
const play = fc.array(fc.tuple(fc.integer({ min: 1, max: 25 }), keys), { minLength: 20, maxLength: 30 });

test('in any order and under any input, the moves keep a player out of the walls, and a restore plays on alike', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(all, { minLength: all.length }), play, (systems, runs) => {
      const { world, player, hold } = level(systems, playground);
      const twin = level(systems, playground).world;
      const walls = level(
        [],
        playground.map((row) => row.replace(/[-C]/g, ' ')),
      ).world;
      for (const [ticks, held] of runs) {
        twin.restore(world.snapshot());
        twin.step(ticks, { held });
        for (let i = 0; i < ticks; i++) {
          expect(isSolid(walls, { ...hold(1, ...held), ...world.get(player, Box) })).toBe(false);
        }
        expect(twin.hash()).toBe(world.hash());
      }
    }),
    { seed: 1, numRuns: 15 },
  );
});

test.each(Object.entries({ platformer, topDown }))('each can be added to %s alone', (_, preset) => {
  for (const system of all) {
    const content = { legend: { '@': [jumper, Player()] }, scenarios: { one: ['@'] } };
    const world = createWorld(defineGame({ name: 'one', systems: addSystems(preset, system), content }));
    world.step(3, { held: ['right'] });
    expect(world.get(1, Position).x).toBeCloseTo(3);
  }
});

test('a dash leaves a ladder in either order, and the ladder gives it back', () => {
  for (const systems of [all, all.toReversed()]) {
    const { hold, move } = level(systems, ['H H', 'H H', 'H H', '@  ', '###']);
    hold(8, 'jump');
    hold(20, 'up');
    const { x } = hold(0);
    expect([hold(8, 'right', 'dash').x, move()]).toEqual([expect.closeTo(x + 32), 'dash']);
    hold(12, 'up');
    expect(move()).toBe('climb');
    hold(1, 'left', 'dash');
    expect(move()).toBe('dash');
  }
});

test('a move that a pickup granted lasts through a change of scenario and a save', () => {
  const legend = {
    '#': { solid: true },
    '@': [jumper, Player(), Dash({ item: 'boots' })],
    b: Pickup({ item: 'boots' }),
  };
  const content = { legend, scenarios: { one: ['@b', '##'], two: ['@', '####'] } };
  const game = defineGame({ name: 'boots', systems: addSystems(platformer, all), content });
  const world = createWorld(game);
  world.step(10, { held: ['right'] });
  world.goto('two');
  world.step(2);
  const loaded = createWorld(game);
  loadWorld(loaded, saveWorld(world));
  loaded.step(9, { held: ['dash'] });
  expect(loaded.get(loaded.query(Player).first, Position).x).toBeCloseTo(36);
});
