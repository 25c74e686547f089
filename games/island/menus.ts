import { defineMenu, Score } from 'foxglow';
import { Best, titleItems } from '../common/surroundings.js';

const title = defineMenu({
  name: 'title',
  scenario: 'title',
  text: (world) => (world.resource(Best).score ? `Best: ${world.resource(Best).score} [icon=coin]` : ''),
  items: titleItems('Go ashore', 'harbour'),
  at: [0.5, 1],
});

const finale = defineMenu({
  name: 'finale',
  scenario: 'finale',
  text: (world) => `The ship sails at dusk.\nYou leave with ${world.resource(Score).value} gold.`,
  items: [{ label: 'Back to the title', to: 'title', fresh: true }],
  at: [0.5, 1],
});

/** The title screen and the finale. */
export const menus = [title, finale];
