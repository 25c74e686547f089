import { expect, test } from 'vitest';
import { describeFit } from '../../src/node/import/index.js';
import { defaultPalette, expandPalette } from '../../src/render/palette.js';
import { layer, tmx } from './fixtures.js';
import { colours, load, paintPng, png } from './support.js';

/** A different colour for each number, scattered through the cube. */
const scattered = (n) => (((n + 1) * 0x9e3779) & 0xffffff).toString(16).padStart(6, '0');
const strip = (count) => paintPng(count, 1, (x) => `${scattered(x)}ff`);

function shown({ sprites, palette }, name, own) {
  const rgba = Buffer.from(expandPalette(own ?? palette));
  return [...sprites[name].frames[0].pixels].map((byte) => rgba.toString('hex', byte * 4, byte * 4 + 3));
}

test.each([
  ['a.gpl', '\ufeffGIMP Palette\r\nName: Dusk\r\nColumns: 2\r\n#\r\n255   0   0\tRed\r\n  0   0 255\r\n'],
  ['a.HEX', 'FF0000\r\n\r\n#0000ff\r\n'],
  ['palette.png', png('RB')],
  ['dusk.palette.png', png('RRBB', 'RRBB')],
])('%s is the palette', (name, data) => {
  expect(load({ [name]: data }).content).toMatchObject({ palette: ['#ff0000', '#0000ff'], sprites: {} });
});

test('art of 32 colours is exact, at the neutral level', () => {
  const imported = load({ 'art.png': strip(32) });
  expect(shown(imported, 'art')).toEqual(Array.from({ length: 32 }, (_, n) => scattered(n)));
  expect(imported.sprites.art.frames[0].pixels.every((byte) => byte >> 5 === 4)).toBe(true);
  expect(describeFit(imported.fit)).toBe('imported art has 32 colours, all exact in the palette');
  expect(imported.problems).toEqual([]);
});

test('richer art is fitted, the same each time, and a warning names the worst colour', () => {
  const files = { 'art.png': paintPng(32, 32, (x, y) => Buffer.of(x * 8, y * 8, 90, 255).toString('hex')) };
  const imported = load(files);
  expect(imported.fit).toMatchObject({ colours: 1024, close: expect.closeTo(1, 1.5) });
  expect(imported.warnings).toEqual([
    expect.stringMatching(/^art.png:1:1: warning: #\w{6} is drawn as .* 1024 colours/),
  ]);
  expect(load(files).content).toEqual(imported.content);
});

test('pixels that are unused or covered give way to those in sight', () => {
  const set = '<tileset firstgid="1" tilewidth="31" tileheight="1"><image source="art.png"/></tileset>';
  const imported = load({
    'art.png': strip(124),
    'one.tmx': tmx(16, 1, set + [2, 3, 1].map((gid) => layer(`${gid}${',0'.repeat(15)}`)).join('')),
  });
  expect(colours(imported)[1].slice(0, 31)).toEqual(Array.from({ length: 31 }, (_, n) => scattered(n)));
});

test("fitting leaves alone the colours that the game's own content uses", () => {
  const content = {
    sprites: { a: ['.8c'], b: { frames: [['x']], key: { x: [20, -1] } } },
    types: { rock: { sprite: { colour: 5 } } },
    particles: { p: { colours: [9] } },
  };
  const { palette } = load({ 'art.png': strip(100) }, { content });
  expect([...palette.keys()].filter((slot) => palette[slot] === defaultPalette[slot])).toEqual([5, 8, 9, 12, 20]);
});

test("art takes the nearest shades of the game's own palette, which stays as it is", () => {
  const palette = ['#f00000', '#0000ff'];
  const imported = load({ 'art.png': png('RBK') }, { content: { palette } });
  expect(imported.content.palette).toBeUndefined();
  expect(shown(imported, 'art', palette)).toEqual(['f00000', '0000ff', '000000']);
  expect(imported.warnings).toEqual([expect.stringContaining('#ff0000 is drawn as #f00000')]);
});
