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
    /** Played at the win. */
    sound: text('', { of: 'sounds', cosmetic: true }),
  },
  { needs: [Contact] },
);

/** A player who touches it goes to another scenario. */
export const Link = defineComponent(
  'link',
  {
    /** Where it leads. */
    to: text('', { of: 'scenarios' }),
    at: text('', { doc: tooltip('The id of the object there at which persistent entities arrive') }),
    /** Played as a player goes through. */
    sound: text('', { of: 'sounds', cosmetic: true }),
  },
  { needs: [Contact] },
);

/** How a scenario that was won or lost stands. */
export const Ending = defineResource('ending', {
  /** Since the scenario was won or lost. */
  ticks: 0,
  /** Whether a key now goes on from it. */
  ready: false,
});
