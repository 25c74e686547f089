import type { JsonFile, JsonPath } from '../files/json.js';
import type { Place } from '../files/problem.js';
import type { Locate } from './report.js';

/** Where one entry of the content, such as a type or a scenario, is written. */
export interface Origin {
  readonly file: string;
  /** Only one of Foxglow's own files has it, and only those are written to. */
  readonly json?: JsonFile;
  /** Takes a path in the whole content. */
  readonly locate: Locate;
}

/** The origin of each entry of the content. */
export class Origins {
  private readonly byPath = new Map<string, Origin>();

  set(path: JsonPath, origin: Origin): void {
    this.byPath.set(JSON.stringify(path), origin);
  }

  /** The origin of exactly this entry. */
  get(path: JsonPath): Origin | undefined {
    return this.byPath.get(JSON.stringify(path));
  }

  /** The origin of the entry that holds the value at a path. */
  find(path: JsonPath): Origin | undefined {
    return this.get(path.slice(0, 3)) ?? this.get(path.slice(0, 2)) ?? this.get(path.slice(0, 1));
  }
}

/** Locates values in a file whose top is `depth` steps into the content. */
export function locateIn(json: JsonFile, depth = 0): Locate {
  let lines: string[] | undefined;
  return (path, part): Place => {
    if (typeof part !== 'object') return json.locate(path.slice(depth), part);
    const place = json.locate(path.slice(depth));
    lines ??= json.text.split(/\r\n?|\n/);
    const line = lines[place.line - 1];
    // Step over the opening quote, then over each character as it is written, escapes included.
    let at = place.column;
    for (let passed = 0; passed < part.character; passed++) at += line[at] !== '\\' ? 1 : line[at + 1] === 'u' ? 6 : 2;
    return { ...place, column: at + 1 };
  };
}
