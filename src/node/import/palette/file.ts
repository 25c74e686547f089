import { FileError, quote, showPath, startOf } from '../../files/problem.js';
import { extensionOf, readText } from '../../files/read.js';
import { AsepriteDocument } from '../aseprite/document.js';
import type { Draft } from '../draft.js';
import type { ForeignFile } from '../request.js';

function readGimpLine(line: string): number | undefined {
  const channels = /^(\d{1,3})\s+(\d{1,3})\s+(\d{1,3})(\s|$)/.exec(line)?.slice(1, 4).map(Number);
  return channels?.every((value) => value < 256) ? (channels[0] << 16) | (channels[1] << 8) | channels[2] : undefined;
}

function readHexLine(line: string): number | undefined {
  const digits = /^(?:#|0x)?([\da-f]{6})\s*,?(\s+(;|\/\/|#\s).*)?$/i.exec(line)?.[1];
  return digits === undefined ? undefined : Number.parseInt(digits, 16);
}

function readLines(file: string): number[] {
  const isGimp = extensionOf(file) === '.gpl';
  const passedOver = isGimp ? /^($|#|GIMP Palette|(Name|Columns|Channels):)/i : /^($|;|\/\/|#(\s|$))/;
  return readText(file)
    .split(/\r\n?|\n/)
    .flatMap((text, index) => {
      const line = text.trim();
      if (passedOver.test(line)) return [];
      const colour = isGimp ? readGimpLine(line) : readHexLine(line);
      if (colour !== undefined) return [colour];
      const form = isGimp ? 'red, green and blue from 0 to 255, like "255 136 0"' : 'one on each line, like "ff8800"';
      throw new FileError({ file, line: index + 1, column: 1 }, `${quote(line)} is not a colour; write ${form}`);
    });
}

/** In a strip of one pixel a colour, a repeated colour keeps its number. In any other picture each counts once. */
function readSwatches(draft: Draft, file: string): number[] {
  const { width, height, pixels } = draft.picture(file);
  const isStrip = Math.min(width, height) === 1 && pixels.length <= 32;
  const colours: number[] = [];
  for (let i = 0; i < pixels.length && colours.length <= 32; i++) {
    const colour = pixels[i] & 0xffffff;
    if (pixels[i] !== 0 && (isStrip || !colours.includes(colour))) colours.push(colour);
  }
  return colours;
}

/** The 0xRRGGBB colours of a `.gpl`, a `.hex` or a PNG of swatches. */
function readPaletteFile(draft: Draft, file: string): number[] {
  const colours = extensionOf(file) === '.png' ? readSwatches(draft, file) : readLines(file);
  if (colours.length === 0) throw new FileError(startOf(file), 'this palette has no colours; add some, or delete it');
  if (colours.length <= 32) return colours;
  throw new FileError(
    startOf(file),
    'this palette has more than 32 colours; keep 32, or delete it to have one fitted to the art',
  );
}

/** The colours of the one palette file. */
export function readPalette(draft: Draft, found: readonly ForeignFile[], isInContent: boolean): number[] {
  const rival = isInContent ? 'in its content' : found.length > 1 && `from ${showPath(found[0].file)}`;
  if (rival)
    throw new FileError(
      startOf(found[isInContent ? 0 : 1].file),
      `the game already has a palette, ${rival}; keep one of the two`,
    );
  return readPaletteFile(draft, found[0].file);
}

/** The palette of an Aseprite file, with each colour at its index, if it is small enough. */
export function readAsepritePalette(draft: Draft, file: string): number[] | undefined {
  const [{ palette }] = new AsepriteDocument(file).frames;
  if (palette.length > 0 && palette.length <= 32) return Array.from(palette, (colour) => colour & 0xffffff);
  draft.warnOf(file, `this palette has ${palette.length} colours, and is not used; keep 1 to 32`);
  return undefined;
}
