import path from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { checkReplay } from '../../testing/check-replay.js';
import { solve } from '../../testing/solver/solve.js';
import { playableScenarios } from '../../world/definition/game.js';
import { addQuestOptions, fileNameOf, type QuestOptions, questOf } from './quest-options.js';
import { drawReach } from './reach-picture.js';
import { chooseScenario, Failure, openGame, parseNumber, writeOutput, writePng } from './shared.js';

interface SolveOptions extends QuestOptions {
  readonly all?: boolean;
  readonly seconds?: number;
  readonly out?: string;
  readonly png?: string;
  readonly json?: boolean;
}

function parseSeconds(written: string): number {
  if (parseNumber(written) <= 0) throw new InvalidArgumentError('Give a number above 0.');
  return Number(written);
}

/** Adds `foxglow solve`. */
export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('search for input that wins a scenario')
    .argument('[scenario]', 'default: the first playable one');
  addQuestOptions(command, 'the most ticks for each scenario, which gives the same result on every machine')
    .option('--all', 'solve every playable scenario; --out and --png then name folders')
    .option('--seconds <number>', 'when to give up on a scenario (default: 120, unless --ticks is given)', parseSeconds)
    .option('--out <file>', 'write the winning replay to this file')
    .option('--png <file>', 'draw where the player got to')
    .option('--json', 'print scenario, won, tick, outcome and hash as JSON; a list of them with --all')
    .action(async (given: string | undefined, options: SolveOptions) => {
      const { all, seconds, out, png, json } = options;
      if (all && given !== undefined) throw new Failure('Give a scenario or --all, not both', 2);
      if (all && options.from !== undefined) throw new Failure('Give --from or --all, not both', 2);
      const quest = questOf(options, given);
      const { game, params } = await openGame(command);
      const scenarios = all ? playableScenarios(game) : [chooseScenario(game, given) ?? ''];
      if (scenarios.length === 0) throw new Failure(`"${game.name}" has no playable scenario`);
      const failures: string[] = [];
      const reports = scenarios.map((scenario) => {
        const label = options.from ?? (scenario || game.name);
        const fileIn = (place: string, ending: string): string =>
          all ? path.join(place, `${fileNameOf(scenario)}${ending}`) : place;
        const result = solve(game, {
          ...{ ...quest, scenario, seconds, params },
          onProgress: ({ seconds, states, simulated }) =>
            console.error(`${label}: ${Math.round(seconds)} s, ${states} states, ${simulated} ticks simulated`),
        });
        if (png !== undefined) writePng(fileIn(png, '.png'), drawReach(game, result));
        if (result.replay === undefined) {
          const hint = png === undefined ? '; --png FILE draws them' : '';
          const reason = result.reached.length
            ? `The player got to ${result.reached.length} places${hint}`
            : 'It has no player to steer, so the search needs the "solver" hints of defineGame: moves, progress and state';
          failures.push(`${label}: no route found. ${reason}`);
          return { scenario: result.scenario, won: false };
        }
        if (out !== undefined) writeOutput(fileIn(out, '.replay.json'), result.replay);
        const { tick, outcome, hash } = checkReplay(game, result.replay);
        if (!json) console.log(`${label}: won in ${(tick / game.tickRate).toFixed(1)} s of play, at tick ${tick}`);
        return { scenario: result.scenario, won: true, tick, outcome, hash };
      });
      if (json) console.log(JSON.stringify(all ? reports : reports[0]));
      if (failures.length > 0) throw new Failure(failures.join('\n'));
    });
}
