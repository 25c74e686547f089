import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { FileError, placesIn, quote, startOf } from '../../files/problem.js';
import { readText } from '../../files/read.js';
import type { Picture } from '../art/picture.js';
import type { Draft } from '../draft.js';
import type { Entry } from '../entry.js';
import { Face } from './face.js';
import { readInk } from './ink.js';
import { CODE, OFFSET, SIDE } from './limits.js';
import { recordAt } from './record.js';

/** A line of the text form, or an element of the XML. */
interface Tag {
  readonly name: string;
  /** Where it is in the file's text. */
  readonly start: number;
  readonly attributes: Readonly<Record<string, string>>;
}

function tagsOfText(text: string): Tag[] {
  return Array.from(text.matchAll(/^[ \t]*(\w+)(.*)/gm), ({ 1: name, 2: rest, index }) => {
    const pairs = rest.matchAll(/\b(\w+)[ \t]*=[ \t]*(?:"(.*?)"(?!\S)|(\S*))/g);
    const attributes = Object.fromEntries(Array.from(pairs, ([, key, quoted, bare]) => [key, quoted ?? bare]));
    return { name, start: index, attributes };
  });
}

function tagsOfXml(file: string, text: string): Tag[] {
  const inside = ({ children }: Pick<XmlElement, 'children'>): XmlElement[] =>
    children.filter((child) => child instanceof XmlElement);
  try {
    const sections = inside(parseXml(text, { includeOffsets: true }).root as XmlElement);
    return sections.flatMap((section) => [section, ...inside(section)]);
  } catch (error) {
    // The parser recurses, so deep nesting is a RangeError.
    if (!(error instanceof XmlError || error instanceof RangeError)) throw error;
    const place = error instanceof XmlError ? { file, line: error.line, column: error.column } : startOf(file);
    throw new FileError(place, `this is not valid XML (${error.message.split(/ \(line/)[0]}); export the font again`);
  }
}

/** Gives the records of each name in a file. Names are in lower case. */
function readRecords(file: string): (name: string) => Entry[] {
  // The XML parser takes quadratic time over carriage returns.
  const text = readText(file).replace(/\r\n?/g, '\n');
  const placeAt = placesIn(file, text);
  const tags = text.trimStart().startsWith('<') ? tagsOfXml(file, text) : tagsOfText(text);
  return (name) =>
    tags
      .filter((tag) => tag.name.toLowerCase() === name)
      .map(({ start, attributes }) => {
        const values = Object.entries(attributes).map(([key, value]) => [key.toLowerCase(), value]);
        return recordAt(placeAt(start), Object.fromEntries(values));
      });
}

function addCharacter(face: Face, char: Entry, pages: ReadonlyMap<number, Picture>): void {
  const id = char.integer('id', undefined, CODE);
  // -1 is the picture for characters that the font lacks.
  if (id < 0) return;
  const page = pages.get(char.integer('page', 0));
  if (!page) throw char.error('page', `there is no page ${char.text('page', '0')}; export the font again`);
  const [width, height] = ['width', 'height'].map((key) => char.integer(key, undefined, SIDE));
  const [left, top] = ['x', 'y'].map((key) => char.integer(key));
  if (width * height > 0 && (left < 0 || top < 0 || left + width > page.width || top + height > page.height)) {
    const size = `${page.width}×${page.height}`;
    throw char.error('x', `character ${id} lies outside its page of ${size}; export the font and its pages together`);
  }
  const [x, y, advance] = ['xoffset', 'yoffset', 'xadvance'].map((key) =>
    Math.round(char.number(key, undefined, OFFSET)),
  );
  const isInk = (column: number, row: number): boolean => page.pixels[(top + row) * page.width + left + column] > 0;
  face.add(String.fromCodePoint(id), { width, height, x, y, advance, isInk }, () => char.place());
}

/** Reads a font in AngelCode's BMFont format, as text or XML, with its PNG pages. */
export function readBmfont(draft: Draft, file: string): Face {
  const records = readRecords(file);
  const pageFiles = records('page').map((page) => ({ page, png: draft.reference(page, 'file') }));
  const [[info], [common], [list], chars] = ['info', 'common', 'chars', 'char'].map(records);
  if (!common) throw new FileError(startOf(file), 'this BMFont has no "common" line; export it again');
  if (common.flag('packed', false))
    throw common.error('packed', 'characters that are packed into colour channels are not read; export it unpacked');
  const charset = info?.text('unicode', '1') === '0' ? info.text('charset', '') : '';
  if (/^(?!ansi|ascii|unicode|utf)[a-z]/i.test(charset) && chars.some((char) => char.integer('id') > 127))
    throw info.error('charset', `the character set ${quote(charset)} is not read; export the font as Unicode`);
  // Some tools count one too many.
  if (list && chars.length < list.integer('count', 0) - 1) {
    const message = `only ${chars.length} of ${list.text('count')} characters follow, as if the file was cut short`;
    throw list.error('count', `${message}; export it again, or correct the count`);
  }

  const face = new Face();
  face.lineHeight = Math.round(common.number('lineheight', undefined, [1, OFFSET[1]]));
  const pages = new Map(
    pageFiles.map(({ page, png }) => [page.integer('id'), readInk(draft, png, () => page.place())]),
  );
  for (const char of chars) addCharacter(face, char, pages);
  for (const kerning of records('kerning')) {
    const pair = ['first', 'second'].map((key) => kerning.integer(key, undefined, [0, CODE[1]]));
    face.kerning.set(String.fromCodePoint(...pair), Math.round(kerning.number('amount', undefined, OFFSET)));
  }
  return face;
}
