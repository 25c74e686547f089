import os from 'node:os';
import path from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { type ExploreReport, Explorer, hasFindings, USUAL_TICKS } from '../../testing/solver/explore.js';
import type { SearchOptions } from '../../testing/solver/pace.js';
import type { Search } from '../../testing/solver/search.js';
import { verdictOf } from '../../testing/solver/verdict.js';
import { type Game, playableScenarios } from '../../world/definition/game.js';
import { Crew } from '../exploring/crew.js';
import type { Parcel } from '../exploring/parcel.js';
import { showPath } from '../files/problem.js';
import { addQuestOptions, fileNameOf, type QuestOptions, questOf } from './quest-options.js';
import { drawReach } from './reach-picture.js';
import { chooseScenario, Failure, type GameOptions, openGame, parseCount, writeOutput, writePng } from './shared.js';

interface ExploreOptions extends QuestOptions {
  readonly threads?: number;
  readonly out: string;
  readonly json?: boolean;
}

/** Each thread loads the game, and a round has about this many errands. */
const MOST_THREADS = 32;

function parseThreads(written: string): number {
  const count = parseCount(written);
  if (count < 1 || count > MOST_THREADS) throw new InvalidArgumentError(`Give a number from 1 to ${MOST_THREADS}.`);
  return count;
}

/** Adds `foxglow explore`. */
export function addExplore(program: Command): void {
  const command = program
    .command('explore')
    .description('search for traps, and for pickups, goals and links that are out of reach')
    .argument('[scenario]', 'default: every level');
  addQuestOptions(command, `the most ticks for each level (default: ${USUAL_TICKS})`)
    .option('--threads <number>', 'default: one for each core; the report is the same for any number', parseThreads)
    .option('--out <folder>', "for a picture of each level, and the traps' replays", 'explored')
    .option('--json', 'print won, complete, unreached and traps as JSON, and the same for each of the levels')
    .action(async (given: string | undefined, options: ExploreOptions) => {
      const { game, params } = await openGame(command);
      const quest = { ...questOf(options, given), params };
      const isOne = given !== undefined || quest.from !== undefined;
      const starts = isOne ? [chooseScenario(game, given)] : playableScenarios(game);
      const { threads = Math.min(os.availableParallelism(), MOST_THREADS), out, json } = options;
      const crew = new Crew(command.optsWithGlobals<GameOptions>().game, threads);
      const reports: ExploreReport[] = [];
      const covered = new Set<string | undefined>();
      try {
        for (const scenario of starts) {
          if (covered.has(scenario)) continue;
          const explorer = new Explorer<Parcel>(game, { ...quest, scenario });
          // A scenario that is only watched is no level.
          if (!isOne && !explorer.isPlayable) continue;
          await runOn(crew, explorer.search, { ...quest, scenario });
          const report = explorer.report();
          const scenarios = explorer.search.lures.scenarios;
          for (const name of scenarios) covered.add(name);
          const lines = writeFindings(game, report, scenarios, out);
          if (!json) console.log(lines.join('\n'));
          reports.push(report);
        }
      } finally {
        await crew.dismiss();
      }
      if (reports.length === 0)
        throw new Failure(`"${game.name}" has no scenario with a player, and no "solver" hints`);
      if (json) console.log(JSON.stringify(summaryOf(reports)));
      const flawed = reports.filter(hasFindings).map(({ scenario }) => scenario || game.name);
      if (flawed.length > 0)
        throw new Failure(`Findings in ${flawed.join(', ')}; the pictures are in ${showPath(out)}`);
    });
}

/** Runs a search to its end, with a line of progress: rewritten on a terminal, and else repeated now and then. */
async function runOn(crew: Crew, search: Search<Parcel>, quest: SearchOptions): Promise<void> {
  const { stderr } = process;
  const interval = stderr.isTTY ? 200 : 5000;
  let due = performance.now() + interval;
  crew.begin(quest);
  for (let tasks = search.plan(); tasks.length > 0; tasks = search.plan()) {
    await crew.run(tasks);
    if (performance.now() < due) continue;
    due = performance.now() + interval;
    const { simulated, atlas, lures, scout } = search;
    const state = `${atlas.win ? 'won' : 'not won'}, ${lures.unreached.length} to reach`;
    const line = `${scout.start.state.scenario}: ${simulated.toLocaleString('en')} ticks, ${atlas.size.toLocaleString('en')} states, ${state}`;
    stderr.write(stderr.isTTY ? `\r${line.slice(0, stderr.columns - 1)}\x1b[K` : `${line}\n`);
  }
  if (stderr.isTTY) stderr.write('\r\x1b[K');
}

/** Writes the pictures and the traps' replays, and gives the report in words. */
function writeFindings(game: Game, report: ExploreReport, scenarios: readonly string[], folder: string): string[] {
  const fileFor = (scenario: string, ending: string): string =>
    path.join(folder, fileNameOf(scenario || game.name) + ending);
  const at = ({ scenario, x, y }: ExploreReport['reached'][number]): string =>
    `${scenario} ${Math.round(x)}, ${Math.round(y)}`;
  for (const scenario of scenarios) writePng(fileFor(scenario, '.png'), drawReach(game, { ...report, scenario }));
  const traps = report.traps.map((trap, index) => {
    const file = fileFor(report.scenario, `.trap-${index + 1}.replay.json`);
    writeOutput(file, trap.replay);
    return `  trap ${index + 1} at ${at(trap)}: ${showPath(file)} leads into it, and no run got out`;
  });
  const unreached = report.unreached.map((object) => `  no run touched "${object.type}" at ${at(object)}`);
  const advice = report.complete ? [] : ['  with more --ticks, it may reach more and find more traps'];
  return [`${report.scenario || game.name}: ${verdictOf(report)}`, ...traps, ...unreached, ...advice];
}

function summaryOf(reports: readonly ExploreReport[]): object {
  return {
    won: reports.every(({ won }) => won),
    complete: reports.every(({ complete }) => complete),
    unreached: reports.flatMap(({ unreached }) => unreached),
    traps: reports.flatMap(({ traps }) => traps),
    levels: reports.map(({ scenario, won, complete, simulated }) => ({ scenario, won, complete, simulated })),
  };
}
