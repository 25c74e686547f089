import { DEVELOPING } from './developing.js';

/** A value that JSON can hold. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

/** An object that JSON can hold. */
export interface JsonObject {
  readonly [key: string]: Json;
}

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

function isInstance(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype !== null && Object.getPrototypeOf(prototype) !== null;
}

/** `record[key]` without inherited members, so that a user's name such as `constructor` finds nothing. */
export function own<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** A deep copy of plain data. Several times faster than `structuredClone` on the small values that resources are. */
export function copyJson<T>(value: T): T {
  if (!isTree(value)) return value;
  if (Array.isArray(value)) return value.map(copyJson) as T;
  if (DEVELOPING && isInstance(value)) {
    throw new Error(`A resource holds a ${value.constructor.name}; use only plain objects, arrays and values`);
  }
  const copy: Tree = { ...value };
  for (const key in copy) if (isTree(copy[key])) copy[key] = copyJson(copy[key]);
  return copy as T;
}

/** Makes `target` equal `source`, key order included, while its nested objects and arrays keep their identity. */
export function overwriteJson(target: object, source: object, reused = new Set<object>()): void {
  const to = target as Tree;
  const from = source as Tree;
  // A gap in an array has to overwrite too.
  const keys = Object.keys(Array.isArray(from) ? [...from] : from);
  const before = { ...to };
  if (Array.isArray(to)) to.length = keys.length;
  else if (Object.keys(to).some((key, index) => key !== keys[index])) for (const key in before) delete to[key];
  for (const key of keys) {
    if (key === '__proto__') continue;
    const kept = own(before, key);
    const value = from[key];
    if (isTree(kept) && isTree(value) && Array.isArray(kept) === Array.isArray(value) && !reused.has(kept)) {
      // An object that sat in two places is kept in the first only, or the two would overwrite each other.
      reused.add(kept);
      overwriteJson(kept, value, reused);
      to[key] = kept;
    } else to[key] = copyJson(value);
  }
}
