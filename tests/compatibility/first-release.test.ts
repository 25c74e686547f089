// The fixtures are frozen: a program, content, a save and a replay as the first release made them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWorld, loadWorld, saveWorld } from 'foxglow';
import { checkReplay } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { inspectGame } from '../../src/node/game/load-game.js';
import { projectRoot } from '../support/folders.js';
import { compile } from './compile.js';
import game from './fixtures/v1/src/game.js';
import { useSaves, useTheKit } from './fixtures/v1/src/tools.js';

const folder = join(projectRoot, 'tests/compatibility/fixtures/v1');
const read = (name) => readFileSync(join(folder, name), 'utf8');

test('the program still compiles against the published types', () => {
  expect(compile(folder)).toMatchObject({ status: 0, stdout: '' });
});

test('the program still runs', () => {
  expect(useTheKit()).toEqual([32, 7, '@\n##', undefined, 'won']);
  expect(useSaves()).toBe(true);
});

test('its database, scenarios and tuned parameters load without a warning', async () => {
  expect((await inspectGame(join(folder, 'src/game.ts'))).problems).toEqual([]);
  const strengths = ['cellar', 'roof'].map((scenario) => createWorld(game, { scenario }).params.wind.strength);
  expect(strengths).toEqual([25, 60]);
});

test('its save opens whole, and plays on as it did', () => {
  const world = createWorld(game);
  loadWorld(world, read('game.save.json'));
  expect(JSON.parse(saveWorld(world))).toMatchObject({ ...JSON.parse(read('game.save.json')), version: 2 });
  expect(world.hash()).toBe('bfef7b6e1b3facd8');
  world.step(300, { held: ['right'] });
  expect(world.hash()).toBe('f46565c82b867a4e');
});

test.each([
  ['whole.replay.json', 'from the start'],
  ['resumed.replay.json', 'from a save'],
])('%s, recorded %s, matches at every checkpoint and wins', (name) => {
  expect(checkReplay(game, read(name))).toMatchObject({ outcome: 'won', mismatch: undefined });
});
