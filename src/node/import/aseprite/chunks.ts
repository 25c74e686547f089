// The chunks of an Aseprite file, as its specification (docs/ase-file-specs.md in Aseprite's source) lays them out.

import { limits } from '../../files/limits.js';
import { inflate } from '../inflate.js';
import { type BlendMode, blendModes } from './blend.js';
import type { Cursor } from './cursor.js';
import { directions } from './sprite.js';

/** Pixels or tiles, row by row. Compressed ones stay so until they are read. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  read(): Buffer;
}

export interface Layer {
  readonly index: number;
  readonly name: string;
  /** How many groups it lies in. */
  readonly depth: number;
  readonly group?: Layer;
  /** False if it or a group around it is hidden, and for a reference layer. */
  readonly isShown: boolean;
  readonly isBackground: boolean;
  readonly mode: BlendMode;
  readonly opacity: number;
  /** For a tilemap layer, the id of its tileset. */
  readonly tileset?: number;
}

/** The bits of a tile's value. */
export type TileMasks = readonly [id: number, horizontal: number, vertical: number, diagonal: number];

/** What one layer has in one frame. */
export interface Cel {
  readonly layer: number;
  readonly x: number;
  readonly y: number;
  readonly opacity: number;
  /** How many layers further to the front it is drawn. */
  readonly zIndex: number;
  readonly raster: Raster;
  /** Present if the raster holds tiles. */
  readonly masks?: TileMasks;
}

/** Its raster has the tiles one below the other. */
export interface Tileset {
  readonly id: number;
  readonly count: number;
  readonly tileHeight: number;
  /** Left out if the tiles are in another file. */
  readonly raster?: Raster;
}

/** `groups` has the last layer read at each depth. */
export function readLayer(chunk: Cursor, index: number, groups: readonly Layer[], hasOpacity: boolean): Layer {
  const [flags, type, depth] = [chunk.word(), chunk.word(), chunk.word()];
  chunk.skip(4);
  const [mode, opacity] = [blendModes[chunk.word()], chunk.byte()];
  chunk.skip(3);
  const name = chunk.text();
  if (!mode || type > 2 || depth > groups.length) throw chunk.damaged(`layer ${index + 1} is of no known kind`);
  if (depth > limits.nesting) throw chunk.error(`groups nest deeper than the limit of ${limits.nesting}; flatten them`);
  const group: Layer | undefined = groups[depth - 1];
  const isShown = (flags & 1) > 0 && (flags & 64) === 0 && (group?.isShown ?? true);
  const tileset = type === 2 ? chunk.dword() : undefined;
  const isBackground = (flags & 8) > 0;
  return { index, name, depth, group, isShown, isBackground, mode, opacity: hasOpacity ? opacity : 255, tileset };
}

function compressed(chunk: Cursor, data: Buffer, width: number, height: number, bytesEach: number): Raster {
  const read = (): Buffer => {
    const size = width * height * bytesEach;
    const bytes = size > 0 ? inflate(data, 'zlib', size) : new Uint8Array();
    if (bytes === 'too long') throw chunk.damaged(`an image inflates past its declared size of ${width}×${height}`);
    if (bytes === 'damaged' || bytes.length < size) throw chunk.damaged('pixels are missing');
    return Buffer.from(bytes.buffer, bytes.byteOffset, size);
  };
  return { width, height, read };
}

