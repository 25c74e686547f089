import { type Entity, Position, type World } from 'foxglow';
import { Segment, Snake } from './components.js';

export const CELL = 10;
export const COLUMNS = 32;
/** The first row lies under the score bar. */
export const ROWS = 18;

/** What to add to a cell's number to go right, down, left and up. */
export const WAYS: readonly number[] = [1, COLUMNS, -1, -COLUMNS];

/** The arena as numbered cells. It is scratch space: `survey` fills it from the world before each use. */
export class Board {
  /** 1 where a wall or a snake is. */
  readonly taken = new Uint8Array(COLUMNS * ROWS);
  /** After `explore`, the steps to each cell from its start, or -1. */
  readonly distance = new Int16Array(COLUMNS * ROWS);
  private readonly queue = new Int16Array(COLUMNS * ROWS);
  private readonly position;
  private readonly occupants;

  constructor(private readonly world: World) {
    this.position = world.store(Position);
    this.occupants = [world.query(Snake), world.query(Segment)];
  }

  cellOf(entity: Entity): number {
    return Math.round(this.position.y[entity] / CELL) * COLUMNS + Math.round(this.position.x[entity] / CELL);
  }

  placeOf(cell: number): { x: number; y: number } {
    return { x: (cell % COLUMNS) * CELL, y: Math.floor(cell / COLUMNS) * CELL };
  }

  isFree(cell: number): boolean {
    return this.taken[cell] === 0;
  }

  survey(): void {
    const walls = this.world.layer('walls');
    for (let row = 0; row < ROWS; row++) {
      for (let column = 0; column < COLUMNS; column++) {
        // The rim is closed even where a level leaves a gap, so that no move wraps round.
        const isRim = row <= 1 || row === ROWS - 1 || column === 0 || column === COLUMNS - 1;
        const isWall = walls.get(walls.columnAt(column * CELL), walls.rowAt(row * CELL))?.solid;
        this.taken[row * COLUMNS + column] = isRim || isWall ? 1 : 0;
      }
    }
    for (const { entities } of this.occupants) {
      for (const e of entities) if (this.world.exists(e)) this.taken[this.cellOf(e)] = 1;
    }
  }

  /** Floods outward from a cell, and gives the number of cells that it reached. */
  explore(start: number): number {
    const { distance, queue } = this;
    distance.fill(-1)[start] = 0;
    queue[0] = start;
    let size = 1;
    for (let at = 0; at < size; at++) {
      for (const way of WAYS) {
        const cell = queue[at] + way;
        if (!this.isFree(cell) || distance[cell] >= 0) continue;
        distance[cell] = distance[queue[at]] + 1;
        queue[size++] = cell;
      }
    }
    return size;
  }
}
