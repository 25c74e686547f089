import { type Area, KIND, MAX, MIN, MOVE, ONE_WAY, OWNER, type Rects, SOLID, X, Y } from './rects.js';

/** A rectangle from a cell's top left corner, in pixels. */
interface Part {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** How a tile collides. One with `boxes` is solid there, unless it says otherwise. */
export interface TileShape {
  readonly solid?: boolean;
  readonly oneWay?: boolean;
  readonly boxes?: readonly Part[];
  readonly climb?: boolean;
}

/** Where a layer's cells are. They are read at each search, so a changed cell needs no notice. */
export interface Cells {
  readonly x: number;
  readonly y: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly columns: number;
  readonly rows: number;
  readonly cells: ArrayLike<number>;
}

/** A tile layer as a set of obstacles. */
export class SolidTiles {
  /** By cell value: the kind, then left, top, right and bottom of each part. Empty if nothing collides. */
  readonly #shapes: Float64Array[];
  /** The area that holds every part of every tile, from the cell's corner. Parts may reach past their cell. */
  readonly #extent: Area;
  /** By cell value, whether it is part of a ladder, and whether that is all that it is. Only a ladder's top collides. */
  readonly #ladders: (boolean | undefined)[];
  readonly #rungs: boolean[] = [];

  constructor(
    readonly layer: Cells,
    tiles: readonly (TileShape | undefined)[],
    hasLadders = false,
  ) {
    const cell = { x: 0, y: 0, width: layer.cellWidth, height: layer.cellHeight };
    const extent = Float64Array.of(0, 0, cell.width, cell.height);
    this.#extent = extent;
    this.#ladders = Array.from(tiles, (tile) => hasLadders && tile?.climb);
    this.#shapes = Array.from(tiles, (tile, value) => {
      const collides = tile?.oneWay || (tile?.solid ?? tile?.boxes);
      this.#rungs[value] = !collides && !!this.#ladders[value];
      if (!tile || !(collides || this.#rungs[value])) return new Float64Array(0);
      const edges = (tile.boxes ?? [cell]).flatMap(({ x, y, width, height }) => [x, y, x + width, y + height]);
      edges.forEach((edge, i) => {
        extent[i % 4] = (i % 4 < MAX ? Math.min : Math.max)(extent[i % 4], edge);
      });
      return Float64Array.from([tile.oneWay || !collides ? ONE_WAY : SOLID, ...edges]);
    });
  }

  /** Adds to `found` the parts of every tile that may touch an area. */
  search(area: Area, found: Rects): void {
    const shapes = this.#shapes;
    const extent = this.#extent;
    const { x, y, cellWidth, cellHeight, columns, rows, cells } = this.layer;
    const left = Math.max(0, Math.ceil((area[MIN + X] - x - extent[MAX + X]) / cellWidth));
    const right = Math.min(columns - 1, Math.floor((area[MAX + X] - x - extent[MIN + X]) / cellWidth));
    const top = Math.max(0, Math.ceil((area[MIN + Y] - y - extent[MAX + Y]) / cellHeight));
    const bottom = Math.min(rows - 1, Math.floor((area[MAX + Y] - y - extent[MIN + Y]) / cellHeight));
    if (!(left <= right && top <= bottom)) return;
    for (let row = top | 0; row <= bottom; row++) {
      for (let column = left | 0; column <= right; column++) {
        const cell = cells[row * columns + column];
        if (cell === 0 || (this.#rungs[cell] && this.#ladders[cells[(row - 1) * columns + column]])) continue;
        const shape = shapes[cell];
        for (let i = 1; i < shape.length; i += 4) {
          const at = found.add();
          const { data } = found;
          data[at + MIN + X] = x + column * cellWidth + shape[i];
          data[at + MIN + Y] = y + row * cellHeight + shape[i + 1];
          data[at + MAX + X] = x + column * cellWidth + shape[i + 2];
          data[at + MAX + Y] = y + row * cellHeight + shape[i + 3];
          data[at + MOVE + X] = data[at + MOVE + Y] = data[at + OWNER] = 0;
          data[at + KIND] = shape[0];
        }
      }
    }
  }
}
