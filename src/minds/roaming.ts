import { Intent } from '../components/bodies/motion.js';
import { Position } from '../components/bodies/space.js';
import { Mind } from '../components/play/mind.js';
import type { Entity } from '../core/entities/entity.js';
import { steering } from './steering.js';
import { defineAction } from './vocabulary.js';

/** Stands still. */
export const idle = defineAction({ setup: () => () => {} });

/** Goes to and fro, turning at walls, at ledges and, if `range` is not 0, that many pixels from home. */
export const patrol = defineAction({
  args: { pace: 1, range: 0, vertical: false },
  setup(world) {
    const mind = world.store(Mind);
    const intent = world.store(Intent);
    const position = world.store(Position);
    const { head, isStopped } = steering(world);
    return (e, { pace, range, vertical }) => {
      const side = (vertical ? intent.facingY : intent.facingX)[e] < 0 ? -1 : 1;
      const strayed = vertical ? position.y[e] - mind.homeY[e] : position.x[e] - mind.homeX[e];
      const x = vertical ? 0 : side;
      const y = side - x;
      const turn = isStopped(e, x, y) || (range > 0 && strayed * side >= range) ? -1 : 1;
      head(e, x * turn, y * turn, pace);
    };
  },
});

/** Takes a new random way every so many `seconds` and when stopped; one towards home when past a `range` other than 0. */
export const wander = defineAction({
  args: { pace: 1, range: 0, seconds: 1 },
  setup(world) {
    const { goalX, goalY, homeX, homeY, ticks } = world.store(Mind);
    const position = world.store(Position);
    const random = world.random('automaton');
    const { headAlong, isStopped, isWalker, fromHome } = steering(world);
    const way = new Float64Array(2);
    const isBlocked = (e: Entity): boolean => isStopped(e, Math.sign(goalX[e]), Math.sign(goalY[e]));
    return (e, { pace, range, seconds }) => {
      if (ticks[e] % Math.max(1, Math.round(seconds / world.dt)) === 0 || isBlocked(e)) {
        const strayed = range > 0 && fromHome(e) > range;
        goalX[e] = strayed ? homeX[e] - position.x[e] : random.range(-1, 1);
        goalY[e] = isWalker(e) ? 0 : strayed ? homeY[e] - position.y[e] : random.range(-1, 1);
        if (isBlocked(e)) return;
      }
      way[0] = goalX[e];
      way[1] = goalY[e];
      headAlong(e, way, pace);
    };
  },
});
