import type { Content } from '../../content/content.js';
import type { Field, Fields } from '../../core/entities/field.js';
import type { JsonFile, JsonPath } from '../files/json.js';
import { type Place, type Problem, problemAt, quote, startOf } from '../files/problem.js';
import { stemOf } from '../files/read.js';
import { type FieldKind, type Imported, importFiles, type PaletteFit } from '../import/index.js';
import { Draft } from './draft.js';
import { type ContentFolders, naturalOrder } from './folders.js';
import { locateInCode, siftInline, withInline } from './inline.js';
import type { Knowledge } from './knowledge.js';
import { Context } from './meaning/context.js';
import { checkMeaning } from './meaning/index.js';
import { locateIn, type Origins } from './origins.js';
import { OwnFiles, type Proposal } from './own-files.js';
import { mapValues, withoutGaps } from './records.js';
import { mendFor, Report } from './report.js';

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

type Excuse = Context['isExcused'];

function kindOf({ kind }: Field): FieldKind {
  if (kind === 'bool') return 'boolean';
  return kind === 'entity' ? kind : kind === 'text' || kind === 'choice' ? 'text' : 'number';
}

const settableKinds = (fields: Fields): Record<string, FieldKind> =>
  mapValues(Object.fromEntries(Object.entries(fields).filter(([, field]) => !field.runtime)), kindOf);

const withoutExtension = (file: string): string => file.replace(/\.[^./\\]*$/, '');

function importForeign(own: OwnFiles, content: Content, game?: Knowledge): Imported {
  return importFiles({
    files: own.foreign,
    root: own.folders.root,
    settings: own.settings,
    hasRooms: !!game?.resources['foxglow/rooms'],
    sheets: own.sheets,
    fonts: own.fonts,
    terrains: own.terrains,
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

/** Checks the meaning of the content in files together with that in the game's code. */
function check(
  draft: Draft,
  inline: Content,
  game: Knowledge | undefined,
  problems: Problem[],
  isExcused: Excuse,
): void {
  const content = withInline(draft.content, inline);
  const inCode = locateInCode(game?.file ?? '', { ...content, start: game?.start });
  const report = new Report(problems, (path, part) => (draft.origins.find(path)?.locate ?? inCode)(path, part));
  const isImported = (path: JsonPath): boolean => {
    const origin = draft.origins.find(path);
    return origin !== undefined && !origin.json;
  };
  checkMeaning(new Context(content, game, report, isExcused, isImported));
}

/** The content with its scenarios in the order of their paths, but for the one that a data file names as the `start`. */
function withScenariosInOrder({ content: all, origins }: Draft, problems: Problem[]): Content {
  const { start, ...content }: Content & { start?: string } = all;
  const scenarios = Object.entries(content.scenarios ?? {});
  const names = scenarios.map(([name]) => name);
  const pathOf = (name: string): string => withoutExtension(origins.get(['scenarios', name])?.file ?? '');
  const place = start !== undefined && !names.includes(start) && origins.get(['start'])?.locate(['start']);
  if (place) problems.push(problemAt(place, `there is no scenario ${quote(start)}${mendFor(start, names)}`));
  scenarios.sort(([a], [b]) => Number(b === start) - Number(a === start) || naturalOrder(pathOf(a), pathOf(b)));
  return { ...content, scenarios: Object.fromEntries(scenarios) };
}

/** The problems in the content of a game that has no files. */
export function checkInline(game: Knowledge): Problem[] {
  const problems: Problem[] = [];
  check(new Draft('', problems), siftInline(game, problems), game, problems, () => false);
  return inOrder(problems);
}

/**
 * Reads, checks and compiles the files in a game's folders. Bad files give problems, never an exception.
 * Without a `game`, whatever depends on code goes unchecked.
 */
export function loadContent(folders: ContentFolders, game?: Knowledge, proposal?: Proposal): LoadedContent {
  const problems: Problem[] = [];
  const own = new OwnFiles(folders, problems, proposal);
  const { draft, assets, dataFiles } = own;
  const inline = game ? siftInline(game, problems) : {};
  const known = withInline(draft.content, inline);
  const imported = importForeign(own, problems.some(isError) ? withoutGaps(known) : known, game);
  const declared = [...own.sheets, ...own.fonts, ...own.terrains];
  draft.add(imported.content, (entry) => {
    const locate = (path: JsonPath): Place => imported.locate(path) ?? startOf(folders.data);
    const json = declared.find(({ name, path }) => path[0] === entry[0] && name === entry[1])?.json;
    if (json) return { file: json.file, locate: locateIn(json) };
    return {
      get file() {
        return locate(entry).file;
      },
      locate,
    };
  });
  const failed = imported.problems.filter(isError).map(({ file }) => stemOf(file));
  const unimported = new Set([...failed, ...declared.map(({ name }) => name)]);
  check(draft, inline, game, problems, (name) => unimported.has(name) || own.mayDefine(name));
  const content = withScenariosInOrder(draft, problems);
  return {
    content,
    problems: inOrder([...problems, ...imported.problems]),
    files: [...new Set([...own.files, ...imported.files])],
    assets,
    origins: draft.origins,
    dataFiles,
    fit: imported.fit,
  };
}
