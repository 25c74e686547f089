import fs from 'node:fs';
import { readJson } from '../files/json.js';
import { quote, showPath, startOf } from '../files/problem.js';
import { stemOf } from '../files/read.js';
import { readExported } from './aseprite/exported.js';
import { readNative } from './aseprite/native.js';
import { spriteOf } from './aseprite/sprite.js';
import type { Draft } from './draft.js';
import { Entry } from './entry.js';
import { type ForeignKind, isAseprite, isNamedPalette, ofKind } from './kinds.js';
import type { ForeignFile, ImportRequest } from './request.js';

/** A checkout or a copy writes a file and its export at about the same time, in any order. */
const STALE_AFTER_MS = 5000;

/** Adds a file or an exported sheet that nothing names, as a sprite of its own name. */
function addDrawing(draft: Draft, { file, json }: ForeignFile): void {
  const drawing = isAseprite(file) ? readNative(draft, file) : readExported(draft, new Entry(json ?? readJson(file)));
  draft.addSprite(stemOf(file), { ...spriteOf(draft, stemOf(file), drawing), at: () => startOf(file) });
}

const savedAt = (file: string): number => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Whether one of the `exports` has a file's name, and so stands for it. Warns if that hides a later change. */
function hasExport(draft: Draft, file: string, exports: readonly ForeignFile[]): boolean {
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

/** Makes sprites of the pictures that nothing has named, and warns of the other files that nothing has. */
export function importLoose(
  draft: Draft,
  files: readonly ForeignFile[],
  { content = {}, sheets = [] }: ImportRequest,
): void {
  const unused = (kind: ForeignKind): ForeignFile[] =>
    ofKind(files, kind).filter(({ file }) => !draft.referenced.has(file));
  draft.each(unused('exported'), (found) => addDrawing(draft, found));
  // After an error, a file may only seem unused because what names it was not read to its end.
  const isSound = draft.problems.every(({ severity }) => severity !== 'error');
  draft.each(unused('png'), ({ file }) => {
    const frames = [draft.picture(file)];
    if (isSound || !draft.sprites.has(stemOf(file))) draft.addSprite(stemOf(file), { frames, at: () => startOf(file) });
  });
  // People keep these files beside what they made of them, which is then what the game means.
  const exports = [...ofKind(files, 'png'), ...ofKind(files, 'exported')];
  const declared = new Set([...Object.keys(content.sprites ?? {}), ...sheets.map(({ name }) => name)]);
  draft.each(unused('aseprite'), (found) => {
    const { file } = found;
    if (isNamedPalette(file) || hasExport(draft, file, exports)) return;
    if (!declared.has(stemOf(file)) && !draft.sprites.has(stemOf(file))) addDrawing(draft, found);
    else
      draft.warnOf(
        file,
        `there is another sprite ${quote(stemOf(file))}, so this is not loaded; rename one of the two`,
      );
  });
  for (const { file } of isSound ? unused('part') : []) {
    if (!/\.tiled-\w+$/i.test(file))
      draft.warnOf(file, 'no map, project or "terrain" uses this file, so it is not loaded');
  }
  for (const { file } of unused('font'))
    draft.warnOf(file, 'no data file names this font, so it is not loaded; add it to "fonts", with its "file"');
  const stems = new Set([...exports, ...ofKind(files, 'aseprite')].map(({ file }) => stemOf(file)));
  for (const { file } of ofKind(files, 'unexported')) {
    if (!stems.has(stemOf(file))) draft.warnOf(file, 'this kind of picture is not read; export it as a PNG');
  }
}
