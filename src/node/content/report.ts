import type { JsonPath } from '../files/json.js';
import { didYouMean, type Place, type Problem, problemAt, quote } from '../files/problem.js';

/** Which part of a member a problem points at. `character` counts into a text. */
export type Part = 'key' | 'value' | { readonly character: number };

/** Finds where the value at a path is written. */
export type Locate = (path: JsonPath, part?: Part) => Place;

/** Past this many, more problems tell nobody anything, and finding their places takes time. */
export const MOST_PROBLEMS = 1000;
const MOST_WARNINGS = 100;

const MOST_LISTED = 16;

/** Collects problems by the path of the value that has them. */
export class Report {
  private errors = 0;
  private warnings = 0;

  constructor(
    private readonly problems: Problem[],
    private readonly locate: Locate,
  ) {}

  /** Whether further errors are dropped, so that there is no need to look for their mends. */
  get isFull(): boolean {
    return this.errors >= MOST_PROBLEMS;
  }

  error(path: JsonPath, message: string, part?: Part): void {
    if (this.isFull) return;
    const more = ++this.errors === MOST_PROBLEMS ? ' (there may be more errors; mend these first)' : '';
    this.problems.push(problemAt(this.locate(path, part), message + more));
  }

  warn(path: JsonPath, message: string, part?: Part): void {
    if (this.warnings++ < MOST_WARNINGS) this.problems.push(problemAt(this.locate(path, part), message, 'warning'));
  }

  /** A warning that is one line of a list to work through, and so does not count toward the most that are shown. */
  list(path: JsonPath, message: string): void {
    this.problems.push(problemAt(this.locate(path), message, 'warning'));
  }
}

/** The mend for an unknown name: the nearest known one, or else a short list of them, or else `otherwise`. */
export function mendFor(name: string, names: readonly string[], otherwise?: string): string {
  const nearest = didYouMean(name, names);
  if (nearest) return nearest;
  if (otherwise && (names.length === 0 || names.length > MOST_LISTED)) return `; ${otherwise}`;
  if (names.length === 0) return '; remove it';
  const listed = names.slice(0, MOST_LISTED).map(quote).join(', ');
  return `; choose from ${listed}${names.length > MOST_LISTED ? ', …' : ''}${otherwise ? `, or ${otherwise}` : ''}`;
}

/** A value as a message shows it. */
export function showValue(value: unknown): string {
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : `a list of ${value.length}`;
  if (typeof value === 'string') return quote(value);
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** The mend for a component or resource that the game does not know. It may be spelt right, so a near name is not enough. */
export function mendUnknown(word: string, names: readonly string[], list: 'components' | 'resources'): string {
  const guess = didYouMean(word, names);
  return `${guess ? `${guess} If not,` : ';'} fetch it in the setup of one of the game's systems, or list it in the game's "${list}"`;
}
