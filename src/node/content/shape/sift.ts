import * as v from 'valibot';
import type { JsonPath } from '../../files/json.js';
import { didYouMean, quote } from '../../files/problem.js';
import { MOST_PROBLEMS, mendFor, type Report, showValue } from '../report.js';

/** The members of Valibot's schemas that say what is inside a value. */
interface Schema extends v.GenericSchema {
  readonly message?: string;
  readonly entries?: Readonly<Record<string, Schema>>;
  readonly rest?: Schema;
  readonly value?: Schema;
  readonly item?: Schema;
  readonly items?: readonly Schema[];
  readonly options?: readonly Schema[];
  readonly wrapped?: Schema;
  readonly getter?: () => Schema;
  readonly isLater?: boolean;
  readonly pipe?: readonly { readonly requirement?: unknown; readonly type: string; readonly message?: string }[];
}

interface Fault {
  readonly path: JsonPath;
  readonly message: string;
  readonly part?: 'key';
  readonly isWarning?: boolean;
}

type Tree = Record<string, unknown>;

const kindOfValue = (value: unknown): string =>
  Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value;

/** Pixels and cells in typed arrays, which only code can give. */
function isCompiled(value: unknown): boolean {
  const { pixels, grid } = (value ?? {}) as { pixels?: unknown; grid?: { cells?: unknown } };
  return ArrayBuffer.isView(pixels) || ArrayBuffer.isView(grid?.cells);
}

function kindOfSchema({ type, entries, value, item, items, getter }: Schema): string {
  if (getter) return kindOfSchema(getter());
  return entries || value ? 'object' : item || items ? 'list' : type;
}

/** How a message names the value at a path: `"speed"`, or `item 3 of "frames"`. */
function subject(path: JsonPath): string {
  const last = path.at(-1);
  if (last === undefined) return 'the file';
  return typeof last === 'number' ? `item ${last + 1} of ${subject(path.slice(0, -1))}` : quote(last);
}

/** Whether to stop looking. Warnings alone never stop it, since the content may still be used. */
const isFlooded = (faults: readonly Fault[]): boolean => faults.length > MOST_PROBLEMS && !faults.at(-1)?.isWarning;

function refuse(wanted: string, value: unknown, path: JsonPath, faults: Fault[]): undefined {
  const isQuoted = typeof value === 'string' && /^(-?[\d.]+|true|false)$/.test(value) && !wanted.includes('"');
  const mend = isQuoted ? '; remove the quotes' : '';
  faults.push({ path, message: `${subject(path)} must be ${wanted}, not ${showValue(value)}${mend}` });
}

function siftObject(schema: Schema, value: Tree, path: JsonPath, faults: Fault[]): Tree | undefined {
  const { entries = {} } = schema;
  const absent = Object.keys(entries).filter((key) => value[key] === undefined && key !== '$schema');
  const missing = new Set(absent.filter((key) => entries[key].type !== 'optional'));
  let isWhole = missing.size === 0;
  const kept: Tree = {};
  for (const [key, member] of Object.entries(value)) {
    if (member === undefined || isFlooded(faults)) continue;
    const entry = Object.hasOwn(entries, key) ? entries[key] : undefined;
    const inner = entry ?? schema.rest ?? schema.value;
    const guess = entry ? '' : didYouMean(key, inner ? missing : absent);
    if (inner && !guess) {
      kept[key] = sift(inner, member, [...path, key], faults);
      if (kept[key] === undefined && entry && entry.type !== 'optional') isWhole = false;
      continue;
    }
    for (const name of missing) if (guess.includes(quote(name))) missing.delete(name);
    const released = Object.keys(entries).filter((name) => !entries[name].isLater);
    const isWarning = schema.type === 'loose_object' && !didYouMean(key, released);
    const known = Object.keys(entries).filter((name) => name !== '$schema');
    const message = isWarning
      ? `${quote(key)} means nothing to the game, which never sees it${guess}`
      : `unknown field ${quote(key)}${guess || mendFor(key, known)}`;
    faults.push({ path: [...path, key], message, part: 'key', isWarning });
  }
  for (const key of missing) faults.push({ path, message: `${subject(path)} has no ${quote(key)}; add it` });
  return isWhole ? kept : undefined;
}

