/** Keys and indices, from the root of a JSON value. */
export type Path = readonly (string | number)[];

/** Values to put at paths. `undefined` removes a key. */
export type Patch = readonly (readonly [path: Path, value: unknown])[];

export type Tree = Readonly<Record<string | number, unknown>>;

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

export function applyPatch<T>(tree: T, patch: Patch): T {
  return patch.reduce((patched, [path, value]) => setIn(patched, path, value), tree);
}

/** Whether two JSON values are equal, whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isTree(a) || !isTree(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}
