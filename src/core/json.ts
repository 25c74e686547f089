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
  // Slicing keeps a list's gaps, and `forEach` passes over them.
  const copy = (Array.isArray(value) ? value.slice() : { ...value }) as Tree;
  copies?.set(value, copy);
  const deepen = (item: unknown, key: string | number): void => {
    if (isTree(item)) copy[key] = copyJson(item, copies);
  };
  if (Array.isArray(value)) value.forEach(deepen);
  else for (const key in copy) deepen(copy[key], key);
  return copy as T;
}

/** Makes `target` equal `source`, key order included, while its nested objects and arrays keep their identity. */
export function overwriteJson(target: object, source: object, copies?: Copies, reused = new Set<object>()): void {
  const [to, from] = [target, source] as Tree[];
  copies?.set(source, target);
  reused.add(target);
  const put = (key: string | number, kept: unknown): void => {
    const value = from[key];
    // An object that sat in two places is kept in the first only, or the two would overwrite each other.
    const isReusable = isTree(kept) && !reused.has(kept) && isTree(value) && !copies?.has(value);
    if (isReusable && Array.isArray(kept) === Array.isArray(value)) {
      overwriteJson(kept, value, copies, reused);
      to[key] = kept;
    } else to[key] = copyJson(value, copies);
  };
  if (Array.isArray(to) && Array.isArray(from)) {
    to.length = from.length;
    for (let index = 0; index < from.length; index++) {
      if (index in from) put(index, to[index]);
      else delete to[index];
    }
    return;
  }
  const keys = Object.keys(from);
  const before = { ...to };
  if (Object.keys(to).some((key, index) => key !== keys[index])) for (const key in before) delete to[key];
  for (const key of keys) {
    // Assigning to this name would set the prototype.
    if (key === '__proto__') Object.defineProperty(to, key, { writable: true, enumerable: true, configurable: true });
    put(key, own(before, key));
  }
}
