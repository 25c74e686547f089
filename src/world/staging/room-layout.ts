import type { Content } from '../../content/content.js';
import type { LayerData, Rect, ScenarioData } from '../../content/scenario.js';
import { scenarioData } from '../definition/game.js';
import { hasParallax, layersOf } from './stage.js';

/** A scenario that has a place in a world. The rectangle is the area that it covers there, in pixels. */
export interface Room extends Rect {
  /** The scenario's name. */
  readonly name: string;
  /** The name of its world; empty if that has none. */
  readonly world: string;
  /** The same area as the scenario itself measures it. */
  readonly inside: Rect;
}

/** The content's rooms, in the order of its scenarios. */
export function roomsIn(content: Content): Room[] {
  return Object.keys(content.scenarios ?? {}).flatMap((name) => {
    const data = scenarioData(content, name);
    if (!data.room) return [];
    const { x, y, world = '' } = data.room;
    const inside = areaOf(content, data);
    return { ...inside, x: x + inside.x, y: y + inside.y, name, world, inside };
  });
}

/** Whether two rooms lie on each other. Sharing an edge is no overlap. */
export function roomsOverlap(a: Room, b: Room): boolean {
  const isAcross = a.x < b.x + b.width && b.x < a.x + a.width;
  return a !== b && a.world === b.world && isAcross && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Whether a layer is part of the level itself, and no backdrop. */
export function isGround(layer: LayerData): boolean {
  return !layer.repeat && !hasParallax(layer);
}

/** A scenario's `bounds`, or else all that its layers cover, less those that only make a backdrop. */
export function areaOf(content: Content, data: ScenarioData): Rect {
  if (data.bounds) return data.bounds;
  const areas = layersOf(data)
    .filter(isGround)
    .map((layer) => layerArea(layer, layer.cell ?? data.cell ?? content.cell ?? 16))
    .filter(({ width, height }) => width * height > 0);
  if (areas.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  return enclosing(areas);
}

/** The least rectangle that holds all these. */
export function enclosing(areas: readonly Rect[]): Rect {
  const x = Math.min(...areas.map((area) => area.x));
  const y = Math.min(...areas.map((area) => area.y));
  const width = Math.max(...areas.map((area) => area.x + area.width)) - x;
  return { x, y, width, height: Math.max(...areas.map((area) => area.y + area.height)) - y };
}

function layerArea({ grid, rows = [], offset = [0, 0] }: LayerData, cell: NonNullable<LayerData['cell']>): Rect {
  const [cellWidth, cellHeight] = typeof cell === 'number' ? [cell, cell] : cell;
  const columns = grid?.columns ?? rows.reduce((widest, row) => Math.max(widest, [...row].length), 0);
  return { x: offset[0], y: offset[1], width: columns * cellWidth, height: (grid?.rows ?? rows.length) * cellHeight };
}
