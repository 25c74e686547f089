import type { LayerData, PlacedObject, Rect, ScenarioData, TileData } from '../../content/scenario.js';
import type { SpriteData } from '../../render/sprite-data.js';
import type { FontData } from '../../render/text/font-data.js';
import type { JsonPath } from '../files/json.js';
import { limits } from '../files/limits.js';
import {
  attempt,
  didYouMean,
  FileError,
  type Place,
  type Problem,
  problemAt,
  quote,
  showPath,
  startOf,
} from '../files/problem.js';
import { readBytes, resolveReference } from '../files/read.js';
import type { Picture } from './art/picture.js';
import { openPng } from './art/png.js';
import { composeFrames } from './aseprite/compose.js';
import { AsepriteDocument } from './aseprite/document.js';
import type { Entry } from './entry.js';
import { isAseprite } from './kinds.js';
import type { ImportSettings } from './request.js';

/** Finds a place when it is wanted. Finding one takes a second pass over a file, and few ever are. */
export type Locator = () => Place;

/** The same type, still being filled in. */
export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A sprite in true colour. */
export interface DraftSprite extends Omit<SpriteData, 'frames' | 'key'> {
  readonly frames: readonly Picture[];
  /** Whether only tiles show it, so that it matters as much as they are placed. */
  readonly isTile?: boolean;
  readonly at: Locator;
}

/** A sprite that becomes part of the content when it is first placed. */
export interface Look {
  readonly name: string;
  readonly sprite: DraftSprite;
}

/** A scenario whose colours are not yet numbers. */
export interface DraftScenario extends Mutable<ScenarioData> {
  bounds: Rect;
  layers: LayerData[];
  objects: PlacedObject[];
}

/** A 0xRRGGBB colour, and what to do with its number once the palette is known. */
export interface ColourWish {
  readonly colour: number;
  readonly grant: (number: number) => void;
}

/** All that has been imported so far, in true colour, and what it has cost. */
export class Draft {
  readonly sprites = new Map<string, DraftSprite>();
  readonly fonts = new Map<string, FontData>();
  readonly tiles = new Map<string, Mutable<TileData>>();
  readonly scenarios = new Map<string, DraftScenario>();
  /** The 0xRRGGBB behind each scenario that has one. */
  readonly backgrounds = new Map<DraftScenario, number>();
  readonly wishes: ColourWish[] = [];
  readonly problems: Problem[] = [];
  /** Files that another file names. They are no sprites of their own. */
  readonly referenced = new Set<string>();
  private readonly pictures = new Map<string, Picture>();
  private readonly looks = new Map<string, Look>();
  private readonly origins = new Map<string, Locator>();
  private readonly names = new Map<string, string>();
  private readonly nameUses = new Map<string, number>();
  private readonly warned = new Set<string>();
  private pixels = 0;
  private cells = 0;

  constructor(readonly settings: ImportSettings = {}) {}

  /** Reads each item. A bad one becomes a problem, and the others are still read. */
  each<Item>(items: readonly Item[], read: (item: Item) => void): void {
    for (const item of items) attempt(this.problems, () => read(item));
  }

  /** Warns, once, of a file as a whole. */
  warnOf(file: string, message: string): void {
    this.warnOnce(file, () => startOf(file), message);
  }

  /** Runs what may fail without harm to the rest: its error becomes a warning. */
  leniently<T>(read: () => T): T | undefined {
    const errors: Problem[] = [];
    const result = attempt(errors, read);
    for (const error of errors) this.problems.push({ ...error, severity: 'warning' });
    return result;
  }

  /** Warns once for each file and message. */
  warn(entry: Entry, key: string | undefined, message: string): void {
    this.warnOnce(`${entry.file}\n${message}`, () => entry.place(key), message);
  }

  /** Warns, unless a warning on the same `topic` has been given. */
  warnOnce(topic: string, at: Locator, message: string): void {
    if (this.warned.has(topic)) return;
    this.warned.add(topic);
    this.problems.push(problemAt(at(), message, 'warning'));
  }

  /** Warns of keys that the format does not have, which are most often misspelt. */
  checkKeys(entry: Entry, known: ReadonlySet<string>): void {
    for (const key of Object.keys(entry.values)) {
      if (known.has(key)) continue;
      const message = `unknown field ${quote(key)} is ignored${didYouMean(key, known)}`;
      this.warnOnce(`${entry.file}\n${key}`, () => entry.place(key, 'key'), message);
    }
  }

  /** The file that a key of an entry names. */
  reference(entry: Entry, key: string): string {
    const file = resolveReference(entry.file, entry.text(key));
    this.referenced.add(file);
    return file;
  }

