import { defineSystem, type Entity, Intent, Player } from 'foxglow';
import { Round, Snake } from './components.js';
import { isVersus } from './referee.js';

const DIRECTIONS = [
  ['left', -1, 0],
  ['right', 1, 0],
  ['up', 0, -1],
  ['down', 0, 1],
] as const;

/** Queues up to two turns for each player, so that a quick U-turn loses no key. Alone, either set of keys steers. */
export const turns = defineSystem({
  name: 'turns',
  setup(world) {
    const snake = world.store(Snake);
    const intent = world.store(Intent);
    const player = world.store(Player);
    const players = world.query(Player, Snake);
    const round = world.resource(Round);

    function ask(e: Entity, x: number, y: number): void {
      if (round.countdown > 0 && (x !== snake.headingX[e] || y !== snake.headingY[e])) {
        // Still in its burrow, it can set off any way.
        snake.headingX[e] = x;
        snake.headingY[e] = y;
      } else if (intent.x[e] === 0 && intent.y[e] === 0) {
        if (x * snake.headingX[e] + y * snake.headingY[e] !== 0) return;
        intent.x[e] = x;
        intent.y[e] = y;
      } else if (x * intent.x[e] + y * intent.y[e] === 0) {
        snake.laterX[e] = x;
        snake.laterY[e] = y;
      }
    }

    return () => {
      const isAlone = !isVersus(world);
      for (const e of players.entities) {
        for (const [action, x, y] of DIRECTIONS) {
          const isPressed = world.input.of(player.number[e]).pressed(action);
          if (isPressed || (isAlone && world.input.of(2).pressed(action))) ask(e, x, y);
        }
      }
    };
  },
});
