import { defineComponent } from '../../core/entities/component.js';
import { entity, f32, text } from '../../core/entities/field.js';
import { defineEvent } from '../../core/time/event.js';
import { tooltip } from '../../core/tooltip.js';
import { Box, Position } from './space.js';

/** Has its overlaps with others reported. Two entities make a pair only if each touches the other's layer. */
export const Contact = defineComponent(
  'contact',
  {
    layer: text('', { doc: tooltip('Any one word, such as "bullet"') }),
    touches: text('', { doc: tooltip('Layers, with spaces between. Left empty: all but its own named layer') }),
    margin: f32(0, { min: -8, max: 32, unit: 'px', doc: tooltip('Grows the box on every side, or shrinks it') }),
  },
  { needs: [Position, Box] },
);

/** Two entities began to overlap. Like `Touching` and `Parted`, it is sent once for each of the two. */
export const Touched = defineEvent('touched', {
  /** One of the two. */
  entity: entity(),
  /** What it touches. */
  other: entity(),
});

/** Two entities overlap. It is sent on every tick that they do, the first included. */
export const Touching = defineEvent('touching', {
  /** One of the two. */
  entity: entity(),
  /** What it touches. */
  other: entity(),
});

/** Two entities no longer overlap. */
export const Parted = defineEvent('parted', {
  /** One of the two. */
  entity: entity(),
  /** The other; 0 if it was despawned. */
  other: entity(),
});
