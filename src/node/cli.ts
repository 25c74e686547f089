import fs from 'node:fs';
import { Command, CommanderError } from 'commander';
import { addCheck } from './commands/check.js';
import { addExplore } from './commands/explore.js';
import { addNew } from './commands/new.js';
import { addRender } from './commands/render.js';
import { addReplay } from './commands/replay.js';
import { addRun } from './commands/run.js';
import { addGameOptions, Failure } from './commands/shared.js';
import { addSolve } from './commands/solve.js';
import { forgetInputs } from './files/inputs.js';
import { ownFile } from './game/own-copy.js';

/** In the order of the help. */
const commands = [
  addNew, //
  addCheck,
  addRun,
  addRender,
  addReplay,
  addSolve,
  addExplore,
];

/** Runs the command line, and gives its exit status: 0 success, 1 a finding or bad input, 2 bad usage. */
export async function main(args: readonly string[]): Promise<number> {
  const { version } = JSON.parse(fs.readFileSync(ownFile('package.json'), 'utf8')) as { version: string };
  const program = new Command('foxglow')
    .description('Make, check, run, replay, solve, explore and draw Foxglow games, without a browser.')
    .version(version)
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => console.log(text.trimEnd()),
      writeErr: (text) => console.error(text.trimEnd()),
    });
  forgetInputs();
  addGameOptions(program);
  for (const add of commands) add(program);
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    console.error(error instanceof Error ? error.message : String(error));
    return error instanceof Failure ? error.status : 1;
  }
}
