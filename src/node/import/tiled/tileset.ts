import fs from 'node:fs';
import path from 'node:path';
import { limits } from '../../files/limits.js';
import { quote, showPath } from '../../files/problem.js';
import { stemOf } from '../../files/read.js';
import { crop, keyOut, type Picture } from '../art/picture.js';
import { openPng } from '../art/png.js';
import { framesAlong } from '../art/sheet.js';
import type { Draft } from '../draft.js';
import { type Entry, isRecord, type Range } from '../entry.js';
import type { Point, Property } from '../levels/properties.js';
import { readDocument } from './document.js';
import { classOf, knownKeys } from './fields.js';
import type { PropertyReader } from './properties.js';

const side: Range = [1, limits.imageSide];
const gap: Range = [0, limits.imageSide];

/** The picture of a tileset, a tile or an image layer, without its transparent colour. */
export function imageOf(draft: Draft, entry: Entry): Picture | undefined {
  const at = () => entry.place('image');
  let picture: Picture;
  if (entry.text('image', '')) picture = draft.picture(draft.reference(entry, 'image'), at);
  else if (entry.has('imagedata')) {
    const png = openPng(entry.file, Buffer.from(entry.text('imagedata'), 'base64'));
    draft.spendPixels(png.width, png.height, at);
    picture = png.decode();
  } else return undefined;
  const key = entry.colour('transparentcolor');
  if (key === undefined) return picture;
  draft.spendPixels(picture.width, picture.height, at);
  return keyOut(picture, key & 0xffffff);
}

/** A tileset: one sheet, or a collection of images. Tiles are cut out when they are first used. */
export class Tileset {
  readonly name: string;
  readonly entry: Entry;
  readonly reader: PropertyReader;
  /** Added to where each tile is drawn. */
  readonly offset: Point;
  /** By id: the game's terrain that a tile is a piece of. */
  readonly terrains = new Map<number, string>();
  private readonly draft: Draft;
  private readonly tiles = new Map<number, Entry>();
  private readonly pictures = new Map<number, Picture>();
  private readonly sheet: Picture | undefined;

  constructor(draft: Draft, reader: PropertyReader, entry: Entry, name: string) {
    draft.checkKeys(entry, knownKeys.tileset);
    this.draft = draft;
    this.reader = reader;
    this.entry = entry;
    this.name = name;
    const offset = entry.optional('tileoffset');
    this.offset = [offset?.integer('x', 0) ?? 0, offset?.integer('y', 0) ?? 0];
    this.sheet = imageOf(draft, entry);
    // Before Tiled 1.2, JSON kept tiles in an object, by id.
    const byId = isRecord(entry.get('tiles')) ? entry.child('tiles') : undefined;
    for (const tile of byId ? Object.keys(byId.values).map((id) => byId.child(id)) : entry.list('tiles')) {
      draft.checkKeys(tile, knownKeys.tile);
      this.tiles.set(tile.integer('id', byId && Number(tile.path.at(-1))), tile);
      const file = tile.text('image', '') && draft.reference(tile, 'image');
      if (file && !fs.existsSync(file))
        draft.warn(tile, 'image', `cannot find ${quote(showPath(file))}; restore it, or remove its tile`);
    }
  }

  /** A tile's picture, or `undefined` if there is no such tile. */
  picture(id: number): Picture | undefined {
    const picture = this.pictures.get(id) ?? this.cut(id);
    if (picture) this.pictures.set(id, picture);
    return picture;
  }

  /** What a tile shows in turn, and for how many seconds. A still tile has no frames. */
  animation(id: number): { readonly picture: Picture; readonly seconds: number }[] {
    const frames = this.tiles.get(id)?.list('animation') ?? [];
    if (frames.length > limits.frames) {
      throw frames[limits.frames].error(
        undefined,
        `this animation passes the limit of ${limits.frames} frames; shorten it`,
      );
    }
    return frames.map((frame) => {
      const picture = this.picture(frame.integer('tileid'));
      if (!picture)
        throw frame.error('tileid', `the tileset has no tile ${frame.integer('tileid')}; remove this frame`);
      return { picture, seconds: Math.max(1, frame.number('duration', undefined, [0, 1e9])) / 1000 };
    });
  }

  /** A tile's weight among those that fit the same place in a terrain. */
  probability(id: number): number {
    return this.tiles.get(id)?.number('probability', 1, [0, 1e9]) ?? 1;
  }

  className(id: number): string {
    const tile = this.tiles.get(id);
    return tile ? classOf(tile) : '';
  }

  /** The custom properties that a tile lists, without the defaults of its class. */
  properties(id: number): Property[] {
    const old = this.entry.optional('tileproperties')?.optional(String(id));
    return old ? this.reader.plain(old) : this.reader.written(this.tiles.get(id));
  }

  /** The objects from a tile's collision editor. */
  shapes(id: number): Entry[] {
    return this.tiles.get(id)?.optional('objectgroup')?.list('objects') ?? [];
  }

  private cut(id: number): Picture | undefined {
    const { entry, sheet, draft } = this;
    const tile = this.tiles.get(id);
    if (!sheet) {
      const whole = tile && imageOf(draft, tile);
      if (!whole) return undefined;
      const [width, height] = [tile.integer('width', whole.width, side), tile.integer('height', whole.height, side)];
      if (width !== whole.width || height !== whole.height) draft.spendPixels(width, height, () => tile.place());
      return crop(whole, { x: tile.integer('x', 0), y: tile.integer('y', 0), width, height });
    }
    const [width, height] = [entry.integer('tilewidth', undefined, side), entry.integer('tileheight', undefined, side)];
    const [margin, spacing] = [entry.integer('margin', 0, gap), entry.integer('spacing', 0, gap)];
    const columns = framesAlong(sheet.width, width, margin, spacing);
    if (columns !== framesAlong(entry.integer('imagewidth', 0) || sheet.width, width, margin, spacing)) {
      draft.warn(
        entry,
        'image',
        'this image has changed in width, which shifts its tiles; open the map in Tiled and let it adjust them',
      );
    }
    const x = margin + (id % columns) * (width + spacing);
    const y = margin + Math.floor(id / columns) * (height + spacing);
    if (!(id >= 0 && x + width <= sheet.width && y + height <= sheet.height)) return undefined;
    draft.spendPixels(width, height, () => entry.place());
    return crop(sheet, { x, y, width, height });
  }
}

/** Reads the tileset that an entry holds, or whose file it names at `key`. */
export type TilesetReader = (reference: Entry, key?: string) => Tileset;

/** Equal tilesets are read once. */
export function tilesetReader(draft: Draft, reader: PropertyReader): TilesetReader {
  const tilesets = new Map<string, Tileset>();
  return (reference, key = 'source') => {
    const file = reference.has(key) ? draft.reference(reference, key) : undefined;
    const identity = file ?? JSON.stringify([path.dirname(reference.file), { ...reference.values, firstgid: 0 }]);
    const known = tilesets.get(identity);
    if (known) return known;
    const entry = file === undefined ? reference : readDocument(file, ['tileset'], () => reference.place(key));
    if (entry.has('source')) {
      throw entry.error(
        'source',
        'a tileset file that refers to a tileset makes a reference cycle or chain; put the tiles in this file',
      );
    }
    const wanted = entry.text('name', '') || stemOf(entry.file);
    const tileset = new Tileset(draft, reader, entry, draft.name('tileset', identity, wanted));
    tilesets.set(identity, tileset);
    return tileset;
  };
}
