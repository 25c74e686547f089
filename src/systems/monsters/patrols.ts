import { Intent } from '../../components/bodies/motion.js';
import { Patrol } from '../../components/bodies/patrol.js';
import { footingOf } from '../../space/footing.js';
import { defineSystem } from '../../world/definition/system.js';

/** Sends whatever has `Patrol` left and right, turning at walls and ledges. */
export const patrols = defineSystem({
  name: 'patrols',
  setup(world) {
    const { x, facingX, pace } = world.store(Intent);
    const patrollers = world.query(Patrol);
    const { isStopped } = footingOf(world);
    return () => {
      for (let i = 0, { entities } = patrollers; i < entities.length; i++) {
        const e = entities[i];
        const side = facingX[e] < 0 ? -1 : 1;
        if (pace[e] > 0) x[e] = facingX[e] = isStopped(e, side, 0) ? -side : side;
      }
    };
  },
});
