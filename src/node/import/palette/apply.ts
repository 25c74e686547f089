import type { Content } from '../../../content/content.js';
import type { PixelImage, SpriteData } from '../../../render/sprite-data.js';
import { startOf } from '../../files/problem.js';
import type { Picture } from '../art/picture.js';
import type { Draft, DraftSprite } from '../draft.js';
import type { PaletteFit } from '../request.js';
import {
  channelOf,
  count,
  countPixels,
  type Histogram,
  nearestIndex,
  type Shades,
  shadesOf,
  toHex,
} from './colours.js';
import { fitPalette } from './fit.js';
import { countSeenColours } from './preview.js';
import { closeEnough, countOfColours } from './report.js';
import { coloursUsedBy } from './used.js';

/** How much a pixel that no player sees at the start counts for, such as one in a later frame of an animated tile. */
const unseenWeight = 0.05;

/** How often each sprite is shown: a tile's once for each cell, any other once. */
function countPlacements(draft: Draft): Map<DraftSprite, number> {
  const placements = new Map([...draft.sprites.values()].map((sprite) => [sprite, sprite.isTile ? 0 : 1]));
  for (const { layers } of draft.scenarios.values()) {
    for (const { grid, hidden } of layers) {
      if (!grid || hidden) continue;
      const counts = new Uint32Array(grid.tiles.length + 1);
      for (let i = 0; i < grid.cells.length; i++) counts[grid.cells[i]]++;
      grid.tiles.forEach((tile, i) => {
        const sprite = draft.sprites.get(draft.tiles.get(tile)?.sprite ?? '');
        if (sprite) placements.set(sprite, (placements.get(sprite) ?? 0) + counts[i + 1]);
      });
    }
  }
  return placements;
}

const isTranslucent = ({ pixels }: Picture): boolean => pixels.some((pixel) => pixel !== 0 && pixel >>> 24 < 255);

function choosePalette(draft: Draft, content: Content, art: Histogram): number[] {
  const weights: Histogram = new Map();
  const shown: Histogram = new Map();
  const opaque: Histogram = new Map();
  for (const { frames, isTile } of draft.sprites.values()) {
    for (const { pixels } of frames) {
      countPixels(weights, pixels, isTile ? unseenWeight : 1);
      countPixels(opaque, pixels, 1, 255);
      if (!isTile) countPixels(shown, pixels, 1, 255);
    }
  }
  const wished: Histogram = new Map(
    [...draft.backgrounds.values(), ...draft.wishes.map((wish) => wish.colour)].map((colour) => [colour, 1]),
  );
  for (const colour of wished.keys()) count(weights, colour, 256);
  const kept = coloursUsedBy(
    content,
    [...draft.scenarios.values()].map((scenario) => ({
      // A map with no background is drawn on colour 0, so no art may take its place.
      background: scenario.background ?? (draft.backgrounds.has(scenario) ? undefined : 0),
      objects: scenario.objects,
    })),
  );
  const isBlended = [...draft.sprites.values()].some(({ frames }) => frames.some(isTranslucent));
  if (isBlended || art.size + kept.size > 32) countSeenColours(draft, weights, shown);
  return fitPalette(weights, [art, shown, opaque, wished], kept);
}

/** Gives a function from a picture to its image in a palette. Pictures that share pixels give images that do. */
function converter({ bytes, colours }: Shades): (picture: Picture) => PixelImage {
  // The last answer for each hash of a colour: bounded, and nearly always right for pixel art.
  const keys = new Int32Array(65_536).fill(-1);
  const answers = new Uint8Array(65_536);
  const planes = new Map<Uint32Array, Pick<PixelImage, 'pixels' | 'alpha'>>();
  const convert = (source: Uint32Array): Pick<PixelImage, 'pixels' | 'alpha'> => {
    const pixels = new Uint8Array(source.length);
    let needsAlpha = false;
    for (let i = 0; i < source.length; i++) {
      if (source[i] === 0) continue;
      const colour = source[i] & 0xffffff;
      const slot = Math.imul(colour, 0x9e3779b1) >>> 16;
      if (keys[slot] !== colour) {
        keys[slot] = colour;
        answers[slot] = bytes[nearestIndex(colours, colour)];
      }
      pixels[i] = answers[slot];
      needsAlpha ||= source[i] >>> 24 < 255;
    }
    return needsAlpha ? { pixels, alpha: pixels.map((_, i) => source[i] >>> 24) } : { pixels };
  };
  return ({ width, height, pixels, x, y }) => {
    if (pixels.length === 0) return { width: 1, height: 1, pixels: new Uint8Array(1) };
    const plane = planes.get(pixels) ?? convert(pixels);
    planes.set(pixels, plane);
    return { width, height, ...plane, ...((x !== 0 || y !== 0) && { offset: [x + 0, y + 0] as const }) };
  };
}

