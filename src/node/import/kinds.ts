import { extensionOf, stemOf } from '../files/read.js';

/** What a file of another tool is. A `part` is read only through the map or project that names it. */
export type ForeignKind = 'png' | 'palette' | 'aseprite' | 'tiled' | 'ldtk' | 'part' | 'unexported';

const kindsByExtension: Readonly<Record<string, ForeignKind>> = {
  '.png': 'png',
  '.gpl': 'palette',
  '.hex': 'palette',
  '.tmx': 'tiled',
  '.tmj': 'tiled',
  '.ldtk': 'ldtk',
  '.tsx': 'part',
  '.tsj': 'part',
  '.tx': 'part',
  '.tj': 'part',
  '.ldtkl': 'part',
  '.tiled-project': 'part',
  '.tiled-session': 'part',
  '.ase': 'unexported',
  '.aseprite': 'unexported',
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
  return has('frames') && !has('version') ? 'aseprite' : undefined;
}

/** Tells which tool a file is from, or gives `undefined`. For a `.json` file, pass its parsed value. */
export function foreignKind(file: string, json?: unknown): ForeignKind | undefined {
  const extension = extensionOf(file);
  if (extension === '.json') return kindOfJson(json);
  if (extension === '.png' && /(^|\.)palette$/i.test(stemOf(file))) return 'palette';
  return kindsByExtension[extension];
}
