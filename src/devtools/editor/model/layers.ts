import type { Content } from '../../../content/content.js';
import type { LayerData } from '../../../content/scenario.js';
import { layersOf } from '../../../world/staging/stage.js';
import { isSame, setIn } from '../../json/tree.js';
import { type Grid, gridOf, type Level, MAX_SIDE, type Point, rowsOf, rowsPath } from './level.js';
import { movedBy } from './objects.js';
import { characterFor } from './tiles.js';

/** A picture behind or before the level, rather than a part of its map. */
export const isBackdrop = ({ parallax, repeat }: LayerData): boolean => Boolean(parallax || repeat);

/** Changes the list of layers. Plain `rows` become the layer `main`, which is what they are short for. */
export function changeLayers(level: Level, change: (layers: readonly LayerData[]) => readonly LayerData[]): Level {
  return { ...setIn(level, ['rows'], undefined), layers: change(layersOf(level)) };
}

/** The layer with the most cells, backdrops aside, and the lowest of those; -1 if there is none. */
export function mainLayer(content: Content, level: Level): number {
  const sizes = layersOf(level).map((layer, index) => {
    const { columns, rows } = gridOf(content, level, index);
    return isBackdrop(layer) ? -1 : columns * rows;
  });
  return sizes.indexOf(Math.max(...sizes));
}

/** Adds an empty layer after another, on the same grid; after a backdrop, on one that covers the level's bounds. */
export function addLayer(content: Content, level: Level, after: number, name: string): Level {
  const model: LayerData | undefined = layersOf(level)[after];
  const { x, y, width, height } = level.bounds ?? { x: 0, y: 0, width: 640, height: 320 };
  const isAlike = model && !isBackdrop(model);
  const grid = gridOf(content, level, isAlike ? after : -1);
  const count = (pixels: number, cell: number): number => Math.min(MAX_SIDE, Math.ceil(pixels / cell));
  const [blank, known] = characterFor(content, level, '');
  const rows = Array<string>(isAlike ? grid.rows : count(height, grid.cellHeight));
  rows.fill(blank.repeat(isAlike ? grid.columns : count(width, grid.cellWidth)));
  const offset = isAlike ? model.offset : x || y ? [x, y] : undefined;
  const placed = setIn(setIn({ name }, ['cell'], isAlike ? model.cell : undefined), ['offset'], offset);
  return changeLayers(known, (layers) => layers.toSpliced(after + 1, 0, { ...placed, rows }));
}

/** The new size of a map. */
export interface Resizing {
  readonly columns: number;
  readonly rows: number;
  /** Where the present cells stay: 0 is left or top, 1 right or bottom. */
  readonly anchor: Point;
}

/** The layers that share a layer's grid, itself included. */
export function layersAlike(content: Content, level: Level, layer: number): number[] {
  const layers = layersOf(level);
  const keyOf = ({ x, y, cellWidth, cellHeight }: Grid): string => `${[x, y, cellWidth, cellHeight]}`;
  const wanted = keyOf(gridOf(content, level, layer));
  if (isBackdrop(layers[layer])) return [layer];
  return [...layers.keys()].filter((at) => !isBackdrop(layers[at]) && keyOf(gridOf(content, level, at)) === wanted);
}

/**
 * Resizes a layer and those that share its grid. If they are the whole map, backdrops aside, then objects, the
 * ground line, the bounds and the backdrops keep their places on it; otherwise the layers' offsets change, so that no tile moves.
 */
export function resize(content: Content, level: Level, layer: number, { columns, rows, anchor }: Resizing): Level {
  if (![columns, rows].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
    throw new Error(`Each side of a map is a whole number of cells from 1 to ${MAX_SIDE}`);
  }
  const grid = gridOf(content, level, layer);
  const left = Math.trunc((columns - grid.columns) * anchor.x);
  const top = Math.trunc((rows - grid.rows) * anchor.y);
  const [x, y] = [left * grid.cellWidth, top * grid.cellHeight];
  const alike = layersAlike(content, level, layer);
  let [blank, resized] = characterFor(content, level, '');
  for (const index of alike) {
    const old = rowsOf(level, index);
    const lines = Array.from({ length: rows }, (_, row) => {
      const cells = [...(blank.repeat(Math.max(0, left)) + (old[row - top] ?? ''))].slice(Math.max(0, -left));
      return cells.slice(0, columns).join('') + blank.repeat(Math.max(0, columns - cells.length));
    });
    resized = setIn(resized, rowsPath(level, index), lines);
  }
  const layers = layersOf(level);
  if (isBackdrop(layers[layer]) || layers.some((one, index) => !isBackdrop(one) && !alike.includes(index))) {
    if (!x && !y) return resized;
    const offset = [grid.x - x, grid.y - y] as const;
    return changeLayers(resized, (all) => all.map((one, index) => (alike.includes(index) ? { ...one, offset } : one)));
  }
  for (const [index, one] of layers.entries()) {
    const { offset = [0, 0], parallax = [1, 1] } = one;
    const moved = [x, y].map((by, axis) => offset[axis] + Math.round(by * parallax[axis]));
    if (isBackdrop(one) && !isSame(moved, offset)) resized = setIn(resized, ['layers', index, 'offset'], moved);
  }
  const { objects, ground, bounds } = level;
  if (objects) resized = { ...resized, objects: objects.map((object) => movedBy(object, x, y)) };
  if (ground !== undefined) resized = { ...resized, ground: ground + y };
  if (!bounds) return resized;
  const width = Math.max(1, bounds.width + (columns - grid.columns) * grid.cellWidth);
  const height = Math.max(1, bounds.height + (rows - grid.rows) * grid.cellHeight);
  return { ...resized, bounds: { ...bounds, width, height } };
}
