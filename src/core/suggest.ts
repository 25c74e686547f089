import { closest, distance } from 'fastest-levenshtein';
import { DEVELOPING } from './developing.js';

const MOST_LISTED = 12;

/** The tail of an error about an unknown name: the nearest known one, or else the choices. */
export function suggest(name: string, known: Iterable<string>): string {
  if (!DEVELOPING) return '';
  const names = [...known];
  if (names.length === 0) return '; there are none';
  // Swapped letters and another case are the commonest slips, and edit distance makes too much of both.
  const letters = (text: string): string => [...text.toLowerCase()].sort().join('');
  const anagram = names.find((known) => known.length === name.length && letters(known) === letters(name));
  const nearest = anagram ?? closest(name, names);
  const isNear =
    distance(name.toLowerCase(), nearest.toLowerCase()) <= Math.max(name.length > 3 ? 2 : 1, name.length / 3);
  if (isNear) return `; did you mean "${nearest}"?`;
  return `; choose from ${names.slice(0, MOST_LISTED).join(', ')}${names.length > MOST_LISTED ? ', …' : ''}`;
}

/** Throws the error for a name that is not among the known ones. */
export function unknown(what: string, name: string, known: Iterable<string>): never {
  throw new Error(`There is no ${what} "${name}"${suggest(name, known)}`);
}

/** A value as an error message shows it. */
export function show(value: unknown): string {
  return typeof value === 'number' ? String(value) : JSON.stringify(value);
}

/** Runs an action, and puts a few words in front of any error that it throws. */
export function explained<T>(preface: string, action: () => T): T {
  try {
    return action();
  } catch (cause) {
    throw new Error(`${preface}: ${(cause as Error).message}`, { cause });
  }
}
