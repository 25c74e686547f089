import { createWorld, defineGame, paletteRender } from 'foxglow';
import { expect, test } from 'vitest';
import { loadContent } from '../../src/node/content/load.js';
import { project } from '../content/project.js';
import { foxglow } from '../support/cli.js';

test('a slope that has only a colour is drawn as its shape', () => {
  const legend = {
    '/': { colour: 7, slope: [0, 4] },
    7: { colour: 7, slope: [4, 2], ceiling: true },
    A: { colour: 7, slope: [8, 0] },
  };
  const content = { cell: 4, legend, scenarios: { one: [' 7', '/ A'] } };
  const game = defineGame({ name: 'shapes', systems: [paletteRender], screen: { width: 12, height: 8 }, content });
  const frame = createWorld(game).draw();
  const [blank, ...pixels] = new Uint32Array(frame.toRgba().slice().buffer);
  const picture = [blank, ...pixels].map((pixel) => (pixel === blank ? '.' : '#')).join('');
  expect(picture.match(/.{12}/g)).toEqual([
    '.....###....',
    '.......##...',
    '........#...',
    '........##..',
    '...#....##..',
    '..##....###.',
    '.###....###.',
    '####....####',
  ]);
});

/** What `check` says of a platformer with this data and one level. */
async function check(data, rows) {
  const site = project({
    'src/game.ts': `import content from 'virtual:foxglow/content';
      import { defineGame, platformer } from 'foxglow';
      export default defineGame({ name: 'hills', systems: platformer, content });`,
    'data/a.json': data,
    'scenarios/one.json': { rows },
  });
  return foxglow(site, 'check');
}

test('check warns of a body that starts in a solid, and of no other', async () => {
  const types = { giant: { body: {}, box: { height: 24 } }, ghost: { box: { height: 24 } } };
  const legend = { '#': { solid: true }, '-': { oneWay: true }, '/': { slope: [0, 4] }, '@': 'giant', g: 'ghost' };
  const { status, err } = await check({ types, legend }, ['@g@@@@', '##-/##']);
  expect([status, err]).toEqual([
    0,
    expect.stringMatching(
      /^scenarios\/one.json:.* warning: "giant" at 0, 0 \(and 2 more\) starts inside a solid[^\n]*$/,
    ),
  ]);
});

test.each([
  [{ slope: [0] }, '[left, right]'],
  [{ slope: [-4, 16] }, '0 or more'],
  [{ solid: true, ceiling: true }, 'add "slope"'],
  [{ oneWay: true, slope: [0, 16], ceiling: true }, 'a one-way slope cannot hang'],
])('the tile %j is refused with its place', (hill, words) => {
  const { problems } = loadContent(project({ 'data/a.json': { tiles: { hill } } }).folders);
  expect(problems).toMatchObject([{ severity: 'error', message: expect.stringContaining(words) }]);
});
