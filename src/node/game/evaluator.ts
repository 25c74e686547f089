import { builtinModules } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { type Alias, DevEnvironment, normalizePath, resolveConfig } from 'vite';
import { ESModulesEvaluator, ModuleRunner } from 'vite/module-runner';
import type { Content } from '../../content/content.js';
import type { Game } from '../../world/definition/game.js';
import type { createWorld } from '../../world/world.js';
import { CONTENT_MODULE, isInside } from '../content/folders.js';
import { FileError, type Place, startOf } from '../files/problem.js';
import { ownFile, ownModule, runsFromSource } from './own-copy.js';

/** A game, with the `createWorld` of the copy of Foxglow that it was made with. */
export interface Evaluated {
  readonly game: Game;
  readonly createWorld: typeof createWorld;
  /** All that this copy exports. */
  readonly framework?: object;
  /** The game's own modules, as they were compiled. */
  readonly modules?: readonly { readonly file: string; readonly code: string }[];
}

/** How a game's module is run. */
export interface EvaluatorOptions {
  readonly root: string;
  readonly alias?: readonly Alias[];
  /** Whether the caller needs the game to be made of the very components that it imports itself. */
  readonly sharesFramework: boolean;
}

/** Stands for the parts of the package that need a page, so that a module which also calls `play` still loads. */
const pageless: object = new Proxy(() => pageless, { get: (_, name) => (name === 'then' ? undefined : pageless) });

const isFramework = (file: string): boolean => ['src', 'dist'].some((part) => isInside(ownFile(part), file));

/** Where an error arose in the user's code, if it did. Ask while `evaluate` runs: only then are lines those of the source. */
export function placeInCode(error: unknown): Place | undefined {
  const { stack = '', errors, cause }: Partial<Error> & { errors?: { loc?: Place }[] } = Object(error);
  // What a system throws comes wrapped in an error that names the system.
  const inner = cause instanceof Error && placeInCode(cause);
  if (inner) return inner;
  // The compiler counts columns from 0.
  const unparsed = errors?.[0]?.loc;
  if (unparsed?.file) return { ...unparsed, column: unparsed.column + 1 };
  const frames = stack.matchAll(/(?:\(|at (?:async )?)((?:\/|\w:)[^\n]*?):(\d+):(\d+)/g);
  for (const [, file, line, column] of frames) {
    const isLibrary = file.includes('node_modules') || isFramework(file);
    if (!isLibrary) return { file, line: Number(line), column: Number(column) };
  }
  return undefined;
}

/** The sentence of an error that says what is wrong, without a compiler's heading and drawing. */
function messageOf(error: unknown): string {
  const text = stripVTControlCharacters(error instanceof Error ? error.message : String(error));
  const message = /^\[\w+\] (?:Error: )?(.*)/m.exec(text)?.[1] ?? text.trim().replaceAll('\n', '. ');
  const needsPage = /^(window|document|navigator|location|localStorage) is not defined/.test(message);
  return needsPage ? `${message}; a game also runs in Node, so move this to the module that calls play` : message;
}

/** Runs games' modules in Node, TypeScript included. It compiles each file once, until told that it changed. */
export class Evaluator {
  private environment: Promise<DevEnvironment> | undefined;

  constructor(private readonly options: EvaluatorOptions) {}

  /**
   * Runs the module afresh, with `contentOf` answering its imports of content, and hands the game to `use`.
   * What the code throws, in `use` too, becomes a `FileError` at its place.
   */
  async evaluate<T>(file: string, contentOf: (specifier: string) => Content, use: (made: Evaluated) => T): Promise<T> {
    this.environment ??= this.start();
    const environment = await this.environment;
    const evaluator = new ESModulesEvaluator();
    const framework = (name: string): Promise<Evaluated> =>
      runsFromSource && !this.options.sharesFramework
        ? runner.import(ownModule(name))
        : import(/* @vite-ignore */ pathToFileURL(ownModule(name)).href);
    evaluator.runExternalModule = async (specifier) => {
      if (specifier.startsWith(CONTENT_MODULE)) return { default: contentOf(specifier) };
      if (specifier === 'foxglow') return framework('index');
      if (specifier === 'foxglow/net') return framework('net/index');
      if (specifier === 'foxglow/testing') return framework('testing/index');
      return specifier.startsWith('foxglow/') ? pageless : import(/* @vite-ignore */ specifier);
    };
    const transport = { invoke: (payload: never) => environment.hot.handleInvoke(payload) };
    const runner: ModuleRunner = new ModuleRunner(
      { transport, hmr: false, sourcemapInterceptor: 'prepareStackTrace' },
      evaluator,
    );
    try {
      const { default: game } = await runner.import(normalizePath(file));
      if (!Array.isArray(game?.systems) || typeof game.tickRate !== 'number') {
        throw new FileError(startOf(file), 'its default export is not a game; write export default defineGame({ … })');
      }
      const modules = [...runner.evaluatedModules.idToModuleMap.values()].flatMap(({ file, meta }) =>
        meta && 'code' in meta && !isFramework(file) ? [{ file, code: meta.code }] : [],
      );
      const copy = await framework('index');
      return use({ game, modules, framework: copy, createWorld: copy.createWorld });
    } catch (error) {
      throw error instanceof FileError ? error : new FileError(placeInCode(error) ?? startOf(file), messageOf(error));
    } finally {
      await runner.close();
    }
  }

  /** Forgets a file that changed. Says whether a game has imported it. */
  async forget(file: string): Promise<boolean> {
    const graph = (await this.environment)?.moduleGraph;
    graph?.onFileChange(normalizePath(file));
    return graph?.getModulesByFile(normalizePath(file)) !== undefined;
  }

  async close(): Promise<void> {
    const environment = this.environment;
    this.environment = undefined;
    await (await environment)?.close();
  }

  private async start(): Promise<DevEnvironment> {
    const { root, alias = [] } = this.options;
    const isOurs = ({ find }: Alias): boolean => /foxglow/.test(String(find));
    // What counts as built in is left to `runExternalModule`.
    const builtins = [...builtinModules, /^node:/, /^foxglow(\/|$)/, new RegExp(`^${CONTENT_MODULE}(/|$)`)];
    const config = await resolveConfig(
      {
        root,
        configFile: false,
        envDir: false,
        publicDir: false,
        logLevel: 'silent',
        // Nothing is served from here, and a game may import files outside its project.
        server: { fs: { strict: false } },
        cacheDir: path.join(root, 'node_modules/.vite'),
        resolve: { alias: alias.filter((entry) => !isOurs(entry)), tsconfigPaths: true },
        environments: { game: { consumer: 'server', dev: { moduleRunnerTransform: true }, resolve: { builtins } } },
      },
      'serve',
    );
    const environment = new DevEnvironment('game', config, { hot: false });
    await environment.init();
    return environment;
  }
}
