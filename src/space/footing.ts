import { Body, Weight } from '../components/body.js';
import { Fly } from '../components/motion.js';
import { Box, Position } from '../components/space.js';
import type { Entity } from '../core/entity.js';
import type { World } from '../world/world.js';
import { isSolid } from './queries.js';

/** What a monster knows of the floor and walls next to it. */
export interface Footing {
  /** Whether it walks as seen from the side, and so steers only left and right. */
  isWalker(entity: Entity): boolean;
  /** Whether it stands at the end of a floor, on the side that the number's sign gives. */
  atLedge(entity: Entity, side: number): boolean;
  /** Whether it is up against a wall or a ledge that way. */
  isStopped(entity: Entity, x: number, y: number): boolean;
}

/** Fetch it once, in `setup`. */
export function footingOf(world: World): Footing {
  const position = world.store(Position);
  const box = world.store(Box);
  const body = world.store(Body);
  const weight = world.store(Weight);
  const heavy = world.query(Weight);
  const flying = world.query(Fly);
  const probe = { x: 0, y: 0, width: 1, height: 1 };
  const isWalker = (e: Entity): boolean => heavy.has(e) && !flying.has(e);

  function atLedge(e: Entity, side: number): boolean {
    if (!body.grounded[e] || !isWalker(e)) return false;
    probe.x = position.x[e] + (side > 0 ? box.width[e] : -1);
    probe.y = position.y[e] + (weight.scale[e] < 0 ? -1 : box.height[e]);
    return !isSolid(world, probe);
  }

  return {
    isWalker,
    atLedge,
    isStopped: (e, x, y) => body.blockedX[e] * x > 0 || (isWalker(e) ? atLedge(e, x) : body.blockedY[e] * y > 0),
  };
}
