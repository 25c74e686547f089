import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createWorld, Position } from 'foxglow';
import { loadGame } from 'foxglow/node';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { foxglow } from '../support/cli.js';
import { driftGame, project } from './project.js';

const site = project({ ...driftGame, 'scenarios/a menu.json': { menu: true } });

test('run agrees with a world of the loaded game, passes over menus, and draws', async () => {
  const world = createWorld(await loadGame(site.at('src/game.ts')), {
    scenario: 'river',
    seed: 4,
    params: { drift: { speed: 2.5 } },
  });
  world.step(4);
  expect(world.get(1, Position).x).toBe(10);
  const png = site.at('out/new/frame.png');
  const { out, status } = await foxglow(
    site,
    'run',
    '--ticks=4',
    '--seed=4',
    '--set',
    'drift.speed=2.5',
    '--set',
    'drift.on=true',
    '--json',
    '--png',
    png,
  );
  expect([status, JSON.parse(out)]).toEqual([0, { tick: 4, outcome: 'running', hash: world.hash() }]);
  expect(PNG.sync.read(fs.readFileSync(png)).data.equals(Buffer.from(world.draw().toRgba()))).toBe(true);
});

test.each([
  ['fly', 2, "unknown command 'fly'"],
  ['run', 2, '--ticks'],
  ['run --ticks 1.5', 2, 'Give a whole number'],
  ['run --ticks 1 --set speed', 2, 'Write it like gravity.strength=900'],
  ['run --ticks 1 --set drift.sped=1', 1, 'did you mean "speed"?'],
  ['run --ticks 1 --set drift.speed=', 1, 'must be a number'],
  ['run rivr --ticks 1', 1, 'did you mean "river"?'],
  ['check --game absent.ts', 1, 'There is no file "absent.ts"'],
])('foxglow %s exits with %i', async (line, status, message) => {
  expect(await foxglow(site, ...line.split(' '))).toEqual({ status, out: '', err: expect.stringContaining(message) });
});

const inline = `import { Box, defineGame, platformer, Sprite } from 'foxglow';
export default defineGame({ name: 'inline', systems: platformer, start: 'won', content: {
  legend: { a: [Box(), Sprite({ image: 'hero' })] },
  scenarios: { one: ['a..', '.?.'] },
} });`;

test.each([
  [
    'inline content',
    inline,
    /^src\/game.ts:2:73: .*"won".*\nsrc\/game.ts:3:40: .*sprite "hero".*\nsrc\/game.ts:4:31: "\?" is not in the legend.*\n3 errors$/,
  ],
  ['bad syntax', '\nconst a = ;', /^src\/game.ts:2:11: Unexpected token\n1 error$/],
  ['a missing module', "import './absent.js';", /^src\/game.ts:1:\d+: .*absent\.js.*\n1 error$/],
  [
    'code that needs a page',
    'type A = 1;\n\nwindow.x = 1;',
    /^src\/game.ts:3:1: window is not defined; a game also runs in Node/,
  ],
  ['no game', 'export default 1;', /^src\/game.ts:1:1: its default export is not a game/],
])('check places the errors of %s', async (_, code, expected) => {
  const { status, err } = await foxglow(project({ 'src/game.ts': code }), 'check');
  expect([status, err]).toEqual([1, expect.stringMatching(expected)]);
});

test('a module that also starts its game in a page loads', async () => {
  const code = `import { defineGame } from 'foxglow'; import { play } from 'foxglow/browser';
    const game = defineGame({ name: 'both', systems: [] });
    play(game).on('tick', () => {});
    export default game;`;
  expect((await loadGame(project({ 'src/game.ts': code }).at('src/game.ts'))).name).toBe('both');
});

test('check starts each scenario', async () => {
  const code = driftGame['src/drift.ts'].replace('for (', "if (world.scenario) throw new Error('sank'); for (");
  const { status, err } = await foxglow(project({ ...driftGame, 'src/drift.ts': code }), 'check');
  expect([status, err]).toEqual([1, expect.stringMatching(/^scenarios\/river.json:1:1: .*"drift".*sank/)]);
});

test.each([
  ['its setup', 'const boxes', 'src/drift.ts:7:11: System "drift" failed in its setup: slip'],
  ['a tick', 'for (const e', 'System "drift" failed on tick 0: slip (at src/drift.ts:9:13)'],
])('check places what a system throws in %s at its line', async (_, before, expected) => {
  const code = driftGame['src/drift.ts'].replace(before, `throw new Error('slip'); ${before}`);
  expect((await foxglow(project({ ...driftGame, 'src/drift.ts': code }), 'check')).err).toContain(expected);
});

test('check says once how well the art fits the palette, and warns at its worst colour', async () => {
  const red = PNG.sync.write({ width: 1, height: 1, data: Buffer.of(255, 0, 0, 255) });
  const painted = project({ ...driftGame, 'data/art.png': red, 'data/dusk.hex': 'f00000' });
  const { out, err } = await foxglow(painted, 'check');
  expect((out + err).match(/imported art has.*/g)).toEqual([expect.stringContaining('(worst 15/255)')]);
  expect(out + err).toContain("art.png:1:1: warning: #ff0000 is drawn as #f00000, the worst fit of the art's 1 colour");
});

test('the compiled command checks a project that has nothing installed', () => {
  const bin = fileURLToPath(new URL('../../bin/foxglow.js', import.meta.url));
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, 'check', '--game', '../src/game.ts'], {
    cwd: site.at('data'),
    encoding: 'utf8',
  });
  expect([status, stdout, stderr]).toEqual([0, 'drift: no errors in 2 scenarios, 1 object type, 0 sprites\n', '']);
});
