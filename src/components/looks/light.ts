import { defineComponent } from '../../core/entities/component.js';
import { f32 } from '../../core/entities/field.js';
import { defineResource } from '../../core/resource.js';
import { tooltip } from '../../core/tooltip.js';
import { Position } from '../bodies/space.js';

/** Drives back the dark around the centre of its box. */
export const Light = defineComponent(
  'light',
  {
    /** How far it reaches. */
    radius: f32(48, { min: 0, max: 200, unit: 'px' }),
    flicker: f32(0, { min: 0, max: 16, unit: 'px', doc: tooltip('How far the radius wavers') }),
  },
  { cosmetic: true, needs: [Position] },
);

/** Its `brightness` is added to the scenario's `ambient`, for nightfall or lightning. */
export const Ambient = defineResource(
  'ambient',
  {
    /** In steps of brightness: -4 turns day to black. */
    brightness: 0,
  },
  { cosmetic: true },
);
