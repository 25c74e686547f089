/** Keys and indices, from the root of a JSON value. */
export type Path = readonly (string | number)[];

/** Values to put at paths. `undefined` removes a key. */
export type Patch = readonly (readonly [path: Path, value: unknown])[];

export type Tree = Readonly<Record<string | number, unknown>>;

const ABSENT = Symbol('absent');

export const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

/** The value at a path, if there is one. */
export function getIn(tree: unknown, path: Path): unknown {
  return path.reduce((node, key) => (isTree(node) && Object.hasOwn(node, key) ? node[key] : undefined), tree);
}

/** A copy with a value at a path, sharing all that is off the path; or the same tree, if the value is there already. */
export function setIn<T>(tree: T, [key, ...rest]: Path, value: unknown): T {
  if (key === undefined) return value as T;
  const old = getIn(tree, [key]);
  if (old === undefined && value === undefined) return tree;
  const child = setIn(old, rest, value);
  if (child === old) return tree;
  if (Array.isArray(tree)) return tree.with(Number(key), child) as T;
  const copy: Record<string, unknown> = { ...tree, [key]: child };
  if (child === undefined) delete copy[key];
  return copy as T;
}

/** What turns one tree into another. It does not look inside what they share, so it costs by the change. */
export function patchBetween(from: unknown, to: unknown, path: Path = []): Patch {
  if (from === to) return [];
  if (!isTree(from) || !isTree(to)) return [[path, to]];
  if (Array.isArray(from) || Array.isArray(to)) {
    if (!Array.isArray(from) || !Array.isArray(to) || from.length !== to.length) return [[path, to]];
    return to.flatMap((item, index) => (item === from[index] ? [] : patchBetween(from[index], item, [...path, index])));
  }
  const keys = [...new Set([...Object.keys(from), ...Object.keys(to)])];
  return keys.flatMap((key) => patchBetween(getIn(from, [key]), getIn(to, [key]), [...path, key]));
}

export function applyPatch<T>(tree: T, patch: Patch): T {
  return patch.reduce((patched, [path, value]) => setIn(patched, path, value), tree);
}

/** A tree with the changes that two others made to it; nothing if they changed the same thing differently. */
export function merge<T>(base: T, ours: T, theirs: T): T | undefined {
  if (isSame(base, ours) || isSame(ours, theirs)) return theirs;
  if (isSame(base, theirs)) return ours;
  const trees: unknown[] = [base, ours, theirs];
  // In a list whose length has changed, an index no longer says which item is meant.
  const shapes = new Set(trees.map((tree) => (Array.isArray(tree) ? tree.length : -1)));
  // Nor does it for objects, which have no names, or for layers whose names differ.
  const isOne = new Set(trees.map((tree) => getIn(tree, ['name']))).size === 1 && !getIn(base, ['type']);
  if (!trees.every(isTree) || shapes.size > 1 || !isOne) return undefined;
  let merged = theirs;
  for (const key of new Set(trees.flatMap(Object.keys))) {
    // An absent key is told from a clash by standing in for it.
    const [was, mine, other] = trees.map((tree) => getIn(tree, [key]) ?? ABSENT);
    const value = merge(was, mine, other);
    if (value === undefined) return undefined;
    if (value !== other) merged = setIn(merged, [key], value === ABSENT ? undefined : value);
  }
  return merged;
}

/** Whether two JSON values are equal, whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isTree(a) || !isTree(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}
