import { DEVELOPING } from '../core/developing.js';

/** The level at which art is drawn: four levels lie below it and three above. */
export const NEUTRAL = 4;

/** The colours of a game that names none: sixteen basic hues, then shades that extend them to ramps. */
export const defaultPalette: readonly string[] = [
  '#14111f', // 0 near-black
  '#232c52', // 1 navy
  '#64294f', // 2 plum
  '#23754f', // 3 forest green
  '#96573a', // 4 brown
  '#565669', // 5 dark grey
  '#b9bcc9', // 6 light grey
  '#fdf8ee', // 7 white
  '#e03e48', // 8 red
  '#f28630', // 9 orange
  '#fdd54f', // 10 yellow
  '#5ab552', // 11 green
  '#3f9be8', // 12 blue
  '#8877c2', // 13 lavender
  '#f288a8', // 14 pink
  '#fbcda4', // 15 peach
  '#35324a', // 16 charcoal
  '#858799', // 17 stone
  '#3b2429', // 18 dark earth
  '#653a30', // 19 bark
  '#c98c54', // 20 tan
  '#ebc681', // 21 sand
  '#9e2a3f', // 22 crimson
  '#c8552b', // 23 rust
  '#17453f', // 24 pine
  '#aadd5e', // 25 lime
  '#1f8a95', // 26 teal
  '#63dfc0', // 27 mint
  '#2d57a8', // 28 deep blue
  '#a3dcf7', // 29 sky
  '#4e3d85', // 30 violet
  '#b54f9e', // 31 magenta
];

/** The byte for a colour with a shift of brightness. Never 0, which would be transparent. */
export function pixelOf(colour: number, brightness = 0): number {
  return (colour & 31) | (Math.max(0, Math.min(7, NEUTRAL + brightness)) << 5) || 1;
}

/**
 * The red, green, blue and alpha of all 256 bytes. The neutral level is exactly `colours`, and
 * those left out are the default palette's. Shade leans to blue and glow to warm white, as painters have them.
 */
export function expandPalette(colours: readonly string[] = defaultPalette): Uint8Array {
  const rgba = new Uint8Array(1024).fill(255);
  for (let byte = 0; byte < 256; byte++) {
    const hex = colours[byte & 31] ?? defaultPalette[byte & 31];
    if (DEVELOPING && !/^#[\da-f]{6}$/i.test(hex))
      throw new Error(`The palette's colour "${hex}" must be written as #rrggbb.`);
    const shift = (byte >> 5) - NEUTRAL;
    const rgb = Number.parseInt(hex.slice(1), 16);
    for (let channel = 0; channel < 3; channel++) {
      const value = (rgb >> (16 - channel * 8)) & 255;
      const share = 1 + shift / 4;
      const white = (shift * (shift + 1) * (17 - channel)) / 256;
      rgba[byte * 4 + channel] = Math.round(
        shift > 0
          ? Math.min(255, value * (1 + shift / 7)) * (1 - white) + 255 * white
          : share * (value + (1 - share) * [-value / 6, 0, value / 4 + 16][channel]),
      );
    }
  }
  return rgba;
}
