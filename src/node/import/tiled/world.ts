import path from 'node:path';
import vm from 'node:vm';
import { readJson } from '../../files/json.js';
import { quote } from '../../files/problem.js';
import { extensionOf, namesIn, stemOf } from '../../files/read.js';
import type { Draft, Locator } from '../draft.js';
import { Entry } from '../entry.js';
import { ofKind } from '../kinds.js';
import type { ForeignFile } from '../request.js';

/** Where a `.world` puts a map's point 0, 0. */
interface PlacedMap {
  readonly file: string;
  readonly x: number;
  readonly y: number;
  readonly world: string;
  readonly entry: Entry;
}

/** A regular expression can take without end. */
const MATCHING_MS = 2000;

function matchesOf(pattern: Entry, names: readonly string[]): (RegExpExecArray | null)[] {
  const source = pattern.text('regexp');
  try {
    return vm.runInNewContext(
      'names.map((name) => RegExp(source).exec(name))',
      { names, source },
      { timeout: MATCHING_MS },
    );
  } catch {
    throw pattern.error('regexp', `${quote(source)} is no regular expression, or too slow a one; correct it`);
  }
}

/** The maps beside a world whose names hold their places. */
function matchedMaps(draft: Draft, pattern: Entry): Omit<PlacedMap, 'world'>[] {
  const folder = path.dirname(pattern.file);
  const names = namesIn(folder).filter((name) => ['.tmx', '.tmj', '.json'].includes(extensionOf(name)));
  const maps = matchesOf(pattern, names).flatMap((match, i) => {
    if (!match) return [];
    const [x, y] = ['X', 'Y'].map(
      (axis, n) => Number(match[n + 1]) * pattern.number(`multiplier${axis}`, 1) + pattern.number(`offset${axis}`, 0),
    );
    if (Number.isFinite(x + y)) return { file: path.join(folder, names[i]), x, y, entry: pattern };
    throw pattern.error('regexp', `this must find two numbers in ${quote(names[i])}; put (-?\\d+) where x and y stand`);
  });
  if (maps.length === 0) draft.warn(pattern, 'regexp', 'no map beside this file has such a name; correct the pattern');
  return maps;
}

/** The maps that a `.world` lists, and those that its patterns match. */
function readWorld(draft: Draft, file: string): PlacedMap[] {
  const root = new Entry(readJson(file));
  const listed = root.list('maps').map((entry) => ({
    file: draft.reference(entry, 'fileName'),
    x: entry.number('x', 0),
    y: entry.number('y', 0),
    entry,
  }));
  const maps = [...listed, ...root.list('patterns').flatMap((pattern) => matchedMaps(draft, pattern))];
  if (!root.has('patterns') && maps.length === 0) draft.warnOf(file, 'this world has no "maps"; add some in Tiled');
  return maps.map((map) => ({ ...map, world: stemOf(file) }));
}

/** Makes a room of a map that has been imported. */
function placeMap(draft: Draft, { file, x, y, world, entry }: PlacedMap): void {
  const scenario = draft.scenarios.get(stemOf(file));
  if (scenario?.room)
    draft.warn(entry, undefined, `${quote(stemOf(file))} already has a place, and keeps it; remove one`);
  else if (scenario) {
    scenario.room = { x, y, world };
    draft.setOrigin(['scenarios', stemOf(file), 'room'], () => entry.place());
  }
}

/** Imports the maps among some files. With rooms, it adds those that their worlds name, and gives each its place. */
export function importMaps(
  draft: Draft,
  files: readonly ForeignFile[],
  hasRooms: boolean,
  importMap: (found: ForeignFile, wantedAt?: Locator) => void,
): void {
  const maps = ofKind(files, 'tiled');
  const known = new Set(maps.map(({ file }) => file));
  draft.each(maps, importMap);
  draft.each(ofKind(files, 'world'), ({ file }) => {
    if (!hasRooms) draft.warnOf(file, 'its maps lie side by side only in a game that has the system "rooms"; add that');
    draft.each(hasRooms ? readWorld(draft, file) : [], (map) => {
      const isNew = !known.has(map.file);
      known.add(map.file);
      if (isNew) importMap(map, () => map.entry.place('fileName'));
      placeMap(draft, map);
    });
  });
}