function siftList(schema: Schema, value: unknown[], path: JsonPath, faults: Fault[]): unknown[] | undefined {
  const { item, items, pipe = [] } = schema;
  if (items && items.length !== value.length) return refuse(schema.message ?? 'a pair', value, path, faults);
  for (const { type, requirement, message = '' } of pipe) {
    const bound = requirement as number;
    if (type === 'min_length' ? value.length < bound : type === 'max_length' && value.length > bound) {
      return refuse(message, value, path, faults);
    }
  }
  const kept = new Array<unknown>(value.length);
  for (let index = 0; index < value.length && !isFlooded(faults); index++) {
    const member = sift(item ?? (items as Schema[])[index], value[index], [...path, index], faults);
    if (member !== undefined) kept[index] = member;
    else if (items) return undefined;
  }
  return kept;
}

/** Of the options for this kind of value, takes the one that it fits best. */
function siftUnion(schema: Schema, value: unknown, path: JsonPath, faults: Fault[]): unknown {
  let best: { kept: unknown; faults: Fault[]; cost: number } | undefined;
  for (const option of schema.options ?? []) {
    if (option.type !== 'union' && kindOfSchema(option) !== kindOfValue(value)) continue;
    const own: Fault[] = [];
    const kept = sift(option, value, path, own);
    if (own.length === 0) return kept;
    // Faults deep inside say nothing about which option was meant.
    const cost = own.filter((fault) => fault.path.length <= path.length + (fault.part ? 1 : 0)).length;
    if (!best || cost < best.cost) best = { kept, faults: own, cost };
  }
  if (!best) return refuse(schema.message ?? '', value, path, faults);
  for (const fault of best.faults) faults.push(fault);
  return best.kept;
}

function siftLater(schema: Schema, value: unknown, path: JsonPath, faults: Fault[]): unknown {
  const own: Fault[] = [];
  const kept = sift(schema, value, path, own);
  if (own.length === 0) return kept;
  faults.push({ ...own[0], message: `${subject(path)} is passed over: ${own[0].message}`, isWarning: true });
}

function sift(schema: Schema, value: unknown, path: JsonPath, faults: Fault[]): unknown {
  if (schema.wrapped) return (schema.isLater ? siftLater : sift)(schema.wrapped, value, path, faults);
  if (schema.getter) return sift(schema.getter(), value, path, faults);
  if (isCompiled(value)) return value;
  if (schema.type === 'union') return siftUnion(schema, value, path, faults);
  const kind = kindOfSchema(schema);
  if (kind !== 'object' && kind !== 'list') {
    const { issues } = v.safeParse(schema, value);
    return issues ? refuse(issues[0].message, value, path, faults) : value;
  }
  if (kind !== kindOfValue(value)) {
    return refuse(schema.message ?? (kind === 'list' ? 'a list in [ ]' : 'an object in { }'), value, path, faults);
  }
  return Array.isArray(value) ? siftList(schema, value, path, faults) : siftObject(schema, value as Tree, path, faults);
}

/**
 * Reports all that does not fit the schema, and gives a copy of the rest, so that its meaning can still be checked.
 * In the copy a bad member of an object is `undefined`, and a bad item of a list is a hole.
 *
 * Valibot checks the plain values. Its own walk stops at an object's first unknown key, takes a list for an
 * object, passes over keys named `constructor` and cannot say which option of a union was meant.
 */
export function siftShape(schema: v.GenericSchema, value: unknown, report: Report): unknown {
  const faults: Fault[] = [];
  const kept = sift(schema, value, [], faults);
  for (const { path, message, part, isWarning } of faults) report[isWarning ? 'warn' : 'error'](path, message, part);
  return kept;
}
