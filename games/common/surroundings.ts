// What the demos share around their play.
import { defineProfile, defineSystem, pauseMenu, type SaveData, Score, saveMenu, type Widget } from 'foxglow';

/** The highest score of any run. */
export const Best = defineProfile('best', { score: 0 });

/** Keeps `Best` up with the score. */
export const bestScore = defineSystem({
  name: 'bestScore',
  setup(world) {
    const best = world.resource(Best);
    const score = world.resource(Score);
    return () => {
      best.score = Math.max(best.score, score.value);
    };
  },
});

/** The pause menu, options, save slots and the best score. */
export const surroundings = [pauseMenu, saveMenu, bestScore];

/** The items of a title screen, of which the first begins a new game in this scenario. */
export const titleItems = (label: string, first: string): Widget[] => [
  { label, to: first, fresh: true },
  { label: 'Saved games', menu: 'saves' },
  { label: 'Options', menu: 'options' },
];

/** Mends a save from before `transition` and `defineMenu`. One of these screens is entered anew, to open its menu. */
export function migrateScreens(save: SaveData, screens: readonly string[]): void {
  delete save.resources.fade;
  if (screens.includes(save.scenario)) save.travel = { scenario: save.scenario, cut: true };
}
