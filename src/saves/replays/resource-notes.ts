import { Hasher } from '../../core/hasher.js';
import { isPlain, isRecord, own } from '../../core/json.js';
import type { SaveData, SaveNote } from '../../world/state/save-data.js';
import { demand, demandList, MAX_NESTING } from '../stored-json.js';

// JSON cannot say that play removed a key, or that two places hold one object. A save's notes do.

type Path = readonly string[];
type Tree = Record<string, unknown>;

const kindOf = (value: unknown): string =>
  Array.isArray(value)
    ? 'a list'
    : ({ number: 'a number', string: 'text', boolean: 'true or false' }[typeof value as string] ?? 'an object');

/** Whether a value is of another kind than its key started with. Any key may hold nothing, or start with nothing. */
const isRetyped = (value: unknown, start: unknown): boolean =>
  (value ?? null) !== null && (start ?? null) !== null && kindOf(value) !== kindOf(start);

/** Copies resources, which are given with their starting values by name, as a tree. Adds what that loses to `notes`. */
export function flattenResources(values: Tree, starts: Tree, notes: SaveNote[]): SaveData['resources'] {
  const places = new Map<object, Path>();

  function copy(value: unknown, start: unknown, parent: Path, key: string): unknown {
    if (value === undefined) notes.push(['undefined', [...parent, key]]);
    else if (isRetyped(value, start)) notes.push(['retyped', [...parent, key]]);
    // What cannot be stored is left for the writing to refuse: a game that only records or rewinds goes on.
    if (!isPlain(value) || parent.length > MAX_NESTING) return value ?? null;
    const path = [...parent, key];
    const first = places.get(value);
    if (first?.every((step, depth) => step === path[depth])) return value;
    if (first) notes.push(['same', path, first]);
    else places.set(value, path);
    const tree = value as Tree;
    const declared = isRecord(start) && isRecord(value) ? start : {};
    const keys = Array.isArray(value) ? Array.from(value.keys(), String) : Object.keys(value);
    // A save's `deleted` has the lost keys of the top level.
    const lost = [...keys, ...(path.length > 2 ? Object.keys(declared) : [])].filter(
      (name) => !Object.hasOwn(tree, name),
    );
    for (const name of lost) notes.push(['removed', [...path, name]]);
    const item = (name: string): unknown =>
      Object.hasOwn(tree, name) ? copy(tree[name], own(declared, name), path, name) : null;
    return Array.isArray(value) ? keys.map(item) : Object.fromEntries(keys.map((name) => [name, item(name)]));
  }

  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, copy(value, starts[name], ['resources'], name) as Tree]),
  );
}

/** Tells whether a save has a note of a kind for a place. */
export function notesOf({ notes = [] }: SaveData): (kind: SaveNote[0], path: Path) => boolean {
  const noted = new Set(
    demandList(notes, 'notes').map((note) => {
      const [kind, path, other = path] = demandList(note, 'a note') as SaveNote;
      demand(
        [path, other].every((steps) => Array.isArray(steps) && steps.length > 1),
        'a note',
        'a kind and a place',
        note,
      );
      return JSON.stringify([kind, path]);
    }),
  );
  return (kind, path) => noted.has(JSON.stringify([kind, path]));
}

/**
 * A saved resource with the keys that it has gained since. Throws where a value is of another kind than its key starts
 * with, unless play made it so. Format 1 has no notes, so only its top level is filled in, and only a number in
 * quotes is refused.
 */
export function completeResource(
  save: SaveData,
  name: string,
  start: object,
  isNoted: ReturnType<typeof notesOf>,
): Tree {
  const deleted = demandList(own(save.deleted, name) ?? [], `deleted.${name}`);

  function complete(value: unknown, first: unknown, path: Path): unknown {
    const isWrong =
      save.version > 1
        ? isRetyped(value, first) && !isNoted('retyped', path)
        : typeof first === 'number' && /^"-?[\d.]+"$/.test(JSON.stringify(value));
    if (isWrong) {
      throw new Error(
        `${path.slice(1).join('.')} must be ${kindOf(first)}, not ${JSON.stringify(value).slice(0, 40)}; mend it, or convert it in the game's saves.migrate`,
      );
    }
    if (!isRecord(value) || !isRecord(first)) return value;
    const isTop = path.length === 2;
    const isGained = (key: string): boolean =>
      !Object.hasOwn(value, key) &&
      (isTop ? !deleted.includes(key) : save.version > 1 && !isNoted('removed', [...path, key]));
    return Object.fromEntries([
      ...Object.entries(value).map(([key, item]) => [key, complete(item, own(first, key), [...path, key])]),
      ...Object.entries(first).filter(([key]) => isGained(key)),
    ]);
  }

  return complete(save.resources[name], start, ['resources', name]) as Tree;
}

/** Gives loaded resources their gaps and shared objects back. A note whose place `migrate` has changed is passed over. */
export function applyNotes(resources: Tree, { notes = [] }: SaveData): void {
  const at = (path: Path): unknown =>
    path.reduce((tree: unknown, key) => (isPlain(tree) ? own(tree as Tree, key) : undefined), { resources });
  const hashOf = (value: unknown): string => new Hasher().add(value).hex();
  // Two places are compared only once both have their gaps.
  for (const [kind, path, other = path] of notes.toSorted(([a], [b]) => +(a === 'same') - +(b === 'same'))) {
    const parent = at(path.slice(0, -1)) as Tree;
    const key = path[path.length - 1];
    const value = at(path);
    if (kind === 'undefined' && value === null) parent[key] = undefined;
    else if (kind === 'removed' && value === null && Array.isArray(parent)) delete parent[+key];
    else if (kind === 'same' && isPlain(value) && hashOf(value) === hashOf(at(other))) parent[key] = at(other);
  }
}
