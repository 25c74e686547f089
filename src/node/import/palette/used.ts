import type { Content } from '../../../content/content.js';
import { isRecord } from '../entry.js';

const colourKeys = new Set(['colour', 'colours', 'background']);

/**
 * The colour numbers that a game's own content names: in art of characters, and in any field called colour,
 * colours or background.
 */
export function coloursUsedBy(content: Content, more: unknown): Set<number> {
  const used = new Set<unknown>();
  for (const sprite of Object.values(content.sprites ?? {})) {
    const { frames, key = {} } = 'frames' in sprite ? sprite : { frames: [sprite], key: undefined };
    for (const frame of frames) {
      if ('pixels' in frame) for (const byte of new Set(frame.pixels)) used.add(byte > 0 && byte & 31);
      else
        for (const character of new Set(frame.join('')))
          used.add([key[character] ?? Number.parseInt(character, 32)].flat()[0]);
    }
  }
  const search = (value: unknown): void => {
    if (Array.isArray(value)) for (const item of value) search(item);
    if (!isRecord(value) || ArrayBuffer.isView(value)) return;
    for (const [key, inner] of Object.entries(value)) {
      if (colourKeys.has(key)) for (const colour of [inner].flat()) used.add(colour);
      search(inner);
    }
  };
  search([{ ...content, sprites: undefined }, more]);
  return new Set(Array.from({ length: 32 }, (_, colour) => colour).filter((colour) => used.has(colour)));
}
