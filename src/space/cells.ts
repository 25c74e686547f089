import type { Rect, TileData } from '../content/scenario.js';
import { perWorld } from '../world/per-world.js';
import { hasParallax, type Stage } from '../world/staging/stage.js';
import type { TileLayer } from '../world/staging/tile-layer.js';
import type { World } from '../world/world.js';

/** A cell of a tile layer, in pixels, and what is in it. */
export interface TileCell extends Rect {
  /** What the cell holds. */
  readonly tile: TileData;
}

/** Gives a function that lists the layers that collide, a room's neighbours' last. The list lasts as the stage does. */
export const collidingLayersOf = /* @__PURE__ */ perWorld((world) => {
  let known: Stage | undefined;
  let layers: readonly TileLayer[] = [];
  return (): readonly TileLayer[] => {
    if (world.stage === known) return layers;
    known = world.stage;
    layers = [...known.layers, ...(known.beyond ?? [])].filter(
      ({ data, cells }) => cells.length > 0 && !hasParallax(data),
    );
    return layers;
  };
});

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
  const colliding = collidingLayersOf(world);
  return (x, y) => {
    for (const layer of colliding()) {
      const column = layer.columnAt(x);
      if (column < 0 || column >= layer.columns) continue;
      const row = layer.rowAt(y);
      const tile = layer.get(column, row);
      if (!tile || !test(tile)) continue;
      cell.tile = tile;
      cell.width = layer.cellWidth;
      cell.height = layer.cellHeight;
      cell.x = layer.x + column * cell.width;
      cell.y = layer.y + row * cell.height;
      return cell;
    }
    return undefined;
  };
}
