import { align } from './align.js';
import { isListOfThings } from './merge.js';
import { getIn, isSame, isTree, type Path, setIn } from './tree.js';

/** One place at which a JSON value has changed. What was added has no `was`, and what was removed no `now`. */
export interface Difference {
  readonly path: Path;
  readonly was: unknown;
  readonly now: unknown;
  /** The whole value with this one change taken back. */
  undone(): unknown;
}

/** Each changed value and row, and each layer or object that came or went. */
export function differences(was: unknown, now: unknown): Difference[] {
  if (isSame(was, now)) return [];
  const lists = [was ?? [], now ?? []];
  const found = lists.every(isListOfThings) ? amongThings(lists[0], lists[1]) : amongMembers(was, now);
  if (found.length === 0) return [{ path: [], was, now, undone: () => was }];
  // A list or an object that came only to hold one change goes with it.
  return was === undefined && found.length === 1 ? [{ ...found[0], undone: () => was }] : found;
}

function within(whole: unknown, key: string | number, was: unknown): Difference[] {
  return differences(was, getIn(whole, [key])).map((inner) => ({
    ...inner,
    path: [key, ...inner.path],
    undone: () => setIn(whole, [key], inner.undone()),
  }));
}

function amongMembers(was: unknown, now: unknown): Difference[] {
  const trees = [was ?? {}, now ?? {}];
  const [before, after] = trees.map((tree) => (Array.isArray(tree) ? tree.length : -1));
  if (!trees.every(isTree) || before !== after) return [];
  const keys = Array.isArray(now) ? [...now.keys()] : [...new Set(trees.flatMap(Object.keys))];
  return keys.flatMap((key) => within(trees[1], key, getIn(was, [key])));
}

/** A list whose order has changed is one change as a whole. */
function amongThings(was: readonly unknown[], now: readonly unknown[]): Difference[] {
  const sources = align(was, now);
  const kept = sources.filter((from) => from >= 0);
  if (kept.some((from, index) => from < kept[index - 1])) return [];
  const present = sources.flatMap((from, index) => {
    if (from >= 0) return within(now, index, was[from]);
    return { path: [index], was: undefined, now: now[index], undone: () => now.toSpliced(index, 1) };
  });
  const staying = new Set(kept);
  const gone = [...was.keys()]
    .filter((from) => !staying.has(from))
    .map((from) => {
      const place = (): number => sources.findLastIndex((other) => other >= 0 && other < from) + 1;
      return { path: [from], was: was[from], now: undefined, undone: () => now.toSpliced(place(), 0, was[from]) };
    });
  return [...present, ...gone];
}
