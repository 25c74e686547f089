import { expect, test } from 'vitest';
import { project } from '../content/project.js';
import { layer, properties, tiles, tileset, tmx } from './fixtures.js';
import { game, load } from './support.js';

const member = (name, type, value, propertyType) => ({ name, type, value, propertyType });
const projectOf = (classes, folders = ['.']) =>
  JSON.stringify({
    folders,
    propertyTypes: Object.entries(classes).map(([name, members]) => ({ type: 'class', name, members })),
  });
const withObjects = (inner) => tmx(1, 1, `<objectgroup>${inner}</objectgroup>`);

test("an object has its class's defaults, under its own values and inside other classes", () => {
  const { scenarios, problems } = load(
    {
      'a.tiled-project': projectOf({
        actor: [member('speed', 'int', 5), member('energy', 'class', { most: 9 }, 'Energy')],
        Energy: [member('value', 'int', 2), member('most', 'int', 3)],
      }),
      'one.tmx': withObjects(`<object type="actor"/><object type="actor">${properties({ speed: 1 })}</object>
        <object type="lift"><properties><property name="energy" type="class" propertytype="Energy"/></properties></object>`),
    },
    game,
  );
  expect(problems).toEqual([]);
  expect(scenarios.one.objects).toMatchObject([
    { walk: { speed: 5 }, energy: { value: 2, most: 9 } },
    { walk: { speed: 1 } },
    { energy: { value: 2, most: 3 } },
  ]);
});

test('so have tiles, layers and maps', () => {
  const imported = load(
    {
      'a.tiled-project': projectOf({
        Plank: [member('oneWay', 'bool', true)],
        Fog: [member('plane', 'string', 'front')],
        Moon: [member('gravity.strength', 'float', 9)],
      }),
      'tiles.png': tiles,
      'one.tmx': tmx(1, 1, tileset('<tile id="0" type="Plank"/>') + layer('1', 'class="Fog"'), 'class="Moon"'),
    },
    game,
  );
  expect(Object.values(imported.tiles)).toMatchObject([{ oneWay: true }]);
  expect(imported.scenarios.one).toMatchObject({ layers: [{ plane: 'front' }], params: { gravity: { strength: 9 } } });
});

test.each([
  ['a.tiled-project', ['.'], 5],
  ['tiled/a.tiled-project', ['../scenarios'], 5],
  ['another/a.tiled-project', ['.'], undefined],
])('a project at %s with the folders %j', (file, folders, speed) => {
  const site = project({
    [file]: projectOf({ bat: [member('speed', 'int', 5)] }, folders),
    'data/a.json': { types: { bat: { walk: {} } } },
    'scenarios/one.tmx': withObjects('<object type="bat"/>'),
  });
  expect(site.load().content.scenarios.one.objects[0].walk?.speed).toBe(speed);
});

test.each([
  ['is ambiguous', projectOf({ fox: [member('speed', 'int', 5)] })],
  ['ends too soon', '{ "propertyTypes": ['],
  ['is ignored', projectOf({ fox: [member('self', 'class', {}, 'fox'), member('tail', 'int', 1)] })],
])('a project cannot break a map: %s', (message, text) => {
  const imported = load({ 'a.tiled-project': text, 'one.tmx': withObjects('<object type="fox"/>') }, game);
  expect([imported.errors, imported.warnings]).toEqual([[], [expect.stringContaining(message)]]);
  expect(imported.scenarios.one.objects).toHaveLength(1);
});

test.each([
  {},
  { 'a.tiled-project': projectOf({ Lever: [member('opens', 'object', 0)], Path: [member('points', 'object', 0)] }) },
])('a member of a class in a JSON map refers to an object, with or without its project', (files) => {
  const holding = (name, propertytype, value) => [{ name, type: 'class', propertytype, value }];
  const objects = [
    { id: 1, type: 'lever', properties: holding('lever', 'Lever', { opens: 2 }) },
    { id: 2, type: 'lift', name: 'gate', properties: holding('path', 'Path', { points: 3 }) },
    {
      id: 3,
      polyline: [
        { x: 0, y: 0 },
        { x: 4, y: 0 },
      ],
    },
    { id: 4, type: 'lever', properties: holding('lever', 'Lever', { opens: 0 }) },
  ];
  const map = { width: 1, height: 1, tilewidth: 2, tileheight: 2, layers: [{ type: 'objectgroup', objects }] };
  const { scenarios, problems } = load({ ...files, 'one.tmj': map }, game);
  expect(problems).toEqual([]);
  expect(scenarios.one.objects.map(({ lever, path }) => lever ?? path)).toEqual([
    { opens: 'gate' },
    { points: '0,0 4,0' },
    undefined,
  ]);
});
