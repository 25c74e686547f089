import type { FontData } from '../../../render/text/font-data.js';
import { FileError } from '../../files/problem.js';
import type { Locator } from '../draft.js';
import { MAX_PIXELS } from './limits.js';

/** A character as a font file gives it. `x` counts from the pen, and `y` down from any line that all share. */
export interface RawGlyph {
  readonly width: number;
  readonly height: number;
  readonly x: number;
  readonly y: number;
  readonly advance: number;
  /** Whether there is ink, counting from the picture's top left corner. */
  readonly isInk: (x: number, y: number) => boolean;
}

/** The same glyph, without the blank rows and columns around its ink. */
export function trimmed(glyph: RawGlyph): RawGlyph {
  let [left, top, right, bottom] = [glyph.width, glyph.height, 0, 0];
  for (let y = 0; y < glyph.height; y++) {
    for (let x = 0; x < glyph.width; x++) {
      if (!glyph.isInk(x, y)) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  return {
    width: Math.max(0, right - left),
    height: Math.max(0, bottom - top),
    x: glyph.x + left,
    y: glyph.y + top,
    advance: glyph.advance,
    isInk: (x, y) => glyph.isInk(x + left, y + top),
  };
}

/** Flat capitals of the Latin, Cyrillic and Greek alphabets. A font with none is measured by all its ink. */
const YARDSTICKS = [...'HETНЕТΗΕΤ'];

/** A font that is being read, whatever its format. */
export class Face {
  readonly glyphs = new Map<string, RawGlyph>();
  readonly kerning = new Map<string, number>();
  lineHeight = 0;
  gap = 0;
  private pixels = 0;

  add(character: string, glyph: RawGlyph, at: Locator): void {
    // Text is normalised before it is drawn, so the ohm sign is only ever asked for as an omega.
    const key = character.normalize();
    if (/\p{Cc}/u.test(key) || (key !== character && this.glyphs.has(key))) return;
    this.pixels += glyph.width * glyph.height;
    if (this.pixels > MAX_PIXELS)
      throw new FileError(at(), `the font passes the limit of ${MAX_PIXELS} pixels; use fewer characters`);
    const inked = trimmed(glyph);
    // Fonts keep blanks in the place of letters that nobody has drawn yet. Left out, those get a stand-in.
    if (inked.width > 0 || /[\s\p{Co}\u2800]/u.test(key)) this.glyphs.set(key, inked);
  }

  /** The font as content, with only the characters that are `wanted`. */
  toData(wanted: (character: string) => boolean): FontData {
    const capitals = YARDSTICKS.flatMap((character) => this.glyphs.get(character) ?? []);
    const measured = capitals.length > 0 ? capitals : [...this.glyphs.values()].filter(({ height }) => height > 0);
    const top = measured.reduce((least, { y }) => Math.min(least, y), Infinity);
    const base = measured.reduce((most, { y, height }) => Math.max(most, y + height), -Infinity);

    // An object lists the digits first, and the pixels must follow its order.
    const kept = Object.entries(Object.fromEntries([...this.glyphs].filter(([character]) => wanted(character))));
    const pixels = new Uint8Array(kept.reduce((sum, [, { width, height }]) => sum + width * height, 0));
    let end = 0;
    const glyphs = kept.map(([character, { width, height, x, y, advance, isInk }]) => {
      for (let i = 0; i < width * height; i++) pixels[end++] = Number(isInk(i % width, Math.floor(i / width)));
      return [character, [width, height, x, y - top, advance]] as const;
    });
    const kerning = [...this.kerning].filter(([pair, amount]) => amount !== 0 && [...pair].every(wanted));
    return {
      capitalHeight: base - top,
      lineHeight: this.lineHeight,
      gap: this.gap,
      glyphs: Object.fromEntries(glyphs),
      pixels,
      ...(kerning.length > 0 && { kerning: Object.fromEntries(kerning) }),
    };
  }
}
