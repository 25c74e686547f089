import fs from 'node:fs';
import { createWorld, record } from 'foxglow';
import { loadGame } from 'foxglow/node';
import { beforeAll, expect, test } from 'vitest';
import { foxglow } from '../support/cli.js';
import { driftGame, project } from './project.js';

const site = project({
  ...driftGame,
  'data/sounds.json': { sounds: { horn: { file: 'horn.ogg' } } },
  'data/horn.ogg': 'toot',
});
const replay = ['replay', site.at('run.json'), '--gif'];
const run = ['run', '--ticks=1', '--png'];

beforeAll(async () => {
  const world = createWorld(await loadGame(site.at('src/game.ts')));
  const recorder = record(world);
  world.step(3);
  site.write('run.json', recorder.replay());
  fs.symlinkSync(site.at('run.json'), site.at('soft.gif'));
  fs.linkSync(site.at('run.json'), site.at('hard.gif'));
  fs.symlinkSync(site.root, site.at('again'));
});

test.each([
  ['run.json', 'run.json', replay],
  ['new/../run.json', 'run.json', replay],
  ['soft.gif', 'run.json', replay],
  ['hard.gif', 'run.json', replay],
  ['again/run.json', 'run.json', replay],
  ['src/drift.ts', 'src/drift.ts', run],
  ['data/horn.ogg', 'data/horn.ogg', run],
  ['scenarios/river.json', 'scenarios/river.json', ['render', 'river', '--out']],
  ['src/game.ts', 'src/game.ts', ['solve', '--seconds=0.01', '--png']],
])('no command writes %s over its input', async (output, input, command) => {
  const before = site.read(input);
  const { status, err } = await foxglow(site, ...command, `${site.root}/${output}`);
  expect([status, site.read(input)]).toEqual([2, before]);
  expect(err).toContain('would overwrite the input');
});

test('a command writes over what it did not read', async () => {
  expect((await foxglow(site, ...run, site.at('run.json'))).status).toBe(0);
  expect(site.read('run.json')).toContain('PNG');
});
