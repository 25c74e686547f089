import { Fly, Intent, Walk } from '../components/bodies/motion.js';
import { Position, Velocity } from '../components/bodies/space.js';
import { Mind } from '../components/play/mind.js';
import type { Store } from '../core/entities/component.js';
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

/** The store of the `Fly` or `Walk` by which an entity moves, if it takes time to change its speed. */
export function slowGaitOf(world: World, e: Entity): Store<typeof Walk.fields> | undefined {
  const gait = world.has(e, Fly) || !world.uses(Walk) ? world.store(Fly) : world.store(Walk);
  return gait.acceleration[e] > 0 && gait.speed[e] > 0 ? gait : undefined;
}

/**
 * Gives a function like `head`, for a point that far away which the entity must not skid past or circle. One that is
 * slow to change its speed loses its drift first, and brakes in time.
 */
export function approacher(world: World): Steering['head'] {
  const velocity = world.store(Velocity);
  const { head } = steering(world);
  return (e, x, y, pace) => {
    const gait = slowGaitOf(world, e);
    const distance = hypot(x, y);
    if (!gait || distance === 0) return head(e, x, y, pace);
    const { speed, acceleration } = gait;
    const onward = Math.max(0, (velocity.x[e] * x + velocity.y[e] * y) / distance);
    const drift = Math.abs(velocity.x[e] * y - velocity.y[e] * x) / distance;
    const most = Math.min(
      Math.sqrt(acceleration[e] * distance),
      drift > acceleration[e] * world.dt ? onward : Infinity,
    );
    head(e, x, y, Math.min(pace, most / speed[e]));
  };
}
