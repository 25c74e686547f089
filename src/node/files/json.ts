import { printParseErrorCode, visit } from 'jsonc-parser';
import { limits } from './limits.js';
import { FileError, type Place, placesIn, quote } from './problem.js';
import { readText, type WantedAt } from './read.js';

/** Keys and indices that lead from the top of a document to one value. */
export type JsonPath = readonly (string | number)[];

/** A parsed file that can say where each of its values stands. */
export interface JsonFile {
  readonly file: string;
  readonly text: string;
  readonly value: unknown;
  /** The place of the value at `path`, or of its key. A path that leads nowhere gives the last value on its way. */
  locate(path: JsonPath, part?: 'value' | 'key'): Place;
}

type Container = unknown[] | Record<string, unknown>;

/** Offsets in the text of one container's members: an array's by index, an object's by key. */
interface Offsets {
  readonly items: number[];
  readonly fields: Map<string, readonly [key: number, value: number]>;
}

const syntaxMessages: Readonly<Record<string, string>> = {
  InvalidSymbol: 'is not JSON; write a number, true or false, or put text in straight double quotes (")',
  InvalidNumberFormat: 'this is not a number; write it like 12 or -0.5',
  PropertyNameExpected: 'expected a name in double quotes',
  ValueExpected: 'expected a value; add one, or remove the comma before this',
  ColonExpected: 'expected ":" after the name',
  CommaExpected: 'expected "," before this, or a closing bracket',
  CloseBraceExpected: 'expected "}"',
  CloseBracketExpected: 'expected "]"',
  EndOfFileExpected: 'there is more after the last closing bracket; remove it, or a bracket too many above',
  UnexpectedEndOfComment: 'this comment never ends; close it with */',
  UnexpectedEndOfString: 'this text has no closing quote on its line; add one',
  UnexpectedEndOfNumber: 'this number is unfinished; write it like 12 or -0.5',
  InvalidUnicode: 'a \\u needs four hexadecimal digits; for a plain backslash, write \\\\',
  InvalidEscapeCharacter: 'this text has a lone backslash; write \\\\, or / in a path',
  InvalidCharacter: 'this text holds a tab or another control character; remove it, or write \\t',
};

/** Some options of Aseprite's export give several frames one name. */
const sheetMend =
  'export it as an Array, or without Sprite Grid, Split Layers and Split Tags, and with {frame} in the Item Filename';

/** Builds the value, and fills `offsets` if it is given. Throws at the first fault. */
function build(text: string, placeAt: (offset: number) => Place, offsets?: Map<unknown, Offsets>): unknown[] {
  const top: unknown[] = [];
  const open: Container[] = [];
  let parent: Container = top;
  let key = '';
  let keyOffset = 0;
  let values = 0;
  offsets?.set(top, { items: [], fields: new Map() });

  const add = (value: unknown, offset: number): void => {
    if (typeof value !== 'number' && ++values > limits.jsonValues) {
      throw new FileError(placeAt(offset), `the file has more than the limit of ${limits.jsonValues} values; split it`);
    }
    if (Array.isArray(parent)) {
      parent.push(value);
      offsets?.get(parent)?.items.push(offset);
    } else {
      parent[key] = value;
      offsets?.get(parent)?.fields.set(key, [keyOffset, offset]);
    }
  };
  const begin = (container: Container, offset: number): void => {
    if (open.length >= limits.nesting) {
      throw new FileError(placeAt(offset), `nesting is deeper than the limit of ${limits.nesting}; flatten it`);
    }
    add(container, offset);
    offsets?.set(container, { items: [], fields: new Map() });
    open.push(parent);
    parent = container;
  };
  const end = (): void => {
    parent = open.pop() ?? top;
  };

  visit(
    text,
    {
      onObjectBegin: (offset) => begin({}, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: end,
      onArrayEnd: end,
      onLiteralValue: add,
      onObjectProperty(name, offset) {
        if (name === '__proto__') throw new FileError(placeAt(offset), '"__proto__" cannot be a name; choose another');
        if (Object.hasOwn(parent, name)) {
          const isSheet = open.length === 2 && (top[0] as { frames?: unknown }).frames === parent;
          const mend = isSheet ? sheetMend : 'remove or rename one of the two';
          throw new FileError(placeAt(offset), `duplicate key ${quote(name)}; ${mend}`);
        }
        key = name;
        keyOffset = offset;
      },
      onError(code, offset, length) {
        const isCut = open.length > 0 && offset + length >= text.trimEnd().length && !/[}\]]/.test(text[offset] ?? '');
        let message = syntaxMessages[printParseErrorCode(code)] ?? 'this is not JSON';
        if (message === syntaxMessages.InvalidSymbol)
          message = `${quote(text.slice(offset, offset + length))} ${message}`;
        if (isCut) message = 'the file ends too soon, as if it was cut short; close its brackets, or save it again';
        if (text.trim() === '') message = 'the file is empty; fill it or delete it';
        throw new FileError(placeAt(offset), message);
      },
    },
    { allowTrailingComma: true },
  );
  return top;
}

