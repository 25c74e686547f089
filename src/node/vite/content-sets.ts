import fs from 'node:fs';
import path from 'node:path';
import type { ResolvedConfig } from 'vite';
import { CONTENT_MODULE, foldersOf, projectOf } from '../content/folders.js';
import { Evaluator } from '../game/evaluator.js';
import { ContentSet } from './content-set.js';

const hasDefaultExport = (code: string): boolean => /^export\s+(default\b|\{[^}]*\bas default\b)/m.test(code);

/** Whether a module's default export seems to be a game. */
export const exportsGame = (code: string): boolean => /\bdefineGame\s*\(/.test(code) && hasDefaultExport(code);

const isFile = (file: string): boolean =>
  path.isAbsolute(file) && !file.includes('\0') && !!fs.statSync(file, { throwIfNoEntry: false })?.isFile();

/** The content modules that a project imports. */
export class ContentSets {
  /** By module id. */
  readonly all = new Map<string, ContentSet>();
  private readonly evaluator: Evaluator;
  private readonly root: string;

  constructor({ root, resolve }: ResolvedConfig) {
    this.root = projectOf(path.join(root, 'index.html'));
    this.evaluator = new Evaluator({ root: this.root, alias: resolve.alias, sharesFramework: false });
  }

  /** The set that a module means by a specifier. Its game is that module, or else one at a usual place. */
  resolve(specifier: string, importer = ''): ContentSet {
    const from = importer.split('?')[0];
    const root = isFile(from) ? projectOf(from) : this.root;
    const id = `\0${specifier}${root === this.root ? '' : `@${Buffer.from(root).toString('base64url')}`}`;
    const set = this.all.get(id) ?? new ContentSet(id, foldersOf(root, specifier), this.evaluator);
    this.all.set(id, set);
    if (set.gameFile && isFile(set.gameFile)) return set;
    const name = specifier.slice(CONTENT_MODULE.length + 1);
    const usual = name ? path.join(root, 'games', name) : path.join(root, 'src');
    const candidates = [from, ...[usual, path.dirname(from)].map((folder) => path.join(folder, 'game.ts'))];
    // Checking content runs the module, so it must not be just any importer, such as a test or the page's script.
    set.gameFile = candidates.filter(isFile).find((file) => {
      const seemsGame = path.parse(file).name === 'game' ? hasDefaultExport : exportsGame;
      return seemsGame(fs.readFileSync(file, 'utf8'));
    });
    if (set.gameFile) set.codeChanged();
    return set;
  }

  /** Marks what a changed, new or removed file makes stale, and gives those sets. */
  async changed(file: string): Promise<ContentSet[]> {
    const isCode = await this.evaluator.forget(file);
    const mayMendCode = /\.[cm]?[jt]sx?$/.test(file);
    return [...this.all.values()].filter((set) => {
      if (isCode || (set.codeProblem && mayMendCode)) set.codeChanged();
      else if (set.reads(file)) set.contentChanged();
      else return false;
      return true;
    });
  }

  close(): Promise<void> {
    return this.evaluator.close();
  }
}
