import type { ParamValue } from '../core/params.js';
import type { Game } from '../world/game.js';

/** The names of the messages on Vite's socket. */
export const MESSAGES = {
  /** To the server: `{ module }`, a content module that the page uses. */
  watch: 'foxglow:watch',
  /** To the page: a `Standing`. */
  standing: 'foxglow:standing',
  /** To the server: `{ id, game, request }`. */
  request: 'foxglow:request',
  /** To the page: a `Reply`. */
  reply: 'foxglow:reply',
} as const;

/** The key on `globalThis` of the page's `Connection`. A package in node_modules has no `import.meta.hot` to rely on. */
export const CONNECTION = 'foxglow.connection';

/** A tuned value, by its path in the content, such as `['params', 'gravity', 'strength']`. */
export interface TunedValue {
  readonly path: readonly (string | number)[];
  readonly value: ParamValue;
}

/** A scenario and the file that it comes from. */
export interface ScenarioSource {
  readonly name: string;
  /** Relative to the project, with forward slashes. */
  readonly file: string;
  /** Whether the file is Foxglow's own JSON, not another tool's. */
  readonly editable: boolean;
}

/** A file as it is on disk. */
export interface FileText {
  /** Without a byte order mark; a write keeps the file's. */
  readonly text: string;
  /** Differs whenever the bytes do. */
  readonly revision: string;
}

/** A write that was done, or one that was not because the file is no longer as the page knew it. */
export type WriteResult =
  { readonly saved: true; readonly revision: string } | { readonly saved: false; readonly current: FileText | null };

/** What a page can ask of the dev server. */
export type Request =
  | { readonly kind: 'tune'; readonly values: readonly TunedValue[] }
  | { readonly kind: 'list' }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'read'; readonly file: string }
  | { readonly kind: 'write'; readonly file: string; readonly text: string; readonly revision: string | null }
  | { readonly kind: 'rename'; readonly from: string; readonly to: string; readonly revision: string };

/** The answer to the request of the same `id`. */
export interface Reply {
  readonly id: string;
  readonly result?: unknown;
  readonly error?: string;
}

/** What is wrong with a content module now. */
export interface Standing {
  readonly module: string;
  readonly errors: readonly string[];
}

/** A page's line to the dev server. */
export interface Connection {
  /** The names of the games on the page that have content files. */
  readonly games: ReadonlySet<string>;
  /** Each is given a game whose code or content has changed. */
  readonly listeners: Set<(game: Game) => void>;
  ask(game: string, request: Request): Promise<unknown>;
}