/** Measures the fit, and warns at the art that has the worst colour. */
function report(draft: Draft, art: Histogram, { colours }: Shades, mend: string): PaletteFit {
  let [total, exact, close] = [0, 0, 0];
  let worst = { error: 0, colour: 0, shown: 0 };
  for (const [colour, weight] of art) {
    const shown = colours[nearestIndex(colours, colour)];
    const error = Math.max(
      ...[0, 1, 2].map((channel) => Math.abs(channelOf(colour, channel) - channelOf(shown, channel))),
    );
    total += weight;
    if (error === 0) exact += weight;
    if (error <= closeEnough) close += weight;
    if (error > worst.error) worst = { error, colour, shown };
  }
  const fit = { colours: art.size, exact: exact / total, close: close / total, worst: worst.error };
  if (worst.error > 0) {
    const sprites = [...draft.sprites.values()];
    const hasWorst = ({ pixels }: Picture): boolean =>
      pixels.some((pixel) => pixel !== 0 && (pixel & 0xffffff) === worst.colour);
    const { at } = sprites.find(({ frames }) => frames.some(hasWorst)) ?? sprites[0];
    draft.warnOnce(
      'palette',
      at,
      `${toHex(worst.colour)} is drawn as ${toHex(worst.shown)}, the worst fit of the art's ${countOfColours(art.size)}; ${mend}`,
    );
  }
  return fit;
}

/** Puts all the art in the game's `own` palette, or in one fitted to it, and gives every wished colour its number. */
export function applyPalette(
  draft: Draft,
  content: Content,
  own: readonly number[] | undefined,
): { palette: readonly number[]; sprites: Record<string, SpriteData>; fit?: PaletteFit } {
  const art: Histogram = new Map();
  for (const [{ frames }, placements] of countPlacements(draft)) {
    for (const { pixels } of frames) countPixels(art, pixels, Math.max(placements, unseenWeight) / frames.length);
  }
  const palette = own ?? choosePalette(draft, content, art);
  const shades = shadesOf(palette);
  for (const { colour, grant } of draft.wishes) grant(nearestIndex(palette, colour));
  for (const [name, scenario] of draft.scenarios) {
    const colour = draft.backgrounds.get(scenario);
    if (colour === undefined) continue;
    scenario.background = nearestIndex(palette, colour);
    const shown = palette[scenario.background];
    const at = () => draft.locate(['scenarios', name]) ?? startOf(name);
    if (shown !== colour)
      draft.warnOnce(
        `background ${colour}`,
        at,
        `the background ${toHex(colour)} is not in the palette, and is drawn as ${toHex(shown)}`,
      );
  }

  const toImage = converter(shades);
  const sprites = [...draft.sprites].map(([name, { frames, offset, animations, at }]): [string, SpriteData] => {
    const images = frames.map(toImage);
    if (images.some((image) => image.alpha)) {
      draft.warnOnce(
        'translucent',
        at,
        'this art is translucent, so it is drawn slowly, as the nearest palette colour to each blend',
      );
    }
    return [name, { frames: images, ...(offset && { offset }), ...(animations && { animations }) }];
  });
  const mend = own ? "for exact colours, paint in the game's palette" : 'for exact colours, use fewer';
  return {
    palette,
    sprites: Object.fromEntries(sprites),
    fit: art.size > 0 ? report(draft, art, shades, mend) : undefined,
  };
}
