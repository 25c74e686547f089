import { defineComponent } from '../../core/entities/component.js';
import { f32, f64, text } from '../../core/entities/field.js';
import { defineResource } from '../../core/resource.js';
import { defineEvent } from '../../core/time/event.js';
import { tooltip } from '../../core/tooltip.js';
import { Position } from '../bodies/space.js';

/** Asks for a burst of the content's `particles` at a point. */
export const Burst = defineEvent(
  'burst',
  {
    /** Which of the content's `particles`. */
    name: text('', { of: 'particles' }),
    /** Where in the world, in pixels. */
    x: f64(),
    y: f64(),
    /** Degrees clockwise, added to the burst's own. */
    angle: f32(),
  },
  { cosmetic: true },
);

/** Gives off bursts of particles from the centre of its box. */
export const Emitter = defineComponent(
  'emitter',
  {
    /** The burst that it gives off. */
    particles: text('', { of: 'particles' }),
    seconds: f32(0.2, { min: 0, max: 2, unit: 's', doc: tooltip('From one burst to the next') }),
  },
  { cosmetic: true, needs: [Position] },
);

/** A burst in the air. Where each of its particles is follows from this and the time. */
export interface LiveBurst {
  /** Which of the content's `particles` it is. */
  readonly name: string;
  /** Where it began, in pixels. */
  readonly x: number;
  readonly y: number;
  /** Degrees clockwise, added to the burst's own. */
  readonly angle: number;
  /** The tick on which it began. */
  readonly tick: number;
  /** Decides each particle's direction, speed and life. */
  readonly seed: number;
}

/** All that the world keeps of particles, oldest first. */
export const Bursts = defineResource(
  'bursts',
  {
    /** The bursts that are in the air. */
    live: [] as LiveBurst[],
  },
  { cosmetic: true },
);
