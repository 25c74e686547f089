import { own } from '../../core/json.js';
import type { Art, Atlas } from '../blitting/atlas.js';
import { isLineEnd, isSpace, isUnseen, mayBreak, SOFT_HYPHEN, splitCharacters } from './characters.js';
import { type Font, type Glyph, shifted } from './font.js';
import type { RichText, TextSpan } from './style.js';

/** A character or an icon in its line. Sizes are in pixels of the font. */
export interface Letter {
  /** Empty for an icon. */
  readonly text: string;
  readonly span: TextSpan;
  readonly glyph: Glyph;
  /** The characters without width between it and the letter before. */
  readonly unseen: string;
  x: number;
}

export interface Line {
  readonly letters: readonly Letter[];
  /** How many letters of the whole text come before it. */
  readonly start: number;
  readonly width: number;
}

/** From one tab stop to the next, in spaces. */
const TAB_SPACES = 8;

function iconGlyph({ images, left, top, right, bottom }: Art, frame: number, font: Font): Glyph {
  const image = images.at(frame % images.length) ?? images[0];
  const y = (font.capitalHeight - top - bottom) >> 1;
  return { images: shifted([image], -left, y), advance: right - left + 1 };
}

/** The letters between a text's line ends. */
function paragraphsOf(text: RichText, font: Font, atlas: Atlas): Letter[][] {
  const paragraphs: Letter[][] = [[]];
  let unseen = '';
  const add = (text: string, span: TextSpan, glyph: Glyph): void => {
    paragraphs[paragraphs.length - 1].push({ text, span, glyph, unseen, x: 0 });
    unseen = '';
  };
  for (const part of [text].flat()) {
    const span = typeof part === 'string' ? { text: part } : part;
    if (span.icon) add('', span, iconGlyph(atlas.get(span.icon), span.frame ?? 0, font));
    else {
      for (const character of splitCharacters(span.text ?? '')) {
        if (isLineEnd(character)) paragraphs.push([]);
        else if (isUnseen(character)) unseen += character;
        else add(character, span, font.glyph(character));
      }
    }
  }
  return paragraphs;
}

/** Breaks at line ends, then where a line may break, and within a word only if it cannot fit alone. */
export function wrap(text: RichText, font: Font, atlas: Atlas, fits: (width: number) => boolean): Line[] {
  const lines: Line[] = [];
  const hyphen = font.glyph('-');
  const tab = font.glyph(' ').advance * TAB_SPACES || 1;
  const penAfter = ({ text, x, glyph }: Letter): number =>
    text === '\t' ? (Math.floor(x / tab) + 1) * tab : x + glyph.advance;
  const widthTo = (last?: Letter): number => (last ? penAfter(last) - font.gap : 0);

  let counted = 0;
  for (const letters of paragraphsOf(text, font, atlas)) {
    let start = 0;
    const addLine = (line: Letter[]): unknown =>
      lines.push({ letters: line, start: counted + start, width: widthTo(line.at(-1)) });
    const isHyphenated = (at: number): boolean => letters[at].unseen.includes(SOFT_HYPHEN);
    const breaksBefore = (at: number): boolean =>
      mayBreak(letters[at - 1].text, letters[at].unseen, letters[at].text) &&
      (!isHyphenated(at) || fits(widthTo(letters[at - 1]) + hyphen.advance));

    for (let at = 1; at < letters.length; at++) {
      const before = letters[at - 1];
      const letter = letters[at];
      letter.x = penAfter(before) + (own(font.kerning, before.text + letter.text) ?? 0);
      if (fits(widthTo(letter)) || isSpace(letter.text)) continue;
      let cut = at;
      while (cut > start && !breaksBefore(cut)) cut--;
      if (cut > start) at = cut;
      const line = letters.slice(start, at);
      const last = letters[at - 1];
      if (cut > start && isHyphenated(cut)) line.push({ ...last, text: '-', glyph: hyphen, x: penAfter(last) });
      addLine(line.slice(0, line.findLastIndex(({ text }) => !isSpace(text)) + 1));
      start = at;
      letters[start].x = 0;
    }
    addLine(letters.slice(start));
    counted += letters.length;
  }
  return lines;
}
