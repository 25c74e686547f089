import type { CellGrid, LayerData, Rect, TileData } from '../../../content/scenario.js';
import { limits } from '../../files/limits.js';
import { FileError } from '../../files/problem.js';
import { boundsOf, moved } from '../art/picture.js';
import type { Draft, Locator, Look } from '../draft.js';
import type { Point } from './properties.js';

/** A look at any whole pixel, on or off the grid. */
export interface Stamp {
  readonly look: Look;
  readonly x: number;
  readonly y: number;
  readonly traits?: TileData;
}

/** A rectangle that collides. */
export interface Wall extends Rect {
  readonly oneWay?: boolean;
}

/** A grid, and where its first cell is in pixels. */
export type PlacedGrid = Required<Pick<LayerData, 'grid' | 'offset'>>;

/** The name of the one animation that an animated tile's sprite has. */
export const tileAnimation = 'idle';

/** Adds the tile that shows a look, shifted from its cell's corner. */
export function tileOf(draft: Draft, { name, sprite }: Look, rest: TileData = {}, [x, y]: Point = [0, 0]): string {
  const shifted = x === 0 && y === 0 ? name : `${name} at ${x},${y}`;
  if (!draft.sprites.has(shifted)) {
    draft.addSprite(shifted, { ...sprite, frames: sprite.frames.map((frame) => moved(frame, x, y)), isTile: true });
  }
  const kind = rest.oneWay ? ' oneWay' : rest.solid ? ' solid' : '';
  const tile = { sprite: shifted, ...(sprite.animations && { animation: tileAnimation }), ...rest };
  return draft.tile(shifted + kind, tile, sprite.at);
}

/** A grid that numbers its tiles as they come. */
export class GridBuilder {
  readonly grid: CellGrid & { readonly tiles: string[] };
  private readonly numbers = new Map<string, number>();
  private readonly at: Locator;

  constructor(draft: Draft, columns: number, rows: number, at: Locator) {
    draft.spendCells(columns, rows, at);
    this.grid = { columns, rows, tiles: [], cells: new Uint16Array(columns * rows) };
    this.at = at;
  }

  /** The value of a cell that holds a tile. */
  numberOf(tile: string): number {
    const number = this.numbers.get(tile) ?? this.grid.tiles.push(tile);
    if (number > limits.layerTiles) {
      throw new FileError(
        this.at(),
        `this layer has more than the limit of ${limits.layerTiles} different tiles; split it in two`,
      );
    }
    this.numbers.set(tile, number);
    return number;
  }
}

interface FilledCell {
  readonly column: number;
  readonly row: number;
  readonly tile: string;
}

/** The smallest grid that holds some cells. */
function gridAround(draft: Draft, cells: readonly FilledCell[], [width, height]: Point, at: Locator): PlacedGrid {
  const area = boundsOf(cells.map(({ column, row }) => [column, row]));
  const builder = new GridBuilder(draft, area.width + 1, area.height + 1, at);
  const { grid } = builder;
  for (const { column, row, tile } of cells)
    grid.cells[(row - area.y) * grid.columns + column - area.x] = builder.numberOf(tile);
  return { grid, offset: [area.x * width, area.y * height] };
}

/**
 * Packs stamps, given back to front, into as few grids as keep their order wherever they overlap. Each
 * goes in the cell of its bottom left corner, so that scenery sorts by its feet.
 */
export function packStamps(draft: Draft, stamps: readonly Stamp[], cell: Point, at: Locator): PlacedGrid[] {
  if (stamps.length === 0) return [];
  const [width, height] = cell;
  const anchors = stamps.map(
    ({ look, x, y }): Point => [Math.floor(x / width), Math.floor((y + look.sprite.frames[0].height - 1) / height)],
  );
  const area = boundsOf(anchors);
  const [columns, rows] = [area.width + 1, area.height + 1];
  draft.spendCells(columns, rows, at);
  // For each cell, when the last stamp that covers it is drawn: grid by grid, and in each row by row.
  const turns = new Float64Array(columns * rows).fill(-1);
  const grids: FilledCell[][] = [];
  stamps.forEach(({ look, x, y, traits }, index) => {
    const [column, row] = anchors[index];
    const [left, bottom] = [column - area.x, row - area.y];
    const right = Math.min(columns - 1, Math.floor((x + look.sprite.frames[0].width - 1) / width) - area.x);
    const top = Math.max(0, Math.floor(y / height) - area.y);
    draft.spendCells(right - left, bottom - top, at);
    let last = -1;
    for (let j = top; j <= bottom; j++)
      for (let i = left; i <= right; i++) last = Math.max(last, turns[j * columns + i]);
    const place = bottom * columns + left;
    const depth = Math.floor((last - place) / turns.length) + 1;
    for (let j = top; j <= bottom; j++)
      turns.fill(depth * turns.length + place, j * columns + left, j * columns + right + 1);
    grids[depth] ??= [];
    grids[depth].push({ column, row, tile: tileOf(draft, look, traits, [x - column * width, y - row * height]) });
  });
  return grids.map((cells) => gridAround(draft, cells, cell, at));
}

/** Cuts walls along the grid, so that a search for what collides stays local. Gives a grid for each kind. */
export function packWalls(draft: Draft, walls: readonly Wall[], cell: Point, at: Locator): PlacedGrid[] {
  const [width, height] = cell;
  return [false, true].flatMap((oneWay) => {
    // Only the top of a one-way platform stops anything, and a cut would give it a second top.
    const alike = walls
      .filter((wall) => !!wall.oneWay === oneWay)
      .map((wall) =>
        oneWay ? { ...wall, height: Math.min(wall.height, (Math.floor(wall.y / height) + 1) * height - wall.y) } : wall,
      );
    if (alike.length === 0) return [];
    const spans = alike.map((wall): Point[] => [
      [Math.floor(wall.x / width), Math.floor(wall.y / height)],
      [Math.ceil((wall.x + wall.width) / width), Math.ceil((wall.y + wall.height) / height)],
    ]);
    const area = boundsOf(spans.flat());
    const builder = new GridBuilder(draft, area.width, area.height, at);
    const traits = oneWay ? { oneWay } : { solid: true };
    const name = oneWay ? 'oneWay' : 'solid';
    const whole = builder.numberOf(draft.tile(`wall:${name}`, traits, at));
    const parts = new Map<number, Rect[]>();
    alike.forEach((wall, index) => {
      const [[left, top], [right, bottom]] = spans[index];
      draft.spendCells(right - left, bottom - top, at);
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) {
          const [x, y] = [Math.max(0, wall.x - column * width), Math.max(0, wall.y - row * height)];
          const box = {
            x,
            y,
            width: Math.min(width, wall.x + wall.width - column * width) - x,
            height: Math.min(height, wall.y + wall.height - row * height) - y,
          };
          const i = (row - area.y) * area.width + column - area.x;
          if (box.width === width && box.height === height) builder.grid.cells[i] = whole;
          else if (!parts.get(i)?.push(box)) parts.set(i, [box]);
        }
      }
    });
    for (const [i, boxes] of parts)
      builder.grid.cells[i] ||= builder.numberOf(draft.tile(`wall:${name}`, { ...traits, boxes }, at));
    return [{ grid: builder.grid, offset: [area.x * width, area.y * height] }];
  });
}
