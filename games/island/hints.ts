import { Energy, type Game, type World } from 'foxglow';
import { Boss, questStep } from './quest.js';

const DIRECTIONS = [
  ['left'],
  ['right'],
  ['up'],
  ['down'],
  ['left', 'up'],
  ['right', 'up'],
  ['left', 'down'],
  ['right', 'down'],
];

/** The points of energy that the boss has lost. */
function wounds(world: World): number {
  const { value, max } = world.store(Energy);
  const boss = world.query(Boss).first;
  return Math.floor(max[boss] && max[boss] - value[boss]);
}

/** For the solver: what to press, and what counts as getting on. Where to go, it finds out for itself. */
export const hints: Game['solver'] = {
  // Swinging the sword costs nothing, so it may as well do so all the time.
  moves: [[], ...DIRECTIONS].map((held) => [...held, 'fire']),
  progress: (world) => questStep(world) * 2000 + wounds(world) * 100,
  state: (world) => `${questStep(world)} ${wounds(world)}`,
};
