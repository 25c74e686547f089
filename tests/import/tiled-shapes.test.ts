import { describe, expect, test } from 'vitest';
import { project } from '../content/project.js';
import { properties } from './fixtures.js';
import { game, load, paintPng } from './support.js';

const [H, V, D] = [2 ** 31, 2 ** 30, 2 ** 29];
const square = paintPng(16, 16, () => 'ffffffff');
const mapOf = (tile, flips = 0) => `<map width="1" height="1" tilewidth="16" tileheight="16">
  <tileset firstgid="1" name="set" tilewidth="16" tileheight="16"><image source="tile.png"/><tile id="0">${tile}</tile></tileset>
  <layer name="ground"><data encoding="csv">${1 + flips}</data></layer></map>`;
const shapes = (...objects) => `<objectgroup>${objects.join('')}</objectgroup>`;
const polygon = (points, attributes = '') => `<object ${attributes}><polygon points="${points}"/></object>`;

/** What the one cell holds in each layer, and the warnings. */
function cellOf(tile, flips, settings = { slopes: true }) {
  const imported = load({ 'tile.png': square, 'one.tmx': mapOf(tile, flips) }, { ...game, settings });
  const tiles = imported.scenarios.one.layers.map(({ grid }) => ({
    ...imported.tiles[grid.tiles[0]],
    sprite: undefined,
  }));
  return [...tiles, ...imported.warnings];
}

describe('a slope', () => {
  test.each([
    ['0,16 16,0 16,16', { slope: [0, 16] }],
    ['0.4,15.2 17,-0.8 15.1,16.9', { slope: [0, 16] }],
    ['1,1 15,15 0,16 0.5,1.5', { slope: [16, 0] }],
    ['0,16 8,12.2 16,8.4 16,16', { slope: [0, 8] }],
    ['0,7.7 16,0 16,16 0,16', { slope: [8, 16] }],
    ['0,11 16,5 16,16 0,16', { slope: [5, 11] }],
    ['0,0 16,0 16,16', { slope: [16, 0], ceiling: true }],
  ])('is drawn as %s', (points, slope) => {
    expect(cellOf(shapes(polygon(points)))).toEqual([{ solid: true, ...slope }]);
  });

  test.each([0, H, V, D, H + V, H + D, V + D, H + V + D])('flips by %i alike, drawn or named', (flips) => {
    expect(cellOf(shapes(polygon('0,16 16,0 16,16')), flips)).toEqual(cellOf(properties({ slope: 'up' }), flips));
    expect(cellOf(shapes(polygon('0,0 16,16 0,16')), flips)).toEqual(cellOf(properties({ slope: '16, 0' }), flips));
  });

  test('flips with its tile, and turns with its shape', () => {
    const gentle = shapes(polygon('0,16 16,8 16,16'));
    expect([H, V].flatMap((flips) => cellOf(gentle, flips))).toEqual([
      { solid: true, slope: [8, 0] },
      { solid: true, slope: [16, 8], ceiling: true },
    ]);
    expect(cellOf(shapes(polygon('0,16 16,0 16,16', 'x="16" rotation="90"')))).toEqual([
      { solid: true, slope: [16, 0] },
    ]);
  });

  test('may be a one-way line', () => {
    expect(cellOf(shapes('<object class="oneWay"><polyline points="0,16 16,0"/></object>'))).toEqual([
      { oneWay: true, slope: [0, 16] },
    ]);
  });

  test.each(['0,16 8,0 16,16', '8,16 16,0 16,16', '0,8 16,0 16,8 0,16'])('cannot be %s', (points) => {
    const [tile, warning] = cellOf(shapes(polygon(points)));
    expect([tile.slope, warning]).toEqual([undefined, expect.stringContaining('only upright rectangles collide')]);
  });

  test('is a rectangle until a data file asks, as the warning says', () => {
    const site = project({
      'scenarios/tile.png': square,
      'scenarios/one.tmx': mapOf(shapes(polygon('0,16 16,0 16,16'))),
    });
    const slopes = () => Object.values(site.load().content.tiles).map(({ slope }) => slope);
    expect(slopes()).toEqual([undefined]);
    site.write('data/a.json', JSON.parse(`{${/"import": \{.*\}/.exec(site.problems().join('\n'))}}`));
    expect([slopes(), site.problems()]).toEqual([[[0, 16]], []]);
  });
});

test('a ladder comes from a property, which stays a tag, or from the class of a shape', () => {
  expect(cellOf(properties({ climb: true }))).toEqual([{ climb: true, tags: ['climb'] }]);
  const outlined = properties({ ladder: true }) + shapes('<object width="16" height="16"/>');
  expect([cellOf(outlined)[0].solid, cellOf(outlined, 0, {})[0].solid]).toEqual([undefined, true]);
  expect(cellOf(shapes('<object type="Ladder" x="4" width="8" height="16"/>'))).toEqual([{ climb: true }]);
});

test('the shapes of one tile may be solid, one-way and neither', () => {
  const [post, plank] = [
    { x: 6, y: 4, width: 4, height: 12 },
    { x: 0, y: 0, width: 16, height: 4 },
  ];
  const tile = shapes(
    '<object class="one_way" width="16" height="4"/>',
    '<object x="6" y="4" width="4" height="12"/>',
    `<object width="9" height="9">${properties({ solid: false })}</object>`,
  );
  expect(cellOf(tile)).toEqual([
    { solid: true, boxes: [post] },
    { oneWay: true, boxes: [plank] },
  ]);
});
