import fc from 'fast-check';
import { createWorld, defineGame, paletteRender } from 'foxglow';
import { describe, expect, test } from 'vitest';
import { piecesOf } from '../../src/content/terrain.js';
import { drawRegion } from '../../src/node/import/showing/region.js';
import { project } from '../content/project.js';
import { colours } from '../render/picture.js';
import { png } from './support.js';

/** A piece of 3×3 pixels that is filled in its middle and towards each direction of its mask. */
const piece = (mask, ink = '1') =>
  [
    [7, 0, 1],
    [6, 8, 2],
    [5, 4, 3],
  ].map((bits) => bits.map((bit) => (((mask | 256) >> bit) & 1 ? ink : '.')).join(''));

function worldOf(terrain, rows, { frames = piecesOf(terrain).map(([mask]) => piece(mask)), seed, layer } = {}) {
  const content = {
    cell: 3,
    sprites: { soil: { frames } },
    tiles: { ground: { sprite: 'soil', solid: true, terrain }, rock: { colour: 2 } },
    legend: { '#': 'ground', o: 'rock' },
    scenarios: { map: { layers: [{ name: 'main', rows, ...layer }] } },
  };
  return createWorld(defineGame({ name: 'test', systems: [paletteRender], content }), { seed });
}
const picture = (world) => colours(drawRegion(world));

test('the sets have 16, 16 and 47 pieces', () => {
  expect(['sides', 'corners', 'both'].map((match) => piecesOf({ match }).length)).toEqual([16, 16, 47]);
});

test.each([
  ['sides', ['......', '.1111.', '.1..1.', '.1..1.', '.1111.', '......']],
  ['corners', ['......', '.1..1.', '..11..', '..11..', '.1..1.', '......']],
  ['both', ['......', '.1111.', '.1111.', '.1111.', '.1111.', '......']],
])('a block that matches %s', (match, expected) => {
  expect(picture(worldOf({ match, bordered: true }, ['##', '##']))).toEqual(expected);
});

test('it goes on past the edge of its layer, or round a layer that repeats', () => {
  expect(picture(worldOf({ match: 'sides' }, ['#.']))).toEqual(['.1....', '11....', '.1....']);
  expect(picture(worldOf({ match: 'sides' }, ['#.'], { layer: { repeat: 'x' } }))[1]).toBe('.1....');
});

test('it joins only the other tiles that it names', () => {
  const middle = (joins) => picture(worldOf({ match: 'sides', bordered: true, joins }, ['#o']))[1];
  expect([middle([]), middle(['rock'])]).toEqual(['.1.222', '.11222']);
});

