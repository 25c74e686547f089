import type { Input } from '../core/input/input.js';
import { decodeRun } from '../saves/replays/replay-format.js';
import type { Script } from '../testing/script.js';
import type { Host } from './host.js';

/** Gives a function that starts a scenario and plays some input in it, until a key or a rewind takes the game back. */
export function demonstrator(host: Host): (scenario: string, script: Script) => void {
  /** The input of the ticks still to play, last first. */
  let inputs: Input[] = [];
  let tick = 0;
  host.on('world', () => {
    inputs = [];
    tick = 0;
  });
  host.beforeTick((live) => {
    // An action without controls is held by the page, not by the author.
    const isTakenOver = live.held?.some((action) => host.session.actions[action]?.length !== 0);
    if (isTakenOver || host.world.tick !== tick++) inputs = [];
    return inputs.pop();
  });
  return (scenario, script) => {
    host.start({ scenario });
    inputs = script.flatMap((run) => Array<Input>(run[0]).fill(decodeRun(run))).reverse();
    host.session.paused = false;
  };
}
