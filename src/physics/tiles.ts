import {
  type Area,
  HANGING,
  KIND,
  MAX,
  MIN,
  MOVE,
  ONE_WAY,
  OWNER,
  type Rects,
  SLOPED,
  SOLID,
  THICK_RIGHT,
  X,
  Y,
} from './rects.js';

/** A rectangle from a cell's top left corner, in pixels. */
interface Part {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** How a tile collides. One with `boxes` or a `slope` is solid there, unless it says otherwise. */
export interface TileShape {
  readonly solid?: boolean;
  readonly oneWay?: boolean;
  readonly boxes?: readonly Part[];
  readonly slope?: readonly [left: number, right: number];
  readonly ceiling?: boolean;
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

/** One obstacle of a tile: its left, top, right and bottom from the cell's corner, and its kind. */
export type Piece = readonly [left: number, top: number, right: number, bottom: number, kind: number];
const PIECE = 5;

/** The obstacles that a tile makes in a cell of this size. A slope is a triangle, and a rectangle for the rest of its depth. */
export function piecesOf(tile: TileShape | undefined, width: number, height: number): Piece[] {
  if (!tile || !(tile.oneWay || (tile.solid ?? tile.boxes ?? tile.slope))) return [];
  const { slope, ceiling, oneWay, boxes = slope ? [] : [{ x: 0, y: 0, width, height }] } = tile;
  const kind = oneWay ? ONE_WAY : SOLID;
  const pieces = boxes.map(({ x, y, width, height }): Piece => [x, y, x + width, y + height, kind]);
  if (!slope) return pieces;
  const top = height - Math.max(...slope);
  const bottom = height - Math.min(...slope);
  const turn = (ceiling ? HANGING : 0) | (slope[1] > slope[0] === !ceiling ? THICK_RIGHT : 0);
  if (top < bottom) pieces.push([0, top, width, bottom, kind | SLOPED | turn]);
  if (oneWay) {
    // More under a one-way slope would be a step for what drops through it.
    if (top === bottom) pieces.push([0, top, width, top + 1, kind]);
  } else if (ceiling) {
    if (top > 0) pieces.push([0, 0, width, top, kind]);
  } else if (bottom < height) pieces.push([0, bottom, width, height, kind]);
  return pieces;
}

/** A tile of a ladder that collides in a way of its own, and one that is only a one-way platform at the ladder's top. */
const LADDER = 1;
const RUNG = 2;

/** A tile layer as a set of obstacles. */
export class SolidTiles {
  /** The greatest gradient of any of its tiles; 0 if none is a slope. */
  readonly steepest: number = 0;
  /** By cell value, the numbers of each piece. */
  readonly #shapes: Float64Array[];
  /** The area that holds every piece of every tile, from the cell's corner. Pieces may reach past their cell. */
  readonly #extent: Area;
  /** By cell value, `LADDER` or `RUNG` for a part of a ladder. */
  readonly #ladders: Uint8Array;

  constructor(
    readonly layer: Cells,
    tiles: readonly (TileShape | undefined)[],
    /** Whether any layer has a ladder at a point. Without it, ladders are like other tiles. */
    readonly ladderAt?: (x: number, y: number) => unknown,
  ) {
    const shapes = Array.from(tiles, (tile) => piecesOf(tile, layer.cellWidth, layer.cellHeight));
    this.#ladders = Uint8Array.from(tiles, (tile, i) =>
      ladderAt && tile?.climb ? (shapes[i].length ? LADDER : RUNG) : 0,
    );
    this.#ladders.forEach((part, i) => {
      if (part === RUNG) shapes[i] = piecesOf({ oneWay: true }, layer.cellWidth, layer.cellHeight);
    });
    const extent = Float64Array.of(0, 0, layer.cellWidth, layer.cellHeight);
    for (const piece of shapes.flat()) {
      const [left, top, right, bottom, kind] = piece;
      for (let i = 0; i < 4; i++) extent[i] = (i < MAX ? Math.min : Math.max)(extent[i], piece[i]);
      if (kind & SLOPED) this.steepest = Math.max(this.steepest, (bottom - top) / (right - left));
    }
    this.#extent = extent;
    this.#shapes = shapes.map((pieces) => Float64Array.from(pieces.flat()));
  }

  /** How many kinds of tile it knows. */
  get kinds(): number {
    return this.#shapes.length;
  }

  /** Adds to `found` the pieces of every tile that may touch an area. */
  search(area: Area, found: Rects): void {
    const shapes = this.#shapes;
    const extent = this.#extent;
    const ladders = this.#ladders;
    const { x, y, cellWidth, cellHeight, columns, rows, cells } = this.layer;
    const left = Math.max(0, Math.ceil((area[MIN + X] - x - extent[MAX + X]) / cellWidth));
    const right = Math.min(columns - 1, Math.floor((area[MAX + X] - x - extent[MIN + X]) / cellWidth));
    if (!(left <= right)) return;
    const top = Math.max(0, Math.ceil((area[MIN + Y] - y - extent[MAX + Y]) / cellHeight));
    const bottom = Math.min(rows - 1, Math.floor((area[MAX + Y] - y - extent[MIN + Y]) / cellHeight));
    if (!(top <= bottom)) return;
    for (let row = top | 0; row <= bottom; row++) {
      for (let column = left | 0; column <= right; column++) {
        const cell = cells[row * columns + column];
        if (cell === 0 || (ladders[cell] === RUNG && this.#goesOn(column, row))) continue;
        const shape = shapes[cell];
        for (let i = 0; i < shape.length; i += PIECE) {
          const at = found.add();
          const { data } = found;
          data[at + MIN + X] = x + column * cellWidth + shape[i];
          data[at + MIN + Y] = y + row * cellHeight + shape[i + 1];
          data[at + MAX + X] = x + column * cellWidth + shape[i + 2];
          data[at + MAX + Y] = y + row * cellHeight + shape[i + 3];
          data[at + MOVE + X] = data[at + MOVE + Y] = data[at + OWNER] = 0;
          data[at + KIND] = shape[i + 4];
        }
      }
    }
  }

  /** Whether a ladder goes on above a cell. Above the first row, that is in another layer, such as the next room's. */
  #goesOn(column: number, row: number): unknown {
    const { x, y, cellWidth, columns, cells } = this.layer;
    if (row > 0) return this.#ladders[cells[(row - 1) * columns + column]];
    return this.ladderAt?.(x + (column + 0.5) * cellWidth, y - 0.5);
  }
}
