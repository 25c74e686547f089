import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packFont } from '../../scripts/build-font.js';
import { Frame } from '../../src/render/frame.js';
import { glyphs } from '../../src/render/text/built-in-glyphs.js';
import { markup } from '../../src/render/text/markup.js';
import { colours } from './picture.js';

const frame = new Frame({ width: 60, height: 50, sprites: { gem: { frames: [['9a9'], ['bbb']], offset: [-1, -4] } } });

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
  ['Cyrillic', [...range(0x400, 0x45f), ...'ҐґӘәҒғҖҗҘҙҚқҠҡҢңҪҫҮүҰұҺһӨөӐӑӖӗӲӳ']],
  ['Latin Extended-A', [...range(65, 90), ...range(97, 122), ...range(0x100, 0x17f), ...'ȘșȚțẞƏəƷʒǤǥǨǩǮǯẀẁẂẃỲḂḃǖǘ']],
  ['Greek', [...range(0x391, 0x3a1), ...range(0x3a3, 0x3ce), ...'ΆΈΉΊΌΎΏΐ']],
  ['Vietnamese', [...'aăâeêoôơuưyAĂÂEÊOÔƠUƯY', ...range(0x1ea0, 0x1ef9)]],
])('every character of %s has a picture of its own', (_, characters) => {
  const pictures = [...characters, ' ', '語'].map((character) => written(character, 0, 6).join(''));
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

/** The lines of a text that has as much room as `room` takes. */
const wrapped = (text, room) => frame.layout(text, { width: frame.measure(room).width }).lines.map((line) => line.text);

test.each([
  ['marks in another order', 'e\u0302\u0323', 'ệ'],
  ['a mark that no letter is made with', 'q\u0301\u20dd', 'q\u0301'],
  ['curly quotes and dashes', 'it’s ‛a‟ ʼ ‑ −', `it's 'a" ' - -`],
  ['spaces of other kinds', 'a\u00a0b\u202fc\u2009d\u3000e', 'a b c d e'],
  ['characters without width', '\ufeffa\u200bb\u00adc\u200dd\u200ee\u2060f\u200c\0', 'abcdef'],
  ['line ends of every kind', 'a\r\nb\rc\u2028d\u0085e', 'a\nb\nc\nd\ne'],
  ['emoji with selectors', '❤\ufe0f⭐\ufe0f1\ufe0f\u20e3', '♥★1'],
  ['joined emoji, flags and skin tones', '👨‍👩‍👧🇫🇷🇩🇪👍🏽🏳️‍🌈🏴󠁧󠁢󠁳󠁣󠁴󠁿', '語語語語語語'],
  ['ligatures and wide letters', 'ﬁＡ１', 'fiA1'],
])('%s measure and draw as a reader sees them', (_, typed, seen) => {
  expect(frame.measure(typed)).toEqual(frame.measure(seen));
  expect(written(typed, 0, 4)).toEqual(written(seen, 0, 4));
});

test('a tab goes on to the next stop', () => {
  expect(frame.measure('i\tx').width).toBe(24 + frame.measure('x').width);
  expect(frame.measure('mm\tx')).toEqual(frame.measure('i\tx'));
});

test.each([
  ['not at a no-break space', 'a 10\u00a0km', 'a 10 k', ['a', '10\u00a0km']],
  ['at a tab', 'ab\tcd', 'abcd', ['ab', 'cd']],
  ['at a zero-width space', 'ab\u200bcdef', 'abcde', ['ab', 'cdef']],
  ['at a soft hyphen, which then shows', 'na\u00adna\u00adnas', 'nana-', ['nana-', 'nas']],
  ['at an earlier soft hyphen if the last has no room', 'na\u00adna\u00adna', 'nana', ['na-', 'nana']],
  ['never inside a character', '👨‍👩‍👧q\u0301🇫🇷', '', ['👨‍👩‍👧', 'q\u0301', '🇫🇷']],
  ['between Chinese characters', 'a 你好世界', 'a 你好', ['a 你好', '世界']],
  ['not before closing punctuation', '你好世。再见', '你好世', ['你好', '世。再', '见']],
  [
    'not after an opening bracket, nor before a small kana',
    'あい「ちょっと」',
    'あいうえ',
    ['あい', '「ちょっ', 'と」'],
  ],
  ['not inside a Latin word among Japanese', 'ああHP', 'ああH', ['ああ', 'HP']],
])('a line breaks %s', (_, text, room, lines) => {
  expect(wrapped(text, room)).toEqual(lines);
});

test('markup gives colours, which nest, and icons', () => {
  expect(markup('a[colour=8]b[Color = 9]c[/][icon=gem:1]d[/colour][[icon=gem] [E]')).toEqual([
    { text: 'a' },
    { text: 'b', colour: 8 },
    { text: 'c', colour: 9 },
    { icon: 'gem', frame: 1 },
    { text: 'd', colour: 8 },
    { text: '[' },
    { text: 'icon=gem] [E]' },
  ]);
});

test('spans have their own colours, and an icon stands in the middle of the line', () => {
  const rows = written(markup('|[colour=8]|[/][icon=gem][icon=gem:1]|'), 0, 0, { colour: 3 });
  expect(rows.slice(2, 5).map((row) => row.slice(0, 14))).toEqual([
    '3.8.........3.',
    '3.8.9a9.bbb.3.',
    '3.8.........3.',
  ]);
});

test('a string is never read as markup', () => {
  expect(frame.layout(['[icon=gem]']).lines[0].text).toBe('[icon=gem]');
});

const anyText = fc.string({ unit: fc.constantFrom(...'aM  .\n\t語。\u00ad\u200b\u0301', '👍🏽'), maxLength: 16 });
const anyStyle = fc.record({ width: fc.integer({ min: 12, max: 40 }), align: fc.constantFrom('left', 'centre') });

test('a text that is typed out only gains pixels, until it is whole', () => {
  const property = fc.property(anyText, anyStyle, (text, style) => {
    const ink = (reveal) =>
      [
        ...written(text, 20, 4, { ...style, reveal })
          .join('')
          .matchAll(/7/g),
      ].map((m) => m.index);
    const { length } = frame.layout(text, style);
    expect(length).toBe(frame.layout(text).length);
    expect(ink(0)).toEqual([]);
    expect(ink(length)).toEqual(ink(undefined));
    expect(ink(length)).toEqual(expect.arrayContaining(ink(length >> 1)));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('the lines of a layout, drawn one by one, are the text', () => {
  const property = fc.property(anyText, anyStyle, fc.nat(16), (text, style, reveal) => {
    const rich = ['a ', { text, colour: 8 }, { icon: 'gem' }];
    const whole = written(rich, 20, 4, { ...style, reveal });
    const { lines, lineHeight } = frame.layout(rich, style);
    frame.clear();
    for (const [row, { spans, start }] of lines.entries())
      frame.text(spans, 20, 4 + row * lineHeight, { align: style.align, reveal: reveal - start });
    expect(colours(frame)).toEqual(whole);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
