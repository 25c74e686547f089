import { Body } from '../components/bodies/body.js';
import { Box, Position, Velocity } from '../components/bodies/space.js';
import type { Rect, TileData } from '../content/scenario.js';
import type { Entity } from '../core/entities/entity.js';
import type { World } from '../world/world.js';
import { type Limits, limits } from './queries.js';

/** Reads and changes the move that an entity is making in this tick, before `blockBounds` sweeps it. */
export interface Motion {
  /** Its box before the move. Each call reuses one object. */
  start(entity: Entity): Rect;
  /** How far that box can go each way. Each call reuses one object. */
  limits(entity: Entity): Limits;
  /** Sets its velocity across, as if `movement` had. */
  setX(entity: Entity, speed: number): void;
  /** Likewise downward, and takes back what `gravity` added. */
  setY(entity: Entity, speed: number): void;
  /** Adds some pixels to a body's move, and leaves its velocity alone. */
  shift(entity: Entity, x: number, y: number): void;
  /** Likewise, by what a tile's `conveyor` carries in a tick, if it has one. */
  convey(entity: Entity, tile: TileData): void;
}

/**
 * The means to change this tick's moves. Fetch it once, in the `setup` of a system that runs after `movement` and
 * `gravity`, and before `blockBounds`.
 *
 * @example
 * const motion = motionOf(world);
 * motion.setY(glider, 20); // It sinks at 20 pixels a second, whatever gravity did.
 */
export function motionOf(world: World): Motion {
  const position = world.store(Position);
  const velocity = world.store(Velocity);
  const box = world.store(Box);
  const { dx, dy, fall } = world.store(Body);
  const bodies = world.query(Body);
  const { dt } = world;
  const rect = { x: 0, y: 0, width: 0, height: 0 };
  const around = { left: 0, right: 0, up: 0, down: 0 };
  const movedX = (e: Entity): number => (bodies.has(e) ? dx[e] : velocity.x[e] * dt);
  const movedY = (e: Entity): number => (bodies.has(e) ? dy[e] + fall[e] : velocity.y[e] * dt);

  function start(e: Entity): Rect {
    rect.x = position.x[e] - movedX(e);
    rect.y = position.y[e] - movedY(e);
    rect.width = box.width[e];
    rect.height = box.height[e];
    return rect;
  }

  function shift(e: Entity, x: number, y: number): void {
    position.x[e] += x;
    position.y[e] += y;
    dx[e] += x;
    dy[e] += y;
  }

  return {
    start,
    shift,
    limits(e) {
      const x = position.x[e];
      const y = position.y[e];
      ({ x: position.x[e], y: position.y[e] } = start(e));
      limits(world, e, around);
      position.x[e] = x;
      position.y[e] = y;
      return around;
    },
    setX(e, speed) {
      position.x[e] += speed * dt - movedX(e);
      // Adding 0 turns -0 into 0.
      velocity.x[e] = speed + 0;
      if (bodies.has(e)) dx[e] = velocity.x[e] * dt;
    },
    setY(e, speed) {
      position.y[e] += speed * dt - movedY(e);
      velocity.y[e] = speed + 0;
      if (bodies.has(e)) dy[e] = velocity.y[e] * dt;
      fall[e] = 0;
    },
    convey(e, { conveyor }) {
      if (typeof conveyor === 'number') shift(e, conveyor * dt, 0);
      else if (conveyor) shift(e, conveyor[0] * dt, conveyor[1] * dt);
    },
  };
}
