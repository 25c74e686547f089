import zlib from 'node:zlib';
import { inks } from './support.js';

const bytes = (...parts) =>
  Buffer.concat(parts.flat().map((part) => (typeof part === 'number' ? Buffer.alloc(part) : part)));
const words = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const dwords = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const text = (value) => bytes(words(Buffer.byteLength(value)), Buffer.from(value));
const sized = (...parts) => bytes(dwords(bytes(...parts).length + 4), ...parts);
const chunk = (type, ...parts) => sized(words(type), ...parts);

/** RGBA from rows of the letters of `inks`; a row may also be a list of `rrggbbaa`, or of palette indices. */
const pixelsOf = (rows) =>
  bytes(
    rows
      .flatMap((row) => [...row])
      .map((ink) => (typeof ink === 'number' ? Buffer.of(ink) : Buffer.from(inks[ink] ?? ink, 'hex'))),
  );

export const layer = ({ flags = 1, type = 0, depth = 0, mode = 0, opacity = 255 } = {}) =>
  chunk(0x2004, words(flags, type, depth, 0, 0, mode), Buffer.of(opacity), 3, text('ink'), type === 2 ? 4 : 0);

const celChunk = (index, type, { x = 0, y = 0, opacity = 255, z = 0 } = {}, ...parts) =>
  chunk(0x2005, words(index, x, y), Buffer.of(opacity), words(type, z), 5, ...parts);

export const cel = (index, rows, { size = [rows[0].length, rows.length], ...options } = {}) =>
  celChunk(index, 2, options, words(...size), zlib.deflateSync(pixelsOf(rows)));

export const linkedCel = (index, frame) => celChunk(index, 1, {}, words(frame));

export const tilemapCel = (index, tiles) =>
  celChunk(
    index,
    3,
    {},
    words(tiles.length, 1, 32),
    dwords(0x1fffffff, 2 ** 31, 2 ** 30, 2 ** 29),
    10,
    zlib.deflateSync(dwords(...tiles)),
  );

/** Square tiles, one below the other. */
export function tileset(rows) {
  const [side, data] = [rows[0].length, zlib.deflateSync(pixelsOf(rows))];
  return chunk(0x2023, dwords(0, 6, rows.length / side), words(side, side, 1), 14, text(''), dwords(data.length), data);
}

export const palette = (letters) =>
  chunk(
    0x2019,
    dwords(letters.length, 0, letters.length - 1),
    8,
    [...letters].map((ink) => bytes(2, pixelsOf([ink]))),
  );

export const tag = (name, from, to, direction = 0, repeat = 0) =>
  chunk(0x2018, words(1), 8, words(from, to), Buffer.of(direction), words(repeat), 10, text(name));

export const slice = (name, { x, y, w, h }, pivot) =>
  chunk(0x2022, dwords(1, 2, 0), text(name), dwords(0, x, y, w, h, pivot.x, pivot.y));

/** A `.aseprite` file from each frame's chunks. Frames last 100 ms, 200 ms and so on. */
export const asepriteFile = (width, height, frames, { depth = 32, flags = 1 } = {}) =>
  sized(
    words(0xa5e0, frames.length, width, height, depth),
    dwords(flags),
    110,
    frames.map((chunks, i) => sized(words(0xf1fa, chunks.length, 100 * (i + 1), 0), dwords(chunks.length), chunks)),
  );
