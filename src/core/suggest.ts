import { closest, distance } from 'fastest-levenshtein';
import { DEVELOPING } from './developing.js';

const MOST_LISTED = 12;
const LONGEST_COMPARED = 200;

/** The known name that a word is probably a slip for, if there is one. */
export function nearestName(word: string, known: Iterable<string>): string | undefined {
  const byLowerCase = new Map(Array.from(known, (name) => [name.toLowerCase(), name]));
  if (byLowerCase.size === 0 || word.length > LONGEST_COMPARED) return undefined;
  const wanted = word.toLowerCase();
  const names = byLowerCase.has(wanted) ? [wanted] : [...byLowerCase.keys()];
  // Edit distance makes too much of swapped letters, the commonest slip.
  const letters = (text: string): string => [...text].sort().join('');
  const anagram = names.find((name) => name.length === wanted.length && letters(name) === letters(wanted));
  const nearest = anagram ?? closest(wanted, names);
  const isNear = distance(wanted, nearest) <= Math.max(word.length > 3 ? 2 : 1, word.length / 3);
  return isNear ? byLowerCase.get(nearest) : undefined;
}

/** The tail of an error about an unknown name: the nearest known one, or else the choices. */
export function suggest(name: string, known: Iterable<string>): string {
  if (!DEVELOPING) return '';
  const names = [...known];
  if (names.length === 0) return '; there are none';
  const nearest = nearestName(String(name), names);
  if (nearest !== undefined) return `; did you mean "${nearest}"?`;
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
