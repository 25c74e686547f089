import path from 'node:path';
import { expect, test } from 'vitest';
import { ldtk, ldtkEntity, ldtkLayer, ldtkLevel, ldtkTile, tiles } from './fixtures.js';
import { game, letters, load } from './support.js';

const level = (layers, more, request) =>
  load({ 'tiles.png': tiles, 'world.ldtk': ldtk([ldtkLevel(layers, more)]) }, request);
const tileLayer = (...gridTiles) => ldtkLayer('Tiles', { __tilesetDefUid: 2, gridTiles });

test('tiles are flipped, stacked and off the grid, and the first layer is on top', () => {
  const stacked = tileLayer(ldtkTile(1, 0, 0), ldtkTile(2, 2, 0), ldtkTile(0, 1, 1, { f: 3 }));
  expect(letters(level([stacked]))).toEqual(['WWBB', 'WYBB']);
  expect(letters(level([tileLayer(ldtkTile(0, 2, 0, { f: 1 })), stacked]))).toEqual(['WWGR', 'WYYB']);
});

test('a tile that comes later covers one to its right', () => {
  expect(letters(level([tileLayer(ldtkTile(2, 2, 0), ldtkTile(1, 1, 0))]))).toEqual(['KWWB', 'KWWB']);
});

test('an IntGrid shows its colours, and collides by the names of its values and groups', () => {
  const imported = level([ldtkLayer('IntGrid', { intGridCsv: [1, 2] })], {}, game);
  expect(letters(imported)).toEqual(['RRGG', 'RRGG']);
  expect(Object.values(imported.tiles)).toMatchObject([{ solid: true, tags: ['walls', 'dirt'] }, { oneWay: true }]);
});

test("an IntGrid with rules is drawn by them, and a value takes after the game's tile of its name", () => {
  const grid = ldtkLayer('IntGrid', { intGridCsv: [3, 0], __tilesetDefUid: 2, autoLayerTiles: [ldtkTile(2, 2, 0)] });
  const imported = level([grid], {}, { ...game, content: { tiles: { lava: { solid: true, tags: ['hot'] } } } });
  expect(letters(imported)).toEqual(['KKBB', 'KKBB']);
  expect(imported.tiles['IntGrid:lava']).toEqual({ solid: true, tags: ['lava', 'hot'] });
  expect(imported.tiles['Set:2 solid'].solid).toBe(true);
});

test('a background is cropped and scaled, or repeated', () => {
  const position = { cropRect: [0, 1, 2, 1], scale: [2, 2], topLeftPx: [0, 0] };
  expect(letters(level([], { bgRelPath: 'tiles.png', __bgPos: position }))).toEqual(['BBYY', 'BBYY']);
  expect(letters(level([], { bgRelPath: 'tiles.png', bgPos: 'Repeat', pxWid: 8 }))).toEqual(['RGWWBBRG', 'BYWWBBBY']);
});

test('entities are objects, placed by their pivots, with their fields', () => {
  const entityInstances = [
    ldtkEntity('Fox', { Jump_speed: 5, energy: null }),
    ldtkEntity(
      'Lift',
      {
        patrol: [
          { cx: 3, cy: 0 },
          { cx: 3, cy: 2 },
        ],
      },
      { defUid: 4, width: 6 },
    ),
    ldtkEntity('Lever', { opens: { entityIid: 'Lift' } }),
  ];
  const imported = level(
    [ldtkLayer('Entities', { entityInstances })],
    { fieldInstances: [{ __identifier: 'gravity_strength', __value: 4 }] },
    game,
  );
  expect(imported.problems).toEqual([]);
  expect(imported.scenarios.Cave.params).toEqual({ gravity: { strength: 4 } });
  expect(imported.scenarios.Cave.objects).toMatchObject([
    { type: 'fox', x: 2, y: 0, jump: { speed: 5 } },
    { type: 'lift', id: 'Lift', x: 0, box: { width: 6, height: 2 }, path: { points: '0,0 4,0 4,4' } },
    { type: 'lever', lever: { opens: 'Lift' } },
  ]);
});

