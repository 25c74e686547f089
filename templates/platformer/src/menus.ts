import { defineMenu, defineProfile, defineSystem, pauseMenu, Score } from 'foxglow';

/** The browser keeps a profile from one visit to the next. */
const Best = defineProfile('best', { score: 0 });

const record = defineSystem({
  name: 'record',
  setup(world) {
    const best = world.resource(Best);
    const score = world.resource(Score);
    return () => {
      if (world.outcome === 'won') best.score = Math.max(best.score, score.value);
    };
  },
});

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
  text: (world) => `[icon=gem] ${world.resource(Score).value}    Best: ${world.resource(Best).score}`,
  items: [
    { label: 'Play again', to: 'meadow', fresh: true },
    { label: 'Back to the title', to: 'title', fresh: true },
  ],
});

/** All that surrounds the play. Add `saveMenu` for saved games. */
export const menus = [pauseMenu, title, victory, record];
