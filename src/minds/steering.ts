import { Intent } from '../components/bodies/motion.js';
import { Position } from '../components/bodies/space.js';
import { Mind } from '../components/play/mind.js';
import type { Entity } from '../core/entities/entity.js';
import { hypot } from '../core/math.js';
import { centresOf } from '../rules/centres.js';
import { type Footing, footingOf } from '../space/footing.js';
import type { World } from '../world/world.js';

/** What the built-in actions and conditions share. */
export interface Steering extends Footing {
  /** From the entity's centre to its target's; 0 if it has none. */
  toTargetX(entity: Entity): number;
  toTargetY(entity: Entity): number;
  /** Whether its target is at most this far away. Giving the distance itself would allocate for each monster. */
  isWithin(entity: Entity, pixels: number): boolean;
  fromHome(entity: Entity): number;
  /** Turns it, and sets its intent to a share of its speed that way. The direction may have any length. */
  head(entity: Entity, x: number, y: number, pace: number): void;
  /** Likewise, for crowds: an engine may allocate for each fraction that is passed on its own. */
  headAlong(entity: Entity, way: Float64Array, pace: number): void;
}

export function steering(world: World): Steering {
  const mind = world.store(Mind);
  const intent = world.store(Intent);
  const position = world.store(Position);
  const centre = centresOf(world);

  const toTargetX = (e: Entity): number => (mind.target[e] ? centre.x(mind.target[e]) - centre.x(e) : 0);
  const toTargetY = (e: Entity): number => (mind.target[e] ? centre.y(mind.target[e]) - centre.y(e) : 0);

  const way = new Float64Array(2);

  function headAlong(e: Entity, way: Float64Array, pace: number): void {
    const length = Math.sqrt(way[0] * way[0] + way[1] * way[1]);
    if (length === 0) return;
    intent.facingX[e] = way[0] / length;
    intent.facingY[e] = way[1] / length;
    intent.x[e] = (way[0] / length) * pace;
    intent.y[e] = (way[1] / length) * pace;
  }

  return {
    toTargetX,
    toTargetY,
    ...footingOf(world),
    isWithin: (e, pixels) => (mind.target[e] ? hypot(toTargetX(e), toTargetY(e)) <= pixels : pixels === Infinity),
    fromHome: (e) => hypot(position.x[e] - mind.homeX[e], position.y[e] - mind.homeY[e]),
    headAlong,
    head(e, x, y, pace) {
      way[0] = x;
      way[1] = y;
      headAlong(e, way, pace);
    },
  };
}
