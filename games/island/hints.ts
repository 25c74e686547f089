import { Energy, type Game, Player, type World } from 'foxglow';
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

/** Steps of the quest count most, then wounds to the boss, then the hero's health. */
function progress(world: World): number {
  const { value, max } = world.store(Energy);
  const boss = world.query(Boss).first;
  const wounds = boss ? max[boss] - value[boss] : 0;
  return questStep(world) * 100 + wounds * 2 + Math.ceil(value[world.query(Player).first] / 4);
}

/** For the solver: swinging the sword costs nothing, so it may as well do so all the time. */
export const hints: Game['solver'] = { moves: [[], ...DIRECTIONS].map((held) => [...held, 'fire']), progress };
