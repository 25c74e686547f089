import {
  COPY,
  DARKEN,
  DITHER,
  LIGHT,
  OPERATION,
  PAINT,
  RECOLOUR,
  SCREEN,
  SHADOW,
  SUBTRACT,
  VEIL_SHIFT,
} from './layout.js';
import { NEUTRAL } from './palette.js';

/** How the bytes of a shape or a sprite change on their way to the frame. */
export interface Ink {
  /** One of the palette's 32 colours. On a sprite it replaces every colour, keeping light and dark. */
  readonly colour?: number;
  /** Shifts brightness by this many levels, -4 to 3. */
  readonly brightness?: number;
  /** Paints nothing, but shifts the brightness of what lies under the shape: a shadow if negative, a light if positive. */
  readonly shade?: number;
  /** From 0 to 1, in steps of a sixteenth: the share of pixels that are drawn, in an ordered dither. Default 1. */
  readonly opacity?: number;
}

/** The bits for each shift of brightness from -7 to 7. Looking them up spares a branch that no processor can foresee. */
const SHIFTS = /* @__PURE__ */ Int32Array.from({ length: 15 }, (_, i) => (i < 7 ? (7 - i) << 5 : (i - 7) << 13));

function shiftBits(levels: number): number {
  return SHIFTS[Math.max(-7, Math.min(7, Math.round(levels) || 0)) + 7];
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

/** The bits to join to an effect for an opacity from 0 to 1. */
export function veilEffect(opacity: number): number {
  return opacity < 1 ? Math.min(16, 16.5 - opacity * 16) << VEIL_SHIFT : 0;
}

/** The effect for an ink. `colour` stands in when the ink names none. */
export function inkEffect(ink: Ink, colour: number, flat?: boolean): number {
  const effect =
    ink.shade === undefined ? paintEffect(ink.colour ?? colour, ink.brightness ?? 0, flat) : shadeEffect(ink.shade);
  return effect | veilEffect(ink.opacity ?? 1);
}

/** Whether an effect's veil hides the pixel at an address in a blitter's memory. */
export function isVeiled(memory: Uint8Array, address: number, screenWidth: number, effect: number): boolean {
  const veil = effect >> VEIL_SHIFT;
  const place = address - SCREEN;
  return veil > 0 && memory[DITHER + ((place / screenWidth) & 3) * 32 + ((place % screenWidth) & 3)] < veil;
}

/** What one source byte makes of one destination byte. This is the definition of every effect. */
export function applyEffect(source: number, under: number, effect: number): number {
  const operation = effect & OPERATION;
  const down = effect & 255;
  if (!source) return under;
  if (operation === COPY) return source;
  if (operation === SUBTRACT) return Math.max(0, under - Math.max(0, source - down));
  if (operation === DARKEN) return (Math.max(0, under - (source & 224)) & 224) | (under & 31);
  const byte = operation === PAINT ? source : under;
  const level = Math.min(255, Math.max(0, byte - down) + ((effect >> 8) & 255)) & 224;
  return level | ((effect & RECOLOUR ? effect >> 16 : byte) & 31);
}
