import type { TileData } from '../../../content/scenario.js';
import { DIRECTIONS, type TerrainData } from '../../../content/terrain.js';
import { didYouMean, quote } from '../../files/problem.js';
import { moved } from '../art/picture.js';
import type { Draft } from '../draft.js';
import { Entry, toNumber } from '../entry.js';
import { findName } from '../levels/properties.js';
import type { TerrainDeclaration } from '../request.js';
import { readDocument } from './document.js';
import type { Tileset, TilesetReader } from './tileset.js';

/** One colour of a Wang set, which Tiled's windows call a terrain of a terrain set. */
interface WangColour {
  readonly tileset: Tileset;
  readonly set: Entry;
  readonly name: string;
  /** From 1, as Wang ids count. */
  readonly number: number;
}

interface WangTile {
  readonly id: number;
  /** Clockwise from the top: the number of a colour, or 0 for none. */
  readonly colours: readonly number[];
}

function coloursIn(readTileset: TilesetReader, file: string, at: Entry): WangColour[] {
  const root = readDocument(file, ['tileset', 'map'], () => at.place('file'));
  const tilesets = root.has('tilesets')
    ? root.list('tilesets').map((entry) => readTileset(entry))
    : [readTileset(at, 'file')];
  return tilesets.flatMap((tileset) =>
    tileset.entry
      .list('wangsets')
      .flatMap((set) =>
        set.list('colors').map((colour, i) => ({ tileset, set, name: colour.text('name', ''), number: i + 1 })),
      ),
  );
}

/** The colour that a declaration names; or else the one named like its tile, or the only one. */
function chooseColour(all: readonly WangColour[], declared: Entry, tile: string): WangColour {
  if (all.length === 0)
    throw declared.error('file', 'this file has no terrain sets; make one in Tiled 1.5 or later, and save it there');
  const pick = (among: readonly WangColour[], key: string, nameOf: (colour: WangColour) => string, wanted: string) => {
    const names = [...new Set(among.map(nameOf))];
    const name = findName(wanted, names) ?? (names.length === 1 && !declared.has(key) ? names[0] : undefined);
    if (name !== undefined) return among.filter((colour) => nameOf(colour) === name);
    const mend = didYouMean(wanted, names) || `; set ${quote(key)} to one of ${names.map(quote).join(', ')}`;
    throw declared.error(key, `the file has no terrain ${key === 'set' ? 'set ' : ''}${quote(wanted)}${mend}`);
  };
  const inSet = declared.has('set') ? pick(all, 'set', ({ set }) => set.text('name', ''), declared.text('set')) : all;
  return pick(inSet, 'name', ({ name }) => name, declared.text('name', tile))[0];
}

function readWangTile(tile: Entry): WangTile {
  const written = tile.get('wangid');
  const colours = (Array.isArray(written) ? written : tile.text('wangid').split(',')).map(toNumber);
  if (colours.length === 8 && colours.every(Number.isInteger)) return { id: tile.integer('tileid'), colours };
  throw tile.error('wangid', '"wangid" must be eight numbers; save the tileset again from Tiled 1.5 or later');
}

/**
 * The tiles of a colour against the one that it lies on: the neighbour with which it shares most tiles. A colour that
 * borders more others than any neighbour does is the ground under them all, and has no edges of its own.
 */
function tilesOf({ set, number }: WangColour, counted: number): WangTile[] {
  const tiles = set.list('wangtiles').map(readWangTile);
  const used = ({ colours }: WangTile): number[] => colours.filter((_, bit) => (counted >> bit) & 1);
  const neighboursOf = (colour: number): number[] =>
    [...new Set(tiles.map(used).flatMap((each) => (each.includes(colour) ? each : [])))].filter((n) => n !== colour);
  const between = (other: number): WangTile[] =>
    tiles.filter((tile) => used(tile).every((colour) => colour === number || colour === other));
  const neighbours = neighboursOf(number);
  return neighbours
    .filter((other) => other === 0 || neighboursOf(other).length >= neighbours.length)
    .map(between)
    .reduce((most, each) => (each.length > most.length ? each : most), between(number));
}

const MATCHES = { edge: ['sides', 0x55], corner: ['corners', 0xaa], mixed: ['both', 0xff] } as const;

/** Imports a tile whose terrain is a colour of a Wang set, and marks the tileset's tiles as its pieces. */
export function importTerrain(draft: Draft, readTileset: TilesetReader, declaration: TerrainDeclaration): void {
  const { name, tile, json, path } = declaration;
  const owner = new Entry(json, path, tile);
  const declared = owner.child('terrain');
  const picturing = ['sprite', 'frame', 'animation', 'colour'].find((key) => owner.has(key));
  if (picturing) throw owner.error(picturing, `the terrain's file gives its pictures; remove ${quote(picturing)}`);
  const colour = chooseColour(coloursIn(readTileset, draft.reference(declared, 'file'), declared), declared, name);
  const { tileset, set, number } = colour;
  const [match, counted] = MATCHES[set.choice('type', ['edge', 'corner', 'mixed'], 'mixed')];
  const maskOf = ({ colours }: WangTile): number =>
    counted & colours.reduce((mask, each, bit) => (each === number ? mask | (1 << bit) : mask), 0);
  // With no corner of the colour, a tile shows none of it, and a thin line of cells could not be seen.
  const tiles = tilesOf(colour, counted).filter((each) => match !== 'corners' || maskOf(each) > 0);
  if (!tiles.some(maskOf)) throw set.error(undefined, `no tile has the terrain ${quote(colour.name)}; mark some`);

  const pieces: Record<string, number> = {};
  const variants: Record<number, Record<number, number>> = {};
  const frames = tiles.map((each, frame) => {
    const picture = tileset.picture(each.id);
    if (!picture)
      throw set.error(undefined, `this terrain set has a tile ${each.id}, which its tileset lacks; remove it`);
    const mask = maskOf(each);
    const key = DIRECTIONS.filter((_, bit) => (mask >> bit) & 1).join(' ');
    pieces[key] ??= frame;
    if (match === 'corners' && mask === counted) pieces[''] ??= frame;
    const weight = tileset.probability(each.id);
    if (weight > 0) variants[pieces[key]] = { ...variants[pieces[key]], [frame]: weight };
    if (mask > 0 && !tileset.terrains.has(each.id)) tileset.terrains.set(each.id, name);
    return moved(picture, ...tileset.offset);
  });
  const at = () => owner.place();
  const sprite = `${name}:terrain`;
  const { joins, bordered } = tile.terrain;
  const terrain: TerrainData = { match, pieces, variants, ...(joins && { joins }), ...(bordered && { bordered }) };
  const imported: TileData = { ...tile, sprite, terrain };
  draft.addSprite(sprite, { frames, at });
  draft.tiles.set(name, imported);
}
