import { defineComponent } from '../../core/entities/component.js';
import { text } from '../../core/entities/field.js';
import { defineResource } from '../../core/resource.js';
import { tooltip } from '../../core/tooltip.js';
import { Contact } from '../bodies/contact.js';

/** A player who touches it wins the scenario. */
export const Goal = defineComponent(
  'goal',
  {
    item: text('', { doc: tooltip('An item without which it does not count') }),
    sound: text('', { of: 'sounds', cosmetic: true }),
  },
  { needs: [Contact] },
);

/** A player who touches it goes to another scenario. */
export const Link = defineComponent(
  'link',
  {
    to: text('', { of: 'scenarios' }),
    at: text('', { doc: tooltip('The id of the object there at which persistent entities arrive') }),
    sound: text('', { of: 'sounds', cosmetic: true }),
  },
  { needs: [Contact] },
);

/** The ticks since the scenario was won or lost, and whether a key now goes on from it. */
export const Ending = defineResource('ending', { ticks: 0, ready: false });
