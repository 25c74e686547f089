import fs from 'node:fs';
import path from 'node:path';
import type { Game } from '../../world/definition/game.js';
import { foldersOf, projectOf } from '../content/folders.js';
import { locateInCode } from '../content/inline.js';
import { checkInline, inOrder, isError, loadContent } from '../content/load.js';
import { noteInputs } from '../files/inputs.js';
import { FileError, formatProblem, type Place, type Problem, quote } from '../files/problem.js';
import type { PaletteFit } from '../import/index.js';
import { Evaluator } from './evaluator.js';
import { learnGame } from './learn.js';

/** @internal A game's module and content, loaded as far as they can be. */
export interface Inspected {
  /** Left out if any problem is an error. */
  readonly game?: Game;
  readonly problems: readonly Problem[];
  readonly fit?: PaletteFit;
}

/** Runs a game that has loaded, to find more problems. `placeOf` gives where a scenario is written. */
type Trial = (game: Game, placeOf: (scenario: string) => Place) => readonly Problem[];

/** @internal Loads a game and gives all that is wrong with it. Throws only if there is no such file. */
export async function inspectGame(gameFile: string, trial?: Trial): Promise<Inspected> {
  if (!fs.statSync(gameFile, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`There is no file ${quote(gameFile)}; name the module whose default export is the game`);
  }
  const file = fs.realpathSync(path.resolve(gameFile));
  const root = projectOf(file);
  const evaluator = new Evaluator({ root, sharesFramework: true });
  try {
    const learned = await learnGame(evaluator, file);
    const loaded = new Map(learned.specifiers.map((name) => [name, loadContent(foldersOf(root, name), learned)]));
    const sets = [...loaded.values()];
    const problems = sets.length > 0 ? inOrder(sets.flatMap((set) => set.problems)) : checkInline(learned);
    const fit = sets.find((set) => set.fit)?.fit;
    if (problems.some(isError)) return { problems, fit };
    const contentOf = (specifier: string): Game['content'] => loaded.get(specifier)?.content ?? {};
    const placeOf = (scenario: string): Place => {
      const at = ['scenarios', scenario];
      const origin = sets.map((set) => set.origins.get(at)).find(Boolean);
      return (origin?.locate ?? locateInCode(file, {}))(at, 'key');
    };
    const settings = ['package.json', 'tsconfig.json'].map((name) => path.join(root, name));
    // What the trial throws is not the game's fault, so it leaves as a rejection, which `evaluate` does not look at.
    return await evaluator.evaluate(file, contentOf, async ({ game, modules = [] }) => {
      noteInputs([...settings, ...modules.map((module) => module.file), ...sets.flatMap((set) => set.files)]);
      return { game, problems: [...problems, ...(trial?.(game, placeOf) ?? [])], fit };
    });
  } catch (error) {
    if (error instanceof FileError) return { problems: [error.problem] };
    throw error;
  } finally {
    await evaluator.close();
  }
}

/**
 * Loads the game that a module exports by default, with its content files, in plain Node. The module may be
 * TypeScript. If anything is wrong, it throws an error that lists every problem as `file:line:column: message`.
 */
export async function loadGame(file: string): Promise<Game> {
  const { game, problems } = await inspectGame(file);
  if (game) return game;
  throw new Error(problems.map((problem) => formatProblem(problem)).join('\n'));
}
