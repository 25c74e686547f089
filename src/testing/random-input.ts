import { RandomStream } from '../core/random.js';
import type { InputRun } from '../saves/replays/replay-format.js';
import type { Game } from '../world/definition/game.js';
import type { Script } from './script.js';

const LONGEST_RUN = 40;
const DIRECTIONS = /^(left|right|up|down)2?$/;

/** Seeded input of this many ticks that uses every action of a game, the sticks and the pointer. */
export function randomInput(game: Game, seed: number, ticks: number): Script {
  const random = new RandomStream('monkey', seed);
  const actions = Object.keys(game.actions);
  const runs: InputRun[] = [];
  let likings: number[] = [];
  for (let left = ticks; left > 0; left -= runs[runs.length - 1][0]) {
    // A lasting taste for some directions takes the player far; evenly random ones would keep it at the start.
    if (runs.length % 30 === 0) {
      likings = actions.map((action) => {
        if (action === 'cancel' || action === 'pause') return 0.003;
        return DIRECTIONS.test(action) ? random.pick([0.05, 0.2, 0.85]) : random.pick([0.05, 0.5]);
      });
    }
    const held = actions.filter((_, index) => random.chance(likings[index]));
    const run: InputRun = [Math.min(left, random.int(1, LONGEST_RUN)), ...held];
    if (random.chance(0.1)) run.push({ x: random.int(-8, 8) / 8, y: random.int(-8, 8) / 8 });
    if (random.chance(0.3)) run.push([random.int(0, game.screen.width - 1), random.int(0, game.screen.height - 1)]);
    runs.push(run);
  }
  return runs;
}
