import { Box, Position } from '../components/bodies/space.js';
import type { Entity } from '../core/entities/entity.js';
import { clamp } from '../core/math.js';
import { legendObject } from '../world/staging/stage.js';
import type { World } from '../world/world.js';
import { standard } from './standard.js';

const MAX_COLUMNS = 200;
const MAX_ROWS = 100;
const MAX_LISTED = 20;

/**
 * The scene in characters, one to a cell, as the legend writes them: tiles first, then each entity
 * at its centre. What the legend lacks shows as its name's first letter. At most 200 by 100 cells.
 */
export function sceneText(world: World): string {
  const layers = world.layers.filter((layer) => !layer.data.parallax);
  const { cellWidth = 16, cellHeight = 16 } = layers.at(-1) ?? {};
  const { x, y } = world.store(Position);
  const boxes = standard(world, Box);
  const { width, height } = world.store(boxes);
  const characters = new Map<string, string>();
  for (const [character, entry] of Object.entries(world.stage.legend).reverse()) {
    const name = legendObject(world.content, character, entry)?.type;
    characters.set(name ?? (typeof entry === 'string' ? entry : character), character);
  }
  const characterOf = (name: string): string => characters.get(name) ?? [...name][0] ?? '?';

  const marks = world.query(Position).entities.flatMap((entity) => {
    const half = world.has(entity, boxes) ? 0.5 : 0;
    const column = Math.floor((x[entity] + width[entity] * half) / cellWidth);
    const row = Math.floor((y[entity] + height[entity] * half) / cellHeight);
    return Number.isFinite(column + row) ? { column, row, character: characterOf(world.typeOf(entity)) } : [];
  });
  const corners = layers.flatMap((layer) => [
    { column: Math.floor(layer.x / cellWidth), row: Math.floor(layer.y / cellHeight) },
    {
      column: Math.ceil((layer.x + layer.columns * layer.cellWidth) / cellWidth) - 1,
      row: Math.ceil((layer.y + layer.rows * layer.cellHeight) / cellHeight) - 1,
    },
  ]);
  const all = [...corners, ...marks];
  if (all.length === 0) return '';

  /** The first cell and the number of cells to show along one axis. A scene too large is cut round the first entity. */
  function span(axis: 'column' | 'row', most: number): [first: number, count: number] {
    const low = all.reduce((least, cell) => Math.min(least, cell[axis]), Infinity);
    const high = all.reduce((greatest, cell) => Math.max(greatest, cell[axis]), -Infinity);
    const count = Math.min(high - low + 1, most);
    return [clamp((marks[0]?.[axis] ?? low) - (count >> 1), low, high - count + 1), count];
  }

  const [left, columns] = span('column', MAX_COLUMNS);
  const [top, rows] = span('row', MAX_ROWS);
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      const tiles = layers.map((layer) =>
        layer.get(layer.columnAt((left + column + 0.5) * cellWidth), layer.rowAt((top + row + 0.5) * cellHeight)),
      );
      const tile = tiles.findLast((candidate) => candidate);
      return tile ? characterOf(tile.name) : ' ';
    }),
  );
  for (const { column, row, character } of marks) {
    if (grid[row - top]?.[column - left]) grid[row - top][column - left] = character;
  }
  return grid.map((row) => row.join('').trimEnd()).join('\n');
}

/** The scene, and where its first entities are, for a failure's message. */
export function describeScene(world: World): string {
  const round = (value: number): number => Math.round(value * 100) / 100;
  const describe = (entity: Entity): string => {
    const { x, y } = world.get(entity, Position);
    return `  ${entity} ${world.typeOf(entity) || '(no type)'} at ${round(x)}, ${round(y)}`;
  };
  const { entities } = world.query(Position);
  const more = entities.length > MAX_LISTED ? [`  and ${entities.length - MAX_LISTED} more`] : [];
  const heading = `Tick ${world.tick}, ${world.outcome}:`;
  return [heading, sceneText(world), ...entities.slice(0, MAX_LISTED).map(describe), ...more].join('\n');
}
