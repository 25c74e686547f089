import type { Content } from '../../content/content.js';
import type { Field, Fields } from '../../core/field.js';
import type { JsonFile } from '../files/json.js';
import { type Problem, startOf } from '../files/problem.js';
import { type FieldKind, type Imported, importFiles, type PaletteFit } from '../import/index.js';
import { type ContentFolders, naturalOrder } from './folders.js';
import type { Knowledge } from './knowledge.js';
import type { Origins } from './origins.js';
import { OwnFiles, type Proposal } from './own-files.js';

/** A game's content files, compiled. */
export interface LoadedContent {
  /** Fit for use only if no problem is an error. */
  readonly content: Content;
  /** In the order of their files and places. */
  readonly problems: readonly Problem[];
  /** Every file that was read or looked for. */
  readonly files: readonly string[];
  /** Audio files, by the address that stands for each in the content. */
  readonly assets: ReadonlyMap<string, string>;
  readonly origins: Origins;
  readonly dataFiles: readonly JsonFile[];
  readonly fit?: PaletteFit;
}

export const isError = (problem: Problem): boolean => problem.severity === 'error';

const mapValues = <A, B>(record: Readonly<Record<string, A>>, map: (value: A) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));

function kindOf({ kind }: Field): FieldKind {
  if (kind === 'bool') return 'boolean';
  return kind === 'entity' ? kind : kind === 'text' || kind === 'choice' ? 'text' : 'number';
}

const settableKinds = (fields: Fields): Record<string, FieldKind> =>
  mapValues(Object.fromEntries(Object.entries(fields).filter(([, field]) => !field.runtime)), kindOf);

function importForeign(own: OwnFiles, content: Content, game?: Knowledge): Imported {
  return importFiles({
    files: own.foreign,
    sheets: own.sheets,
    content,
    components: game && mapValues(game.components, settableKinds),
    params: Object.entries(game?.params ?? {}).flatMap(([system, params]) =>
      Object.keys(params).map((param) => `${system}.${param}`),
    ),
  });
}

/** Sorts problems by file and place, and drops repeats. */
export function inOrder(problems: readonly Problem[]): Problem[] {
  const unique = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  return [...unique.values()].sort((a, b) => naturalOrder(a.file, b.file) || a.line - b.line || a.column - b.column);
}

/**
 * Reads, checks and compiles the files in a game's folders. Bad files give problems, never an exception.
 * Without a `game`, whatever depends on code goes unchecked.
 */
export function loadContent(folders: ContentFolders, game?: Knowledge, proposal?: Proposal): LoadedContent {
  const problems: Problem[] = [];
  const own = new OwnFiles(folders, problems, proposal);
  const { draft, assets, dataFiles } = own;
  const imported = importForeign(own, draft.content, game);
  draft.add(imported.content, (entry) => {
    const start = imported.locate(entry) ?? startOf(folders.data);
    return { file: start.file, locate: (path) => imported.locate(path) ?? start };
  });
  return {
    content: draft.content,
    problems: inOrder([...problems, ...imported.problems]),
    files: [...new Set([...own.files, ...imported.files])],
    assets,
    origins: draft.origins,
    dataFiles,
    fit: imported.fit,
  };
}
