import { Bumped } from '../../components/bodies/body.js';
import { Jumped } from '../../components/bodies/motion.js';
import { Noises } from '../../components/sound/noises.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { announcer } from '../../rules/announcer.js';
import { defineSystem } from '../../world/definition/system.js';

/** Plays each entity's `Noises` as it jumps, lands and bumps. */
export const noises = defineSystem({
  name: 'noises',
  params: { softest: tunable(60, { min: 0, max: 600, unit: 'px/s', doc: tooltip('A slower bump is silent') }) },
  setup(world, params) {
    const { jump, land, bump } = world.store(Noises);
    const jumps = world.events(Jumped);
    const bumps = world.events(Bumped);
    const announce = announcer(world);
    return () => {
      for (const { entity } of jumps.list) announce(entity, jump[entity]);
      for (const { entity, normalY, speed } of bumps.list) {
        if (speed >= params.softest) announce(entity, (normalY < 0 ? land : bump)[entity]);
      }
    };
  },
});
