import { DEVELOPING } from './developing.js';

/** A value that JSON can hold. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

/** An object that JSON can hold. */
export interface JsonObject {
  readonly [key: string]: Json;
}

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

/** Whether a value is a list or an object of no class. */
export function isPlain(value: unknown): value is object {
  if (!isTree(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Whether a value is an object of no class. */
export const isRecord = (value: unknown): value is Record<string, unknown> => isPlain(value) && !Array.isArray(value);

/** `record[key]` without inherited members, so that a user's name such as `constructor` finds nothing. */
export function own<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** For each object that was copied, its copy. With it, an object that two places hold stays one. */
export type Copies = Map<object, object>;

/** A deep copy of plain data. Several times faster than `structuredClone` on the small values that resources are. */
export function copyJson<T>(value: T, copies?: Copies): T {
  if (!isTree(value)) return value;
  const known = copies?.get(value);
  if (known) return known as T;
  if (DEVELOPING && !isPlain(value)) {
    throw new Error(
      `A resource holds a ${(value as object).constructor.name}; use only plain objects, arrays and values`,
    );
  }
  // Slicing keeps a list's gaps.
  const copy = (Array.isArray(value) ? value.slice() : { ...value }) as Tree;
  copies?.set(value, copy);
  if (Array.isArray(copy)) {
    for (let index = 0; index < copy.length; index++)
      if (isTree(copy[index])) copy[index] = copyJson(copy[index], copies);
  } else for (const key in value) if (isTree(value[key])) copy[key] = copyJson(value[key], copies);
  return copy as T;
}

/** Makes `target` equal `source`, key order included, while its nested objects and arrays keep their identity. */
export function overwriteJson(target: object, source: object, copies?: Copies, reused = new Set<object>()): void {
  const to = target as Tree;
  const from = source as Tree;
  copies?.set(source, target);
  reused.add(target);
  if (Array.isArray(to) && Array.isArray(from)) {
    if (to.length !== from.length) to.length = from.length;
    for (let index = 0; index < from.length; index++) {
      if (index in from) to[index] = overwritten(to[index], from[index], copies, reused);
      else delete to[index];
    }
    return;
  }
  matchKeys(to, Object.keys(from));
  for (const key in from) {
    const kept = to[key];
    const value = overwritten(kept, from[key], copies, reused);
    if (!Object.is(value, kept)) to[key] = value;
  }
}

/** `kept`, made equal to a value, if it can be; or else a copy of the value. */
function overwritten(kept: unknown, value: unknown, copies: Copies | undefined, reused: Set<object>): unknown {
  if (!isTree(value)) return value;
  // An object that sat in two places is kept in the first only, or the two would overwrite each other.
  const isReusable = isTree(kept) && !reused.has(kept) && !copies?.has(value);
  if (!isReusable || Array.isArray(kept) !== Array.isArray(value)) return copyJson(value, copies);
  overwriteJson(kept, value, copies, reused);
  return kept;
}

/** Gives an object just these keys, in this order. Those that it had keep their values. */
function matchKeys(tree: Tree, keys: readonly string[]): void {
  const had = Object.keys(tree);
  let same = 0;
  while (same < had.length && had[same] === keys[same]) same++;
  if (same === had.length && same === keys.length) return;
  const before = { ...tree };
  for (const key of had.slice(same).reverse()) delete tree[key];
  // Assigning to `__proto__` would set the prototype.
  for (const key of keys.slice(same)) {
    Object.defineProperty(tree, key, { value: own(before, key), writable: true, enumerable: true, configurable: true });
  }
}
