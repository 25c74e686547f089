import { defineComponent } from '../../core/entities/component.js';
import { f32, f64, text } from '../../core/entities/field.js';
import { defineResource } from '../../core/resource.js';
import { defineEvent } from '../../core/time/event.js';
import { tooltip } from '../../core/tooltip.js';
import { Position } from '../bodies/space.js';

/** Asks for a burst of the content's `particles` at a point. `angle`, in degrees, is added to the burst's own. */
export const Burst = defineEvent(
  'burst',
  { name: text('', { of: 'particles' }), x: f64(), y: f64(), angle: f32() },
  { cosmetic: true },
);

/** Gives off bursts of particles from the centre of its box. */
export const Emitter = defineComponent(
  'emitter',
  {
    particles: text('', { of: 'particles' }),
    seconds: f32(0.2, { min: 0, max: 2, unit: 's', doc: tooltip('From one burst to the next') }),
  },
  { cosmetic: true, needs: [Position] },
);

/** A burst in the air. Where each of its particles is follows from this and the time. */
export interface LiveBurst {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  /** The tick on which it began. */
  readonly tick: number;
  readonly seed: number;
}

/** All that the world keeps of particles, oldest first. */
export const Bursts = defineResource('bursts', { live: [] as LiveBurst[] }, { cosmetic: true });
