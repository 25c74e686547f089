import { isPlain } from '../core/json.js';
import { show } from '../core/suggest.js';
import type { Game } from '../world/definition/game.js';

// What saves and replays share: exact numbers in JSON, limits, and checks on what was read.

const MAX_CHARACTERS = 256 * 1024 * 1024;
export const MAX_NESTING = 128;
/** Lists and objects, and values of all kinds. Parsing as many takes a few hundred MB. */
const MAX_CONTAINERS = 4_000_000;
const MAX_VALUES = 20_000_000;

/** JSON in which -0, the infinities and NaN survive, as `{ "$number": "-0" }`. Throws at what `parseExact` would not give back. */
export function stringifyExact(value: unknown): string {
  checkStorable(value, []);
  const text = JSON.stringify(value, (_key, item: unknown) => {
    if (Object.is(item, -0)) return { $number: '-0' };
    return typeof item === 'number' && !Number.isFinite(item) ? { $number: String(item) } : item;
  });
  checkSize(text);
  return text;
}

function checkStorable(value: unknown, path: string[]): void {
  const refuse = (problem: string): never => {
    throw new Error(`${path.slice(0, 8).join('.')} ${problem}`);
  };
  if (value === null || ['number', 'string', 'boolean', 'undefined'].includes(typeof value)) return;
  if (!isPlain(value)) refuse(`is a ${Object(value).constructor.name}; use only plain objects, arrays and values`);
  if (path.length >= MAX_NESTING - 1) refuse(`holds itself, or is nested more than ${MAX_NESTING} deep`);
  for (const [key, item] of Object.entries(value as object)) {
    if (key === '$number' || key === '__proto__') refuse(`has a key named ${key}, which files cannot hold; rename it`);
    path.push(key);
    checkStorable(item, path);
    path.pop();
  }
}

/** Throws at JSON text that is past the limits, before parsing takes the memory for it. */
function checkSize(text: string): void {
  if (text.length > MAX_CHARACTERS) throw new Error('it is larger than 256 MB');
  let [depth, containers, values] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
    } else if (character === '[' || character === '{') {
      if (++depth > MAX_NESTING + 2) throw new Error(`it is nested more than ${MAX_NESTING} deep`);
      if (++containers > MAX_CONTAINERS) throw new Error('it has over 4 million lists and objects');
    } else if (character === ']' || character === '}') depth--;
    else if (character === ',' && ++values > MAX_VALUES) throw new Error('it has over 20 million values');
  }
}

/** Puts back, in place, the numbers that `stringifyExact` wrote as objects. */
export function reviveExact(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_NESTING) throw new Error(`it is nested more than ${MAX_NESTING} deep`);
  if ('$number' in value) return Number(value.$number);
  if (Object.hasOwn(value, '__proto__')) throw new Error('it has a key named __proto__');
  const record = value as Record<string, unknown>;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(record))
    record[key] = reviveExact(record[key], depth + 1);
  return value;
}

/** Reads what `stringifyExact` wrote. */
export function parseExact(text: string): unknown {
  checkSize(text);
  let value: unknown;
  try {
    // Trimming also drops a byte order mark.
    value = JSON.parse(text.trim());
  } catch (cause) {
    throw new Error('it is cut short or is not JSON', { cause });
  }
  return reviveExact(value);
}

/** Throws unless a value that was read is as it must be. */
export function demand(isRight: boolean, place: string, wanted: string, value: unknown): void {
  if (!isRight) throw new Error(`${place} must be ${wanted}, not ${show(value)?.slice(0, 40)}; the file is damaged`);
}

export function demandCount(value: unknown, place: string, most = Number.MAX_SAFE_INTEGER): number {
  const isCount = Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;
  demand(isCount, place, most < Number.MAX_SAFE_INTEGER ? `a whole number up to ${most}` : 'a whole number', value);
  return value as number;
}

export function demandList<T>(value: readonly T[], place: string): readonly T[] {
  demand(Array.isArray(value), place, 'a list', value);
  return value;
}

/** The entries of what must be an object. */
export function demandEntries<T>(value: Readonly<Record<string, T>>, place: string): [string, T][] {
  demand(typeof value === 'object' && value !== null && !Array.isArray(value), place, 'an object', value);
  return Object.entries(value);
}

/** Throws unless the file is of this kind, for this game, and no newer than Foxglow. */
export function demandHeader(
  value: unknown,
  kind: 'save' | 'replay' | 'profile',
  newestVersion: number,
  game: Game,
): void {
  const header = (value ?? {}) as { format?: unknown; version?: unknown; game?: unknown };
  if (header.format !== `foxglow-${kind}`) throw new Error(`it is not a Foxglow ${kind}`);
  if (demandCount(header.version, 'version') > newestVersion) {
    throw new Error(`it has format version ${header.version}, from a newer Foxglow; update the game to open it`);
  }
  if (header.game !== game.name) throw new Error(`it belongs to the game ${show(header.game)}, not to "${game.name}"`);
}
