import { addSystems, createWorld, defineGame, Player, Position, platformer, rooms } from 'foxglow';
import { describe, expect, test } from 'vitest';
import { loadContent } from '../../src/node/content/load.js';
import { knowledgeOf } from '../../src/node/game/learn.js';
import { project } from '../content/project.js';
import { ldtk, ldtkEntity, ldtkLayer, ldtkLevel, tmx } from './fixtures.js';
import { game, load, paintPng, writeFiles } from './support.js';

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

test('a hero walks up a slope that is drawn in Tiled, and on into the next map of its world', () => {
  const mapOf = (cells, objects = '') => `<map width="4" height="3" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="land.png"/><tile id="0" type="solid"/>
    <tile id="1"><objectgroup><object><polygon points="0.5,15.6 16.3,0.7 16,16"/></object></objectgroup></tile></tileset>
    <layer><data encoding="csv">0,0,0,0,${cells},1,1,1,1</data></layer><objectgroup>${objects}</objectgroup></map>`;
  const hero = { box: { width: 8, height: 8 }, player: {}, body: {}, weight: {}, walk: {} };
  const { folders } = project({
    'data/a.json': { import: { slopes: true }, types: { hero } },
    'scenarios/land.png': paintPng(32, 16, () => 'ffffffff'),
    'scenarios/a.tmx': mapOf('0,0,2,1', '<object type="hero" x="4" y="24"/>'),
    'scenarios/b.tmx': mapOf('1,1,1,1'),
    'scenarios/land.world': { maps: [{ fileName: 'a.tmx' }, { fileName: 'b.tmx', x: 64 }] },
  });
  const definition = { name: 'test', systems: addSystems(platformer, rooms) };
  const { content, problems } = loadContent(
    folders,
    knowledgeOf({ game: defineGame(definition), createWorld }, 'game.ts'),
  );
  expect(problems).toEqual([]);
  const world = createWorld(defineGame({ ...definition, content }));
  world.step(150, { held: ['right'] });
  expect([world.scenario, world.get(world.query(Player).entities[0], Position).y]).toEqual(['b', 8]);
});
