import * as v from 'valibot';
import { cell, flag, number, optional, required, rows, text, wholeBetween } from './values.js';

/** A font in a data file. */
export const fontFile = v.strictObject({
  file: required(text, 'A PNG grid, a BMFont (text or XML) or a BDF, relative to this file.'),
  default: optional(flag, 'Text that names no font is written in this one.'),
  characters: optional(
    v.union([text, rows], 'text, or a list with a text for each row of cells'),
    "For a PNG, each cell's character, with a space for a cell to pass over. For other files, the only ones to keep.",
  ),
  lineHeight: optional(
    wholeBetween(1, 1024),
    "From one line to the next. Default: the file's, or a cell's height + 1.",
  ),
  cell: optional(cell, 'The size of one character in a PNG.'),
  margin: optional(wholeBetween(0, 8192), 'Pixels around all the cells.'),
  spacing: optional(wholeBetween(0, 8192), 'Pixels between cells.'),
  proportional: optional(flag, 'Makes each character of a PNG as wide as its ink, not as its cell.'),
  gap: optional(wholeBetween(-64, 64), 'Pixels added between the letters of a PNG. Default: 1 if proportional, or 0.'),
});

/** A font in a game's code, which cannot name a file. */
export const fontData = v.strictObject({
  default: v.optional(flag),
  capitalHeight: number,
  lineHeight: number,
  gap: v.optional(number),
  glyphs: v.record(v.string(), v.strictTuple(Array(5).fill(number), '[width, height, x, y, advance]')),
  pixels: v.instance(Uint8Array, 'a Uint8Array'),
  kerning: v.optional(v.record(v.string(), number)),
});
