import { Block, Bumped } from '../../components/bodies/body.js';
import { Piece, Stepped, Vision } from '../../components/bodies/grid.js';
import { Intent } from '../../components/bodies/motion.js';
import { Box, Position } from '../../components/bodies/space.js';
import type { Entity } from '../../core/entities/entity.js';
import { isSolid, overlapping } from '../../space/queries.js';
import { perWorld } from '../../world/per-world.js';
import { isGround } from '../../world/staging/room-layout.js';
import type { TileLayer } from '../../world/staging/tile-layer.js';
import type { World } from '../../world/world.js';
import { centresOf } from '../centres.js';

/** The scenario as cells, with pieces on them. */
export interface Board {
  /** The layer whose cells these are: the largest that collides. Nothing if there is none. */
  layer(): TileLayer | undefined;
  /** A piece's cell, or that of any other entity's centre. */
  cellOf(entity: Entity): [column: number, row: number];
  /** The pieces on a cell. */
  piecesAt(column: number, row: number): Entity[];
  /** Whether a cell is on the layer, with no solid tile, block or blocking piece in it. */
  isOpen(column: number, row: number): boolean;
  /** Whether a `Viewer` sees a cell now, by the system `fieldOfView`. */
  isInView(column: number, row: number): boolean;
  /** Moves a piece by some cells and sends `Stepped`, or else sends `Bumped`. Gives what stopped it: 0 for a wall. */
  step(entity: Entity, columns: number, rows: number): Entity | undefined;
  /** Puts a piece on a cell at once, whatever is there. */
  put(entity: Entity, column: number, row: number): void;
  /** The first step, straight and round obstacles, of a shortest way to a cell; nothing if none has `most` steps or fewer. */
  wayTo(entity: Entity, column: number, row: number, most?: number): readonly [x: number, y: number] | undefined;
}

const WAYS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

function setUpBoard(world: World): Board {
  const piece = world.store(Piece);
  const position = world.store(Position);
  const pieces = world.query(Piece);
  const blocks = world.query(Block);
  const vision = world.resource(Vision);
  const stepped = world.events(Stepped);
  const bumped = world.events(Bumped);
  const centre = centresOf(world);
  const probe = { x: 0, y: 0, width: 0, height: 0 };

  function layer(): TileLayer | undefined {
    let largest: TileLayer | undefined;
    for (const one of world.layers) {
      if (isGround(one.data) && one.columns * one.rows > (largest ? largest.columns * largest.rows : 0)) largest = one;
    }
    return largest;
  }

  function grid(): TileLayer {
    const found = layer();
    if (!found) throw new Error(`Scenario "${world.scenario}" has no cells to stand on; give it rows, or make a layer`);
    return found;
  }

  function cellOf(e: Entity): [number, number] {
    if (piece.isPlaced[e]) return [piece.column[e], piece.row[e]];
    const cells = grid();
    // What has no box is as large as a cell.
    if (world.has(e, Box)) return [cells.columnAt(centre.x(e)), cells.rowAt(centre.y(e))];
    return [cells.columnAt(position.x[e] + cells.cellWidth / 2), cells.rowAt(position.y[e] + cells.cellHeight / 2)];
  }

  function isAt(e: Entity, column: number, row: number): boolean {
    const cell = cellOf(e);
    return cell[0] === column && cell[1] === row;
  }

  const piecesAt = (column: number, row: number): Entity[] =>
    pieces.entities.filter((e) => world.has(e, Piece) && isAt(e, column, row));

  /** The block in a cell, or 0 for a solid tile or a cell off the layer. */
  function solidAt(
    { x, y, columns, rows, cellWidth, cellHeight }: TileLayer,
    column: number,
    row: number,
  ): Entity | undefined {
    if (column < 0 || row < 0 || column >= columns || row >= rows) return 0;
    probe.x = x + (column + 0.5) * cellWidth;
    probe.y = y + (row + 0.5) * cellHeight;
    return isSolid(world, probe) ? (overlapping(world, probe, blocks)[0] ?? 0) : undefined;
  }

  const obstacleAt = (column: number, row: number): Entity | undefined =>
    piecesAt(column, row).find((e) => piece.blocks[e]) ?? solidAt(grid(), column, row);

  return {
    layer,
    cellOf,
    piecesAt,
    isOpen: (column, row) => obstacleAt(column, row) === undefined,
    isInView: (column, row) => vision.rows[row]?.[column] === '*',
    step(entity, x, y) {
      const [fromColumn, fromRow] = cellOf(entity);
      const [column, row] = [fromColumn + x, fromRow + y];
      if (x === 0 && y === 0) return undefined;
      const length = Math.sqrt(x * x + y * y);
      if (world.has(entity, Intent)) world.set(entity, Intent, { facingX: x / length, facingY: y / length });
      const block = obstacleAt(column, row);
      if (block !== undefined) bumped.emit({ entity, block, normalX: 0 - Math.sign(x), normalY: 0 - Math.sign(y) });
      else {
        world.set(entity, Piece, { column, row, isPlaced: true });
        stepped.emit({ entity, column, row });
      }
      return block;
    },
    put(entity, column, row) {
      const { x, y, cellWidth, cellHeight } = grid();
      world.add(entity, Piece({ column, row, isPlaced: true }));
      if (world.has(entity, Box)) centre.place(entity, x + (column + 0.5) * cellWidth, y + (row + 0.5) * cellHeight);
      else world.set(entity, Position, { x: x + column * cellWidth, y: y + row * cellHeight });
    },
    wayTo(entity, column, row, most = 32) {
      const cells = grid();
      // With room for the cells just off the layer.
      const indexOf = (x: number, y: number): number => y * (cells.columns + 2) + x;
      const blockers = pieces.entities.filter((e) => world.has(e, Piece) && piece.blocks[e]);
      const closed = new Set([entity, ...blockers].map((e) => indexOf(...cellOf(e))));
      const [startColumn, startRow] = cellOf(entity);
      if (startColumn === column && startRow === row) return [0, 0];
      const reached = WAYS.map((way) => ({ x: startColumn + way[0], y: startRow + way[1], way, steps: 1 }));
      for (const { x, y, way, steps } of reached) {
        if (steps > most) break;
        if (x === column && y === row) return way;
        if (closed.has(indexOf(x, y))) continue;
        closed.add(indexOf(x, y));
        if (solidAt(cells, x, y) !== undefined) continue;
        for (const [dx, dy] of WAYS) reached.push({ x: x + dx, y: y + dy, way, steps: steps + 1 });
      }
      return undefined;
    },
  };
}

/**
 * A world's board, for games that are played cell by cell. Fetch it in `setup`.
 *
 * @example
 * const board = boardOf(world);
 * const way = board.wayTo(monster, ...board.cellOf(hero));
 * if (way) board.step(monster, ...way);
 */
export const boardOf: (world: World) => Board = /* @__PURE__ */ perWorld(setUpBoard);
