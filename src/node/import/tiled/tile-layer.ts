import type { Rect } from '../../../content/scenario.js';
import { boundsOf } from '../art/picture.js';
import type { Entry, Range } from '../entry.js';
import { GridBuilder, tileOf } from '../levels/grids.js';
import { combine, ignoreRest, type Point, readTraits } from '../levels/properties.js';
import { readGids } from './cells.js';
import { idBits, propertiesOf } from './fields.js';
import { boxesIn, fitInto, lookOf, tileOfGid } from './looks.js';
import type { Inherited, MapContext } from './map.js';

const length: Range = [0, 1e9];

/** Adds the tile that a global id stands for in a layer, and gives its name. */
function addTile({ level, tilesets }: MapContext, layer: Entry, inherited: Inherited, gid: number): string {
  const { draft } = level;
  const use = tileOfGid(tilesets, gid, layer, 'data');
  const { tileset, id } = use;
  const [cellWidth, cellHeight] = inherited.cell;
  const fillsCell = tileset.entry.choice('tilerendersize', ['tile', 'grid'], 'tile') === 'grid';
  const { width, height } = fillsCell ? { width: cellWidth, height: cellHeight } : use.picture;
  // A tile stands on the bottom left corner of its cell.
  const rect = fitInto(use, { x: 0, y: cellHeight - height, width, height });
  const [look, corner] = lookOf(draft, use, { ...rect, originX: 0, originY: 0, degrees: 0 }, inherited.tint, layer);
  if (!level.game) return tileOf(draft, look, {}, corner);

  const own = readTraits(tileset.className(id), [...propertiesOf(tileset.entry), ...tileset.properties(id)]);
  ignoreRest(draft, own.rest);
  const { solid, oneWay, tags } =
    inherited.traits.solid === false ? combine(own.traits, inherited.traits) : combine(inherited.traits, own.traits);
  const boxes = solid === false && !oneWay ? [] : boxesIn(use, rect);
  const isWhole = (box: Rect): boolean =>
    box.x === 0 && box.y === 0 && box.width === cellWidth && box.height === cellHeight;
  const shape = {
    ...(oneWay ? { oneWay } : (solid || boxes.length > 0) && { solid: true }),
    ...(boxes.length > 0 && !boxes.every(isWhole) && { boxes }),
  };
  const pieceOf = tileset.terrains.get(id);
  return tileOf(draft, look, { ...shape, ...(tags && { tags }), ...(pieceOf && { pieceOf }) }, corner);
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
  const builder = new GridBuilder(level.draft, area.width, area.height, at);
  const { cells } = builder.grid;
  const numbers = new Map<number, number>();
  for (const { holder, x, y, width, height } of pieces) {
    if (isChunked) level.draft.spendCells(width, height, at);
    const gids = readGids(layer, holder, width, height);
    for (let row = 0; row < height; row++) {
      const start = (y - area.y + row) * area.width + x - area.x;
      for (let column = 0; column < width; column++) {
        // As a signed number, a flipped id stays a small integer, which a Map finds quickly.
        const gid = gids[row * width + column] | 0;
        if ((gid & idBits) === 0) continue;
        let number = numbers.get(gid);
        if (number === undefined) {
          number = builder.numberOf(addTile(context, layer, inherited, gid));
          numbers.set(gid, number);
        }
        cells[start + column] = number;
      }
    }
  }
  const order = map.choice('renderorder', ['right-down', 'right-up', 'left-down', 'left-up'], 'right-down');
  const [cellWidth, cellHeight] = inherited.cell;
  level.addGrids(
    { ...inherited, order },
    [{ grid: builder.grid, offset: [area.x * cellWidth, area.y * cellHeight] }],
    at,
  );
  return area;
}
