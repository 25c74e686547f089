import { Body, Weight } from '../../components/body.js';
import { Mind } from '../../components/mind.js';
import { Fly, Intent } from '../../components/motion.js';
import { Box, Position } from '../../components/space.js';
import type { Entity } from '../../core/entity.js';
import { hypot } from '../../core/math.js';
import type { World } from '../../game/world.js';
import { centres } from '../centres.js';
import { isSolid } from '../physics/queries.js';

/** What the built-in actions and conditions share. */
export interface Steering {
  /** From the entity's centre to its target's; 0 if it has none. */
  toTargetX(entity: Entity): number;
  toTargetY(entity: Entity): number;
  /** Infinity if it has no target. */
  toTarget(entity: Entity): number;
  fromHome(entity: Entity): number;
  /** Whether it walks as seen from the side, and so steers only left and right. */
  isWalker(entity: Entity): boolean;
  /** Whether it stands at the end of a floor, on the side given as -1 or 1. */
  atLedge(entity: Entity, side: number): boolean;
  /** Whether it is up against a wall or a ledge that way. */
  isStopped(entity: Entity, x: number, y: number): boolean;
  /** Turns it, and sets its intent to a share of its speed that way. The direction may have any length. */
  head(entity: Entity, x: number, y: number, pace: number): void;
}

export function steering(world: World): Steering {
  const mind = world.store(Mind);
  const intent = world.store(Intent);
  const position = world.store(Position);
  const box = world.store(Box);
  const body = world.store(Body);
  const weight = world.store(Weight);
  const heavy = world.query(Weight);
  const flying = world.query(Fly);
  const centre = centres(world);
  const probe = { x: 0, y: 0, width: 1, height: 1 };

  const toTargetX = (e: Entity): number => (mind.target[e] ? centre.x(mind.target[e]) - centre.x(e) : 0);
  const toTargetY = (e: Entity): number => (mind.target[e] ? centre.y(mind.target[e]) - centre.y(e) : 0);
  const isWalker = (e: Entity): boolean => heavy.has(e) && !flying.has(e);

  function atLedge(e: Entity, side: number): boolean {
    if (!body.grounded[e] || !isWalker(e)) return false;
    probe.x = position.x[e] + (side > 0 ? box.width[e] : -1);
    probe.y = position.y[e] + (weight.scale[e] < 0 ? -1 : box.height[e]);
    return !isSolid(world, probe);
  }

  return {
    toTargetX,
    toTargetY,
    isWalker,
    atLedge,
    toTarget: (e) => (mind.target[e] ? hypot(toTargetX(e), toTargetY(e)) : Infinity),
    fromHome: (e) => hypot(position.x[e] - mind.homeX[e], position.y[e] - mind.homeY[e]),
    isStopped: (e, x, y) => body.blockedX[e] * x > 0 || (isWalker(e) ? atLedge(e, x) : body.blockedY[e] * y > 0),
    head(e, x, y, pace) {
      const length = hypot(x, y);
      if (length === 0) return;
      intent.facingX[e] = x / length;
      intent.facingY[e] = y / length;
      intent.x[e] = (x / length) * pace;
      intent.y[e] = (y / length) * pace;
    },
  };
}
