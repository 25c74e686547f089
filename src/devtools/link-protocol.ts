import type { Game } from '../world/definition/game.js';

/** The names of the messages on Vite's socket. */
export const MESSAGES = {
  /** To the server: `{ module }`, a content module that the page uses. */
  watch: 'foxglow:watch',
  /** To the page: a `Standing`. */
  standing: 'foxglow:standing',
  /** To the server: `{ id, game, writes }`, to save. */
  request: 'foxglow:request',
  /** To the page: a `Reply`. */
  reply: 'foxglow:reply',
} as const;

/** The key on `globalThis` of the page's `Connection`. A package in node_modules has no `import.meta.hot` to rely on. */
export const CONNECTION = Symbol.for('foxglow.connection');

/** A content file as it is on disk. */
export interface Source {
  /** Relative to the project, with forward slashes. */
  readonly file: string;
  /** The scenario that it holds; a data file has none. */
  readonly scenario?: string;
  /** Without a byte order mark. A file of another tool has none. */
  readonly text?: string;
  /** Its syntax or its shape is wrong, so that only a text editor can mend it. */
  readonly isBroken?: boolean;
}

/** A game's content files, and the folders for new ones. */
export interface Sources {
  readonly game: string;
  readonly data: string;
  readonly scenarios: string;
  readonly files: readonly Source[];
}

/** A change to one file. A text of `null` stands for no file. */
export interface Write {
  readonly file: string;
  /** What the page takes the file to hold now. */
  readonly was: string | null;
  readonly text: string | null;
  /** Its new name, if it gets one. */
  readonly to?: string;
}

/** How a save ended, and the files as they are then. */
export interface SaveResult {
  /** The files that were written or removed; `null` if none was, since one is not as the page knew it. */
  readonly written: readonly string[] | null;
  readonly sources: Sources;
}

/** The answer to the request of the same `id`. */
export interface Reply {
  readonly id: string;
  readonly result?: SaveResult;
  readonly error?: string;
}

/** What is wrong with a content module now, and its files if it has a game. */
export interface Standing {
  readonly module: string;
  readonly errors: readonly string[];
  readonly sources?: Sources;
}

/** A page's line to the dev server. */
export interface Connection {
  /** By the game's name. */
  readonly sources: ReadonlyMap<string, Sources>;
  /** The latest address of each module whose default export is a game, from which a worker can import it. */
  readonly gameModules: ReadonlyMap<string, string>;
  /** Each is given a game whose code or content has changed. While there is none, a change reloads the page. */
  readonly gameListeners: Set<(game: Game) => void>;
  /** Each is told of changed files, even of those with errors. */
  readonly fileListeners: Set<(sources: Sources) => void>;
  /** Makes all the writes or none. Rejects if the content would have errors, or the server or the disk fails. */
  save(game: string, writes: readonly Write[]): Promise<SaveResult>;
}

/** There is none in a built site. */
export const connection = (): Connection | undefined => Reflect.get(globalThis, CONNECTION);
