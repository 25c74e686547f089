import { getIn, isTree } from './tree.js';

const fieldsOf =
  (...names: string[]) =>
  (item: unknown): unknown => {
    const values = names.map((name) => getIn(item, [name]));
    return values.includes(undefined) ? undefined : values;
  };

/** Signs that a layer or an object is the one that it was, the surest first. */
const SIGNS = [(item: unknown) => item, fieldsOf('name'), fieldsOf('id'), fieldsOf('rows'), fieldsOf('type', 'x', 'y')];

/** For each new item of a list, the index of the old one that it is or that it was changed from; -1 if it is new. */
export function align(old: readonly unknown[], items: readonly unknown[]): number[] {
  if (old.length === items.length && !items.some(isTree)) return [...items.keys()];
  const sources = items.map(() => -1);
  const used = new Set<number>();
  const match = (index: number, from = -1): void => {
    sources[index] = from;
    used.add(from);
  };
  for (const signOf of SIGNS) {
    const waiting = new Map<string | undefined, number[]>();
    for (let from = old.length - 1; from >= 0; from--) {
      const sign = used.has(from) ? undefined : JSON.stringify(signOf(old[from]));
      const alike = waiting.get(sign) ?? [];
      if (sign !== undefined) waiting.set(sign, alike);
      alike.push(from);
    }
    for (const [index, item] of items.entries()) {
      if (sources[index] < 0) match(index, waiting.get(JSON.stringify(signOf(item)))?.pop());
    }
  }
  // What is left is matched by its place: the next old item of its type, before any that is matched.
  let previous = -1;
  for (const [index, item] of items.entries()) {
    for (let from = previous + 1; sources[index] < 0 && from < old.length && !used.has(from); from++) {
      if (getIn(old[from], ['type']) === getIn(item, ['type'])) match(index, from);
    }
    if (sources[index] >= 0) previous = sources[index];
  }
  return sources;
}
