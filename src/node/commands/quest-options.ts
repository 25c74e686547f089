import type { Command } from 'commander';
import type { SearchOptions } from '../../testing/solver/pace.js';
import { readText } from '../files/read.js';
import { Failure, parseCount, parseNumber } from './shared.js';

/** The options that `solve` and `explore` share. */
export interface QuestOptions {
  readonly ticks?: number;
  readonly seed?: number;
  readonly from?: string;
  readonly without?: readonly string[];
}

export function addQuestOptions(command: Command, aboutTicks: string): Command {
  const collect = (type: string, earlier: string[] = []): string[] => [...earlier, type];
  return command
    .option('--ticks <number>', aboutTicks, parseCount)
    .option('--seed <number>', 'the seed of the world and of the search (default: 1)', parseNumber)
    .option('--from <file>', 'begin at this save')
    .option('--without <type>', 'leave out the objects of a type; may be repeated', collect);
}

/** What they ask of a search. `scenario` is the one that the command was given. */
export function questOf({ ticks, seed, from, without }: QuestOptions, scenario: string | undefined): SearchOptions {
  if (from !== undefined && scenario !== undefined) throw new Failure('Give a scenario or --from, not both', 2);
  return { ticks, seed, without, from: from === undefined ? undefined : readText(from) };
}

/** A scenario's name as that of a file, since it may be in a folder. */
export const fileNameOf = (scenario: string): string => scenario.replace(/[\\/]/g, '-');
