import { type Ink, inkEffect, paintEffect } from './effect.js';
import type { Font } from './font.js';
import type { Surface } from './surface.js';
import { drawImage } from './warp.js';

/** How text is laid out and painted. The default colour is 7. */
export interface TextStyle extends Ink {
  /** Which part of each line is at `x`. Default `left`. */
  readonly align?: 'left' | 'centre' | 'right';
  /** Screen pixels for each pixel of the font. Default 1. */
  readonly scale?: number;
  /** Wraps lines that are wider than this many pixels. */
  readonly width?: number;
  /** From one line to the next, in pixels of the font. Default 10. */
  readonly lineHeight?: number;
  /** The colour of a shadow below and to the right. */
  readonly shadow?: number;
  /** The colour of a border around each letter. */
  readonly outline?: number;
}

const LINE_HEIGHT = 10;
const CAPITAL_HEIGHT = 7;

function lineWidth(font: Font, line: string): number {
  let width = -1;
  for (const character of line) width += font(character).width + 1;
  return Math.max(0, width);
}

/** Breaks at line ends, then at spaces, and within a word only if it cannot fit alone. */
function wrap(font: Font, text: string, { width = Infinity, scale = 1 }: TextStyle): string[] {
  const paragraphs = text.normalize().split(/\r?\n/);
  if (width === Infinity) return paragraphs;
  const lines: string[] = [];
  for (const paragraph of paragraphs) {
    let line = '';
    let used = -1;
    for (const character of paragraph) {
      const advance = font(character).width + 1;
      while (line && character !== ' ' && (used + advance) * scale > width) {
        const cut = line.lastIndexOf(' ') + 1 || line.length;
        lines.push(line.slice(0, cut).trimEnd());
        line = line.slice(cut);
        used = lineWidth(font, line) || -1;
      }
      line += character;
      used += advance;
    }
    lines.push(line);
  }
  return lines;
}

export function measureText(font: Font, text: string, style: TextStyle): { width: number; height: number } {
  const { scale = 1, lineHeight = LINE_HEIGHT } = style;
  const lines = wrap(font, text, style);
  return {
    width: lines.reduce((widest, line) => Math.max(widest, lineWidth(font, line)), 0) * scale,
    height: ((lines.length - 1) * lineHeight + CAPITAL_HEIGHT) * scale,
  };
}

export function drawText(surface: Surface, font: Font, text: string, x: number, y: number, style: TextStyle): void {
  const { align, scale = 1, lineHeight = LINE_HEIGHT, shadow, outline } = style;
  const lines = wrap(font, text, style);
  const share = align === 'right' ? 1 : align === 'centre' ? 0.5 : 0;
  const pass = (dx: number, dy: number, effect: number): void => {
    lines.forEach((line, row) => {
      const left = x - Math.floor(share && lineWidth(font, line) * scale * share);
      let pen = dx;
      for (const character of line) {
        const glyph = font(character);
        drawImage(surface, glyph, left, y, pen, row * lineHeight + dy + glyph.y, scale, scale, 0, effect);
        pen += glyph.width + 1;
      }
    });
  };
  const backing = (colour: number, shift: number, spread: number): void => {
    const effect = paintEffect(colour, 0, true);
    for (let dy = -spread; dy <= spread; dy++)
      for (let dx = -spread; dx <= spread; dx++) pass(shift + dx, shift + dy, effect);
  };
  if (shadow !== undefined) backing(shadow, 1, outline === undefined ? 0 : 1);
  if (outline !== undefined) backing(outline, 0, 1);
  pass(0, 0, inkEffect(style, 7, true));
}
