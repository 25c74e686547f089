import { glyphs } from './font-data.js';
import { createImage, type Image } from './image.js';

/** Gives a character's picture. Its `y` counts from the top of the capitals. */
export type Font = (character: string) => Image;

/** Rows above the capitals that accents use. */
const HEADROOM = 3;
const ROWS = 12;
const MISSING = '\ufffd';

/** The built-in font. Accented letters are put together from a letter and a mark, as Unicode decomposes them. */
export function createFont(): Font {
  const made = new Map<string, Image>();
  const shapes = new Map<string, number[]>();
  let code = 0;
  for (const entry of glyphs.split(' ')) {
    const [rows, character] = entry.split('\t');
    const bits = [...rows].map((row) => row.charCodeAt(0) - 48);
    code = character ? character.charCodeAt(0) : code + 1;
    shapes.set(String.fromCharCode(code), bits);
  }
  const widthOf = (rows: number[]): number => 32 - Math.clz32(Math.max(...rows));

  function make(character: string): Image {
    const [letter, mark] = shapes.has(character) ? [character] : character.normalize('NFD');
    const accent = shapes.get(mark);
    const base = /\s/.test(letter)
      ? []
      : (shapes.get(accent && /[iі]/.test(letter) ? 'ı' : letter) ?? shapes.get(MISSING) ?? []);
    const width = Math.max(base.length ? widthOf(base) : 2, accent ? widthOf(accent) : 0);
    const pixels = new Uint8Array(width * ROWS);
    const stamp = (rows: number[], top: number): void => {
      const left = (width - widthOf(rows) + 1) >> 1;
      rows.forEach((bits, y) => {
        for (let x = 0; bits >> x; x++) if ((bits >> x) & 1) pixels[(top + y) * width + left + x] = 1;
      });
    };
    stamp(base, HEADROOM);
    // A mark of two rows floats above its letter; a taller one, such as the cedilla, is drawn in place.
    if (accent) stamp(accent, accent.length > 2 ? HEADROOM : base.findIndex(Boolean));
    const image = createImage({ width, height: ROWS, pixels }, 0, -HEADROOM);
    made.set(character, image);
    return image;
  }
  return (character) => made.get(character) ?? make(character);
}
