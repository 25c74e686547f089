import { defineMenu, pauseMenu, Score } from 'foxglow';

const title = defineMenu({
  name: 'title',
  scenario: 'title',
  heading: 'GAME_NAME',
  items: [
    { label: 'Play', to: 'meadow', fresh: true },
    { label: 'Options', menu: 'options' },
  ],
});

const victory = defineMenu({
  name: 'victory',
  scenario: 'victory',
  heading: 'Well done!',
  text: (world) => `[icon=gem] ${world.resource(Score).value}`,
  items: [
    { label: 'Play again', to: 'meadow', fresh: true },
    { label: 'Back to the title', to: 'title', fresh: true },
  ],
});

/** All that surrounds the play. Add `saveMenu` for saved games. */
export const menus = [pauseMenu, title, victory];
