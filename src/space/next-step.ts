import type { Entity } from '../core/entities/entity.js';
import { Pathfinder } from '../physics/pathfinder.js';
import { X, Y } from '../physics/rects.js';
import type { Cells } from '../physics/tiles.js';
import { perWorld } from '../world/per-world.js';
import type { World } from '../world/world.js';
import type { Point } from './sight.js';
import { solidsOf } from './world-solids.js';

/** Where the centre of a box should head next. */
export interface Step {
  /** In the world, in pixels. */
  x: number;
  y: number;
  /** Whether a way to the goal was found. If not, the step leads as near to it as the search came. */
  found: boolean;
}

/** The most places that one search tries. */
const BUDGET = 1500;
/** The spacing of those places where there are no tiles, in pixels. */
const PLAIN_CELL = 16;

const finderOf = /* @__PURE__ */ perWorld((world) => new Pathfinder(solidsOf(world)));

/**
 * The next point on a short way round blocks and solid tiles, for an entity that moves freely, as a
 * top-down walker or a flyer does. Its box reaches that point in a straight line. Pass `out` to reuse an object.
 */
export function nextStep(world: World, entity: Entity, goal: Point, out: Step = { x: 0, y: 0, found: false }): Step {
  const { position, box, layers } = solidsOf(world).current();
  const finder = finderOf(world);
  const { from, to, size, cell, origin } = finder;
  size[X] = box.width[entity];
  size[Y] = box.height[entity];
  from[X] = position.x[entity] + size[X] / 2;
  from[Y] = position.y[entity] + size[Y] / 2;
  to[X] = goal.x;
  to[Y] = goal.y;
  if (!Number.isFinite(to[X] + to[Y])) throw new Error('A goal needs a finite x and y');
  // Corridors are taken to follow the layer with the most cells.
  let layer: Cells | undefined;
  for (const tiles of layers) if (tiles.layer.cells.length >= (layer?.cells.length ?? 1)) layer = tiles.layer;
  cell[X] = layer?.cellWidth ?? PLAIN_CELL;
  cell[Y] = layer?.cellHeight ?? PLAIN_CELL;
  origin[X] = layer?.x ?? 0;
  origin[Y] = layer?.y ?? 0;
  finder.ray.self = entity;
  out.found = finder.find(BUDGET);
  out.x = finder.next[X];
  out.y = finder.next[Y];
  return out;
}
