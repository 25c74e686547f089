import { FileError, type Place, quote } from '../../files/problem.js';
import type { Draft } from '../draft.js';
import type { Entry } from '../entry.js';
import { Face } from './face.js';
import { CODE, OFFSET, SIDE } from './limits.js';
import { recordAt } from './record.js';

/** The keywords that are read, each with names for its values. */
const VALUE_NAMES = new Map([
  ['FONTBOUNDINGBOX', ['boxWidth', 'boxHeight']],
  ['FONT_ASCENT', ['FONT_ASCENT']],
  ['FONT_DESCENT', ['FONT_DESCENT']],
  ['CHARSET_REGISTRY', ['CHARSET_REGISTRY']],
  ['CHARSET_ENCODING', ['CHARSET_ENCODING']],
  ['SIZE', ['points', 'xResolution', 'yResolution', 'bitsPerPixel']],
  ['ENCODING', ['ENCODING']],
  ['DWIDTH', ['DWIDTH']],
  ['BBX', ['BBX width', 'BBX height', 'BBX x', 'BBX y']],
]);

/** Character sets of two bytes, and the encodings that have the same codes with the high bits set. */
const WIDE_SETS = Object.entries({ jisx0208: 'euc-jp', gb2312: 'gbk', ksc5601: 'euc-kr' });

/** The header, or one character. */
interface Block {
  readonly place: Place;
  readonly values: Record<string, string>;
  bitmap?: string[];
}

function readBlocks(file: string, text: string): Block[] {
  const blocks: Block[] = [{ place: { file, line: 1, column: 1 }, values: {} }];
  let place = blocks[0].place;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [first, ...words] = line.replaceAll('"', '').trim().split(/\s+/);
    const keyword = first.toUpperCase();
    const block = blocks[blocks.length - 1];
    place = { file, line: index + 1, column: 1 };
    if (keyword === 'ENDFONT') return blocks;
    if (['', 'COMMENT', 'ENDCHAR'].includes(keyword)) continue;
    if (keyword === 'STARTCHAR') blocks.push({ place, values: {} });
    else if (keyword === 'BITMAP') block.bitmap = [];
    else if (!block.bitmap)
      for (const [i, name] of (VALUE_NAMES.get(keyword) ?? []).entries()) block.values[name] = words[i];
    else if (/^[\dA-F]+$/.test(keyword)) block.bitmap.push(keyword);
    else throw new FileError(place, `${quote(line)} is not a row of hexadecimal digits; mend it`);
  }
  throw new FileError(place, 'the file ends before ENDFONT, as if it was cut short; export it again');
}

/** Gives the character for each of the font's codes; nothing for a code that stands for none. */
function decoderOf(draft: Draft, header: Entry): (code: number) => string | undefined {
  const set = `${header.text('CHARSET_REGISTRY', 'ISO10646')}-${header.text('CHARSET_ENCODING', '1')}`;
  if (/^(iso10646|unicode|iso8859-1$)/i.test(set)) return String.fromCodePoint;
  const wide = WIDE_SETS.find(([name]) => set.toLowerCase().startsWith(name));
  try {
    const decoder = new TextDecoder(wide?.[1] ?? set.replace(/^microsoft-/i, ''));
    return (code) => {
      const character = decoder.decode(wide ? Uint8Array.of((code >> 8) | 128, code | 128) : Uint8Array.of(code));
      return character.includes('\ufffd') || (!wide && code > 255) ? undefined : character;
    };
  } catch {
    draft.warn(header, undefined, `the character set ${quote(set)} is unknown, so only ASCII is read; use ISO10646`);
    return (code) => (code < 128 ? String.fromCharCode(code) : undefined);
  }
}

/** Reads a font in Adobe's Glyph Bitmap Distribution Format. */
export function readBdf(draft: Draft, file: string, text: string): Face {
  const [head, ...blocks] = readBlocks(file, text);
  const header = recordAt(head.place, head.values);
  if (header.integer('bitsPerPixel', 1) !== 1)
    throw header.error(undefined, 'this BDF has shades of grey; export it with one bit a pixel');
  const characterOf = decoderOf(draft, header);
  const face = new Face();
  face.lineHeight =
    header.integer('FONT_ASCENT', 0, OFFSET) + header.integer('FONT_DESCENT', 0, OFFSET) ||
    header.integer('boxHeight', undefined, OFFSET);

  for (const { place, values, bitmap = [] } of blocks) {
    const entry = recordAt(place, { DWIDTH: head.values.DWIDTH, ...values });
    const code = entry.integer('ENCODING', undefined, CODE);
    const character = code >= 0 && characterOf(code);
    if (!character) continue;
    const [width, height] = ['BBX width', 'BBX height'].map((key) => entry.integer(key, undefined, SIDE));
    const [x, rise, advance] = ['BBX x', 'BBX y', 'DWIDTH'].map((key) => entry.integer(key, undefined, OFFSET));
    if (width > 0 && (bitmap.length !== height || bitmap.some((row) => row.length * 4 < width)))
      throw new FileError(place, `the BITMAP is not the ${width}×${height} pixels that BBX says; mend one of the two`);
    const isInk = (column: number, row: number): boolean =>
      (Number.parseInt(bitmap[row][column >> 2], 16) & (8 >> (column & 3))) > 0;
    face.add(character, { width, height, x, y: -rise - height, advance, isInk }, () => place);
  }
  return face;
}
