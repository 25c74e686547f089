// The fixtures are frozen: a program, content, a save, a replay and a profile as the second release made them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWorld, loadWorld, saveProfile, saveWorld } from 'foxglow';
import { checkReplay, playScript } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { inspectGame } from '../../src/node/game/load-game.js';
import { projectRoot } from '../support/folders.js';
import { compile } from './compile.js';
import hashes from './fixtures/v2/hashes.json' with { type: 'json' };
import game, { Best, Diary } from './fixtures/v2/src/game.js';
import { useADeath, useAMove, useTheView } from './fixtures/v2/src/rules.js';
import { useAMatch, useStory, useTheExplorer, useTheGrid, useTweens } from './fixtures/v2/src/tools.js';

const folder = join(projectRoot, 'tests/compatibility/fixtures/v2');
const read = (name) => readFileSync(join(folder, name), 'utf8');

test('the program still compiles against the published types', () => {
  expect(compile(folder)).toMatchObject({ status: 0, stdout: '' });
});

test('the program still runs', () => {
  expect(useStory()).toEqual(['confirm', 'closed', 'bag', ['farm']]);
  expect(useTweens()).toEqual([40, 1, 20]);
  expect(useTheGrid()).toEqual([[2, 1], true, false]);
  expect(useAMatch()).toEqual(Array(2).fill(['playing', undefined, true, true]));
  expect(useAMove()).toEqual([20, true, 3, 'cats']);
  expect(useADeath()).toEqual([1, ['fizz'], 5, 0, 0]);
  expect(useTheView()).toEqual([2, { x: 500, y: 300 }]);
  expect(useTheExplorer()).toEqual([true, ['coin'], []]);
});

test('its content loads without a warning', async () => {
  expect((await inspectGame(join(folder, 'src/game.ts'))).problems).toEqual([]);
});

test('its save opens whole, with its notes and its standing clock, and plays on as it did', () => {
  const world = createWorld(game);
  loadWorld(world, read('game.save.json'));
  const diary = world.resource(Diary);
  expect(JSON.parse(saveWorld(world))).toMatchObject(JSON.parse(read('game.save.json')));
  expect([diary.chores, diary.lastFind]).toEqual([{ reap: true }, 'turnip']);
  expect(diary.favourite).toBe(diary.finds[0]);
  expect(world.clock().holds).toContain('dialogue');
  expect(world.hash()).toBe(hashes.saved);
  playScript(world, [
    [1, 'confirm'],
    [240, 'right'],
  ]);
  expect([world.outcome, world.hash()]).toEqual(['won', hashes.playedOn]);
});

test('its replay matches at every checkpoint and wins', () => {
  const result = checkReplay(game, read('whole.replay.json'));
  expect(result).toMatchObject({ outcome: 'won', mismatch: undefined, hash: hashes.replayed });
});

test('its profile opens whole', () => {
  const world = createWorld(game, { profile: read('profile.json') });
  expect(world.resource(Best)).toEqual({ wins: 2, names: ['ELM', 'ASH'] });
  expect(JSON.parse(saveProfile(world))).toMatchObject(JSON.parse(read('profile.json')));
});
