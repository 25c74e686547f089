import { isSpace, splitCharacters } from '../../../render/text/characters.js';
import { quote } from '../../files/problem.js';
import { cutFrames, framesAlong } from '../art/sheet.js';
import type { Draft } from '../draft.js';
import type { Entry } from '../entry.js';
import { Face, type RawGlyph, trimmed } from './face.js';
import { readInk } from './ink.js';
import { MAX_SIDE } from './limits.js';

/** Reads a font from a PNG of equal cells, which `entry` describes. `rows` are the characters of its cells. */
export function readGrid(draft: Draft, entry: Entry, file: string, rows: readonly string[]): Face {
  const lacking = ['cell', 'characters'].find((key) => !entry.has(key));
  if (lacking) {
    const example = 'as in "cell": [6, 8], "characters": "ABC…"';
    throw entry.error(undefined, `a font from a PNG needs ${quote(lacking)}; add it, ${example}`);
  }
  const picture = readInk(draft, file, () => entry.place('file'));
  const cells = cutFrames(draft, entry, [picture]);
  const { width, height } = cells[0];
  const columns = framesAlong(picture.width, width, entry.integer('margin', 0), entry.integer('spacing', 0));
  if (Math.max(width, height) > MAX_SIDE)
    throw entry.error('cell', `a character may be ${MAX_SIDE} pixels a side; make "cell" smaller`);

  const face = new Face();
  const isProportional = entry.flag('proportional', false);
  face.gap = entry.integer('gap', isProportional ? 1 : 0);
  face.lineHeight = height + 1;
  const add = (character: string, glyph: RawGlyph): void => face.add(character, glyph, () => entry.place());
  const space = (isProportional ? Math.ceil(width / 3) : width) + face.gap;
  add(' ', { width: 0, height: 0, x: 0, y: 0, advance: space, isInk: () => false });

  rows.forEach((text, row) => {
    const characters = splitCharacters(text);
    const room = rows.length === 1 ? cells.length : row * columns < cells.length ? columns : 0;
    if (characters.length > room) {
      const which = rows.length === 1 ? 'there are' : `row ${row + 1} has`;
      const message = `${which} ${characters.length} characters for ${room} cells; correct "characters" or "cell"`;
      throw entry.error('characters', message);
    }
    characters.forEach((character, column) => {
      const { pixels } = cells[row * columns + column];
      const isInk = (x: number, y: number): boolean => pixels[y * width + x] > 0;
      const glyph = trimmed({ width, height, x: 0, y: 0, advance: width + face.gap, isInk });
      if (glyph.width === 0 || isSpace(character)) return;
      if (face.glyphs.has(character))
        throw entry.error('characters', `${quote(character)} is listed twice; write a space for a cell to pass over`);
      add(character, isProportional ? { ...glyph, x: 0, advance: glyph.width + face.gap } : glyph);
    });
  });
  return face;
}
