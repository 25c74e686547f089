import type { Command } from 'commander';
import { createWorld } from '../../world/world.js';
import { chooseScenario, openGame, parseCount, parseNumber, printResult, writePng } from './shared.js';

interface RunOptions {
  readonly ticks: number;
  readonly seed?: number;
  readonly png?: string;
  readonly json?: boolean;
}

/** Adds `foxglow run`. */
export function addRun(program: Command): void {
  program
    .command('run')
    .description('run a scenario with no input')
    .argument('[scenario]', 'default: the first playable one')
    .requiredOption('--ticks <count>', 'how many ticks to run', parseCount)
    .option('--seed <number>', 'the seed of the random streams (default: 1)', parseNumber)
    .option('--png <file>', 'write the last frame to this file')
    .option('--json', 'print tick, outcome and hash as JSON')
    .action(async (scenario: string | undefined, { ticks, seed, png, json }: RunOptions, command: Command) => {
      const { game, params } = await openGame(command);
      const world = createWorld(game, { scenario: chooseScenario(game, scenario), seed, params });
      world.step(ticks);
      if (png !== undefined) writePng(png, world.draw());
      printResult(world, json);
    });
}
