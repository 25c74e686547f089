import type { Command } from 'commander';
import { isError } from '../content/load.js';
import { inspectGame } from '../game/load-game.js';
import { describeFit } from '../import/index.js';
import { Failure, type GameOptions, printProblems, settingsFor } from './shared.js';

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** Adds `foxglow check`. */
export function addCheck(program: Command): void {
  program
    .command('check')
    .description('report every problem in the content, as file:line:column: message')
    .action(async (_options: object, command: Command) => {
      const options = command.optsWithGlobals<GameOptions>();
      const { game, problems, fit } = await inspectGame(options.game);
      printProblems(problems);
      if (fit) console.log(describeFit(fit));
      const errors = problems.filter(isError).length;
      const warnings = problems.length > errors ? `, ${count(problems.length - errors, 'warning')}` : '';
      if (!game) throw new Failure(`${count(errors, 'error')}${warnings}`);
      settingsFor(game, options.set);
      const { scenarios = {}, types = {}, sprites = {} } = game.content;
      const sizes = Object.entries({ scenario: scenarios, 'object type': types, sprite: sprites });
      const summary = sizes.map(([noun, section]) => count(Object.keys(section).length, noun)).join(', ');
      console.log(`${game.name}: no errors in ${summary}${warnings.replace(',', ';')}`);
    });
}
