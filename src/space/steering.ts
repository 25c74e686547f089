import { Body, Weight } from '../components/body.js';
import { Fly, Intent, Walk } from '../components/motion.js';
import { Velocity } from '../components/space.js';
import type { Store } from '../core/component.js';
import type { Entity } from '../core/entity.js';
import { without } from '../core/query.js';
import type { World } from '../world/world.js';

/** The part of `movement` that brings each walker's and flyer's velocity toward what its intent asks for. */
export function setUpSteering(world: World, params: { readonly airControl: number }): () => void {
  const intent = world.store(Intent);
  const velocity = world.store(Velocity);
  const body = world.store(Body);
  const walk = world.store(Walk);
  const fly = world.store(Fly);
  const sideView = world.query(Intent, Velocity, Walk, Weight, without(Fly));
  const topDown = world.query(Intent, Velocity, Walk, without(Weight), without(Fly));
  const flying = world.query(Intent, Velocity, Fly);

  function steerSideways(entities: readonly Entity[]): void {
    const { dt } = world;
    const { airControl } = params;
    const { x, pace, stagger, facingX, facingY } = intent;
    const { speed, acceleration } = walk;
    const { grounded } = body;
    const { x: speedX } = velocity;
    for (let i = 0; i < entities.length; i++) {
      const e = entities[i];
      if (stagger[e] > 0) {
        stagger[e] = Math.max(0, stagger[e] - dt);
        continue;
      }
      const way = (Math.abs(x[e]) > 1 ? Math.sign(x[e]) : x[e]) * pace[e];
      if (way !== 0) {
        // No branch, since a crowd's ways cannot be predicted.
        facingX[e] = 2 * +(way > 0) - 1;
        facingY[e] = 0;
      }
      const wanted = way * speed[e] + 0;
      if (acceleration[e] > 0) {
        const most = acceleration[e] * (grounded[e] ? dt : dt * airControl);
        speedX[e] = Math.max(speedX[e] - most, Math.min(speedX[e] + most, wanted));
      } else speedX[e] = wanted;
    }
  }

  function steerFreely(entities: readonly Entity[], { speed, acceleration }: Store<typeof Walk.fields>): void {
    const { dt } = world;
    const { x, y, pace, stagger, facingX, facingY } = intent;
    for (let i = 0; i < entities.length; i++) {
      const e = entities[i];
      if (stagger[e] > 0) {
        stagger[e] = Math.max(0, stagger[e] - dt);
        continue;
      }
      const length = Math.sqrt(x[e] * x[e] + y[e] * y[e]);
      if (length > 0 && pace[e] > 0) {
        facingX[e] = x[e] / length;
        facingY[e] = y[e] / length;
      }
      // A diagonal is no faster than a straight line.
      const scale = (speed[e] * pace[e]) / Math.max(length, 1);
      const wantedX = x[e] * scale + 0;
      const wantedY = y[e] * scale + 0;
      const changeX = wantedX - velocity.x[e];
      const changeY = wantedY - velocity.y[e];
      const share = acceleration[e] > 0 ? (acceleration[e] * dt) / Math.sqrt(changeX * changeX + changeY * changeY) : 1;
      velocity.x[e] = share < 1 ? velocity.x[e] + changeX * share : wantedX;
      velocity.y[e] = share < 1 ? velocity.y[e] + changeY * share : wantedY;
    }
  }

  return () => {
    steerSideways(sideView.entities);
    steerFreely(topDown.entities, walk);
    steerFreely(flying.entities, fly);
  };
}
