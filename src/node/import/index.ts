import { attempt, formatProblem, quote, startOf } from '../files/problem.js';
import { stemOf } from '../files/read.js';
import { importSheet } from './art/sheet.js';
import { addLoose, hasExport } from './aseprite/loose.js';
import { Draft } from './draft.js';
import { importFont } from './font/declared.js';
import { type ForeignKind, foreignKind, isNamedPalette } from './kinds.js';
import { withoutByProducts } from './ldtk/by-products.js';
import { importLdtk } from './ldtk/project.js';
import { Vocabulary } from './levels/vocabulary.js';
import { applyPalette } from './palette/apply.js';
import { fromHex, toHex } from './palette/colours.js';
import { readAsepritePalette, readPalette } from './palette/file.js';
import type { ForeignFile, Imported, ImportRequest } from './request.js';
import { tiledImporter } from './tiled/map.js';
import { projectFinder } from './tiled/project.js';
import { PropertyReader } from './tiled/properties.js';
import { importTerrain } from './tiled/terrain.js';
import { tilesetReader } from './tiled/tileset.js';

export { foreignKind } from './kinds.js';
export { describeFit } from './palette/report.js';
export type * from './request.js';

/** Compiles the files of other tools into content. A bad file becomes a problem, and the others are still read. */
export function importFiles(request: ImportRequest): Imported {
  const { content = {} } = request;
  const draft = new Draft(request.settings);
  const game = request.components && new Vocabulary(request);
  const files = withoutByProducts(request.files).sort((a, b) => (a.file < b.file ? -1 : 1));
  const ofKind = (kind: ForeignKind): ForeignFile[] =>
    files.filter(({ file, json }) => foreignKind(file, json?.value) === kind);
  const unused = (kind: ForeignKind): ForeignFile[] => ofKind(kind).filter(({ file }) => !draft.referenced.has(file));
  const each = <Item>(items: readonly Item[], read: (item: Item) => void): void => {
    for (const item of items) attempt(draft.problems, () => read(item));
  };
  const warnOf = (file: string, message: string): void => draft.warnOnce(file, () => startOf(file), message);
  const hasErrors = (): boolean => draft.problems.some((problem) => problem.severity === 'error');

  const swatches = ofKind('aseprite').find(({ file }) => isNamedPalette(file));
  const paletteFile = attempt(draft.problems, () => {
    if (ofKind('palette').length > 0) return readPalette(draft, ofKind('palette'), !!content.palette);
    return swatches && !content.palette ? readAsepritePalette(draft, swatches.file) : undefined;
  });
  each(request.fonts ?? [], (font) => importFont(draft, font));
  each(request.sheets ?? [], (sheet) => importSheet(draft, sheet));
  const properties = new PropertyReader(draft, projectFinder(draft, files, request.root));
  const readTileset = tilesetReader(draft, properties);
  each(request.terrains ?? [], (terrain) => importTerrain(draft, readTileset, terrain));
  each(ofKind('tiled'), tiledImporter(draft, game, properties, readTileset));
  each(ofKind('ldtk'), (found) => importLdtk(draft, game, found, request.pickLevel));
  each(unused('exported'), (found) => addLoose(draft, found));
  // After an error, a file may only seem unused because what names it was not read to its end.
  const isSound = !hasErrors();
  each(unused('png'), ({ file }) => {
    const frames = [draft.picture(file)];
    if (isSound || !draft.sprites.has(stemOf(file))) draft.addSprite(stemOf(file), { frames, at: () => startOf(file) });
  });
  // Before these files were read, people kept them beside what they made of them. So they give way to it.
  const exports = [...ofKind('png'), ...ofKind('exported')];
  const declared = new Set([...Object.keys(content.sprites ?? {}), ...(request.sheets ?? []).map(({ name }) => name)]);
  each(unused('aseprite'), (found) => {
    const { file } = found;
    if (isNamedPalette(file) || hasExport(draft, file, exports)) return;
    if (!declared.has(stemOf(file)) && !draft.sprites.has(stemOf(file))) addLoose(draft, found);
    else warnOf(file, `there is another sprite ${quote(stemOf(file))}, so this is not loaded; rename one of the two`);
  });
  for (const { file } of isSound ? unused('part') : []) {
    if (!/\.tiled-\w+$/i.test(file)) warnOf(file, 'no map or project uses this file, so it is not loaded');
  }
  for (const { file } of unused('font'))
    warnOf(file, 'no data file names this font, so it is not loaded; add it to "fonts", with its "file"');
  const stems = new Set([...exports, ...ofKind('aseprite')].map(({ file }) => stemOf(file)));
  for (const { file } of ofKind('unexported')) {
    if (!stems.has(stemOf(file))) warnOf(file, 'this kind of picture is not read; export it as a PNG');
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
      ...(draft.fonts.size > 0 && { fonts: Object.fromEntries(draft.fonts) }),
      tiles: Object.fromEntries(draft.tiles),
      scenarios: Object.fromEntries(draft.scenarios),
    },
    problems: [...new Map(draft.problems.map((problem) => [formatProblem(problem), problem])).values()],
    files: [...new Set([...files.map(({ file }) => file), ...draft.referenced])],
    fit,
    locate: (contentPath) => draft.locate(contentPath),
  };
}
