import { added } from '../../core/added.js';
import { defineComponent } from '../../core/entities/component.js';
import { choice, f32 } from '../../core/entities/field.js';

const runtime = { runtime: true };

/** Which move a walker is making, and how that changes its steering. The systems for moves add it and keep it up. */
export const Stance = added(
  defineComponent('stance', {
    /** Each outranks those before it, whatever the order of the systems, and plays the animation of its name. */
    move: choice(['free', 'push', 'crouch', 'wallSlide', 'swim', 'climb', 'dash'], runtime),
    /** Multiplies its speed on the next tick, after which `movement` puts it back. */
    pace: f32(1, runtime),
    /** Likewise for one tick: above 0, it stands in for the acceleration of its `Walk` or `Fly`. */
    acceleration: f32(0, runtime),
  }),
);

/** The name of a move that holds a `Stance`. */
export type MoveName = keyof (typeof Stance)['fields']['move']['codes'];
