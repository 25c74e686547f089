import { createImage } from '../image.js';
import { glyphs } from './built-in-glyphs.js';
import { plainForm, splitCharacters } from './characters.js';
import { type Font, type Glyph, inRow, remembered } from './font.js';

/** A picture of one bit a pixel: a number for each row, with the leftmost pixel in bit 0. */
type Shape = readonly number[];

const CAPITAL_HEIGHT = 7;
/** Rows above the capitals, which hold two marks. */
const HEADROOM = 6;
const OGONEK = '\u0328';
const HORN = '\u031b';

const widthOf = (shape: Shape): number => 32 - Math.clz32(Math.max(...shape));

/** A mark of two rows floats above its letter. A taller one, such as the cedilla, is drawn in place. */
const floats = (mark: Shape): boolean => mark.length < 3;

function unpackShapes(): Map<string, Shape> {
  const shapes = new Map<string, Shape>();
  let code = 0;
  for (const entry of glyphs.split(' ')) {
    const [rows, character] = entry.split('\t');
    code = character ? character.charCodeAt(0) : code + 1;
    shapes.set(
      String.fromCharCode(code),
      [...rows].map((row) => row.charCodeAt(0) - 48),
    );
  }
  return shapes;
}

/** Puts a letter and its marks together. */
function compose(letter: Shape, marks: readonly { name: string; shape: Shape }[]): Glyph {
  const body = Math.max(widthOf(letter), ...marks.map(({ name, shape }) => (name === HORN ? 0 : widthOf(shape))));
  const rows: number[] = Array(HEADROOM + letter.length).fill(0);
  const stamp = (shape: Shape, top: number, left = (body - widthOf(shape) + 1) >> 1): void =>
    shape.forEach((bits, y) => {
      if (top + y >= 0) rows[top + y] |= bits << left;
    });
  stamp(letter, HEADROOM);
  let top = rows.findIndex(Boolean);
  for (const { name, shape } of marks) {
    if (name === HORN) stamp(shape, top - 1, body - 1);
    else if (floats(shape)) {
      stamp(shape, top - 3);
      top = rows.findIndex(Boolean);
    } else {
      const tail = Math.max(0, letter.length - CAPITAL_HEIGHT);
      stamp(shape, HEADROOM + tail, name === OGONEK ? body - widthOf(shape) : undefined);
    }
  }
  top = rows.findIndex(Boolean);
  const width = widthOf(rows);
  const height = rows.length - top;
  const pixels = new Uint8Array(width * height).map((_, i) => (rows[top + Math.floor(i / width)] >> (i % width)) & 1);
  return { images: [createImage({ width, height, pixels }, 0, top - HEADROOM)], advance: width + 1 };
}

/** The built-in font. Accented letters are put together from a letter and marks, as Unicode decomposes them. */
export function builtInFont(): Font {
  const shapes = unpackShapes();

  function find(character: string): Glyph | undefined {
    if (character[0] === ' ') return { images: [], advance: 3 };
    const [letter, ...rest] = shapes.has(character) ? [character] : character.normalize('NFD');
    const marks = rest.flatMap((name) => {
      const shape = /\p{M}/u.test(name) && shapes.get(name);
      return shape ? [{ name, shape }] : [];
    });
    const shape = shapes.get(/[iі]/.test(letter) && marks.some((mark) => floats(mark.shape)) ? 'ı' : letter);
    return shape && compose(shape, marks);
  }

  const missing = find('\ufffd') as Glyph;
  return {
    capitalHeight: CAPITAL_HEIGHT,
    lineHeight: 10,
    gap: 1,
    glyph: remembered(
      (character) => find(character) ?? inRow(splitCharacters(plainForm(character)).map(find)) ?? missing,
    ),
  };
}
