import { Block, Body } from '../../components/bodies/body.js';
import { Fly, Intent, Walk } from '../../components/bodies/motion.js';
import { Box, Position, Velocity } from '../../components/bodies/space.js';
import { type ScriptCursor, Story } from '../../components/interface/story.js';
import type { Entity } from '../../core/entities/entity.js';
import { hypot } from '../../core/math.js';
import { handlesOf } from '../../rules/handles.js';
import { nextStep } from '../../space/next-step.js';
import { isSolid, limits } from '../../space/queries.js';
import type { World } from '../../world/world.js';
import { approacher, steering } from '../steering.js';

/** Left between an actor and a body that it walks up to, in pixels. */
const GAP = 6;
/** Of an actor that can neither walk nor fly, in px/s. */
const GLIDE = 60;
/** An actor is put at its goal once it has got nowhere for this long, or has been on its way for that long, in seconds. */
const STUCK = 1;
const LOST = 60;

/** An object, or where the actor's top left corner is to be. */
type Goal = Entity | readonly [x: number, y: number];

/** Gives the function that takes an actor a tick further, and tells whether it is there. */
export function walker(world: World): (actor: Entity, goal: Goal, pace: number, cursor: ScriptCursor) => boolean {
  const position = world.store(Position);
  const box = world.store(Box);
  const body = world.store(Body);
  const intent = world.store(Intent);
  const [walk, fly] = [world.store(Walk), world.store(Fly)];
  const story = world.resource(Story);
  const handles = handlesOf(world);
  const { head, isWalker } = steering(world);
  const approach = approacher(world);

  /** Where it is to stand, and the way that it is to face there. */
  function plan(e: Entity, goal: Goal): number[] {
    const isPoint = typeof goal !== 'number';
    const x = isPoint ? goal[0] : position.x[goal] + (box.width[goal] - box.width[e]) / 2;
    const y = isPoint ? goal[1] : position.y[goal] + box.height[goal] - box.height[e];
    const [dx, dy] = [x - position.x[e], isWalker(e) ? 0 : y - position.y[e]];
    const [wayX, wayY] = Math.abs(dx) >= Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
    if (isPoint || ![Body, Block, Intent].some((part) => world.has(goal, part))) return [x, y, wayX, wayY];
    const besideX = x - wayX * ((box.width[goal] + box.width[e]) / 2 + GAP);
    return [besideX, y - wayY * (box.height[wayY > 0 ? goal : e] + GAP), wayX, wayY];
  }

  /** A walk ends the same way whether it was watched or skipped. */
  function arrive(e: Entity, [x, y, wayX, wayY]: readonly number[]): void {
    world.add(e, Position({ x, y }));
    if (world.has(e, Velocity)) world.set(e, Velocity, { x: 0, y: 0 });
    if (world.has(e, Intent)) head(e, wayX, wayY, 0);
    if (!isWalker(e) || !world.has(e, Body)) return;
    const area = { x, y, width: box.width[e], height: box.height[e] };
    while (!world.has(e, Block) && isSolid(world, area) && y - area.y < 2 * area.height) area.y--;
    position.y[e] = area.y;
    const { down } = limits(world, e);
    if (Number.isFinite(down)) position.y[e] += down;
  }

  function steer(e: Entity, x: number, y: number, pace: number): void {
    const goal = { x: x + box.width[e] / 2, y: y + box.height[e] / 2 };
    const next = world.has(e, Body) && !isWalker(e) ? nextStep(world, e, goal) : goal;
    const dx = next.x - position.x[e] - box.width[e] / 2;
    if (isWalker(e)) head(e, dx, 0, pace);
    else approach(e, dx, next.y - position.y[e] - box.height[e] / 2, pace);
    intent.jump[e] = +(isWalker(e) && body.blockedX[e] * dx > 0 && body.grounded[e] === 1);
    intent.stopJump[e] = 0;
    story.steered.push(handles.of(e));
  }

  return (e, goal, pace, { memory, ticks }) => {
    if (ticks === 0) memory.push(...plan(e, goal), 0);
    const [x, y, , , leftBefore] = memory;
    const speed = world.has(e, Fly) ? fly.speed[e] : world.has(e, Walk) ? walk.speed[e] : 0;
    const stride = (speed ? speed * Math.min(pace, 1) : GLIDE * pace) * world.dt;
    const [dx, dy] = [x - position.x[e], isWalker(e) ? 0 : y - position.y[e]];
    const left = hypot(dx, dy);
    const glides = story.skipping || !speed;
    const isAloft = !glides && isWalker(e) && world.has(e, Body) && !body.grounded[e];
    const isDue = ticks % Math.round(STUCK / world.dt) === 0;
    const isStuck = ticks > 0 && isDue && Math.abs(left - leftBefore) < stride;
    if (isDue) memory[4] = left;
    if ((left <= stride && !isAloft) || isStuck || ticks * world.dt > LOST) {
      arrive(e, memory);
      return true;
    }
    if (glides) {
      position.x[e] += (dx / left) * stride;
      position.y[e] += (dy / left) * stride;
    } else if (left > stride) steer(e, x, y, pace);
    return false;
  };
}
