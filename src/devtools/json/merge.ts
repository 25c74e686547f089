import { align } from './align.js';
import { getIn, isSame, isTree, setIn } from './tree.js';

/** What two versions that changed the same thing differently merge to. */
export const CLASH = Symbol('clash');

/** Whether a value is a list of layers or objects, which keep their identity when others come and go. */
export const isListOfThings = (value: unknown): value is readonly unknown[] =>
  Array.isArray(value) && value.every(isTree);

/** A JSON value with the changes that two others made to it. Where they clash, ours wins if `isOursFirst`. */
export function merge<T>(base: T, ours: T, theirs: T, isOursFirst = false): T | typeof CLASH {
  if (isSame(base, ours) || isSame(ours, theirs)) return theirs;
  if (isSame(base, theirs)) return ours;
  const lists: unknown[] = [base ?? [], ours, theirs];
  const merged = lists.every(isListOfThings)
    ? mergeThings(lists[0], lists[1], lists[2], isOursFirst)
    : mergeMembers(base, ours, theirs, isOursFirst);
  return merged === CLASH && isOursFirst ? ours : (merged as T);
}

function mergeMembers(base: unknown, ours: unknown, theirs: unknown, isOursFirst: boolean): unknown {
  const trees = [base ?? {}, ours, theirs];
  // In a list of rows whose length has changed, an index no longer says which row is meant.
  const shapes = new Set(trees.map((tree) => (Array.isArray(tree) ? tree.length : -1)));
  if (!trees.every(isTree) || shapes.size > 1) return CLASH;
  let merged = theirs;
  for (const key of new Set(trees.flatMap(Object.keys))) {
    const value = merge(getIn(base, [key]), getIn(ours, [key]), getIn(theirs, [key]), isOursFirst);
    if (value === CLASH) return CLASH;
    merged = setIn(merged, [key], value);
  }
  return merged;
}

/** The things come in their order, and each that we added follows the one that it follows here. */
function mergeThings(
  base: readonly unknown[],
  ours: readonly unknown[],
  theirs: readonly unknown[],
  isOursFirst: boolean,
): unknown {
  const [ourSources, theirSources] = [align(base, ours), align(base, theirs)];
  const kept = ourSources.filter((from) => from >= 0);
  if (kept.some((from, index) => from < kept[index - 1])) return CLASH;
  const merged = base.map((item, from) =>
    merge(item, ours[ourSources.indexOf(from)], theirs[theirSources.indexOf(from)], isOursFirst),
  );
  if (merged.includes(CLASH)) return CLASH;
  const list = theirs.map((item, index) => merged[theirSources[index]] ?? (theirSources[index] < 0 ? item : undefined));
  const theirNews = theirs.filter((_, index) => theirSources[index] < 0);
  let at = 0;
  for (const [index, from] of ourSources.entries()) {
    const item = from < 0 ? ours[index] : merged[from];
    const isThere = from < 0 ? theirNews.some((other) => isSame(other, item)) : theirSources.includes(from);
    if (!isThere && item) list.splice(at++, 0, item);
    else if (from >= 0 && item) at = list.indexOf(item) + 1;
  }
  return list.filter(Boolean);
}
