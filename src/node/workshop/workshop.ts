import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { formatFile } from '../../devtools/json/format.js';
import { parse, rewrite } from '../../devtools/json/rewrite.js';
import type { SaveResult, Write } from '../../devtools/link-protocol.js';
import { type ContentFolders, isInside } from '../content/folders.js';
import type { Knowledge } from '../content/knowledge.js';
import { isError, type LoadedContent, loadContent } from '../content/load.js';
import type { Proposal } from '../content/own-files.js';
import { FORMAT_VERSION } from '../content/shape/values.js';
import { formatProblem, type Problem, quote, showPath } from '../files/problem.js';
import { stemOf } from '../files/read.js';
import { assertOwn, contentFile, currentText, writeAll } from './project-files.js';
import { sourcesOf } from './sources.js';

const text = v.nullable(v.string());
const writesShape = v.pipe(
  v.array(v.object({ file: v.string(), was: text, text, to: v.optional(v.string()) })),
  v.maxLength(10_000),
);

const scenariosOf = ({ content }: LoadedContent): string[] => Object.keys(content.scenarios ?? {});

/** What the files would hold after some writes. */
const proposalOf = (writes: readonly Write[]): Proposal =>
  new Map(writes.flatMap(({ file, to = file, text }) => [[file, null] as const, [to, text] as const]));

/**
 * Saves one game's content files for the dev tools. A save runs from its checks to its writes without yielding,
 * so two pages cannot interleave.
 */
export class Workshop {
  constructor(
    private readonly folders: ContentFolders,
    private readonly game: Knowledge,
  ) {}

  /** Checks some writes, which may be anything at all, as one set, and makes all or none. Throws for a person to read. */
  save(message: unknown): SaveResult {
    const parsed = v.safeParse(writesShape, message);
    if (!parsed.success) throw new Error('The dev server does not understand the request; reload the page');
    const { folders } = this;
    const asked = parsed.output.map(({ file, to, was, text }) => ({
      file: contentFile(folders, file),
      to: to === undefined ? undefined : contentFile(folders, to),
      was,
      text: text?.replace(/^\uFEFF/, '') ?? null,
    }));
    const before = this.load();
    if (asked.some(({ file, was }) => currentText(file) !== was)) {
      return { written: null, sources: sourcesOf(folders, this.game, before) };
    }
    const writes = this.keepingStart(asked, before);
    this.approve(writes, before);
    writeAll(writes, folders.root);
    const written = writes.map(({ file, to = file }) => showPath(to, folders.root));
    return { written, sources: sourcesOf(folders, this.game) };
  }

  private load(writes: readonly Write[] = []): LoadedContent {
    return loadContent(this.folders, this.game, proposalOf(writes));
  }

  /** A game that names no start begins in its first scenario. If another would take its place, a data file names it. */
  private keepingStart(writes: readonly Write[], before: LoadedContent): readonly Write[] {
    const { data, scenarios } = this.folders;
    const isMoving = writes.some(({ file, was, text, to }) => isInside(scenarios, file) && (!was || !text || to));
    if (!isMoving || this.game.start !== undefined) return writes;
    const [first] = scenariosOf(before);
    const moved = writes.find(({ file }) => file === before.origins.get(['scenarios', first])?.file);
    const start = moved?.text === null ? undefined : moved?.to ? stemOf(moved.to) : first;
    const named = before.dataFiles.find(({ value }) => 'start' in (value as object));
    const isKept = named ? start === first : start === undefined || scenariosOf(this.load(writes))[0] === start;
    const file = named?.file ?? path.join(data, 'start.json');
    const was = currentText(file);
    const old = writes.find((write) => write.file === file)?.text ?? was;
    const naming = (): string =>
      old === null
        ? formatFile({ version: FORMAT_VERSION, start })
        : rewrite(old, { ...(parse(old) as object), start });
    const kept = isKept ? writes : [...writes.filter((write) => write.file !== file), { file, was, text: naming() }];
    // JavaScript lists a key that is a whole number before all others.
    const [usurper] = scenariosOf(this.load(kept));
    if (start === undefined || usurper === start) return kept;
    throw new Error(`Nothing was saved, since the game would start in ${quote(usurper)}; put a letter in that name`);
  }

  /** Throws unless the files may be written, are free of errors, and cause none elsewhere. */
  private approve(writes: readonly Write[], before: LoadedContent): void {
    const { root } = this.folders;
    for (const { file, to = file, was, text } of writes) {
      contentFile(this.folders, showPath(file, root));
      for (const each of [was, text]) if (each !== null) assertOwn(file, each);
      // Where file names ignore case, a change of case alone finds the file itself.
      const [from, onto] = [file, to].map((name) => fs.statSync(name, { bigint: true, throwIfNoEntry: false })?.ino);
      if (onto !== undefined && onto !== from) {
        throw new Error(`There is already a file ${quote(showPath(to, root))}; choose another name`);
      }
    }
    const keyOf = ({ file, message }: Problem): string => `${file}\n${message}`;
    const known = new Set(before.problems.map(keyOf));
    const proposal = proposalOf(writes);
    const errors = this.load(writes).problems.filter(isError);
    const fresh = errors.filter((error) => proposal.has(error.file) || !known.has(keyOf(error)));
    if (fresh.length === 0) return;
    const lines = fresh.slice(0, 10).map((error) => formatProblem(error, root));
    throw new Error(['Nothing was saved, since the content would have errors:', ...lines].join('\n'));
  }
}
