import { type Command, Option } from 'commander';
import { explained } from '../../core/suggest.js';
import { playReplayData } from '../../saves/replays/replay-playback.js';
import { reviveExact } from '../../saves/stored-json.js';
import { readJson } from '../files/json.js';
import { playAsGif } from './gif.js';
import { Failure, openGame, printResult, writeOutput } from './shared.js';

interface ReplayOptions {
  readonly gif?: string;
  readonly scale: string;
  readonly json?: boolean;
}

/** Adds `foxglow replay`. */
export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('play a recording, and check that it goes as it did')
    .argument('<file>', 'a replay from the timeline, the solver or the monkey')
    .option('--gif <file>', 'write the run as an animated picture')
    .addOption(
      new Option('--scale <factor>', 'enlarge the animated picture').choices(['1', '2', '3', '4']).default('1'),
    )
    .option('--json', 'print tick, outcome and hash as JSON')
    .action(async (file: string, { gif, scale, json }: ReplayOptions, command: Command) => {
      const { value } = readJson(file);
      const { game, params } = await openGame(command);
      const playback = explained(`Cannot open ${file}`, () => playReplayData(game, reviveExact(value), params));
      if (gif === undefined) explained(file, () => playback.step());
      else
        writeOutput(
          gif,
          explained(file, () => playAsGif(playback, Number(scale))),
        );
      printResult(playback.world, json);
      if (playback.mismatch) throw new Failure(`${file}: ${playback.mismatch.message}`);
    });
}
