import path from 'node:path';
import { readJson } from '../../files/json.js';
import { extensionOf, isWithin, namesIn, resolveReference } from '../../files/read.js';
import type { Draft } from '../draft.js';
import { Entry } from '../entry.js';
import type { ForeignFile } from '../request.js';

/** A `.tiled-project`. */
export interface Project {
  /** Its own folder, and those that it lists. */
  readonly folders: readonly string[];
  /** Its custom classes, by name. */
  readonly classes: ReadonlyMap<string, Entry>;
}

const isProject = (file: string): boolean => extensionOf(file) === '.tiled-project';

function readProject(file: string): Project {
  const root = new Entry(readJson(file));
  const listed = root.array('folders').map((folder) => resolveReference(file, String(folder)));
  const classes = root.list('propertyTypes').filter((type) => type.get('type') === 'class');
  return {
    folders: [path.dirname(file), ...listed],
    classes: new Map(classes.map((type) => [type.text('name'), type])),
  };
}

/** Where people keep a project outside the content: in the `root` of the game, or in a folder of that. */
function projectsAround(root: string): string[] {
  const inside = (folder: string): string[] =>
    namesIn(folder)
      .filter((name) => !name.startsWith('.') && name !== 'node_modules')
      .map((name) => path.join(folder, name));
  return inside(root)
    .flatMap((entry) => [entry, ...inside(entry)])
    .filter(isProject);
}

/**
 * Gives a function from a map or a tileset to its project: the one with the nearest folder around it, or else the
 * first among the game's `files`. A damaged project only gets a warning, since maps can do without.
 */
export function projectFinder(
  draft: Draft,
  files: readonly ForeignFile[],
  root?: string,
): (file: string) => Project | undefined {
  const among = files.map(({ file }) => file).filter(isProject);
  const known = new Map<string, Project | undefined>();
  let all: Map<string, Project | undefined> | undefined;
  const open = (file: string): [string, Project | undefined] => {
    draft.referenced.add(file);
    return [file, draft.leniently(() => readProject(file))];
  };
  const find = (file: string): Project | undefined => {
    all ??= new Map([...new Set([...among, ...(root ? projectsAround(root) : [])])].map(open));
    const around = [...all.values()].flatMap((project) =>
      (project?.folders ?? []).filter((folder) => isWithin(folder, file)).map(({ length }) => ({ project, length })),
    );
    return around.sort((a, b) => b.length - a.length)[0]?.project ?? all.get(among[0]);
  };
  return (file) => {
    if (!known.has(file)) known.set(file, find(file));
    return known.get(file);
  };
}
