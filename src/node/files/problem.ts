import path from 'node:path';
import { nearestName } from '../../core/suggest.js';

/** A spot in a file. Lines and columns count from 1; a binary file has only 1:1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** Something wrong with a content file. The message says what, and how to mend it. */
export interface Problem extends Place {
  /** An error stops the content from loading. A warning tells of something approximated or left out. */
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

/** The place that stands for a whole file. */
export const startOf = (file: string): Place => ({ file, line: 1, column: 1 });

/** Makes a problem at a place. */
export function problemAt(
  { file, line, column }: Place,
  message: string,
  severity: Problem['severity'] = 'error',
): Problem {
  return { file, line, column, severity, message };
}

/** A path as messages show it: with forward slashes, and relative to `root` if it lies inside. */
export function showPath(file: string, root: string = process.cwd()): string {
  const relative = path.relative(root, path.resolve(root, file));
  const parts = relative.split(path.sep);
  return parts[0] === '..' || path.isAbsolute(relative) ? file : parts.join('/');
}

/** `file:line:column: message`, the form that editors and terminals turn into a link. */
export function formatProblem({ file, line, column, severity, message }: Problem, root?: string): string {
  return `${showPath(file, root)}:${line}:${column}: ${severity === 'warning' ? 'warning: ' : ''}${message}`;
}

/** Thrown when a file cannot be read any further. */
export class FileError extends Error {
  readonly problem: Problem;

  constructor(place: Place, message: string) {
    const problem = problemAt(place, message);
    super(formatProblem(problem));
    this.name = 'FileError';
    this.problem = problem;
  }
}

/** Runs `read`. If it throws a `FileError`, adds that to `problems` and gives `undefined`. */
export function attempt<T>(problems: Problem[], read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    problems.push(error.problem);
    return undefined;
  }
}

/** A user's text in quotes, on one line and cut short, so that it is safe inside a message. */
export const quote = (text: string): string => JSON.stringify(text.length > 120 ? `${text.slice(0, 120)}…` : text);

/** `; did you mean "flutter"?` if one of `names` is close to `word`, or else nothing. */
export function didYouMean(word: string, names: Iterable<string>): string {
  const nearest = nearestName(word, names);
  return nearest === undefined ? '' : `; did you mean ${quote(nearest)}?`;
}

/** Gives a function from an offset in `text` to its place. Lines are indexed on first use. */
export function placesIn(file: string, text: string): (offset: number) => Place {
  let lineStarts: number[] | undefined;
  return (offset) => {
    lineStarts ??= [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    let low = 0;
    for (let high = lineStarts.length; high - low > 1; ) {
      const middle = (low + high) >> 1;
      if (lineStarts[middle] <= offset) low = middle;
      else high = middle;
    }
    return { file, line: low + 1, column: offset - lineStarts[low] + 1 };
  };
}
