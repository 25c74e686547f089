import fs from 'node:fs';
import path from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import { own } from '../../core/json.js';
import { type ParamSettings, type ParamValue, paramProblem } from '../../core/params.js';
import type { Frame } from '../../render/frame.js';
import { encodePng } from '../../testing/png.js';
import { declaredParams, type Game, playableScenarios, scenarioData } from '../../world/definition/game.js';
import type { World } from '../../world/world.js';
import { inputAt } from '../files/inputs.js';
import { formatProblem, type Problem, quote, showPath } from '../files/problem.js';
import { inspectGame } from '../game/load-game.js';

/** Ends a command with a status: 1 for a finding or bad input, 2 for bad usage. Any other error gives 1. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: 1 | 2 = 1,
  ) {
    super(message);
  }
}

/** The options of every command. Read them with `command.optsWithGlobals()`. */
export interface GameOptions {
  readonly game: string;
  /** Each as `system.param=value`. */
  readonly set?: readonly string[];
}

/** Adds `--game` and `--set` to the program, so that they may stand before or after any command. */
export function addGameOptions(program: Command): void {
  const collect = (setting: string, earlier: string[] = []): string[] => {
    if (!/^[^=]+\.[^=.]+=/.test(setting)) throw new InvalidArgumentError('Write it like gravity.strength=900.');
    return [...earlier, setting];
  };
  program
    .option('--game <file>', 'the module whose default export is the game', 'src/game.ts')
    .option('--set <system.param=value>', 'override a parameter; may be repeated', collect);
}

/** The parameters that `--set` gives, checked against the game's. */
export function settingsFor(game: Game, settings: readonly string[] = []): ParamSettings {
  const declared = declaredParams(game.systems);
  const params: Record<string, Record<string, ParamValue>> = {};
  for (const setting of settings) {
    const [, system, param, written] = /^([^=]+)\.([^=.]+)=(.*)$/s.exec(setting) ?? [];
    const kind = typeof own(own(declared, system), param)?.value;
    let value: ParamValue = written;
    if (kind === 'number' && written.trim() !== '' && !Number.isNaN(Number(written))) value = Number(written);
    if (kind === 'boolean' && /^(true|false)$/i.test(written)) value = written.toLowerCase() === 'true';
    const problem = paramProblem(declared, system, param, value);
    if (problem) throw new Failure(`--set ${setting}: ${problem}`);
    params[system] = { ...own(params, system), [param]: value };
  }
  return params;
}

/** Prints problems to stderr, one to a line. */
export function printProblems(problems: readonly Problem[]): void {
  for (const problem of problems) console.error(formatProblem(problem));
}

/** Loads the game of `--game` with the parameters of `--set`, or fails with all of its errors. */
export async function openGame(command: Command): Promise<{ game: Game; params: ParamSettings }> {
  const options = command.optsWithGlobals<GameOptions>();
  const { game, problems } = await inspectGame(options.game);
  if (!game) throw new Failure(problems.map((problem) => formatProblem(problem)).join('\n'));
  return { game, params: settingsFor(game, options.set) };
}

/** The scenario that a command was given, or else the first playable one. */
export function chooseScenario(game: Game, given?: string): string | undefined {
  if (given === undefined) return playableScenarios(game)[0];
  const name = own(game.content.scenarios, given) ? given : given.normalize('NFC');
  scenarioData(game.content, name);
  return name;
}

/** Parses an option that is a finite number. */
export function parseNumber(written: string): number {
  if (written.trim() === '' || !Number.isFinite(Number(written))) throw new InvalidArgumentError('Give a number.');
  return Number(written);
}

/** Parses an option that is a whole number, 0 or more. */
export function parseCount(written: string): number {
  const count = Number(written);
  if (written.trim() !== '' && Number.isSafeInteger(count) && count >= 0) return count;
  throw new InvalidArgumentError('Give a whole number, 0 or more.');
}

/** Prints where a world has got to, as a sentence or as the JSON that `run` and `replay` share. */
export function printResult(world: World, json = false): void {
  const { tick, outcome, scenario } = world;
  const hash = world.hash();
  const sentence = `${scenario || world.game.name}: ${outcome} at tick ${tick}, hash ${hash}`;
  console.log(json ? JSON.stringify({ tick, outcome, hash }) : sentence);
}

/** Writes a file whole or not at all, and makes its folder. It refuses to replace a file that the command has read. */
export function writeOutput(file: string, data: string | Uint8Array): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    const input = inputAt(file);
    if (input) {
      throw new Failure(`${quote(file)} would overwrite the input ${quote(showPath(input))}; name another file`, 2);
    }
    // Renaming over a device or a pipe, such as /dev/stdout, would replace it.
    const isSpecial = fs.statSync(file, { throwIfNoEntry: false })?.isFile() === false;
    (isSpecial ? fs.writeFileSync : writeFileAtomic.sync)(file, Buffer.from(data));
  } catch (error) {
    if (error instanceof Failure) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new Failure(`Cannot write ${quote(file)} (${code}); name a file in a folder that you may write to`);
  }
}

/** Writes a frame as a PNG file, whole or not at all. */
export function writePng(file: string, frame: Pick<Frame, 'width' | 'height' | 'toRgba'>): void {
  const { width, height } = frame;
  writeOutput(file, encodePng({ width, height, data: frame.toRgba() }));
}
