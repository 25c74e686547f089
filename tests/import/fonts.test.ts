import fs from 'node:fs';
import path from 'node:path';
import { createWorld, defineDrawing, defineGame, Frame } from 'foxglow';
import { describe, expect, test } from 'vitest';
import { checkInline } from '../../src/node/content/load.js';
import { serialise } from '../../src/node/vite/serialise.js';
import { knowledge, project } from '../content/project.js';
import { colours } from '../render/picture.js';
import { inks, paintPng } from './support.js';

const LETTERS = ['#.#.#...##', '###.#...##', '#.#.###...'];
const picture = (ink = inks.W, background = inks['.'], rows = LETTERS) =>
  paintPng(12, rows.length, (x, y) => (rows[y][x] === '#' ? ink : rows[y][x] === 'o' ? inks.K : background));

const BMFONT = `info face="A b=c" size=3 unicode=1
common lineHeight=4 base=3 pages=1 packed=0
page id=0 file="Päge 1.png"
chars count=4
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=4 page=0
char id=72 x=0 y=0 width=3 height=3 xoffset=0 yoffset=1 xadvance=4 page=0
char id=49 x=4 y=0 width=3 height=3 xoffset=0 yoffset=1 xadvance=4 page=0
char id=131083 x=8 y=0 width=2 height=2 xoffset=0 yoffset=1 xadvance=4 page=0
kerning first=49 second=49 amount=-1
`;
const XML = `<?xml version="1.0"?>\n<font>\n${BMFONT.replace(/=([-\d]+)/g, '="$1"').replace(/.+/g, '<$&/>')}</font>`;
const bdfGlyph = (code, box, ...rows) =>
  `STARTCHAR x\nENCODING ${code}\nDWIDTH 4 0\nBBX ${box}\nBITMAP\n${rows.join('\n')}\nENDCHAR\n`;
const BDF = `STARTFONT 2.1\nFONTBOUNDINGBOX 4 4 0 0\n${[
  bdfGlyph(32, '0 0 0 0'),
  bdfGlyph(72, '3 3 0 0', 'A0', 'E0', 'A0'),
  bdfGlyph(49, '3 3 0 0', '80', '80', 'e0'),
  bdfGlyph(131083, '2 2 0 1', 'C0', 'C0'),
].join('')}ENDFONT\n`;
const GRID = { cell: [4, 3], characters: 'H1𠀋' };

/** A project whose font `own` is in a file. */
const withFont = (file, data, settings = {}, more = {}) =>
  project({
    'data/fonts.json': { fonts: { own: { file, ...settings } } },
    [`data/${file}`]: data,
    ...(/fnt|xml/.test(file) && { 'data/päge 1.png': picture() }),
    ...more,
  });

function frameOf(made, height = 7) {
  expect(made.problems()).toEqual([]);
  return new Frame({ width: 80, height, fonts: made.load().content.fonts });
}

function written(frame, text, style = {}) {
  frame.clear();
  frame.text(text, 0, 0, { font: 'own', ...style });
  return colours(frame).map((row) => row.replace(/\.+$/, ''));
}

const asWindowsSaves = (text) => `\ufeff${text.replaceAll('\n', '\r\n\r\n')}`;

test.each([
  ['a PNG grid', 'a.png', picture(), GRID],
  ['black on nothing', 'a.png', picture(inks.K), GRID],
  ['black on white', 'a.png', picture(inks.K, inks.W), GRID],
  ['a BMFont as text', 'a.fnt', BMFONT],
  ['a BMFont from Windows', 'a.fnt', asWindowsSaves(BMFONT)],
  ['a BMFont as XML', 'a.xml', asWindowsSaves(XML)],
  ['a BDF', 'a.bdf', BDF],
  ['a BDF from Windows', 'a.BDF', asWindowsSaves(BDF)],
])('%s gives a font, and no sprite', (_, file, data, settings = {}) => {
  const made = withFont(file, data, settings);
  const frame = frameOf(made);
  expect(written(frame, 'H1 𠀋\nh')).toEqual(['7.7.7.......77', '777.7.......77', '7.7.777', '', '7.7', '777', '7.7']);
  expect(frame.measure('H1 𠀋\nh', { font: 'own' })).toEqual({ width: 16, height: 7 });
  expect(made.load().content.sprites).toEqual({});
});

