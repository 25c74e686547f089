import { defineEvent } from '../core/event.js';
import { f32, text } from '../core/field.js';

/** Asks for one of the content's sounds. `volume` multiplies its own, and `pitch` its speed. */
export const Sound = defineEvent(
  'sound',
  { name: text('', { of: 'sounds' }), volume: f32(1), pitch: f32(1) },
  { cosmetic: true },
);
