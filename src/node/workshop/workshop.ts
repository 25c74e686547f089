import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import type { FileText, Request, ScenarioSource, TunedValue, WriteResult } from '../../devtools/link-protocol.js';
import { type ContentFolders, isInside } from '../content/folders.js';
import type { Knowledge } from '../content/knowledge.js';
import { isError, type LoadedContent, loadContent } from '../content/load.js';
import type { Proposal } from '../content/own-files.js';
import { scalar } from '../content/shape/values.js';
import { formatProblem, type Problem, quote, showPath } from '../files/problem.js';
import { stemOf } from '../files/read.js';
import { assertOwn, contentFile, currentText, writeText } from './project-files.js';
import { Rewrites } from './rewrites.js';

const text = v.string();
const step = v.union([text, v.pipe(v.number(), v.integer(), v.minValue(0))]);
const tunedValue = v.object({ path: v.pipe(v.array(step), v.minLength(3), v.maxLength(16)), value: scalar });

const requestShape = v.variant('kind', [
  v.object({ kind: v.literal('tune'), values: v.pipe(v.array(tunedValue), v.maxLength(2000)) }),
  v.object({ kind: v.literal('list') }),
  v.object({ kind: v.literal('name'), name: text }),
  v.object({ kind: v.literal('read'), file: text }),
  v.object({ kind: v.literal('write'), file: text, text, revision: v.nullable(text) }),
  v.object({ kind: v.literal('rename'), from: text, to: text, revision: text }),
]);

/**
 * Reads and changes one game's content files for the dev tools. Each request runs from its checks to its
 * writes without yielding, so two pages cannot interleave.
 */
export class Workshop {
  constructor(
    private readonly folders: ContentFolders,
    private readonly game: Knowledge | undefined,
  ) {}

  /** Serves a request, which may be anything at all. Throws an error that a person can read. */
  answer(message: unknown): unknown {
    const parsed = v.safeParse(requestShape, message);
    if (!parsed.success) throw new Error('The dev server does not understand the request; reload the page');
    const request = parsed.output as Request;
    switch (request.kind) {
      case 'tune':
        return this.tune(request.values);
      case 'list':
        return this.list();
      case 'name':
        return this.fileFor(request.name);
      case 'read':
        return this.read(request.file);
      case 'write':
        return this.write(request.file, request.text.replace(/^\uFEFF/, ''), request.revision);
      case 'rename':
        return this.rename(request.from, request.to, request.revision);
    }
  }

  private load(proposal?: Proposal): LoadedContent {
    return loadContent(this.folders, this.game, proposal);
  }

  private show(file: string): string {
    return showPath(file, this.folders.root);
  }

  private list(): ScenarioSource[] {
    const { content, origins } = this.load();
    return Object.keys(content.scenarios ?? {}).flatMap((name) => {
      const origin = origins.get(['scenarios', name]);
      return origin ? { name, file: this.show(origin.file), editable: origin.json !== undefined } : [];
    });
  }

  private fileFor(name: string): string {
    if (/^$|^\.|[\\/]/.test(name)) {
      throw new Error(`${quote(name)} cannot name a file; choose a name without slashes or a leading dot`);
    }
    return this.show(contentFile(this.folders, `${this.show(this.folders.scenarios)}/${name}.json`));
  }

  private read(name: string): FileText {
    const current = currentText(contentFile(this.folders, name));
    if (!current) throw new Error(`There is no file ${quote(name)}`);
    return current;
  }

  private tune(values: readonly TunedValue[]): string[] {
    const rewrites = new Rewrites(this.folders, this.load());
    for (const value of values) rewrites.tune(value);
    this.approve(rewrites.texts);
    for (const [file, text] of rewrites.texts) writeText(file, text);
    return [...rewrites.texts.keys()].map((file) => this.show(file));
  }

  private write(name: string, text: string, revision: string | null): WriteResult {
    const file = contentFile(this.folders, name);
    const current = currentText(file);
    if ((current?.revision ?? null) !== revision) return { saved: false, current };
    if (current) assertOwn(file, current.text);
    this.approve(new Map([[file, text]]));
    writeText(file, text);
    return { saved: true, revision: this.read(name).revision };
  }

  private rename(fromName: string, toName: string, revision: string): WriteResult {
    const [from, to] = [fromName, toName].map((name) => contentFile(this.folders, name));
    const current = currentText(from);
    if (current?.revision !== revision) return { saved: false, current };
    if (from === to) return { saved: true, revision };
    // Where file names ignore case, a change of case alone finds the file itself.
    if (fs.existsSync(to) && fs.statSync(to, { bigint: true }).ino !== fs.statSync(from, { bigint: true }).ino) {
      throw new Error(`There is already a file ${quote(toName)}; choose another name`);
    }
    const rewrites = new Rewrites(this.folders, this.load());
    if (isInside(this.folders.scenarios, from)) rewrites.relink(this.game, stemOf(from), stemOf(to));
    const { texts } = rewrites;
    texts.set(to, texts.get(from) ?? current.text).delete(from);
    this.approve(new Map<string, string | null>(texts).set(from, null));
    fs.mkdirSync(path.dirname(to), { recursive: true });
    fs.renameSync(from, to);
    for (const [file, text] of texts) writeText(file, text);
    return { saved: true, revision: this.read(toName).revision };
  }

  /** Throws unless the proposed files may be written, are free of errors, and cause none elsewhere. */
  private approve(proposal: Proposal): void {
    for (const [file, text] of proposal) {
      if (text !== null) assertOwn(contentFile(this.folders, this.show(file)), text);
    }
    const keyOf = ({ file, message }: Problem): string => `${file}\n${message}`;
    const errors = this.load(proposal).problems.filter(isError);
    const known = new Set(errors.length > 0 ? this.load().problems.map(keyOf) : []);
    const fresh = errors.filter((error) => proposal.has(error.file) || !known.has(keyOf(error)));
    if (fresh.length === 0) return;
    const lines = fresh.slice(0, 10).map((error) => formatProblem(error, this.folders.root));
    throw new Error(['Nothing was saved, since the content would have errors:', ...lines].join('\n'));
  }
}
