import { Box, Position } from '../components/bodies/space.js';
import type { Entity } from '../core/entities/entity.js';
import type { World } from '../world/world.js';

/** Reads the centres of boxes. */
export interface Centres {
  /** The middle of the entity's box from left to right, in the world's pixels. */
  x(entity: Entity): number;
  /** The middle of the entity's box from top to bottom. */
  y(entity: Entity): number;
  /** Moves an entity so that its centre is at a point. */
  place(entity: Entity, x: number, y: number): void;
}

/**
 * Reads and sets the centres of boxes. Fetch it once, in `setup`. An entity without a `Box` counts as one of the
 * default size.
 *
 * @example
 * const centre = centresOf(world);
 * centre.place(halo, centre.x(hero), centre.y(hero) - 12);
 */
export function centresOf(world: World): Centres {
  const position = world.store(Position);
  const box = world.store(Box);
  return {
    x: (entity) => position.x[entity] + box.width[entity] / 2,
    y: (entity) => position.y[entity] + box.height[entity] / 2,
    place(entity, x, y) {
      world.add(entity, Position({ x: x - box.width[entity] / 2, y: y - box.height[entity] / 2 }));
    },
  };
}
