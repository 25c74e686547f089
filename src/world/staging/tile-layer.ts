import type { LayerData, TileData } from '../../content/scenario.js';

/** A tile, with the name that it has in the content's `tiles`, or its character if a legend defines it. */
export interface Tile extends TileData {
  /** What `layer.set` takes to put it in a cell. */
  readonly name: string;
}

/** A scenario's tiles. */
export interface TileSet {
  /** By the number in a cell. 0 is empty. */
  readonly tiles: readonly (Tile | undefined)[];
  /** The number of a tile's name or legend character; 0 for the empty name. Throws if there is none. */
  numberOf(name: string): number;
}

/** Tile names by cell index, for the cells that differ from the scenario. */
export type TileChanges = ReadonlyMap<number, string>;

const NO_CHANGES: TileChanges = new Map();

/** A grid of tiles that systems can read and change. Drawing and collision follow at once. */
export class TileLayer {
  /** What `world.layer` calls it. */
  readonly name: string;
  /** Its size, in cells. */
  readonly columns: number;
  readonly rows: number;
  /** The size of a cell, in pixels. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** The first cell's top left corner, in pixels. */
  readonly x: number;
  readonly y: number;
  /** The layer as the content describes it. */
  readonly data: LayerData;
  /** @internal Row by row, each cell's index into `tiles`. Change it only through `set`. */
  readonly cells: Uint16Array;
  /** @internal */
  readonly tiles: TileSet['tiles'];
  /** Grows with each change of a cell, for a cache to compare. It is not state, so base no rule on it. */
  version = 0;

  readonly #tileSet: TileSet;
  /** What the scenario has in each changed cell. A snapshot holds only the changes, however large the map is. */
  readonly #originals = new Map<number, number>();
  #knownChanges: TileChanges | undefined = NO_CHANGES;

  /** @internal */
  constructor(data: LayerData, tileSet: TileSet, cells: Uint16Array, columns: number, cell: readonly number[]) {
    this.data = data;
    this.name = data.name;
    this.#tileSet = tileSet;
    this.tiles = tileSet.tiles;
    this.cells = cells;
    this.columns = columns;
    this.rows = columns && cells.length / columns;
    [this.cellWidth, this.cellHeight] = cell;
    [this.x, this.y] = data.offset ?? [0, 0];
  }

  /** The column that holds a point with this x in pixels. It may lie outside the layer. */
  columnAt(x: number): number {
    return Math.floor((x - this.x) / this.cellWidth);
  }

  /** The row that holds a point with this y in pixels. It may lie outside the layer. */
  rowAt(y: number): number {
    return Math.floor((y - this.y) / this.cellHeight);
  }

  /** The tile in a cell; nothing if the cell is empty or outside the layer. */
  get(column: number, row: number): Tile | undefined {
    return this.#contains(column, row) ? this.tiles[this.cells[row * this.columns + column]] : undefined;
  }

  /** Puts a tile in a cell, by its name or legend character. The empty name clears the cell. */
  set(column: number, row: number, tile: string): void {
    if (!this.#contains(column, row) || column % 1 || row % 1) {
      throw new Error(`Layer "${this.name}" has no cell ${column}, ${row}; it is ${this.columns} by ${this.rows}`);
    }
    this.#write(row * this.columns + column, this.#tileSet.numberOf(tile));
  }

  /** @internal By ascending index. The same object until the layer changes. */
  get changes(): TileChanges {
    this.#knownChanges ??= new Map(
      [...this.#originals.keys()]
        .sort((a, b) => a - b)
        .map((index) => [index, this.tiles[this.cells[index]]?.name ?? '']),
    );
    return this.#knownChanges;
  }

  /** @internal Makes the layer the scenario's with just these changes. */
  restore(changes = NO_CHANGES): void {
    if (changes === this.#knownChanges) return;
    for (const [index, original] of this.#originals) this.#write(index, original);
    for (const [index, name] of changes) this.#write(index, this.#tileSet.numberOf(name));
    if (this.#originals.size === changes.size) this.#knownChanges = changes;
  }

  #contains(column: number, row: number): boolean {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows;
  }

  #write(index: number, tile: number): void {
    if (this.cells[index] === tile) return;
    const original = this.#originals.get(index) ?? this.cells[index];
    if (original === tile) this.#originals.delete(index);
    else this.#originals.set(index, original);
    this.cells[index] = tile;
    this.#knownChanges = undefined;
    this.version++;
  }
}
