import { describe, expect, test } from 'vitest';
import { ldtk, ldtkEntity, ldtkLayer, ldtkLevel, tmx } from './fixtures.js';
import { game, load, writeFiles } from './support.js';

const withRooms = { ...game, hasRooms: true };
const placesOf = ({ scenarios }) =>
  Object.fromEntries(Object.entries(scenarios).map(([name, { room }]) => [name, room]));

describe('an LDtk world', () => {
  const levels = [
    ldtkLevel([], { identifier: 'A', worldX: -4, worldY: 2 }),
    ldtkLevel([], { identifier: 'B', worldX: 0, worldY: 2 }),
    ldtkLevel([], { identifier: 'C', worldX: 0, worldY: 2, worldDepth: 1 }),
  ];
  const places = (more, request = withRooms) => placesOf(load({ 'map.ldtk': { ...ldtk(levels), ...more } }, request));

  test('gives its levels their places, with a world for each depth, in a game that has rooms', () => {
    expect(places({ worldLayout: 'GridVania' })).toEqual({
      A: { x: -4, y: 2, world: 'map' },
      B: { x: 0, y: 2, world: 'map' },
      C: { x: 0, y: 2, world: 'map 1' },
    });
    expect(places({}, game).A).toBeUndefined();
  });

  test('lays linear levels one after the other', () => {
    const worlds = [{ identifier: 'Pit', worldLayout: 'LinearVertical', levels }];
    expect(places({ worldLayout: 'LinearHorizontal' }).B).toMatchObject({ x: 4, y: 0 });
    expect(places({ levels: [], worlds }).B).toEqual({ x: 0, y: 2, world: 'map Pit' });
  });

  const linked = (field, target) => {
    const holding = (identifier, entity) =>
      ldtkLevel([ldtkLayer('Entities', { entityInstances: [entity] })], { identifier });
    const project = ldtk([
      holding('A', ldtkEntity('Door', { [field]: { entityIid: target } })),
      holding('B', ldtkEntity(target)),
    ]);
    const components = { ...game.components, link: { to: 'text', at: 'text' } };
    return load({ 'map.ldtk': project }, { components, content: { types: { door: { link: {} }, pad: {} } } });
  };

  test.each(['destination', 'link', 'to', 'link_at'])(
    'leads a link to what its field %j refers to in another level',
    (field) => {
      const { scenarios, problems } = linked(field, 'Pad');
      expect([scenarios.A.objects[0].link, problems]).toEqual([{ to: 'B', at: 'Pad' }, []]);
    },
  );

  test('leads no link to an entity that is left out', () => {
    expect(linked('destination', 'Ghost').scenarios.A.objects[0].link).toBeUndefined();
  });
});

describe('a Tiled world', () => {
  const map = tmx(2, 1, '');
  const worldOf = (world, request = withRooms) =>
    load({ 'land.world': world, 'at-1_2.tmx': map, 'b/Cave.tmx': map }, request);

  test('places the maps that it lists, wherever they are, and those that match a pattern', () => {
    const far = `${writeFiles({ 'far.tmx': map })}/far.tmx`;
    const imported = worldOf({
      maps: [
        { fileName: 'B\\cave.tmx', x: 4, y: -2 },
        { fileName: far, x: 8 },
      ],
      patterns: [{ regexp: 'at(-?\\d+)_(\\d+)\\.tmx', multiplierX: 4, multiplierY: 2, offsetY: 1 }],
    });
    expect(imported.problems).toEqual([]);
    expect(placesOf(imported)).toEqual({
      Cave: { x: 4, y: -2, world: 'land' },
      far: { x: 8, y: 0, world: 'land' },
      'at-1_2': { x: -4, y: 5, world: 'land' },
    });
    expect(imported.files).toContain(far);
  });

  test('only gets a warning in a game without rooms', () => {
    const { errors, warnings } = worldOf('not JSON', game);
    expect([errors, warnings]).toEqual([[], [expect.stringContaining('the system "rooms"')]]);
  });

  test.each([
    ['land.world:4:16: cannot find', { maps: [{ fileName: 'gone.tmx' }] }],
    ['is no regular expression', { patterns: [{ regexp: '(' }] }],
    ['must find two numbers', { patterns: [{ regexp: 'at' }] }],
  ])('is refused: %s', (message, world) => {
    expect(worldOf(world).errors).toEqual([expect.stringContaining(message)]);
  });
});
