import { Jump } from '../../components/bodies/motion.js';
import { AirJump } from '../../components/bodies/moves.js';
import { announcer } from '../../rules/announcer.js';
import { movesOf } from '../../rules/moves.js';
import { defineSystem } from '../../world/definition/system.js';

/** Adds to the jumps in the air of what has `AirJump`, for as long as its item is held. `movement` makes the jumps. */
export const airJump = defineSystem({
  name: 'airJump',
  after: 'movement',
  setup(world) {
    const air = world.store(AirJump);
    const jump = world.store(Jump);
    const moves = movesOf(world);
    const announce = announcer(world);

    return moves.each(AirJump, (e) => {
      const count = moves.isGranted(air.item[e]) ? air.count[e] : 0;
      jump.airJumps[e] = Math.max(jump.airJumps[e] - air.granted[e], 0) + count;
      air.granted[e] = count;
      if (jump.airJumpsUsed[e] > air.used[e]) announce(e, air.sound[e], air.particles[e]);
      air.used[e] = jump.airJumpsUsed[e];
    });
  },
});
