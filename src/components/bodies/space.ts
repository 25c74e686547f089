import { defineComponent } from '../../core/entities/component.js';
import { f64 } from '../../core/entities/field.js';

/** Where an entity is: the top left corner of its box, with y pointing down. Writing it is a teleport. */
export const Position = defineComponent('position', {
  /** In the world. */
  x: f64(0, { unit: 'px' }),
  y: f64(0, { unit: 'px' }),
});

/** How fast an entity moves. */
export const Velocity = defineComponent('velocity', {
  /** With `y` pointing down. */
  x: f64(0, { unit: 'px/s' }),
  y: f64(0, { unit: 'px/s' }),
});

/** The size of an entity, for collision and contact. */
export const Box = defineComponent('box', {
  /** From its `Position`, rightward and down. */
  width: f64(16, { min: 1, max: 256, unit: 'px' }),
  height: f64(16, { min: 1, max: 256, unit: 'px' }),
});
