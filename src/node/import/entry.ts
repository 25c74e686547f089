import type { JsonPath } from '../files/json.js';
import { didYouMean, FileError, type Place, quote } from '../files/problem.js';

/** Values that know their places: a JSON file, or XML in the shape of JSON. */
export interface Source {
  readonly file: string;
  readonly value: unknown;
  locate(path: JsonPath, part?: 'value' | 'key'): Place;
}

/** The least and the greatest that a number may be. */
export type Range = readonly [least: number, greatest: number];

/** Wide enough for any coordinate, and narrow enough that sums of them stay whole. */
const anyNumber: Range = [-1e9, 1e9];

/** Whether a value is an object with keys. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A number, from itself or from text that spells one; otherwise NaN. */
export function toNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(value.trim())
    ? Number(value)
    : Number.NaN;
}

/** A boolean, from itself, from 0 or 1, or from text that spells one. */
export function toBoolean(value: unknown): boolean | undefined {
  const text = typeof value === 'object' ? '' : String(value).trim().toLowerCase();
  return text === 'true' || text === '1' ? true : text === 'false' || text === '0' ? false : undefined;
}

/** 0xAARRGGBB from `#rrggbb` or `#aarrggbb`, where the `#` is optional. */
export function toColour(value: unknown): number | undefined {
  const digits = typeof value === 'string' && /^#?([\da-f]{6}|[\da-f]{8})$/i.exec(value.trim())?.[1];
  return digits ? Number.parseInt(digits.padStart(8, 'f'), 16) : undefined;
}

/** A value as a message shows it. */
export function showValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  return Array.isArray(value) ? 'a list' : isRecord(value) ? 'an object' : String(value);
}

/**
 * One object or list in another tool's file. Each reader checks its value and throws a placed error.
 * `null` counts as left out, and a reader with no fallback then throws.
 */
export class Entry {
  readonly source: Source;
  readonly path: JsonPath;
  readonly values: Readonly<Record<string | number, unknown>>;

  constructor(source: Source, path: JsonPath = [], value: unknown = source.value) {
    if (typeof value !== 'object' || value === null) {
      throw new FileError(
        source.locate(path),
        `expected an object or a list, not ${showValue(value)}; export the file again`,
      );
    }
    this.source = source;
    this.path = path;
    this.values = value as Record<string, unknown>;
  }

  get file(): string {
    return this.source.file;
  }

  place(key?: string | number, part?: 'value' | 'key'): Place {
    return this.source.locate(key === undefined ? this.path : [...this.path, key], part);
  }

  error(key: string | number | undefined, message: string): FileError {
    return new FileError(this.place(key), message);
  }

  get(key: string | number): unknown {
    return (Object.hasOwn(this.values, key) ? this.values[key] : undefined) ?? undefined;
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }

  number(key: string | number, fallback?: number, [least, greatest]: Range = anyNumber): number {
    const value = toNumber(this.get(key) ?? fallback);
    if (value >= least && value <= greatest) return value;
    throw this.expected(key, Number.isNaN(value) ? 'a number' : `from ${least} to ${greatest}`);
  }

  integer(key: string | number, fallback?: number, range?: Range): number {
    const value = this.number(key, fallback, range);
    if (Number.isInteger(value)) return value;
    throw this.expected(key, 'a whole number');
  }

  text(key: string | number, fallback?: string): string {
    const value = this.get(key) ?? fallback;
    if (typeof value === 'string' || typeof value === 'number') return String(value).normalize('NFC');
    throw this.expected(key, 'text');
  }

  flag(key: string, fallback: boolean): boolean {
    const value = toBoolean(this.get(key) ?? fallback);
    if (value === undefined) throw this.expected(key, 'true or false');
    return value;
  }

  /** 0xAARRGGBB, if there is one. */
  colour(key: string): number | undefined {
    if (!this.get(key)) return undefined;
    const value = toColour(this.get(key));
    if (value === undefined) throw this.expected(key, 'a colour such as #ff8800');
    return value;
  }

  choice<const Name extends string>(key: string, names: readonly Name[], fallback?: Name): Name {
    const value = this.text(key, fallback).toLowerCase();
    const name = names.find((other) => other.toLowerCase() === value);
    if (name === undefined) throw this.expected(key, `one of ${names.filter(Boolean).join(', ')}`);
    return name;
  }

  child(key: string | number): Entry {
    const value = this.get(key);
    if (typeof value !== 'object') throw this.expected(key, 'an object or a list');
    return new Entry(this.source, [...this.path, key], value);
  }

  optional(key: string): Entry | undefined {
    return this.has(key) ? this.child(key) : undefined;
  }

  /** The plain values of a list, which may be left out. */
  array(key: string): readonly unknown[] {
    const value = this.get(key) ?? [];
    if (!Array.isArray(value)) throw this.expected(key, 'a list');
    return value;
  }

  /** The objects of a list, which may be left out. */
  list(key: string): Entry[] {
    return this.array(key).map((item, index) => new Entry(this.source, [...this.path, key, index], item));
  }

  private expected(key: string | number, what: string): FileError {
    const name = typeof key === 'number' ? `item ${key + 1}` : quote(key);
    const value = this.get(key);
    if (value !== undefined) return this.error(key, `${name} must be ${what}, not ${showValue(value)}`);
    const wanted = String(key);
    const misspelt =
      wanted.length > 3 &&
      Object.keys(this.values)
        .slice(0, 100)
        .find((other) => other !== wanted && this.resembles(other, wanted));
    if (misspelt)
      return new FileError(
        this.place(misspelt, 'key'),
        `${name} is missing; is ${quote(misspelt)} a misspelling of it?`,
      );
    return this.error(undefined, `${name} is missing here; add it (${what}), or export the file again`);
  }

  private resembles(word: string, name: string): boolean {
    return Math.abs(word.length - name.length) < 2 && didYouMean(word, [name]) !== '';
  }
}
