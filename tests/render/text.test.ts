import { expect, test } from 'vitest';
import { packFont } from '../../scripts/build-font.js';
import { createFont } from '../../src/render/font.js';
import { glyphs } from '../../src/render/font-data.js';
import { Frame } from '../../src/render/frame.js';
import { colours } from './picture.js';

const frame = new Frame({ width: 60, height: 50 });

function written(text, x, y, style = {}) {
  frame.clear();
  frame.text(text, x, y, style);
  return colours(frame);
}

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => String.fromCharCode(first + i));

test('the committed font is what its drawing packs to', () => {
  expect(packFont(), 'run `node scripts/build-font.js`').toBe(glyphs);
});

test.each([
  ['ASCII and Latin-1', [...range(33, 126), ...range(161, 172), ...range(174, 255)]],
  ['Cyrillic', [...range(0x400, 0x45f), 'Ґ', 'ґ']],
])('every character of %s has a picture of its own', (_, characters) => {
  const font = createFont();
  const pictures = [...characters, ' ', '語'].map((character) => font(character).pixels.join(''));
  expect(characters.filter((_, i) => pictures.lastIndexOf(pictures[i]) !== i)).toEqual([]);
});

test('text starts at the top of its capitals, and its shadow lies below and to the right', () => {
  expect(
    written('T', 1, 0, { colour: 8, shadow: 2 })
      .slice(0, 9)
      .map((row) => row.slice(0, 7)),
  ).toEqual(['.88888.', '..28222', ...Array(5).fill('...82..'), '....2..', '.......']);
});

test('an outline surrounds a letter', () => {
  const rows = written('.', 1, 0, { outline: 2 }).slice(5, 8);
  expect(rows.map((row) => row.slice(0, 4))).toEqual(['222.', '272.', '222.']);
});

test('measure gives the size of what is written, at any scale', () => {
  for (const scale of [1, 2]) {
    const rows = written('Hi 5\nЖ', 0, 0, { scale });
    expect(frame.measure('Hi 5\nЖ', { scale })).toEqual({
      width: Math.max(...rows.map((row) => row.lastIndexOf('7'))) + 1,
      height: rows.findLastIndex((row) => row.includes('7')) + 1,
    });
  }
});

test('text aligns to the right and the centre', () => {
  const { width } = frame.measure('Fox');
  expect(written('Fox', 40, 0, { align: 'right' })).toEqual(written('Fox', 40 - width, 0));
  expect(written('Fox', 40, 0, { align: 'centre' })).toEqual(written('Fox', 40 - Math.floor(width / 2), 0));
});

test('text wraps at spaces, and within a word only if it cannot fit', () => {
  const { width } = frame.measure('a red fox');
  expect(written('a red fox ran', 0, 0, { width })).toEqual(written('a red fox\r\nran', 0, 0));
  expect(written('a red fox ran', 0, 0, { width: width - 1 })).toEqual(written('a red\nfox ran', 0, 0));
  expect(written('a mmmmm', 0, 0, { width: 17 })).toEqual(written('a\nmmm\nmm', 0, 0));
});

test('an accent typed as a separate character joins its letter', () => {
  expect(written('e\u0301и\u0306', 0, 4)).toEqual(written('éй', 0, 4));
});