/** How many keys strict JSON text has, duplicates included; NaN if it is past a limit. */
function countKeysInText(text: string): number {
  let keys = 0;
  let depth = 0;
  let values = 0;
  for (let at = 0; at < text.length; at++) {
    // Digits, commas and spaces, the bulk of a map, all come before the colon.
    if (text.charCodeAt(at) < 58 && text.charCodeAt(at) !== 34) continue;
    const character = text[at];
    if ('"[{'.includes(character) && ++values - keys > limits.jsonValues) return Number.NaN;
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
    } else if (character === ':') keys++;
    else if (character === ']' || character === '}') depth--;
    else if ((character === '[' || character === '{') && ++depth > limits.nesting) return Number.NaN;
  }
  return keys;
}

/** How many keys a value has, at every depth; NaN if one is `__proto__`. */
function countKeys(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (Object.hasOwn(value, '__proto__')) return Number.NaN;
  const members = Array.isArray(value) ? value : Object.values(value);
  let keys = Array.isArray(value) ? 0 : members.length;
  for (let i = 0; i < members.length; i++) if (typeof members[i] === 'object') keys += countKeys(members[i]);
  return keys;
}

/** The value of faultless, strict JSON, as tools write their large maps: ten times as fast as `build`. */
function parseStrict(text: string): unknown {
  const keys = countKeysInText(text);
  if (Number.isNaN(keys)) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return countKeys(value) === keys ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Turns the inside of each huge array of numbers into a comment of the same length, which is quick to pass over. */
const withoutBulk = (text: string): string =>
  text.replace(/\[[\d\s,]*\]/g, (array) => (array.length > 10_000 ? `[/*${array.slice(3, -3)}*/]` : array));

/** Parses JSON with comments and trailing commas. Throws a `FileError` for anything that it could misread. */
export function parseJson(file: string, text: string): JsonFile {
  const placeAt = placesIn(file, text);
  // Places cost more than values and are seldom wanted, so a second pass finds them on first use.
  const offsets = new Map<unknown, Offsets>();
  let top: unknown[] | undefined;
  return {
    file,
    text,
    value: parseStrict(text) ?? build(text, placeAt)[0],
    locate(path, part = 'value') {
      top ??= build(withoutBulk(text), placeAt, offsets);
      let value: unknown = top;
      let found: readonly [key: number, value: number] = [0, 0];
      for (const step of [0, ...path]) {
        const members = offsets.get(value);
        const item = members?.items[Number(step)];
        const next = item === undefined ? members?.fields.get(String(step)) : ([item, item] as const);
        if (!next) return placeAt(found[1]);
        found = next;
        value = (value as Record<string, unknown>)[step];
      }
      return placeAt(found[part === 'key' ? 0 : 1]);
    },
  };
}

/** Reads and parses a JSON file. A missing one is reported at `wantedAt`. */
export const readJson = (file: string, wantedAt?: WantedAt): JsonFile => parseJson(file, readText(file, wantedAt));
