import { pieceMask, piecesOf, type TerrainData } from '../content/terrain.js';
import { scramble } from '../core/hasher.js';
import { frameAt } from '../render/animation.js';
import type { Atlas } from '../render/blitting/atlas.js';
import type { Image } from '../render/image.js';
import type { Tile, TileLayer } from '../world/staging/tile-layer.js';

/** The image of a cell at `time` seconds; nothing if it keeps its tile's own. */
export type PieceChooser = (column: number, row: number, time: number) => Image | undefined;

/** The steps to a cell's neighbours, clockwise from north. */
const ACROSS = [0, 1, 1, 1, 0, -1, -1, -1];
const DOWN = [-1, -1, 0, 1, 1, 1, 0, -1];

/** Frames, each with the share of cells, from 0 to 1, that it and those before it take. */
type Variants = readonly (readonly [frame: number, share: number])[];

/** A wrong side counts for more than all four corners. */
const difference = (a: number, b: number): number =>
  ACROSS.reduce((sum, _, bit) => sum + (((a ^ b) >> bit) & 1) * (bit & 1 ? 1 : 5), 0);

function variantsFor(terrain: TerrainData, pieces: ReturnType<typeof piecesOf>, mask: number): Variants {
  const [, frame] = pieces.reduce((best, piece) =>
    difference(piece[0], mask) < difference(best[0], mask) ? piece : best,
  );
  const weights = Object.entries(terrain.variants?.[frame] ?? { [frame]: 1 });
  const sumTo = (end?: number): number => weights.slice(0, end).reduce((sum, [, weight]) => sum + weight, 0);
  return weights.map(([variant], index) => [Number(variant), sumTo(index + 1) / sumTo()]);
}

/** For a terrain, or a piece of one. A picture follows from the cells alone, so it is no state and needs no cache. */
export function pieceChooser(layer: TileLayer, atlas: Atlas, tile: Tile): PieceChooser | undefined {
  const { cells, columns, rows, tiles, data } = layer;
  const whole = tile.pieceOf ? tiles.find((other) => other?.name === tile.pieceOf) : tile;
  if (!whole?.terrain || !whole.sprite) return undefined;
  const { terrain, name, frame = 0, animation = '' } = whole;
  const { images, animations } = atlas.get(whole.sprite);
  const pieces = piecesOf(terrain);
  const joined: unknown[] = [name, ...(terrain.joins ?? [])];
  const joinsByTile: boolean[] = [];
  const variantsByMask: Variants[] = [];

  const joins = (number: number): boolean => {
    joinsByTile[number] ??= joined.includes(tiles[number]?.name) || joined.includes(tiles[number]?.pieceOf);
    return joinsByTile[number];
  };
  const within = (at: number, size: number, otherAxis: string): number => {
    if (at >= 0 && at < size) return at;
    if (data.repeat && data.repeat !== otherAxis) return ((at % size) + size) % size;
    return terrain.bordered ? -1 : at < 0 ? 0 : size - 1;
  };

  return (column, row, time) => {
    let neighbours = 0;
    let isChosen = whole === tile;
    for (let bit = 0; bit < 8; bit++) {
      const x = within(column + ACROSS[bit], columns, 'y');
      const y = within(row + DOWN[bit], rows, 'x');
      if (x < 0 || y < 0) continue;
      if (joins(cells[y * columns + x])) neighbours |= 1 << bit;
      isChosen ||= layer.changes.has(y * columns + x);
    }
    if (!isChosen) return undefined;
    const mask = pieceMask(terrain.match, neighbours);
    variantsByMask[mask] ??= variantsFor(terrain, pieces, mask);
    const variants = variantsByMask[mask];
    const draw = (scramble(scramble(column + 1) + row) >>> 8) / 0x1000000;
    let index = 0;
    while (variants[index][1] <= draw) index++;
    return images[variants[index][0] + (animation ? frameAt(animations[animation], time) : frame)];
  };
}