test('painting by code gives the picture of those rows, and a rewind takes it back', () => {
  const rows = fc.array(fc.stringMatching(/^[#.]{4}$/), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(rows, rows, (before, after) => {
      const world = worldOf({ match: 'both' }, before);
      const [snapshot, first] = [world.snapshot(), picture(world)];
      for (let i = 0; i < 16; i++) world.layer().set(i % 4, i >> 2, after[i >> 2][i % 4] === '#' ? 'ground' : '');
      expect(picture(world)).toEqual(picture(worldOf({ match: 'both' }, after)));
      world.restore(snapshot);
      expect(picture(world)).toEqual(first);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test('the most alike piece stands in for a missing one', () => {
  const terrain = { match: 'both', bordered: true, pieces: { e: 0, 'w E': 1, w: 2 } };
  const frames = [['1'], ['2'], ['3']];
  expect(picture(worldOf(terrain, ['###', '###'], { frames }))[0]).toBe('1..2..3..');
});

test('variants come by their weights and their place, whatever the seed', () => {
  const terrain = { match: 'sides', pieces: { '': 0 }, variants: { 0: { 0: 3, 1: 0, 2: 1 } } };
  const [one, two] = [1, 2].map((seed) =>
    picture(worldOf(terrain, Array(50).fill('#'.repeat(50)), { frames: [['1'], ['2'], ['3']], seed })).join(''),
  );
  expect(one).toBe(two);
  expect(one).not.toContain('2');
  expect(one.match(/3/g).length / 2500).toBeCloseTo(0.25, 1);
});

test.each([
  [{ match: 'sides' }, 'sprite "soil" has no frame 15'],
  [{ match: 'side' }, '"match" must be one of'],
  [{ match: 'sides', pieces: { 'n ne': 0 } }, '"ne" is no direction'],
  [{ match: 'sides', pieces: { n: 0 }, variants: { 1: { 0: 1 } } }, 'no piece has the frame "1"'],
  [{ match: 'sides', pieces: { n: 0 }, variants: { 0: { 0: 0 } } }, 'a weight above 0'],
  [{ match: 'sides', pieces: { n: 0 }, joins: ['grund'] }, 'did you mean "ground"'],
])('%j is refused', (terrain, message) => {
  const data = { sprites: { soil: ['1'] }, tiles: { ground: { sprite: 'soil', terrain } } };
  expect(project({ 'data/things.json': data }).problems()).toEqual([expect.stringContaining(message)]);
});

describe('a Wang set of Tiled', () => {
  // A road's left end, its middle, its right end, and a middle that is never chosen.
  const ids = ['0,0,1,0,0,0,0,0', '0,0,1,0,0,0,1,0', '0,0,0,0,0,0,1,0', '0,0,1,0,0,0,1,0'];
  const inXml = `<tileset name="land" tilewidth="1" tileheight="1"><image source="land.png"/><tile id="3" probability="0"/>
    <wangsets><wangset name="Ways" type="edge"><wangcolor name="Road"/>
    ${ids.map((id, i) => `<wangtile tileid="${i}" wangid="${id}"/>`).join('')}</wangset></wangsets></tileset>`;
  const wangtiles = ids.map((id, tileid) => ({ tileid, wangid: id.split(',').map(Number) }));
  const inJson = {
    ...{ name: 'land', tilewidth: 1, tileheight: 1, image: 'land.png', tiles: [{ id: 3, probability: 0 }] },
    wangsets: [{ name: 'Ways', type: 'edge', colors: [{ name: 'Road' }], wangtiles }],
  };
  const siteOf = (file, tileset, terrain) =>
    project({
      'data/land.png': png('RGBW'),
      [`data/${file}`]: tileset,
      'data/things.json': {
        palette: ['#000000', '#ff0000', '#00ff00', '#0000ff', '#ffffff'],
        tiles: { road: { solid: true, terrain: { file, ...terrain } } },
      },
      'scenarios/map.tmx': `<map width="8" height="1" tilewidth="1" tileheight="1"><tileset firstgid="1" source="../data/${file}"/>
        <layer name="main"><data encoding="csv">0,1,4,4,3,0,0,0</data></layer></map>`,
    });

  test.each([
    ['land.tsx', inXml],
    ['land.tsj', inJson],
  ])('in %s is a terrain, and a map keeps its tiles until code paints beside them', (file, tileset) => {
    const { content, problems } = siteOf(file, tileset).load();
    expect(problems).toEqual([]);
    const world = createWorld(defineGame({ name: 'test', systems: [paletteRender], content }));
    expect(picture(world)).toEqual(['.1443...']);
    for (const column of [5, 6]) world.layer().set(column, 0, 'road');
    expect(picture(world)).toEqual(['.144223.']);
    expect(world.layer().get(5, 0)).toMatchObject({ name: 'road', solid: true });
    world.layer().set(1, 0, '');
    expect(picture(world)).toEqual(['..14223.']);
  });

  test('says what it has when a name is wrong', () => {
    expect(siteOf('land.tsx', inXml, { name: 'Rood' }).problems()).toEqual([
      expect.stringMatching(/things.json.*no terrain "Rood"; did you mean "Road"/),
    ]);
  });
});
