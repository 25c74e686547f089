import type { JsonPath } from '../files/json.js';
import { didYouMean, type Place, type Problem, problemAt, quote } from '../files/problem.js';

/** Which part of a member a problem points at. `character` counts into a text. */
export type Part = 'key' | 'value' | { readonly character: number };

/** Finds where the value at a path is written. */
export type Locate = (path: JsonPath, part?: Part) => Place;

/** Past this many, more problems tell nobody anything, and finding their places takes time. */
export const MOST_PROBLEMS = 1000;

const MOST_LISTED = 16;

/** Collects problems by the path of the value that has them. */
export class Report {
  constructor(
    private readonly problems: Problem[],
    private readonly locate: Locate,
  ) {}

  get isFull(): boolean {
    return this.problems.length >= MOST_PROBLEMS;
  }

  error(path: JsonPath, message: string, part?: Part): void {
    // Warnings may have filled the list, and must not hide that the content is bad.
    if (this.isFull && this.problems.at(-1)?.severity === 'error') return;
    this.problems.push(problemAt(this.locate(path, part), message));
  }

  warn(path: JsonPath, message: string, part?: Part): void {
    if (!this.isFull) this.problems.push(problemAt(this.locate(path, part), message, 'warning'));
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