/** `celAt` finds the cel of an earlier frame that this one may be linked to. */
export function readCel(
  chunk: Cursor,
  pixelBytes: number,
  celAt: (frame: number, layer: number) => Cel | undefined,
): Cel {
  const placing = { layer: chunk.word(), x: chunk.short(), y: chunk.short(), opacity: chunk.byte() };
  const [type, zIndex] = [chunk.word(), chunk.short()];
  chunk.skip(5);
  if (type === 1) {
    const linked = celAt(chunk.word(), placing.layer);
    if (!linked) throw chunk.damaged('a cel is linked to one that is not there');
    return { ...linked, ...placing, zIndex };
  }
  const [width, height] = [chunk.word(), chunk.word()];
  if (type === 0) {
    const bytes = chunk.bytes(width * height * pixelBytes);
    return { ...placing, zIndex, raster: { width, height, read: () => bytes } };
  }
  if (type === 2)
    return { ...placing, zIndex, raster: compressed(chunk, chunk.bytes(chunk.left), width, height, pixelBytes) };
  if (type !== 3 || chunk.word() !== 32) throw chunk.damaged('a cel is of no known kind');
  const masks = [chunk.dword(), chunk.dword(), chunk.dword(), chunk.dword()] as const;
  chunk.skip(10);
  return { ...placing, zIndex, masks, raster: compressed(chunk, chunk.bytes(chunk.left), width, height, 4) };
}

export function readTileset(chunk: Cursor, pixelBytes: number): Tileset {
  const [id, flags, count] = [chunk.dword(), chunk.dword(), chunk.dword()];
  const [width, tileHeight] = [chunk.word(), chunk.word()];
  chunk.skip(16);
  chunk.text();
  if (flags & 1) chunk.skip(8);
  const raster =
    flags & 2 ? compressed(chunk, chunk.bytes(chunk.dword()), width, tileHeight * count, pixelBytes) : undefined;
  return { id, count, tileHeight, raster };
}

/** A pixel has one byte for its index. */
const PALETTE_SIZE = 256;

/** The 0xAARRGGBB colours after a palette chunk has changed some. */
export function readPalette(chunk: Cursor, before: readonly number[]): number[] {
  const [size, first, last] = [chunk.dword(), chunk.dword(), chunk.dword()];
  chunk.skip(8);
  const colours = before.slice(0, size);
  for (let index = first; index <= last && index < PALETTE_SIZE; index++) {
    const hasName = chunk.word() & 1;
    colours[index] = chunk.bytes(3).readUIntBE(0, 3) | (chunk.byte() << 24);
    if (hasName) chunk.text();
  }
  return colours;
}

/** The same for the two older chunks, whose channels go up to `full`. */
export function readOldPalette(chunk: Cursor, before: readonly number[], full: number): number[] {
  const colours = [...before];
  for (let packets = chunk.word(), index = 0; packets > 0; packets--) {
    index += chunk.byte();
    for (let count = chunk.byte() || PALETTE_SIZE; count > 0 && index < PALETTE_SIZE; count--) {
      colours[index++] = chunk
        .bytes(3)
        .reduce((rgb, value) => (rgb << 8) | (Math.round((value * 255) / full) & 255), 255);
    }
  }
  return colours;
}

/** The tags, as an exported sheet's JSON has them. Aseprite lets one reach past the last frame. */
export function readTags(chunk: Cursor, frameCount: number): object[] {
  const count = chunk.word();
  chunk.skip(8);
  return Array.from({ length: count }, () => {
    const [from, to] = [chunk.word(), chunk.word()].map((frame) => Math.min(frame, frameCount - 1));
    const [direction = 'forward', repeat] = [directions[chunk.byte()], chunk.word()];
    chunk.skip(10);
    return { name: chunk.text(), from, to, direction, repeat };
  });
}

/** A slice, as an exported sheet's JSON has it. */
export function readSlice(chunk: Cursor): object {
  const [count, flags] = [chunk.dword(), chunk.dword()];
  chunk.skip(4);
  const name = chunk.text();
  const point = (): object => ({ x: chunk.long(), y: chunk.long() });
  const rect = (): object => ({ ...point(), w: chunk.dword(), h: chunk.dword() });
  const keys: object[] = [];
  while (keys.length < count) {
    keys.push({
      frame: chunk.dword(),
      bounds: rect(),
      center: flags & 1 ? rect() : null,
      pivot: flags & 2 ? point() : null,
    });
  }
  return { name, keys };
}
