import fs from 'node:fs';
import { readJson } from '../../files/json.js';
import { showPath, startOf } from '../../files/problem.js';
import { stemOf } from '../../files/read.js';
import type { Draft } from '../draft.js';
import { Entry } from '../entry.js';
import { isAseprite } from '../kinds.js';
import type { ForeignFile } from '../request.js';
import { readExported } from './exported.js';
import { readNative } from './native.js';
import { spriteOf } from './sprite.js';

/** A checkout or a copy writes a file and its export at about the same time, in any order. */
const STALE_AFTER_MS = 5000;

/** Adds a file or an exported sheet that nothing names, as a sprite of its own name. */
export function addLoose(draft: Draft, { file, json }: ForeignFile): void {
  const drawing = isAseprite(file) ? readNative(draft, file) : readExported(draft, new Entry(json ?? readJson(file)));
  draft.addSprite(stemOf(file), { ...spriteOf(draft, stemOf(file), drawing), at: () => startOf(file) });
}

const savedAt = (file: string): number => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Whether one of the `exports` has a file's name, and so stands for it. Warns if that hides a later change. */
export function hasExport(draft: Draft, file: string, exports: readonly ForeignFile[]): boolean {
  const copies = exports.map((other) => other.file).filter((other) => stemOf(other) === stemOf(file));
  if (copies.length > 0 && copies.every((copy) => savedAt(copy) + STALE_AFTER_MS < savedAt(file))) {
    const names = copies.map((copy) => showPath(copy)).join(' and ');
    draft.warnOnce(
      file,
      () => startOf(file),
      `the game shows its older export, ${names}; export again, or delete that`,
    );
  }
  return copies.length > 0;
}
