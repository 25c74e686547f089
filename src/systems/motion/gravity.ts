import { Block, Body, Weight } from '../../components/bodies/body.js';
import { Fly } from '../../components/bodies/motion.js';
import { Position, Velocity } from '../../components/bodies/space.js';
import type { Column, Entity } from '../../core/entities/entity.js';
import { without } from '../../core/entities/query.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { defineSystem } from '../../world/definition/system.js';

/**
 * Pulls down whatever has `Weight`. `movement` moves it by the speed that it had, and this adds the
 * ½g·dt² that it gains within the tick, so it follows the exact parabola at any tick rate.
 */
export const gravity = defineSystem({
  name: 'gravity',
  params: {
    strength: tunable(900, { min: -100_000, max: 100_000, slider: [0, 3000], unit: 'px/s²' }),
    maxFall: tunable(0, {
      min: 0,
      max: 100_000,
      slider: [0, 1000],
      unit: 'px/s',
      doc: tooltip('The speed at which a fall stops getting faster; 0 for none'),
    }),
  },
  setup(world, params) {
    const position = world.store(Position);
    const velocity = world.store(Velocity);
    const weight = world.store(Weight);
    const body = world.store(Body);
    const block = world.store(Block);
    const heavy = [Position, Velocity, Weight, without(Fly)];
    const bodies = world.query(...heavy, Body);
    const blocks = world.query(...heavy, Block, without(Body));
    const others = world.query(...heavy, without(Block), without(Body));

    /** `falls` is where `blockBounds` finds what this added to the move. */
    function pull(entities: readonly Entity[], falls?: Column): void {
      const { dt } = world;
      const { strength, maxFall } = params;
      const { y } = position;
      const { y: speed } = velocity;
      const { scale } = weight;
      for (let i = 0; i < entities.length; i++) {
        const e = entities[i];
        let gain = strength * scale[e] * dt;
        // `Math.min` and `Math.max` are slow enough to be worth skipping.
        if (maxFall > 0 && !(gain < maxFall - speed[e] && gain > -maxFall - speed[e])) {
          gain = Math.max(Math.min(gain, Math.max(maxFall - speed[e], 0)), Math.min(-maxFall - speed[e], 0));
        }
        const fall = (gain * dt) / 2;
        y[e] += fall;
        speed[e] += gain;
        if (falls) falls[e] = fall;
      }
    }

    return () => {
      pull(bodies.entities, body.fall);
      pull(blocks.entities, block.fall);
      pull(others.entities);
    };
  },
});
