import { Body } from '../components/bodies/body.js';
import { Intent } from '../components/bodies/motion.js';
import { Box, Velocity } from '../components/bodies/space.js';
import { Mind } from '../components/play/mind.js';
import type { Entity } from '../core/entities/entity.js';
import { hypot } from '../core/math.js';
import { centresOf } from '../rules/centres.js';
import { nextStep } from '../space/next-step.js';
import type { World } from '../world/world.js';
import { approacher, slowGaitOf, steering } from './steering.js';
import { defineAction } from './vocabulary.js';

/** Ticks from one search for a path to the next. */
const REPLAN = 10;
/** A place counts as reached from this many pixels. */
const CLOSE = 2;
/** Waypoints this near each other, in pixels, differ only by rounding. */
const SAME = 0.01;
/** A body that has skidded past its waypoints this often would go on doing so, unless it brakes for them. */
const SKIDS = 3;

/**
 * Steers an entity's centre to wherever `goal` is then: along the floor for a walker, and round walls for any other
 * body. The point is an object because an engine allocates for each fraction that it passes.
 */
function traveller(world: World, goal: { x: number; y: number }): (entity: Entity, pace: number) => void {
  const { goalX, goalY, ticks, skids } = world.store(Mind);
  const body = world.store(Body);
  const box = world.store(Box);
  const velocity = world.store(Velocity);
  const intent = world.store(Intent);
  const bodies = world.query(Body);
  const centre = centresOf(world);
  const { head, isWalker, atLedge } = steering(world);
  const approach = approacher(world);
  const step = { x: 0, y: 0, found: false };

  /** Whether a body has gone past its waypoint within the last tick. */
  function hasOvershot(e: Entity): boolean {
    const dx = goalX[e] - centre.x(e);
    const dy = goalY[e] - centre.y(e);
    const stride = Math.max(1, hypot(velocity.x[e], velocity.y[e]) * world.dt);
    return dx * velocity.x[e] + dy * velocity.y[e] <= 0 && hypot(dx, dy) <= stride;
  }

  /** Whether a body is drifting away from the new waypoint, which it passed since it last planned. */
  function hasSkidded(e: Entity): boolean {
    const gait = slowGaitOf(world, e);
    if (!gait) return false;
    const dx = step.x - centre.x(e);
    const dy = step.y - centre.y(e);
    const isNew = hypot(step.x - goalX[e], step.y - goalY[e]) >= SAME;
    const isBehind = dx * velocity.x[e] + dy * velocity.y[e] < 0;
    return isNew && isBehind && hypot(dx, dy) <= gait.speed[e] * REPLAN * world.dt;
  }

  /** Chooses the next waypoint toward `goal`, if that is due or the body would otherwise go back and forth. */
  function plan(e: Entity): void {
    // Adding the id spreads a crowd's searches over the ticks.
    const isTime = ticks[e] === 0 || (ticks[e] + e) % REPLAN === 0;
    const isDue = isTime || hypot(goalX[e] - centre.x(e), goalY[e] - centre.y(e)) < 1;
    const isPast = hasOvershot(e);
    if (!isDue && !isPast) return;
    nextStep(world, e, goal, step);
    const isOnTheWay = step.found && hypot(step.x - goal.x, step.y - goal.y) >= CLOSE;
    if (!isOnTheWay) skids[e] = 0;
    else if (isDue && skids[e] < SKIDS && hasSkidded(e)) skids[e]++;
    if (isPast && isOnTheWay && hypot(step.x - goalX[e], step.y - goalY[e]) < SAME) {
      // A box that just fits a gap sees through it only from one line, which strides of a fixed length never hit.
      centre.place(e, step.x, step.y);
      velocity.x[e] = velocity.y[e] = 0;
      nextStep(world, e, goal, step);
    } else if (!isDue) return;
    goalX[e] = step.x;
    goalY[e] = step.y;
  }

  return (e, pace) => {
    const dx = goal.x - centre.x(e);
    const dy = goal.y - centre.y(e);
    if (isWalker(e)) {
      if (Math.abs(dx) < CLOSE) return;
      head(e, dx, 0, atLedge(e, dx) && dy < box.height[e] ? 0 : pace);
      if (body.blockedX[e] * dx > 0 && body.grounded[e]) intent.jump[e] = 1;
    } else if (hypot(dx, dy) >= CLOSE) {
      if (!bodies.has(e)) return head(e, dx, dy, pace);
      plan(e);
      (skids[e] < SKIDS ? head : approach)(e, goalX[e] - centre.x(e), goalY[e] - centre.y(e), pace);
    }
  };
}

/** Goes to the target. A walker jumps at walls, and leaves a ledge only for a target below. */
export const chase = defineAction({
  args: { pace: 1 },
  setup(world) {
    const { target } = world.store(Mind);
    const centre = centresOf(world);
    const goal = { x: 0, y: 0 };
    const travel = traveller(world, goal);
    return (e, { pace }) => {
      if (!target[e]) return;
      goal.x = centre.x(target[e]);
      goal.y = centre.y(target[e]);
      travel(e, pace);
    };
  },
});

/** Goes back to where it began. */
export const home = defineAction({
  args: { pace: 1 },
  setup(world) {
    const { homeX, homeY } = world.store(Mind);
    const box = world.store(Box);
    const goal = { x: 0, y: 0 };
    const travel = traveller(world, goal);
    return (e, { pace }) => {
      goal.x = homeX[e] + box.width[e] / 2;
      goal.y = homeY[e] + box.height[e] / 2;
      travel(e, pace);
    };
  },
});
