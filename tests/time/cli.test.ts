import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { project } from '../content/project.js';
import { foxglow } from '../support/cli.js';

const site = project({
  'src/game.ts': `import { Body, Box, defineGame, Goal, Jump, Player, platformer, Sprite, Walk, Weight } from 'foxglow';
export default defineGame({ name: 'hop', systems: platformer, content: {
  legend: { '#': { solid: true, colour: 5 }, '@': [Body(), Weight(), Walk(), Jump(), Player(), Sprite()], G: [Box(), Goal()] },
  scenarios: { flat: ['@  G', '####'], wall: ['#', '#', '#@ # G', '######'] },
} });`,
});

test('solve writes replays, which replay checks and turns into a GIF', async () => {
  const solved = await foxglow(site, 'solve', '--all', '--json', '--out', site.at('routes'));
  const [flat, { tick, outcome, hash }] = JSON.parse(solved.out);
  expect([solved.status, flat.scenario, flat.won, outcome]).toEqual([0, 'flat', true, 'won']);

  const file = site.at('routes/wall.replay.json');
  const played = await foxglow(site, 'replay', file, '--json', '--gif', site.at('run.gif'), '--scale', '2');
  expect([played.status, JSON.parse(played.out)]).toEqual([0, { tick, outcome, hash }]);
  const gif = readFileSync(site.at('run.gif'));
  expect([gif.toString('latin1', 0, 6), gif.readUInt16LE(6), gif.readUInt16LE(8)]).toEqual(['GIF89a', 640, 360]);
  const frames = gif.toString('latin1').split('\x21\xf9\x04').length - 1;
  expect(frames).toBe(Math.ceil(tick / 3) + 1);

  const heavier = await foxglow(site, 'replay', file, '--set', 'gravity.strength=5000');
  expect(heavier).toMatchObject({
    status: 1,
    err: expect.stringMatching(/first differs at tick \d+.*component position/),
  });

  site.write('slip.json', site.read('routes/wall.replay.json').replace('"right"', '"rihgt"'));
  expect((await foxglow(site, 'replay', site.at('slip.json'))).err).toMatch(/slip.json: .*did you mean "right"/);

  site.write('cut.json', site.read('routes/wall.replay.json').slice(0, 90));
  expect(await foxglow(site, 'replay', site.at('cut.json'))).toMatchObject({
    status: 1,
    err: expect.stringMatching(/cut.json:\d+:\d+/),
  });
});

test('without a route, solve says so, exits with 1 and draws where the player got to', async () => {
  const png = site.at('reached.png');
  const { status, err } = await foxglow(
    site,
    'solve',
    'wall',
    '--seconds',
    '0.3',
    '--set',
    'gravity.strength=10000',
    '--png',
    png,
  );
  expect([status, err]).toEqual([1, expect.stringContaining('wall: no route found')]);
  expect(PNG.sync.read(readFileSync(png)).width).toBeGreaterThanOrEqual(320);
});

test.each(['solve flat --all', 'solve --seconds 0', 'replay'])('foxglow %s is bad usage', async (line) => {
  expect((await foxglow(site, ...line.split(' '))).status).toBe(2);
});
