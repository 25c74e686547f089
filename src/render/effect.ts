import { NEUTRAL } from './palette.js';

/** How the bytes of a shape or a sprite change on their way to the frame. */
export interface Ink {
  /** One of the palette's 32 colours. On a sprite it replaces every colour, keeping light and dark. */
  readonly colour?: number;
  /** Shifts brightness by this many levels, -4 to 3. */
  readonly brightness?: number;
  /** Paints nothing, but shifts the brightness of what lies under the shape: a shadow if negative, a light if positive. */
  readonly shade?: number;
}

/*
 * An effect is one integer, so that it crosses into WebAssembly for nothing:
 *   bits 0-7 are subtracted from a byte and then bits 8-15 added, both saturating, to give its level;
 *   bits 16-20 are a colour, which replaces the byte's if RECOLOUR is set;
 *   bits 24-26 are the operation. assembly/blitter.ts reads the same layout.
 */

/** Opaque source bytes replace the destination's. */
export const COPY = 0;
/** The same, with their level and colour changed. */
export const PAINT = 1 << 24;
/** The destination's level falls under opaque source bytes. */
export const SHADOW = 2 << 24;
/** The destination's level rises under opaque source bytes. */
const LIGHT = 3 << 24;
/** The source, less bits 0-7, is subtracted from the destination. It takes a light out of a map of darkness. */
export const SUBTRACT = 4 << 24;
/** The source's level is subtracted from the destination's. It lays a map of darkness over the picture. */
export const DARKEN = 5 << 24;
export const RECOLOUR = 1 << 21;

function shiftBits(levels: number): number {
  const whole = Math.max(-7, Math.min(7, Math.round(levels)));
  return whole < 0 ? -whole << 5 : whole << 13;
}

/** The effect that shifts the brightness of the destination. */
export function shadeEffect(levels: number): number {
  return (levels < 0 ? SHADOW : LIGHT) | shiftBits(levels);
}

/** The effect for a colour (negative keeps the source's) and a brightness, which `flat` sets instead of shifting. */
export function paintEffect(colour: number, brightness: number, flat?: boolean): number {
  const level = flat ? 255 | shiftBits(Math.max(0, NEUTRAL + brightness)) : shiftBits(brightness);
  const bits = colour < 0 ? level : level | RECOLOUR | ((colour & 31) << 16);
  return bits && PAINT | bits;
}

/** The effect for an ink. `colour` stands in when the ink names none. */
export function inkEffect(ink: Ink, colour: number, flat?: boolean): number {
  return ink.shade === undefined
    ? paintEffect(ink.colour ?? colour, ink.brightness ?? 0, flat)
    : shadeEffect(ink.shade);
}

/** What one source byte makes of one destination byte. This is the definition of every effect. */
export function applyEffect(source: number, under: number, effect: number): number {
  const operation = effect & (7 << 24);
  const down = effect & 255;
  if (!source) return under;
  if (operation === COPY) return source;
  if (operation === SUBTRACT) return Math.max(0, under - Math.max(0, source - down));
  if (operation === DARKEN) return (Math.max(0, under - (source & 224)) & 224) | (under & 31);
  const byte = operation === PAINT ? source : under;
  const level = Math.min(255, Math.max(0, byte - down) + ((effect >> 8) & 255)) & 224;
  return level | ((effect & RECOLOUR ? effect >> 16 : byte) & 31);
}
