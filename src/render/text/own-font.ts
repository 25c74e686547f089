import { createImage } from '../image.js';
import { plainForm } from './characters.js';
import { type Font, type Glyph, inRow, remembered, shifted } from './font.js';
import type { FontData } from './font-data.js';

/** A font of the game's own. What it lacks comes from `fallback`, on the same base line. */
export function ownFont(data: FontData, fallback: Font): Font {
  const glyphs = new Map<string, Glyph>();
  let end = 0;
  for (const [character, [width, height, x, y, advance]] of Object.entries(data.glyphs)) {
    const start = end;
    end += width * height;
    const pixels = data.pixels.subarray(start, end);
    glyphs.set(character, { images: end > start ? [createImage({ width, height, pixels }, x, y)] : [], advance });
  }

  const spell = (text: string): Glyph | undefined => inRow([...text].map(markOrLetter));
  /** In a font of fixed width a mark has a cell of its own, which is meant to lie over its letter's. */
  function markOrLetter(part: string): Glyph | undefined {
    const glyph = glyphs.get(part);
    return glyph && /\p{Mn}/u.test(part) ? { images: shifted(glyph.images, -glyph.advance, 0), advance: 0 } : glyph;
  }

  function make(character: string): Glyph {
    // An emoji with a skin tone or joined parts is still one character, so its first part stands for it.
    const plain = plainForm(character).replace(/(?<=.)(\u200d|\p{EMod}).*/u, '');
    const found = glyphs.get(character) ?? spell(plain) ?? spell(plain.normalize('NFD')) ?? spell(plain.toUpperCase());
    if (found) return found;
    const { images, advance } = fallback.glyph(character);
    return { images: shifted(images, 0, data.capitalHeight - fallback.capitalHeight), advance };
  }

  return { gap: 0, ...data, glyph: remembered(make) };
}
