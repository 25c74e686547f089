import { extensionOf, stemOf } from '../files/read.js';
import type { ForeignFile } from './request.js';

/** What a file of another tool is. `exported` is a sheet's JSON from Aseprite. A `part` is read only through the map or project that names it. */
export type ForeignKind =
  'png' | 'palette' | 'aseprite' | 'exported' | 'tiled' | 'world' | 'ldtk' | 'font' | 'part' | 'unexported';

const kindsByExtension: Readonly<Record<string, ForeignKind>> = {
  '.png': 'png',
  '.gpl': 'palette',
  '.hex': 'palette',
  '.fnt': 'font',
  '.bdf': 'font',
  '.tmx': 'tiled',
  '.tmj': 'tiled',
  '.world': 'world',
  '.ldtk': 'ldtk',
  '.tsx': 'part',
  '.tsj': 'part',
  '.tx': 'part',
  '.tj': 'part',
  '.ldtkl': 'part',
  '.tiled-project': 'part',
  '.tiled-session': 'part',
  '.ase': 'aseprite',
  '.aseprite': 'aseprite',
  '.jpg': 'unexported',
  '.jpeg': 'unexported',
  '.gif': 'unexported',
  '.bmp': 'unexported',
  '.webp': 'unexported',
};

function kindOfJson(value: unknown): ForeignKind | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const has = (...keys: string[]): boolean => keys.every((key) => key in value);
  const { type } = value as { type?: unknown };
  if (type === 'map' || has('layers', 'tilewidth')) return 'tiled';
  if (type === 'tileset' || type === 'template' || has('tilewidth', 'tileheight') || has('layerInstances'))
    return 'part';
  if (has('jsonVersion', 'defs')) return 'ldtk';
  return has('frames') && !has('version') ? 'exported' : undefined;
}

/** Those of some files that are of a kind. */
export const ofKind = (files: readonly ForeignFile[], kind: ForeignKind): ForeignFile[] =>
  files.filter(({ file, json }) => foreignKind(file, json?.value) === kind);

/** Whether a file is in Aseprite's own format. */
export const isAseprite = (file: string): boolean => kindsByExtension[extensionOf(file)] === 'aseprite';

/** Whether a picture's name says that its colours are the game's. */
export const isNamedPalette = (file: string): boolean => /(^|\.)palette$/i.test(stemOf(file));

/** Tells which tool a file is from, or gives `undefined`. For a `.json` file, pass its parsed value. */
export function foreignKind(file: string, json?: unknown): ForeignKind | undefined {
  const extension = extensionOf(file);
  if (extension === '.json') return kindOfJson(json);
  if (extension === '.png' && isNamedPalette(file)) return 'palette';
  return kindsByExtension[extension];
}