test('a grid may be proportional, listed by rows, and have cells to pass over', () => {
  const png = picture(undefined, undefined, [...LETTERS, ...LETTERS]);
  const frame = frameOf(withFont('a.png', png, { ...GRID, characters: ['H', '  e\u0301'], proportional: true }), 3);
  expect(written(frame, 'ééH')).toEqual(['77.77.7.7', '77.77.777', '......7.7']);
  expect(frame.measure('ééH', { font: 'own' }).width).toBe(9);
});

test('kerning draws a pair together', () => {
  expect(written(frameOf(withFont('a.fnt', BMFONT), 3), '11H')).toEqual(['7..7...7.7', '7..7...777', '777777.7.7']);
});

test('what a font lacks comes from the built-in one, on the same base line', () => {
  expect(written(frameOf(withFont('a.bdf', BDF), 3), 'H.')).toEqual(['7.7', '777', '7.7.7']);
});

test('"characters" keeps a part of a large font', () => {
  const { glyphs, kerning } = withFont('a.fnt', BMFONT, { characters: 'H' }).load().content.fonts.own;
  expect([Object.keys(glyphs), kerning]).toEqual([[' ', 'H'], undefined]);
});

test.each([
  ['KOI8', 'R', 0xf6, 'Ж'],
  ['ISO8859', '2', 0xb3, 'ł'],
  ['JISX0208.1983', '0', 0x2422, 'あ'],
])('a BDF in %s-%s is read by its own codes', (registry, encoding, code, character) => {
  const head = `STARTFONT 2.1\nFONT_ASCENT 4\nCHARSET_REGISTRY "${registry}"\nCHARSET_ENCODING "${encoding}"\n`;
  const frame = frameOf(withFont('a.bdf', `${head}${bdfGlyph(code, '3 1 0 0', 'A0')}ENDFONT`), 1);
  expect(written(frame, character)).toEqual(['7.7']);
});

test('a shipped game writes in its default font', async () => {
  const loaded = withFont('a.bdf', BDF, { default: true }).load().content;
  const { default: content } = await import(`data:text/javascript,${encodeURIComponent(serialise(loaded))}`);
  const label = defineDrawing({ name: 'label', draw: (frame) => frame.text('H', 0, 0) });
  const game = defineGame({ name: 'test', systems: [label], content });
  const frame = createWorld(game).draw();
  expect(colours(frame)[1].slice(0, 5)).toBe('777..');
  expect(frame.measure('H', { font: 'built-in' })).toEqual({ width: 5, height: 7 });
  expect(() => frame.measure('H', { font: 'owm' })).toThrow(/font "owm".*"own"/);
  expect(checkInline({ ...knowledge, inline: { fonts: content.fonts } })).toEqual([]);
});

test("a font's file and pages are watched for hot reload", () => {
  const made = withFont('../art/a.fnt', BMFONT, {}, { 'art/Päge 1.png': picture() });
  expect(made.load().files).toEqual(expect.arrayContaining([made.at('art/a.fnt'), made.at('art/Päge 1.png')]));
});

