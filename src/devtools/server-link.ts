import type { Game } from '../world/game.js';
import {
  CONNECTION,
  type Connection,
  type FileText,
  type Request,
  type ScenarioSource,
  type TunedValue,
  type WriteResult,
} from './link-protocol.js';

export type { FileText, ScenarioSource, TunedValue, WriteResult };

type Named = Pick<Game, 'name'>;

/** There is none in a built site. */
const connection = (): Connection | undefined => Reflect.get(globalThis, Symbol.for(CONNECTION));

async function ask<T>({ name }: Named, request: Request): Promise<T> {
  const server = connection();
  if (!server) throw new Error('There is no dev server to keep files; start one with the foxglow plugin');
  return (await server.ask(name, request)) as T;
}

/** Whether a dev server keeps content files for this game. */
export const canSave = ({ name }: Named): boolean => connection()?.games.has(name) ?? false;

/**
 * Calls back with any game on the page whose code or content has changed, until the result is called.
 * While nobody listens, a change reloads the page.
 */
export function onGameReload(listener: (game: Game) => void): () => void {
  const listeners = connection()?.listeners;
  listeners?.add(listener);
  return () => void listeners?.delete(listener);
}

/** Writes tuned values into the files that they came from, keeping comments and layout. Gives the files written. */
export const saveTuning = (game: Named, values: readonly TunedValue[]): Promise<string[]> =>
  ask(game, { kind: 'tune', values });

/** The scenarios that come from files, in the game's order. */
export const listScenarios = (game: Named): Promise<ScenarioSource[]> => ask(game, { kind: 'list' });

/** The file that a new scenario of this name gets. Rejects a name that no file can have. */
export const scenarioFile = (game: Named, name: string): Promise<string> => ask(game, { kind: 'name', name });

/** One of the game's own JSON files. */
export const readFile = (game: Named, file: string): Promise<FileText> => ask(game, { kind: 'read', file });

/** Replaces a file if it is still at `revision`, or creates one if that is `null`. Rejects content with errors. */
export const writeFile = (game: Named, file: string, text: string, revision: string | null): Promise<WriteResult> =>
  ask(game, { kind: 'write', file, text, revision });

/** Renames a file if it is still at `revision`. Links to a scenario in the game's own files follow it. */
export const renameFile = (game: Named, from: string, to: string, revision: string): Promise<WriteResult> =>
  ask(game, { kind: 'rename', from, to, revision });
