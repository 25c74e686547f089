import type { Rect, TileData } from '../content/scenario.js';
import { hasParallax } from '../world/staging/stage.js';
import type { TileLayer } from '../world/staging/tile-layer.js';
import type { World } from '../world/world.js';

/** A cell of a tile layer, in pixels, and what is in it. */
export interface TileCell extends Rect {
  /** What the cell holds. */
  readonly tile: TileData;
}

/**
 * Gives a function that finds the cell at a point whose tile passes a test, on any layer that collides. Each call
 * reuses one object. Fetch it once, in `setup`.
 *
 * @example
 * const lavaAt = cellFinder(world, (tile) => tile.tags?.includes('lava'));
 */
export function cellFinder(
  world: World,
  test: (tile: TileData) => unknown,
): (x: number, y: number) => TileCell | undefined {
  const cell = { x: 0, y: 0, width: 0, height: 0, tile: {} as TileData };
  function find(layers: readonly TileLayer[], x: number, y: number): TileCell | undefined {
    for (const layer of layers) {
      const column = layer.columnAt(x);
      if (column < 0 || column >= layer.columns) continue;
      const row = layer.rowAt(y);
      const tile = layer.get(column, row);
      if (!tile || !test(tile) || hasParallax(layer.data)) continue;
      cell.tile = tile;
      cell.width = layer.cellWidth;
      cell.height = layer.cellHeight;
      cell.x = layer.x + column * cell.width;
      cell.y = layer.y + row * cell.height;
      return cell;
    }
    return undefined;
  }
  return (x, y) => find(world.layers, x, y) ?? (world.stage.beyond && find(world.stage.beyond, x, y));
}