  /** Decodes a PNG, or the first frame of an Aseprite file, once. A missing one is reported at `wantedAt`. */
  picture(file: string, wantedAt?: Locator): Picture {
    const picture = this.pictures.get(file) ?? this.decode(file, wantedAt);
    this.pictures.set(file, picture);
    return picture;
  }

  private decode(file: string, wantedAt?: Locator): Picture {
    if (isAseprite(file)) return composeFrames(this, new AsepriteDocument(file, wantedAt), 1)[0];
    const at = (): Place => startOf(file);
    const png = openPng(file, readBytes(file, wantedAt));
    if (png.isAnimated)
      this.warnOnce(file, at, 'only the first frame of an animated PNG is used; export a sprite sheet');
    this.spendPixels(png.width, png.height, at);
    return png.decode();
  }

  /** Call before making a picture, or `count` of one size. */
  spendPixels(width: number, height: number, at: Locator, count = 1): void {
    if (Math.max(width, height) > limits.imageSide) {
      throw new FileError(
        at(),
        `this makes a picture of ${width}×${height} pixels, and the limit is ${limits.imageSide} a side; make it smaller`,
      );
    }
    // However small a picture is, it takes the memory of about 64 pixels.
    const total = this.pixels + count * Math.max(64, width * height);
    if (total > limits.artPixels) {
      throw new FileError(
        at(),
        `the imported art passes the limit of ${limits.artPixels} pixels in all; use fewer or smaller pictures`,
      );
    }
    this.pixels = total;
  }

  /** Call before making a grid. */
  spendCells(columns: number, rows: number, at: Locator): void {
    checkLayerSize(columns, rows, at);
    if (this.cells + columns * rows > limits.cells) {
      throw new FileError(
        at(),
        `the imported layers pass the limit of ${limits.cells} cells in all; use fewer or smaller layers`,
      );
    }
    this.cells += columns * rows;
  }

  /** The name of the thing that `identity` stands for: `wanted`, numbered if another thing of its `kind` has that. */
  name(kind: string, identity: string, wanted: string): string {
    let name = this.names.get(`${kind}\n${identity}`);
    if (name === undefined) {
      const uses = (this.nameUses.get(`${kind}\n${wanted}`) ?? 0) + 1;
      this.nameUses.set(`${kind}\n${wanted}`, uses);
      name = uses === 1 ? wanted : `${wanted}~${uses}`;
      this.names.set(`${kind}\n${identity}`, name);
    }
    return name;
  }

  /** The look that `identity` stands for, made on first use. */
  look(identity: string, wanted: string, make: () => DraftSprite): Look {
    const look = this.looks.get(identity) ?? { sprite: make(), name: this.name('look', identity, wanted) };
    this.looks.set(identity, look);
    return look;
  }

  /** Adds a tile. Tiles that are alike share a name. */
  tile(wanted: string, tile: TileData, at: Locator): string {
    const name = this.name('tile', JSON.stringify([wanted, tile]), wanted);
    if (!this.tiles.has(name)) {
      this.tiles.set(name, tile);
      this.setOrigin(['tiles', name], at);
    }
    return name;
  }

  addSprite(name: string, sprite: DraftSprite): void {
    this.claim('sprite', name, sprite.at);
    this.sprites.set(name, sprite);
  }

  addFont(name: string, font: FontData, at: Locator): void {
    this.claim('font', name, at);
    this.fonts.set(name, font);
  }

  addScenario(name: string, scenario: DraftScenario, at: Locator): void {
    this.claim('scenario', name, at);
    this.scenarios.set(name, scenario);
  }

  setOrigin(path: JsonPath, at: Locator): void {
    this.origins.set(path.join('\n'), at);
  }

  /** The place of the value at a path in the content, or of the nearest one that holds it. */
  locate(path: JsonPath): Place | undefined {
    if (path.length === 0) return undefined;
    return this.origins.get(path.join('\n'))?.() ?? this.locate(path.slice(0, -1));
  }

  private claim(kind: 'sprite' | 'font' | 'scenario', name: string, at: Locator): void {
    const first = this.locate([`${kind}s`, name]);
    if (first)
      throw new FileError(
        at(),
        `there is already a ${kind} ${quote(name)}, from ${showPath(first.file)}; rename or remove one of the two`,
      );
    if (name === '__proto__') throw new FileError(at(), '"__proto__" cannot be a name; choose another');
    this.setOrigin([`${kind}s`, name], at);
  }
}

/** Refuses a layer that is too large. */
export function checkLayerSize(columns: number, rows: number, at: Locator): void {
  if (Math.max(columns, rows) <= limits.layerSide) return;
  const limit = `${limits.layerSide}×${limits.layerSide}`;
  throw new FileError(
    at(),
    `this spans ${columns}×${rows} cells, and the limit is ${limit}; split it into several scenarios`,
  );
}
