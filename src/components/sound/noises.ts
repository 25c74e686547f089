import { defineComponent } from '../../core/entities/component.js';
import { text } from '../../core/entities/field.js';
import { tooltip } from '../../core/tooltip.js';

/** The sounds that an entity makes as it moves. */
export const Noises = defineComponent(
  'noises',
  {
    /** As a jump begins. */
    jump: text('', { of: 'sounds' }),
    /** On landing. */
    land: text('', { of: 'sounds' }),
    bump: text('', { of: 'sounds', doc: tooltip('On running into a wall or a ceiling') }),
  },
  { cosmetic: true },
);
