import type { Rect } from '../../../content/scenario.js';
import { boundsOf } from '../art/picture.js';
import type { Entry, Range } from '../entry.js';
import { GridBuilder, type PlacedGrid, tileOf } from '../levels/grids.js';
import { combine, ignoreRest, type Point, readTraits, surfaceOf } from '../levels/properties.js';
import { readGids } from './cells.js';
import { collidersOf } from './collision.js';
import { idBits } from './fields.js';
import { fitInto, lookOf, tileOfGid } from './looks.js';
import type { Inherited, MapContext } from './map.js';

const length: Range = [0, 1e9];

/** Adds the tile that a global id stands for in a layer, and gives its name, then those of its other shapes. */
function addTile({ level, tilesets }: MapContext, layer: Entry, inherited: Inherited, gid: number): string[] {
  const { draft } = level;
  const use = tileOfGid(tilesets, gid, layer, 'data');
  const { tileset, id } = use;
  const [cellWidth, cellHeight] = inherited.cell;
  const fillsCell = tileset.entry.choice('tilerendersize', ['tile', 'grid'], 'tile') === 'grid';
  const { width, height } = fillsCell ? { width: cellWidth, height: cellHeight } : use.picture;
  // A tile stands on the bottom left corner of its cell.
  const rect = fitInto(use, { x: 0, y: cellHeight - height, width, height });
  const [look, corner] = lookOf(draft, use, { ...rect, originX: 0, originY: 0, degrees: 0 }, inherited.tint, layer);
  if (!level.game) return [tileOf(draft, look, {}, corner)];

  const { reader, entry } = tileset;
  const className = tileset.className(id);
  const properties = [...reader.of(entry, 'tileset'), ...reader.of(entry, 'tile', className, tileset.properties(id))];
  const own = readTraits(className, properties);
  ignoreRest(draft, own.rest);
  const traits =
    inherited.traits.solid === false ? combine(own.traits, inherited.traits) : combine(inherited.traits, own.traits);
  const [shape, ...others] = collidersOf(draft, use, rect, inherited.cell, traits, layer);
  const [{ tags }, pieceOf] = [traits, tileset.terrains.get(id)];
  return [
    tileOf(draft, look, { ...shape, ...surfaceOf(traits), ...(tags && { tags }), ...(pieceOf && { pieceOf }) }, corner),
    ...others.map((other) => draft.tile(`${look.name} shape`, other, look.sprite.at)),
  ];
}

/** Adds a tile layer, finite or in chunks. Gives the cells that it spans, if any. */
export function addTileLayer(context: MapContext, layer: Entry, inherited: Inherited): Rect | undefined {
  const { map, level } = context;
  const at = () => layer.place();
  const isChunked =
    layer.has('chunks') ||
    (map.flag('infinite', false) && /^\s*$/.test(String(layer.get('data') ?? '').slice(0, 1000)));
  const pieces = (isChunked ? layer.list('chunks') : [layer]).map((holder) => ({
    holder,
    x: holder.integer('x', 0) + (isChunked ? 0 : holder.integer('startx', 0)),
    y: holder.integer('y', 0) + (isChunked ? 0 : holder.integer('starty', 0)),
    width: holder.integer('width', isChunked ? undefined : map.integer('width'), length),
    height: holder.integer('height', isChunked ? undefined : map.integer('height'), length),
  }));
  if (pieces.length === 0) return undefined;
  const area = boundsOf(
    pieces.flatMap(({ x, y, width, height }): Point[] => [
      [x, y],
      [x + width, y + height],
    ]),
  );
  // The layer's own grid, then one for each further kind of shape that a tile has.
  const builders = [new GridBuilder(level.draft, area.width, area.height, at)];
  const numbersOf = (gid: number): number[] =>
    addTile(context, layer, inherited, gid).map((tile, i) => {
      builders[i] ??= new GridBuilder(level.draft, area.width, area.height, at);
      return builders[i].numberOf(tile);
    });
  const known = new Map<number, number[]>();
  for (const { holder, x, y, width, height } of pieces) {
    if (isChunked) level.draft.spendCells(width, height, at);
    const gids = readGids(layer, holder, width, height);
    for (let row = 0; row < height; row++) {
      const start = (y - area.y + row) * area.width + x - area.x;
      for (let column = 0; column < width; column++) {
        // As a signed number, a flipped id stays a small integer, which a Map finds quickly.
        const gid = gids[row * width + column] | 0;
        if ((gid & idBits) === 0) continue;
        let numbers = known.get(gid);
        if (numbers === undefined) {
          numbers = numbersOf(gid);
          known.set(gid, numbers);
        }
        for (let i = 0; i < numbers.length; i++) builders[i].grid.cells[start + column] = numbers[i];
      }
    }
  }
  const order = map.choice('renderorder', ['right-down', 'right-up', 'left-down', 'left-up'], 'right-down');
  const [cellWidth, cellHeight] = inherited.cell;
  const [own, ...others] = builders.map(
    ({ grid }): PlacedGrid => ({ grid, offset: [area.x * cellWidth, area.y * cellHeight] }),
  );
  level.addGrids({ ...inherited, order }, [own], at);
  level.addGrids({ ...inherited, name: `${inherited.name} shapes`, hidden: true }, others, at);
  return area;
}
