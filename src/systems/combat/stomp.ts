import { Touching } from '../../components/bodies/contact.js';
import { Jump } from '../../components/bodies/motion.js';
import { Box, Position, Velocity } from '../../components/bodies/space.js';
import { Energy, Stompable, Stomped } from '../../components/play/combat.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { announcer } from '../../rules/announcer.js';
import { hurt } from '../../rules/hurt.js';
import { teamsOf } from '../../rules/teams.js';
import { defineSystem } from '../../world/definition/system.js';

/** Bounces a jumper off what is `Stompable`. It runs before `harm`, which then spares the jumper. */
export const stomp = defineSystem({
  name: 'stomp',
  params: {
    depth: tunable(0.5, {
      min: 0,
      max: 1,
      doc: tooltip('How far down the victim the feet may have been a tick before'),
    }),
    grace: tunable(0.15, { min: 0, max: 1, unit: 's', doc: tooltip('How long the jumper is safe afterwards') }),
  },
  setup(world, params) {
    const stompable = world.store(Stompable);
    const position = world.store(Position);
    const velocity = world.store(Velocity);
    const box = world.store(Box);
    const jump = world.store(Jump);
    const { recovering } = world.store(Energy);
    const targets = world.query(Stompable);
    const jumpers = world.query(Jump);
    const touching = world.events(Touching);
    const stomped = world.events(Stomped);
    const teamOf = teamsOf(world);
    const announce = announcer(world);
    return () => {
      for (const { entity, other } of touching.list) {
        if (!targets.has(other) || !jumpers.has(entity) || teamOf(entity) === teamOf(other)) continue;
        const closing = velocity.y[entity] - velocity.y[other];
        const feetBefore = position.y[entity] + box.height[entity] - closing * world.dt;
        if (closing <= 0 || feetBefore > position.y[other] + box.height[other] * params.depth) continue;
        velocity.y[entity] = -stompable.bounce[other];
        jump.rising[entity] = 0;
        if (world.has(entity, Energy)) {
          recovering[entity] = Math.max(recovering[entity], Math.round(params.grace / world.dt));
        }
        hurt(world, other, stompable.damage[other], entity);
        announce(other, stompable.sound[other]);
        stomped.emit({ entity, other });
      }
    };
  },
});
