import type { Command } from 'commander';
import type { ParamSettings } from '../../core/params.js';
import type { Game } from '../../world/definition/game.js';
import { createWorld } from '../../world/world.js';
import { isError } from '../content/load.js';
import { type Place, type Problem, problemAt, showPath } from '../files/problem.js';
import { placeInCode } from '../game/evaluator.js';
import { inspectGame } from '../game/load-game.js';
import { describeFit } from '../import/index.js';
import { describeBuriedBodies } from './buried-bodies.js';
import { Failure, type GameOptions, printProblems, settingsFor } from './shared.js';

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** Starts and draws each scenario, for the mistakes that only the game's own systems can see. */
function tryScenarios(game: Game, placeOf: (scenario: string) => Place, params: ParamSettings): Problem[] {
  return Object.keys(game.content.scenarios ?? {}).flatMap((scenario) => {
    try {
      const world = createWorld(game, { scenario, params });
      const warnings = describeBuriedBodies(world);
      world.step();
      world.draw();
      return warnings.map((message) => problemAt(placeOf(scenario), message, 'warning'));
    } catch (error) {
      const code = placeInCode(error);
      const at = code ? ` (at ${showPath(code.file)}:${code.line}:${code.column})` : '';
      return problemAt(placeOf(scenario), (error as Error).message.replaceAll('\n', '. ') + at);
    }
  });
}

/** Adds `foxglow check`. */
export function addCheck(program: Command): void {
  program
    .command('check')
    .description('report every problem in the content, as file:line:column: message')
    .action(async (_options: object, command: Command) => {
      const options = command.optsWithGlobals<GameOptions>();
      const { game, fit, problems } = await inspectGame(options.game, (loaded, placeOf) =>
        tryScenarios(loaded, placeOf, settingsFor(loaded, options.set)),
      );
      printProblems(problems);
      if (fit) console.log(describeFit(fit));
      const errors = problems.filter(isError).length;
      const warnings = problems.length > errors ? `, ${count(problems.length - errors, 'warning')}` : '';
      if (!game || errors > 0) throw new Failure(`${count(errors, 'error')}${warnings}`);
      const { scenarios = {}, types = {}, sprites = {} } = game.content;
      const sizes = Object.entries({ scenario: scenarios, 'object type': types, sprite: sprites });
      const summary = sizes.map(([noun, section]) => count(Object.keys(section).length, noun)).join(', ');
      console.log(`${game.name}: no errors in ${summary}${warnings.replace(',', ';')}`);
    });
}