test.each([
  ['a.fnt', 'BMF\x03', {}, /a.fnt:1:1: a binary BMFont/],
  ['a.bdf', '', {}, /a.bdf:1:1: the file is empty/],
  ['a.ttf', '\0\x01\0\0', {}, /a.ttf:1:1: this is not a bitmap font/],
  ['a.fnt', BMFONT.replace('x=8', 'x=11'), {}, /a.fnt:8:1: character 131083 lies outside its page of 12×3/],
  ['a.fnt', BMFONT.replace('width=3', 'width=3000'), {}, /a.fnt:6:1: "width" must be from 0 to 256/],
  ['a.fnt', BMFONT.replace('Päge', 'Page'), {}, /a.fnt:3:1: cannot find .*did you mean/],
  ['a.fnt', BMFONT.replace('count=4', 'count=40'), {}, /a.fnt:4:1: only 4 of 40 characters/],
  ['a.fnt', BMFONT.replace('packed=0', 'packed=1'), {}, /a.fnt:2:1: .*export it unpacked/],
  ['a.fnt', BMFONT.replace('unicode=1', 'unicode=0 charset="GREEK"'), {}, /"GREEK" is not read/],
  ['a.fnt', XML.slice(0, -30), {}, /a.fnt:11:\d+: this is not valid XML/],
  ['a.bdf', BDF.slice(0, -12), {}, /a.bdf:\d+:1: /],
  ['a.bdf', BDF.replace('ENDFONT', ''), {}, /ends before ENDFONT/],
  ['a.bdf', BDF.replace('E0\n', ''), {}, /a.bdf:10:1: the BITMAP is not the 3×3/],
  ['a.bdf', BDF, { cell: 8 }, /fonts.json:1:\d+: "cell" is only for a font from a PNG/],
  ['a.png', picture(), { cell: 4 }, /needs "characters"/],
  ['a.png', picture(), { ...GRID, characters: 'ABCD' }, /there are 4 characters for 3 cells/],
  ['a.png', picture(), { ...GRID, characters: 'ABA' }, /"A" is listed twice/],
  ['a.png', picture(inks['.']), GRID, /no character of "own" has any ink/],
  ['a.png', picture(undefined, undefined, ['#o', '', '']), GRID, /warning: .*dark pixels are left out/],
])('a bad font is reported with its place (%#)', (file, data, settings, message) => {
  expect(withFont(file, data, settings).problems()).toEqual([expect.stringMatching(message)]);
});

test.each([
  [{ own: { file: 'a.bdf' } }, /already a font "own"/],
  [{ 'built-in': { file: 'a.bdf' } }, /more.json:1:\d+: "built-in" is the name of Foxglow's font/],
  [{ other: { file: 'a.bdf', default: true } }, /more.json:1:\d+: "own" is already the default font/],
  [{ other: { file: 'b.bdf' } }, /more.json:1:\d+: cannot find/],
  [{ other: { file: 'a.bdf', characters: ['H', 3] } }, /more.json:1:\d+: .*must be/],
])('fonts that clash or are misdeclared are reported (%#)', (fonts, message) => {
  const made = withFont('a.bdf', BDF, { default: true }, { 'data/more.json': { fonts } });
  expect(made.problems()).toEqual([expect.stringMatching(message)]);
});

test('a font that no data file names is no error', () => {
  expect(project({ 'data/a.fnt': 'BMF' }).problems()).toEqual([expect.stringMatching(/warning: .*add it to "fonts"/)]);
});

// Real files, whose licences keep them out of this repository.
const samples = path.resolve(import.meta.dirname, '../../../shared/samples/font');

describe.skipIf(!fs.existsSync(samples))('real fonts', () => {
  test.each([
    ['bmfont-text/6x13-8bit.fnt', { width: 12, height: 13 + 9 }],
    ['bmfont-xml/bmfont_xml.fnt', { width: 8, height: 24 + 13 }],
    ['bdf/spleen-5x8.bdf', { width: 10, height: 8 + 6 }],
  ])('%s has its sizes, and a picture for each letter', (name, size) => {
    const frame = frameOf(project({ 'data/a.json': { fonts: { own: { file: path.join(samples, name) } } } }), 45);
    expect(frame.measure('!!\n!', { font: 'own' })).toEqual(size);
    const letters = [...' ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijkmnopqrstuvwxyzéñ'];
    expect(new Set(letters.map((letter) => written(frame, `\n${letter}`).join())).size).toBe(letters.length);
    expect(written(frame, 'T')[0]).toMatch(/^\.*7{4,}/);
  });
});
