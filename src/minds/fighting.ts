import { Body } from '../components/bodies/body.js';
import { Intent } from '../components/bodies/motion.js';
import { Mind } from '../components/play/mind.js';
import { inflict as inflictStatus } from '../rules/statuses.js';
import { canSee } from '../space/sight.js';
import { steering } from './steering.js';
import { defineAction } from './vocabulary.js';

/** Goes straight away from the target. A walker stops at a ledge. */
export const flee = defineAction({
  args: { pace: 1 },
  setup(world) {
    const { head, toTargetX, toTargetY, isWalker, atLedge } = steering(world);
    return (e, { pace }) => {
      const x = -toTargetX(e);
      head(e, x, isWalker(e) ? 0 : -toTargetY(e), atLedge(e, x) ? 0 : pace);
    };
  },
});

/** Stands and faces the target. */
export const watch = defineAction({
  setup(world) {
    const { head, toTargetX, toTargetY } = steering(world);
    return (e) => head(e, toTargetX(e), toTargetY(e), 0);
  },
});

/** Keeps to the line on which the target was when the state began. */
export const charge = defineAction({
  args: { pace: 1 },
  setup(world) {
    const { goalX, goalY, ticks } = world.store(Mind);
    const { head, toTargetX, toTargetY, isWalker } = steering(world);
    return (e, { pace }) => {
      if (ticks[e] === 0) {
        goalX[e] = toTargetX(e);
        goalY[e] = isWalker(e) ? 0 : toTargetY(e);
      }
      head(e, goalX[e], goalY[e], pace);
    };
  },
});

/** Fires its weapon as often as that allows: at the target if `aim` is set, and else the way that it faces. */
export const shoot = defineAction({
  args: { aim: true },
  setup(world) {
    const { fire } = world.store(Intent);
    const { head, toTargetX, toTargetY } = steering(world);
    return (e, { aim }) => {
      if (aim) head(e, toTargetX(e), toTargetY(e), 0);
      fire[e] = 1;
    };
  },
});

/** Jumps once, as the state begins, and drifts towards where the target then was. A negative `pace` drifts away. */
export const jump = defineAction({
  args: { pace: 0 },
  setup(world) {
    const { goalX, ticks } = world.store(Mind);
    const intent = world.store(Intent);
    const { grounded } = world.store(Body);
    const { head, toTargetX } = steering(world);
    return (e, { pace }) => {
      if (ticks[e] === 0) {
        intent.jump[e] = 1;
        goalX[e] = toTargetX(e);
      } else if (grounded[e]) return;
      head(e, goalX[e], 0, pace);
    };
  },
});

/** Faces the target and, if it is in sight within `range` pixels, gives it a status once. With `self` it takes it itself. */
export const inflict = defineAction({
  args: { status: '', range: 64, self: false },
  setup(world) {
    const { target, goalX } = world.store(Mind);
    const { head, toTargetX, toTargetY, isWithin } = steering(world);
    return (e, { status, range, self }) => {
      head(e, toTargetX(e), toTargetY(e), 0);
      if (goalX[e] || !(self || (isWithin(e, range) && canSee(world, e, target[e])))) return;
      inflictStatus(world, self ? e : target[e], status);
      goalX[e] = 1;
    };
  },
});
