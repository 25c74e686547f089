import { automatonWith, defineAction, defineCondition, type Entity, Intent, Mind, type World } from 'foxglow';
import { Board, COLUMNS, WAYS } from './board.js';
import { Food, Snake } from './components.js';

/** How much a snake wants to enter a cell. The board has just been explored from there, and has that much `room`. */
type Appeal = (cell: number, room: number) => number;

/** Outweighs any appeal, for each cell by which a way is too small. */
const DREAD = 1000;
/** Against a cell that a snake at least as long could enter too. */
const CAUTION = 20;
const UNREACHABLE = 200;

/** Gives a function that steers a snake whose step is due to the most appealing cell that it sees no trap behind. */
function pilot(world: World, board: Board): (entity: Entity, appeal: Appeal) => void {
  const snake = world.store(Snake);
  const intent = world.store(Intent);
  const snakes = world.query(Snake);
  const random = world.random('snakes');
  const isContested = (e: Entity, cell: number): boolean =>
    snakes.entities.some(
      (other) => other !== e && snake.length[other] >= snake.length[e] && WAYS.includes(cell - board.cellOf(other)),
    );
  return (e, appeal) => {
    if (snake.progress[e] < 1) return;
    board.survey();
    const heading = snake.headingX[e] + snake.headingY[e] * COLUMNS;
    let best = -Infinity;
    for (const way of WAYS) {
      const cell = board.cellOf(e) + way;
      if (!board.isFree(cell)) continue;
      const room = board.explore(cell);
      // Between equals it mostly goes straight on.
      const whim = random.next() * 0.5 + (way === heading ? 0.4 : 0);
      const fear = DREAD * Math.max(0, snake.foresight[e] - room) + (isContested(e, cell) ? CAUTION : 0);
      const worth = appeal(cell, room) + whim - fear;
      if (worth <= best) continue;
      best = worth;
      intent.x[e] = way % COLUMNS;
      intent.y[e] = Math.trunc(way / COLUMNS);
    }
  };
}

function stepsTo(board: Board, cell: number): number {
  return board.distance[cell] >= 0 ? board.distance[cell] : UNREACHABLE;
}

/** Heads for the best food. It goes `greed` cells out of its way for each cell of growth. */
const forage = defineAction({
  args: { greed: 2 },
  setup(world) {
    const { growth } = world.store(Food);
    const foods = world.query(Food);
    const board = new Board(world);
    const steer = pilot(world, board);
    return (e, { greed }) =>
      steer(e, () => {
        let best = -UNREACHABLE;
        for (const food of foods.entities)
          best = Math.max(best, greed * growth[food] - stepsTo(board, board.cellOf(food)));
        return best;
      });
  },
});

/** Goes nowhere in particular, tempted by each side with the chance `turns`. */
const roam = defineAction({
  args: { turns: 0.15 },
  setup(world) {
    const random = world.random('snakes');
    const steer = pilot(world, new Board(world));
    return (e, { turns }) => steer(e, () => +random.chance(turns));
  },
});

/** Heads for the cell `lead` cells in front of the nearest player. */
const cutOff = defineAction({
  args: { lead: 4 },
  setup(world) {
    const { target } = world.store(Mind);
    const { headingX, headingY } = world.store(Snake);
    const board = new Board(world);
    const steer = pilot(world, board);
    return (e, { lead }) =>
      steer(e, () => {
        const victim = target[e];
        return victim
          ? -stepsTo(board, board.cellOf(victim) + lead * (headingX[victim] + headingY[victim] * COLUMNS))
          : 0;
      });
  },
});

/** Takes the way with the most room. */
const escapeTrap = defineAction({
  setup(world) {
    const steer = pilot(world, new Board(world));
    return (e) => steer(e, (_, room) => room);
  },
});

/** Holds, as a step is due, if the snake can reach fewer cells than this. */
const cramped = defineCondition({
  value: 10,
  setup(world) {
    const { progress } = world.store(Snake);
    const board = new Board(world);
    return (e, cells) => {
      if (progress[e] < 1) return false;
      board.survey();
      return board.explore(board.cellOf(e)) < cells;
    };
  },
});

/** Whether it is longer than the nearest player. */
const leading = defineCondition({
  value: true,
  setup(world) {
    const { target } = world.store(Mind);
    const { length } = world.store(Snake);
    return (e, wanted) => length[e] > length[target[e]] === wanted;
  },
});

/** The standard `automaton`, with the words that data/snakes/automata.json uses. */
export const minds = automatonWith({
  actions: { forage, roam, cutOff, escape: escapeTrap },
  conditions: { cramped, leading },
});
