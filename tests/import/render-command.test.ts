import fs from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { afterEach, expect, test, vi } from 'vitest';
import { main } from '../../src/node/cli.js';
import { asepriteFile, cel, layer as inkLayer } from './aseprite-file.js';
import { aseprite, layer, ldtk, ldtkLayer, ldtkLevel, ldtkTile, tiles, tileset, tmx } from './fixtures.js';
import { inks, writeFiles } from './support.js';

const levelOf = (identifier, tile) =>
  ldtkLevel([ldtkLayer('Tiles', { __tilesetDefUid: 2, gridTiles: [ldtkTile(tile, 0, 0)] })], { identifier });

const root = writeFiles({
  'package.json': { type: 'module' },
  'src/game.ts': `import content from 'virtual:foxglow/content';
    import { defineGame, paletteRender } from 'foxglow';
    export default defineGame({ name: 'test', systems: [paletteRender], content });`,
  'data/colours.hex': 'ff00ff\nffffff\n0000ff\nff0000\n00ff00\nffff00\n000000',
  'data/objects.json': { version: 1, types: { gem: { box: { width: 1, height: 1 }, sprite: { colour: 3 } } } },
  'data/hero.json': { ...aseprite(), meta: { image: '../scenarios/tiles.png' } },
  'art/bat.aseprite': asepriteFile(2, 1, [[inkLayer(), cel(0, ['RG'])], [cel(0, ['B'], { x: 1 })]]),
  'art/land.world': { maps: [{ fileName: '../scenarios/map.tmx' }, { fileName: 'east.tmx', x: 4, y: 1 }] },
  'art/east.tmx': tmx(1, 1, tileset().replace('tiles.png', '../scenarios/tiles.png') + layer('1')),
  'scenarios/tiles.png': tiles,
  'scenarios/own.json': { version: 1, cell: 1, legend: { '#': { colour: 1 }, $: 'gem' }, rows: ['#$', '.#'] },
  'scenarios/map.tmx': tmx(
    2,
    1,
    `${tileset()}${layer('2,3', 'parallaxx="0.5"')}<objectgroup><object type="gem" x="3"/></objectgroup>`,
  ),
  'scenarios/world.ldtk': ldtk([levelOf('Cave', 1), levelOf('Pit', 2)]),
});

afterEach(() => vi.restoreAllMocks());

/** Gives the picture in the letters of `inks`, or else the status and what went to stderr. */
async function render(file, ...options) {
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
  const out = path.join(writeFiles({}), 'new folder', 'out.png');
  const status = await main(['render', path.join(root, file), '--out', out, ...options]);
  if (status !== 0) return `${status}: ${errors.mock.calls.join('\n')}`;
  const { width, data } = PNG.sync.read(fs.readFileSync(out));
  const pixels = data.toString('hex').match(/.{8}/g);
  const text = pixels.map((hex) => Object.keys(inks).find((ink) => inks[ink] === hex) ?? '.').join('');
  return text.match(new RegExp(`.{${width}}`, 'g'));
}

test('draws the files of other tools without a game', async () => {
  expect(await render('scenarios/tiles.png')).toEqual(['RGWWBB', 'BYWWBB']);
  expect(await render('data/hero.json')).toEqual(['RGWWBB', 'BYWWBB']);
  expect(await render('art/bat.aseprite')).toEqual(['RG.B']);
  expect(await render('art/land.world')).toEqual(['WWBB..', 'WWBBRG', '....BY']);
  expect(await render('scenarios/map.tmx', '--region=-1,1,4,1')).toEqual(['.WWB']);
  expect(await render('scenarios/world.ldtk')).toEqual(['WWKK', 'WWKK']);
  expect(await render('scenarios/world.ldtk', '--level', 'Pit')).toEqual(['BBKK', 'BBKK']);
});

test("draws a game's scenarios with their objects", async () => {
  const game = ['--game', path.join(root, 'src/game.ts')];
  expect(await render('scenarios/own.json', ...game)).toEqual(['WR', 'MW']);
  expect(await render('scenarios/map.tmx', ...game)).toEqual(['WWBR', 'WWBB']);
});

test.each([
  [['scenarios/world.ldtk', '--level', 'Pitt'], /^1: .* no level "Pitt"; did you mean "Pit"/],
  [['scenarios/mapp.tmx'], /^1: .*cannot find .*did you mean "map.tmx"/],
  [['scenarios/map.tmx', '--region=0,0,8193,1'], /^2: .*from 1 to 8192/],
  [['scenarios/tiles.png', '--out', path.join(root, 'scenarios/tiles.png')], /^2: --out would overwrite/],
])('refuses %j', async (args, message) => {
  expect(await render(...args)).toMatch(message);
});
