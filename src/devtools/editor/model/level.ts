import type { Content } from '../../../content/content.js';
import type { Legend, ScenarioData } from '../../../content/scenario.js';
import { layersOf } from '../../../world/staging/stage.js';
import type { Path } from '../../json/tree.js';

/** A scenario file's value, with any fields of the author's own. It is never changed: an edit gives a new one. */
export type Level = ScenarioData & { readonly version?: number };

/** A place in pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A cell of a layer. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** Where a layer's cells lie, and how many there are. */
export interface Grid extends Point {
  readonly columns: number;
  readonly rows: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
}

/** The most cells along one side of a layer that the loader takes. */
export const MAX_SIDE = 4096;

export const EMPTY = '.';

const widths = new WeakMap<readonly string[], number>();

/** A row's characters by column. Only a row with characters of two code units has to be split. */
export const charactersOf = (row = ''): ArrayLike<string> => (/[\ud800-\udfff]/.test(row) ? [...row] : row);

/** The length of the longest row. An edit that knows it passes it on, so that no stroke measures the map. */
export function widthOf(rows: readonly string[], known?: number): number {
  const width = known ?? widths.get(rows) ?? rows.reduce((most, row) => Math.max(most, charactersOf(row).length), 0);
  widths.set(rows, width);
  return width;
}

export const legendOf = (content: Content, level: Level): Legend => ({ ...content.legend, ...level.legend });

export const rowsOf = (level: Level, layer: number): readonly string[] => layersOf(level)[layer]?.rows ?? [];

/** A scenario's plain `rows` come after its `layers`. */
export const rowsPath = (level: Level, layer: number): Path =>
  layer < (level.layers?.length ?? 0) ? ['layers', layer, 'rows'] : ['rows'];

/** A layer's grid; or, if there is no such layer, the scenario's, with no cells. */
export function gridOf(content: Content, level: Level, layer: number): Grid {
  const { cell = level.cell ?? content.cell ?? 16, offset = [0, 0], rows = [] } = layersOf(level)[layer] ?? {};
  const [cellWidth, cellHeight] = typeof cell === 'number' ? [cell, cell] : cell;
  return { x: offset[0], y: offset[1], columns: widthOf(rows), rows: rows.length, cellWidth, cellHeight };
}

export function cellAt(grid: Grid, { x, y }: Point): Cell {
  return { column: Math.floor((x - grid.x) / grid.cellWidth), row: Math.floor((y - grid.y) / grid.cellHeight) };
}

export const isInside = (grid: Grid, { column, row }: Cell): boolean =>
  column >= 0 && row >= 0 && column < grid.columns && row < grid.rows;

/** The name, or the name with the first number that makes it unlike those taken. */
export function freeName(name: string, taken: readonly string[]): string {
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${name}-${number}`;
  return free;
}
