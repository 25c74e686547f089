import { attempt, formatProblem } from '../files/problem.js';
import { importSheet } from './art/sheet.js';
import { Draft } from './draft.js';
import { importFont } from './font/declared.js';
import { isNamedPalette, ofKind } from './kinds.js';
import { withoutByProducts } from './ldtk/by-products.js';
import { importLdtk } from './ldtk/project.js';
import { Vocabulary } from './levels/vocabulary.js';
import { importLoose } from './loose.js';
import { applyPalette } from './palette/apply.js';
import { fromHex, toHex } from './palette/colours.js';
import { readAsepritePalette, readPalette } from './palette/file.js';
import type { Imported, ImportRequest } from './request.js';
import { tiledImporter } from './tiled/map.js';
import { projectFinder } from './tiled/project.js';
import { PropertyReader } from './tiled/properties.js';
import { importTerrain } from './tiled/terrain.js';
import { tilesetReader } from './tiled/tileset.js';
import { importMaps } from './tiled/world.js';

export { foreignKind } from './kinds.js';
export { describeFit } from './palette/report.js';
export type * from './request.js';

/** Compiles the files of other tools into content. A bad file becomes a problem, and the others are still read. */
export function importFiles(request: ImportRequest): Imported {
  const { content = {} } = request;
  const draft = new Draft(request.settings);
  const game = request.components && new Vocabulary(request);
  const files = withoutByProducts(request.files).sort((a, b) => (a.file < b.file ? -1 : 1));

  const swatches = ofKind(files, 'aseprite').find(({ file }) => isNamedPalette(file));
  const paletteFile = attempt(draft.problems, () => {
    if (ofKind(files, 'palette').length > 0) return readPalette(draft, ofKind(files, 'palette'), !!content.palette);
    return swatches && !content.palette ? readAsepritePalette(draft, swatches.file) : undefined;
  });
  draft.each(request.fonts ?? [], (font) => importFont(draft, font));
  draft.each(request.sheets ?? [], (sheet) => importSheet(draft, sheet));
  const properties = new PropertyReader(draft, projectFinder(draft, files, request.root));
  const readTileset = tilesetReader(draft, properties);
  draft.each(request.terrains ?? [], (terrain) => importTerrain(draft, readTileset, terrain));
  importMaps(draft, files, !!request.hasRooms, tiledImporter(draft, game, properties, readTileset));
  draft.each(ofKind(files, 'ldtk'), (found) => importLdtk(draft, game, found, request.pickLevel));
  importLoose(draft, files, request);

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
