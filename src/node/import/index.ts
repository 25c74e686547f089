import path from 'node:path';
import { readJson } from '../files/json.js';
import { attempt, FileError, formatProblem, showPath, startOf } from '../files/problem.js';
import { stemOf } from '../files/read.js';
import { importSheet } from './art/sheet.js';
import { importAseprite } from './aseprite/exported.js';
import { Draft } from './draft.js';
import { Entry } from './entry.js';
import { type ForeignKind, foreignKind } from './kinds.js';
import { importLdtk } from './ldtk/project.js';
import { Vocabulary } from './levels/vocabulary.js';
import { applyPalette } from './palette/apply.js';
import { fromHex, toHex } from './palette/colours.js';
import { readPaletteFile } from './palette/file.js';
import type { ForeignFile, Imported, ImportRequest } from './request.js';
import { tiledImporter } from './tiled/map.js';
import { importTerrain } from './tiled/terrain.js';
import { tilesetReader } from './tiled/tileset.js';

export { foreignKind } from './kinds.js';
export { describeFit } from './palette/report.js';
export type * from './request.js';

const withoutExtension = (file: string): string => path.join(path.dirname(file), stemOf(file));

/** Leaves out the backups and pictures that LDtk writes beside a project. */
function withoutByProducts(files: readonly ForeignFile[]): ForeignFile[] {
  const folders = files
    .filter(({ file, json }) => foreignKind(file, json?.value) === 'ldtk')
    .flatMap(({ file }) =>
      ['backups', 'png', 'simplified', 'tiled'].map((name) => path.join(withoutExtension(file), name, path.sep)),
    );
  return files.filter(
    ({ file }) => !folders.some((folder) => file.normalize('NFC').startsWith(folder.normalize('NFC'))),
  );
}

/** The colours of the one palette file, if there is one. */
function readPalette(draft: Draft, found: readonly ForeignFile[], isInContent: boolean): number[] | undefined {
  if (found.length === 0) return undefined;
  const rival = isInContent ? 'in its content' : found.length > 1 && `from ${showPath(found[0].file)}`;
  if (rival)
    throw new FileError(
      startOf(found[isInContent ? 0 : 1].file),
      `the game already has a palette, ${rival}; keep one of the two`,
    );
  return readPaletteFile(draft, found[0].file);
}

/** Compiles the files of other tools into content. A bad file becomes a problem, and the others are still read. */
export function importFiles(request: ImportRequest): Imported {
  const { content = {} } = request;
  const draft = new Draft();
  const game = request.components && new Vocabulary(request);
  const files = withoutByProducts(request.files).sort((a, b) => (a.file < b.file ? -1 : 1));
  const ofKind = (kind: ForeignKind): ForeignFile[] =>
    files.filter(({ file, json }) => foreignKind(file, json?.value) === kind);
  const unused = (kind: ForeignKind): ForeignFile[] => ofKind(kind).filter(({ file }) => !draft.referenced.has(file));
  const each = <Item>(items: readonly Item[], read: (item: Item) => void): void => {
    for (const item of items) attempt(draft.problems, () => read(item));
  };
  const hasErrors = (): boolean => draft.problems.some((problem) => problem.severity === 'error');

  const paletteFile = attempt(draft.problems, () => readPalette(draft, ofKind('palette'), !!content.palette));
  each(request.sheets ?? [], (sheet) => importSheet(draft, sheet));
  const readTileset = tilesetReader(draft);
  each(request.terrains ?? [], (terrain) => importTerrain(draft, readTileset, terrain));
  each(ofKind('tiled'), tiledImporter(draft, game, readTileset));
  each(ofKind('ldtk'), (found) => importLdtk(draft, game, found, request.pickLevel));
  each(unused('aseprite'), ({ file, json = readJson(file) }) => {
    draft.addSprite(stemOf(file), { ...importAseprite(draft, stemOf(file), new Entry(json)), at: () => startOf(file) });
  });
  // After an error, a file may only seem unused because what names it was not read to its end.
  const isSound = !hasErrors();
  each(unused('png'), ({ file }) => {
    const frames = [draft.picture(file)];
    if (isSound || !draft.sprites.has(stemOf(file))) draft.addSprite(stemOf(file), { frames, at: () => startOf(file) });
  });
  const warnOf = (file: string, message: string): void => draft.warnOnce(file, () => startOf(file), message);
  for (const { file } of isSound ? unused('part') : []) {
    if (!/\.tiled-\w+$/i.test(file)) warnOf(file, 'no map or project uses this file, so it is not loaded');
  }
  const stems = new Set([...ofKind('png'), ...ofKind('aseprite')].map(({ file }) => stemOf(file)));
  for (const { file } of ofKind('unexported')) {
    if (!stems.has(stemOf(file)))
      warnOf(file, 'this kind of picture is not read; export it as a PNG, with JSON data if it is from Aseprite');
  }

  const own = content.palette?.length
    ? content.palette.slice(0, 32).map((hex) => fromHex(hex) & 0xffffff)
    : paletteFile;
  const hasColours = draft.sprites.size + draft.backgrounds.size + draft.wishes.length > 0;
  const { palette = paletteFile, sprites = {}, fit } = hasColours ? applyPalette(draft, content, own) : {};
  return {
    content: {
      ...(palette && !content.palette && { palette: palette.map(toHex) }),
      sprites,
      tiles: Object.fromEntries(draft.tiles),
      scenarios: Object.fromEntries(draft.scenarios),
    },
    problems: [...new Map(draft.problems.map((problem) => [formatProblem(problem), problem])).values()],
    files: [...new Set([...files.map(({ file }) => file), ...draft.referenced])],
    fit,
    locate: (contentPath) => draft.locate(contentPath),
  };
}
