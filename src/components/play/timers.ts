import { defineComponent } from '../../core/entities/component.js';
import { bool, entity, f32, i32, text } from '../../core/entities/field.js';
import { defineEvent } from '../../core/time/event.js';
import { tooltip } from '../../core/tooltip.js';

const ticks = i32(0, { runtime: true });

/** Is despawned after a time. */
export const Lifetime = defineComponent('lifetime', {
  /** How long it lives. */
  seconds: f32(1, { min: 0, max: 10, unit: 's' }),
  /** How long it has lived. */
  ticks,
});

/** Sends `Rang` after a time. One that does not repeat is then removed from its entity. */
export const Timer = defineComponent('timer', {
  /** From its start to the ring. */
  seconds: f32(1, { min: 0, max: 10, unit: 's' }),
  /** Starts again after each ring. */
  repeat: bool(true),
  spawn: text('', { of: 'types', doc: tooltip('Spawned at its centre each time') }),
  /** Since its start or its last ring. */
  ticks,
});

/** An entity's timer ran out. */
export const Rang = defineEvent('rang', {
  /** The entity with the `Timer`. */
  entity: entity(),
});
