import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { project } from '../content/project.js';
import { foxglow } from '../support/cli.js';

// `late` is first used in play, so a thread may be handed a state with a resource that it has not met.
const site = project({
  'src/game.ts': `import { Body, Box, defineGame, defineResource, defineSystem, Goal, Jump, Pickup, Player, platformer, Walk, Weight } from 'foxglow';
const Late = defineResource('late', { jumps: 0 });
const late = defineSystem({ name: 'late', update: (world) => world.tick > 150 && world.resource(Late).jumps++ });
export default defineGame({ name: 'hop', systems: [platformer, late], capacity: 16, content: {
  types: { coin: [Box(), Pickup()] },
  legend: { '#': { solid: true, colour: 5 }, '@': [Body(), Weight(), Walk(), Jump({ speed: 260 }), Player()], G: [Box(), Goal()], o: 'coin' },
  scenarios: {
    flat: ['#@ G#', '#####'],
    pit: ['#      #', '#      #', '#@    G#', '###  ###', '###  ###', '###  #o#', '########'],
  },
} });`,
});
const explore = (...args) => foxglow(site, 'explore', '--ticks', '15000', '--out', site.at('explored'), ...args);

test('explore gives one report for any number of threads, with pictures and replays, and exits with 1 on a finding', async () => {
  const one = await explore('--json', '--threads', '1');
  expect(await explore('--json', '--threads', '2')).toEqual(one);
  expect(one.status).toBe(1);
  expect(JSON.parse(one.out)).toMatchObject({
    won: true,
    unreached: [{ scenario: 'pit', type: 'coin', x: 96, y: 80 }],
    traps: [{ scenario: 'pit', y: 88 }],
    levels: [{ scenario: 'flat', complete: true }, { scenario: 'pit' }],
  });
  expect((await foxglow(site, 'replay', site.at('explored/pit.trap-1.replay.json'))).status).toBe(0);

  const hasRed = (name) => {
    const { data } = PNG.sync.read(readFileSync(site.at(`explored/${name}.png`)));
    return data.some((red, at) => at % 4 === 0 && red > 220 && data[at + 1] < 90);
  };
  expect([hasRed('flat'), hasRed('pit')]).toEqual([false, true]);
});

test('a sound level exits with 0', async () => {
  const { status, out } = await explore('flat', '--threads', '1');
  expect([status, out]).toEqual([0, expect.stringMatching(/^flat: a run won; no new ground was left/)]);
});

test.each(['explore --threads 0', 'explore --ticks -1', 'solve --all --from a.json'])(
  'foxglow %s is bad usage',
  async (line) => {
    expect((await foxglow(site, ...line.split(' '))).status).toBe(2);
  },
);