test.each([
  [{ width: 12, height: 20 }, {}, [114, 28]],
  [{ width: 10, height: 12 }, {}, [115, 36]],
  [{ height: 12 }, {}, [112, 36]],
  [{ width: 10, height: 12 }, { box_height: 30 }, [115, 18]],
])("an entity's pivot is that of its type's box %j, with the fields %j", (box, fields, [x, y]) => {
  const entityInstances = [ldtkEntity('Hero', fields, { px: [120, 48], width: 16, height: 16 })];
  const request = { ...game, content: { types: { hero: { box } } } };
  expect(level([ldtkLayer('Entities', { entityInstances })], {}, request).scenarios.Cave.objects).toMatchObject([
    { x, y },
  ]);
});

test.each(['safe', '../safe', '.', '..'])(
  'backups in the folder %j are passed over, and nothing else',
  (backupRelPath) => {
    const project = { ...ldtk([ldtkLevel([])]), backupRelPath };
    const backup = path.join('maps', backupRelPath, 'a1_2024-05-06_07-08-09');
    const imported = load({
      'maps/world.ldtk': project,
      'maps/other.ldtk': ldtk([ldtkLevel([], { identifier: 'Pit' })]),
      [`${backup}/world.ldtk`]: project,
      [`${backup}/world/Cave.ldtkl`]: ldtkLevel([]),
      [`${backup}/../bat.png`]: tiles,
    });
    expect(imported.problems).toEqual([]);
    expect([Object.keys(imported.scenarios), Object.keys(imported.sprites)]).toEqual([['Pit', 'Cave'], ['bat']]);
    expect(imported.locate(['scenarios', 'Cave']).file).toBe(path.join(imported.root, 'maps/world.ldtk'));
  },
);

test('the name of an IntGrid value makes a ladder, or a slope in a game that asks', () => {
  const intGridValues = ['Ladder', 'slope_up', 'Slope_1_2', 'ramp'].map((identifier, i) => ({
    value: i + 1,
    identifier,
  }));
  const grid = ldtkLayer('IntGrid', { __cWid: 4, intGridCsv: [1, 2, 3, 4] });
  const files = { 'world.ldtk': ldtk([ldtkLevel([grid])], { intGridValues, intGridValuesGroups: [] }) };
  const request = { ...game, content: { tiles: { ramp: { solid: true, slope: [2, 0] } } } };
  expect(Object.values(load(files, { ...request, settings: { slopes: true } }).tiles)).toMatchObject([
    { climb: true, tags: ['Ladder'] },
    { solid: true, slope: [0, 2] },
    { solid: true, slope: [1, 2] },
    { solid: true, slope: [2, 0] },
  ]);
  const { tiles: plain, warnings } = load(files, request);
  expect(plain['IntGrid:slope_up'].slope).toBeUndefined();
  expect(warnings).toEqual([expect.stringContaining('"import": { "slopes": true }')]);
});

test('levels come from worlds and from files of their own, and backups are passed over', () => {
  const worlds = [
    {
      identifier: 'Under',
      levels: [{ identifier: 'Cave', externalRelPath: 'world\\Cave.ldtkl' }, ldtkLevel([], { identifier: 'Pit' })],
    },
  ];
  const project = { ...ldtk([]), worlds };
  const imported = load({
    'tiles.png': tiles,
    'world.ldtk': project,
    'world/Cave.ldtkl': ldtkLevel([tileLayer(ldtkTile(1, 0, 0))]),
    'world/backups/a/world.ldtk': project,
  });
  expect(imported.problems).toEqual([]);
  expect(Object.keys(imported.scenarios)).toEqual(['Cave', 'Pit']);
  expect(letters(imported)).toEqual(['WWKK', 'WWKK']);
});
