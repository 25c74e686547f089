import { playableScenarios } from '../../src/world/definition/game.ts';
import { seeded } from './random.js';

const games = import.meta.glob('../../games/*/game.ts', { eager: true, import: 'default' });

/** Each game by the name of its folder. */
export const demos = Object.fromEntries(Object.entries(games).map(([file, game]) => [file.split('/').at(-2), game]));
export const levelsOf = playableScenarios;

/** Returns a function that gives each tick's input: a player who roams, jumps, fights and reads on, but never quits. */
export function roamer() {
  const random = seeded();
  const likings = Object.entries({ right: 0.6, left: 0.2, up: 0.4, down: 0.3, jump: 0.5, fire: 0.5, confirm: 0.3 });
  let input;
  let ticks = 0;
  return () => {
    if (ticks++ % 15 === 0)
      input = { held: likings.filter(([, liking]) => random(0, 1) < liking).map(([name]) => name) };
    return input;
  };
}
