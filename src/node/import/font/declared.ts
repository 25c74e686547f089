import { splitCharacters } from '../../../render/text/characters.js';
import { FileError, quote, startOf } from '../../files/problem.js';
import { extensionOf, readBytes } from '../../files/read.js';
import type { Draft } from '../draft.js';
import { Entry } from '../entry.js';
import type { FontDeclaration } from '../request.js';
import { readBdf } from './bdf.js';
import { readBmfont } from './bmfont.js';
import type { Face } from './face.js';
import { readGrid } from './grid.js';

const GRID_KEYS = ['cell', 'margin', 'spacing', 'proportional', 'gap'];

/** Reads a BMFont or a BDF. They are told apart by how they begin, since tools give them many extensions. */
function readFontFile(draft: Draft, entry: Entry, file: string): Face {
  const extra = GRID_KEYS.find((key) => entry.has(key));
  if (extra) throw entry.error(extra, `${quote(extra)} is only for a font from a PNG; remove it`);
  // All that matters in a BDF is ASCII, and old ones have Latin-1 in their comments.
  const text = readBytes(file, () => entry.place('file'))
    .toString('latin1')
    .replace(/^\xef\xbb\xbf/, '')
    .trimEnd();
  if (text === '') throw new FileError(startOf(file), 'the file is empty; export the font again');
  if (/^\s*(STARTFONT|COMMENT)/i.test(text)) return readBdf(draft, file, text);
  if (/^\s*(<|info|common|\xff\xfe)/i.test(text)) return readBmfont(draft, file);
  const message = text.startsWith('BMF')
    ? 'a binary BMFont is not read; export it as text or XML'
    : 'this is not a bitmap font that can be read; use a PNG grid, a BMFont as text or XML, or a BDF';
  throw new FileError(startOf(file), message);
}

/** Imports a font that a data file names. */
export function importFont(draft: Draft, { name, font, json, path }: FontDeclaration): void {
  const entry = new Entry(json, path, font);
  const file = draft.reference(entry, 'file');
  const rows = [font.characters ?? []].flat();
  const face = extensionOf(file) === '.png' ? readGrid(draft, entry, file, rows) : readFontFile(draft, entry, file);
  if (![...face.glyphs.values()].some(({ width }) => width > 0))
    throw entry.error('file', `no character of ${quote(name)} has any ink; check the file`);
  face.lineHeight = font.lineHeight ?? face.lineHeight;
  const listed = new Set([' ', ...rows.flatMap(splitCharacters)]);
  const data = face.toData((character) => rows.length === 0 || listed.has(character));
  draft.addFont(name, { ...data, default: font.default }, () => entry.place());
}
