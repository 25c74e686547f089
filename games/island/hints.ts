import { Energy, type Game, hypot, Player, Position, type World } from 'foxglow';
import { Boss, QUEST, questStep } from './quest.js';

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

/** Steps of the quest count most; then blows dealt, health kept, and nearness as the crow flies. */
function progress(world: World): number {
  const { x, y } = world.store(Position);
  const step = questStep(world);
  const hero = world.query(Player).first;
  const aim = world.query(Position).entities.find((e) => world.typeOf(e) === QUEST[step].about) ?? hero;
  const health = Math.ceil(world.store(Energy).value[hero]);
  return step * 4000 + wounds(world) * 100 + health * 40 - hypot(x[aim] - x[hero], y[aim] - y[hero]);
}

/** For the solver: what to press, and what counts as getting on. The way there, it finds out for itself. */
export const hints: Game['solver'] = {
  // Swinging the sword costs nothing, so it may as well do so all the time.
  moves: [[], ...DIRECTIONS].map((held) => [...held, 'fire']),
  progress,
};
