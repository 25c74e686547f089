import { Body, Weight } from '../components/bodies/body.js';
import { Fly } from '../components/bodies/motion.js';
import { Box, Position } from '../components/bodies/space.js';
import type { Entity } from '../core/entities/entity.js';
import { glide } from '../physics/glide.js';
import { MAX, MIN, THIN, X, Y } from '../physics/rects.js';
import { Sweep } from '../physics/sweep.js';
import type { World } from '../world/world.js';
import { isSolid } from './queries.js';
import { solidsOf } from './world-solids.js';

/** What a monster knows of the floor and walls next to it. */
export interface Footing {
  /** Whether it walks as seen from the side, and so steers only left and right. */
  isWalker(entity: Entity): boolean;
  /** Whether it stands at the end of a floor, on the side that the number's sign gives. */
  atLedge(entity: Entity, side: number): boolean;
  /** Whether it is up against a wall or a ledge that way. */
  isStopped(entity: Entity, x: number, y: number): boolean;
}

/**
 * Tells a monster of the walls and ledges beside it. Fetch it once, in `setup`.
 *
 * @example
 * const footing = footingOf(world);
 * if (footing.atLedge(e, intent.facingX[e])) intent.jump[e] = 1;
 */
export function footingOf(world: World): Footing {
  const position = world.store(Position);
  const box = world.store(Box);
  const body = world.store(Body);
  const weight = world.store(Weight);
  const heavy = world.query(Weight);
  const flying = world.query(Fly);
  const probe = { x: 0, y: 0, width: 1, height: 1 };
  let foot: Sweep | undefined;
  const isWalker = (e: Entity): boolean => heavy.has(e) && !flying.has(e);

  /** Whether a foot that walks from a body's heel to just past its toes is still on the floor. */
  function slopeGoesOn(e: Entity, side: number): boolean {
    const solids = solidsOf(world);
    if (solids.steepest === 0) return false;
    foot ??= new Sweep(solids);
    foot.self = e;
    foot.glides = true;
    foot.down = weight.scale[e] < 0 ? -1 : 1;
    foot.box[MIN + X] = position.x[e] + (side > 0 ? 0 : box.width[e] - THIN);
    foot.box[MIN + Y] = position.y[e] + (foot.down > 0 ? box.height[e] - THIN : 0);
    for (let axis = X; axis <= Y; axis++) foot.box[MAX + axis] = foot.box[MIN + axis] + THIN;
    foot.move[X] = (side > 0 ? 1 : -1) * (box.width[e] + 0.5);
    foot.gather();
    glide(foot, X);
    return foot.stands();
  }

  function atLedge(e: Entity, side: number): boolean {
    if (!body.grounded[e] || !isWalker(e)) return false;
    probe.x = position.x[e] + (side > 0 ? box.width[e] : -1);
    probe.y = position.y[e] + (weight.scale[e] < 0 ? -1 : box.height[e]);
    return !isSolid(world, probe) && !slopeGoesOn(e, side);
  }

  return {
    isWalker,
    atLedge,
    isStopped: (e, x, y) => body.blockedX[e] * x > 0 || (isWalker(e) ? atLedge(e, x) : body.blockedY[e] * y > 0),
  };
}
