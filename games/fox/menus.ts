import { defineMenu, Score } from 'foxglow';
import { Best, titleItems } from '../common/surroundings.js';

const title = defineMenu({
  name: 'title',
  scenario: 'title',
  text: (world) => (world.resource(Best).score ? `Best: ${world.resource(Best).score} [icon=glow]` : ''),
  items: titleItems('Find the way home', '1-wood'),
  at: [0.5, 1],
});

const ending = defineMenu({
  name: 'ending',
  scenario: 'ending',
  heading: 'Home at last',
  text: (world) => `Fireflies for the cubs: ${world.resource(Score).value}\nYour best: ${world.resource(Best).score}`,
  items: [{ label: 'Back to the title', to: 'title', fresh: true }],
  at: [0.5, 0.05],
});

/** The title screen and the ending. */
export const menus = [title, ending];
