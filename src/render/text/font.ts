import type { Image } from '../image.js';

/** What one character draws. Its images' `x` counts from the pen, and their `y` from the top of the capitals. */
export interface Glyph {
  readonly images: readonly Image[];
  /** How far the pen moves on. */
  readonly advance: number;
}

/** A font, ready to draw. Sizes are in its own pixels. */
export interface Font {
  readonly capitalHeight: number;
  readonly lineHeight: number;
  /** The blank at the end of every advance, which is no part of a line's width. */
  readonly gap: number;
  /** What is added to the advance between two characters, by the pair. */
  readonly kerning?: Readonly<Record<string, number>>;
  glyph(character: string): Glyph;
}

/** The same pictures, drawn further along. */
export const shifted = (images: readonly Image[], x: number, y: number): Image[] =>
  images.map((image) => ({ ...image, x: image.x + x, y: image.y + y }));

/** Several glyphs side by side, as one; nothing if one of them is missing. */
export function inRow(glyphs: readonly (Glyph | undefined)[]): Glyph | undefined {
  const images: Image[] = [];
  let advance = 0;
  for (const glyph of glyphs) {
    if (!glyph) return undefined;
    images.push(...shifted(glyph.images, advance, 0));
    advance += glyph.advance;
  }
  return { images, advance };
}

/** Makes each character's glyph once, since a surface keeps a copy of every image that it has drawn. */
export function remembered(make: (character: string) => Glyph): Font['glyph'] {
  const made = new Map<string, Glyph>();
  return (character) => {
    const glyph = made.get(character) ?? make(character);
    made.set(character, glyph);
    return glyph;
  };
}
