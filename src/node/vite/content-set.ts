import path from 'node:path';
import { type ContentFolders, isInside } from '../content/folders.js';
import type { Knowledge } from '../content/knowledge.js';
import { isError, type LoadedContent, loadContent } from '../content/load.js';
import { FileError, formatProblem, type Problem } from '../files/problem.js';
import type { Evaluator } from '../game/evaluator.js';
import { learnGame } from '../game/learn.js';
import { serialise } from './serialise.js';

const NO_GAME =
  'warning: no game was found for the content, so components go unchecked and the properties of imported objects ' +
  'are passed over; import the content in a module that has export default defineGame({ … })';

/** How a content module stands. */
export interface Compiled {
  /** The module's code for the last content that had no errors. */
  readonly code?: string;
  /** Each as `file:line:column: message`. */
  readonly errors: readonly string[];
  readonly warnings: readonly string[];
}

/** One content module: the files of one game, compiled when they or the game's code have changed. */
export class ContentSet {
  /** The game that the content is checked against. */
  gameFile: string | undefined;
  /** What the game declared when its code last ran. */
  game: Knowledge | undefined;
  /** The files as they were last read, good or bad. */
  loaded: LoadedContent | undefined;
  /** Why the game's code does not run, if it does not. */
  codeProblem: Problem | undefined;

  private learning: Promise<void> | undefined;
  private compiling: Promise<Compiled> | undefined;
  private goodCode: string | undefined;

  constructor(
    readonly id: string,
    readonly folders: ContentFolders,
    private readonly evaluator: Evaluator,
  ) {}

  /** Whether the content is made from this file, or would be if it existed. */
  reads(file: string): boolean {
    const { data, scenarios } = this.folders;
    return isInside(data, file) || isInside(scenarios, file) || !!this.loaded?.files.includes(path.normalize(file));
  }

  contentChanged(): void {
    this.compiling = undefined;
  }

  codeChanged(): void {
    this.learning = undefined;
    this.compiling = undefined;
  }

  compile(): Promise<Compiled> {
    this.compiling ??= this.compileNow();
    return this.compiling;
  }

  /** Problems as messages show them. */
  format(problems: readonly Problem[]): string[] {
    return problems.map((problem) => formatProblem(problem, this.folders.root));
  }

  private async compileNow(): Promise<Compiled> {
    this.learning ??= this.learn();
    await this.learning;
    if (this.codeProblem) return { code: this.goodCode, errors: this.format([this.codeProblem]), warnings: [] };
    this.loaded = loadContent(this.folders, this.game);
    const { content, assets, problems } = this.loaded;
    const errors = this.format(problems.filter(isError));
    if (errors.length === 0) this.goodCode = serialise(content, assets);
    const warnings = this.format(problems.filter((problem) => !isError(problem)));
    return { code: this.goodCode, errors, warnings: this.game ? warnings : [NO_GAME, ...warnings] };
  }

  private async learn(): Promise<void> {
    try {
      if (this.gameFile) this.game = await learnGame(this.evaluator, this.gameFile);
      this.codeProblem = undefined;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.codeProblem = error.problem;
    }
  }
}
