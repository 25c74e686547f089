import fc from 'fast-check';
import { Camera, Frame } from 'foxglow';
import { expect, test } from 'vitest';
import { setUpScene } from '../../src/scene/scene.js';
import { colours, levels } from './picture.js';
import { sceneOf } from './scene.js';

const sprites = {
  ship: { frames: [Array(30).fill('4'.repeat(50))], offset: [-20, -25] },
  red: ['88', '88'],
  blue: ['cc', 'cc'],
  wave: { frames: [['c'], ['t']], animations: { roll: { frames: [0, 1], seconds: 0.5 } } },
};
const legend = {
  S: { sprite: 'ship' },
  R: { sprite: 'red' },
  B: { sprite: 'blue' },
  W: { sprite: 'wave', animation: 'roll' },
  r: { colour: 8 },
  g: { colour: 11 },
};
const mapOf = (width, height, ...layers) =>
  sceneOf(width, height, {
    sprites,
    legend,
    cell: 1,
    scenarios: { map: { layers: layers.map((layer, i) => ({ name: `l${i}`, ...layer })) } },
  });

function seenFrom(world, x, y) {
  Object.assign(world.resource(Camera), { x, y });
  return colours(world.draw());
}

test('cells can be of any size, and a layer can lie anywhere', () => {
  const world = mapOf(7, 3, { rows: ['rg', 'g'], cell: [3, 2], offset: [-1, -1] });
  expect(seenFrom(world, -1, 0)).toEqual(['888bbb.', 'bbb....', 'bbb....']);
});

test.each(['back', 'scenery', 'front'])('a ship in one cell of a %s layer shows while any part is in view', (plane) => {
  const world = mapOf(2, 2, { plane, rows: ['S'], cell: 4 });
  expect(seenFrom(world, -21, -26)).toEqual(['..', '.4']);
  expect(seenFrom(world, 29, 4)).toEqual(['4.', '..']);
  expect(seenFrom(world, 30, 4)).toEqual(['..', '..']);
});

test('any view is a window on the whole picture', () => {
  const int = (min, max) => fc.integer({ min, max });
  const layer = fc.record({
    rows: fc.array(fc.string({ unit: fc.constantFrom(...'...RBrgS'), maxLength: 6 }), { maxLength: 6 }),
    cell: fc.tuple(int(1, 9), int(1, 9)),
    plane: fc.constantFrom('back', 'scenery', 'front'),
    order: fc.constantFrom('right-down', 'right-up', 'left-down', 'left-up'),
    repeat: fc.constantFrom(undefined, 'x', 'y', 'both'),
  });
  const whole = new Frame({ width: 110, height: 110, sprites });
  const part = new Frame({ width: 10, height: 10, sprites });
  fc.assert(
    fc.property(layer, layer, int(0, 100), int(0, 100), (first, second, x, y) => {
      const draw = setUpScene(mapOf(1, 1, first, second));
      whole.clear();
      part.clear();
      draw(whole, { x: -30, y: -30 });
      draw(part, { x: x - 30, y: y - 30 });
      expect(colours(part)).toEqual(
        colours(whole)
          .slice(y, y + 10)
          .map((row) => row.slice(x, x + 10)),
      );
    }),
    { seed: 5, numRuns: 60 },
  );
});

test("overlapping tiles follow the layer's order", () => {
  expect(seenFrom(mapOf(3, 1, { rows: ['RB'] }), 0, 0)).toEqual(['8cc']);
  expect(seenFrom(mapOf(3, 1, { rows: ['RB'], order: 'left-down' }), 0, 0)).toEqual(['88c']);
  expect(seenFrom(mapOf(1, 3, { rows: ['R', 'B'], order: 'right-up' }), 0, 0)).toEqual(['8', '8', 'c']);
});

test('a far layer scrolls slowly and repeats without end', () => {
  const world = mapOf(6, 1, { rows: ['rg..'], parallax: [0.25, 0], repeat: 'x' });
  expect(seenFrom(world, 4, 500)).toEqual(['b..8b.']);
  expect(seenFrom(world, -16_000_004, 0)).toEqual(['.8b..8']);
});

test('a layer lies at its offset when the centre of the view is at its parallax origin', () => {
  const world = mapOf(4, 2, { rows: ['r'], offset: [99, 50], parallax: [0.5, 0.5], parallaxOrigin: [100, 50] });
  expect(seenFrom(world, 98, 49)).toEqual(['....', '.8..']);
  expect(seenFrom(world, 96, 51)).toEqual(['..8.', '....']);
});

test('tiles animate, and changes show at once, also after a rewind', () => {
  const world = mapOf(2, 1, { rows: ['Wr'] });
  const start = world.snapshot();
  world.layer('l0').set(1, 0, 'g');
  expect(seenFrom(world, 0, 0)).toEqual(['cb']);
  world.step(30);
  expect(seenFrom(world, 0, 0)).toEqual(['tb']);
  world.restore(start);
  expect(seenFrom(world, 0, 0)).toEqual(['c8']);
  world.layer('l0').set(0, 0, 'S');
  expect(seenFrom(world, -21, 0)).toEqual(['.4']);
});

test('a frame reads only the cells near the view, however large the map', () => {
  const grid = { columns: 1000, rows: 1000, tiles: ['r'], cells: new Uint16Array(1e6).fill(1) };
  const world = mapOf(4, 4, { grid, cell: 2 });
  seenFrom(world, 0, 0);
  let reads = 0;
  const counted = new Proxy(world.layers[0].cells, { get: (cells, key) => ++reads && cells[key] });
  Object.assign(world.layers[0], { cells: counted });
  expect(seenFrom(world, 900, 900)).toEqual(Array(4).fill('8888'));
  expect(reads).toBeLessThan(20);
});

test('a tool can draw without parallax, and hide, dim or reveal layers', () => {
  const world = mapOf(1, 1, { rows: ['.r'], parallax: [0, 0] }, { rows: ['..g'] }, { rows: ['...g'], hidden: true });
  const frame = new Frame({ width: 3, height: 1 });
  const picture = (view) => {
    frame.clear();
    setUpScene(world)(frame, { x: 1, y: 0, ...view });
    return [...colours(frame), ...levels(frame)];
  };
  expect(picture({})).toEqual(['.b.', '...']);
  expect(picture({ flat: true })).toEqual(['8b.', '...']);
  expect(picture({ flat: true, layers: { l0: -2, l1: false, l2: 0 } })).toEqual(['8.b', '2..']);
});
