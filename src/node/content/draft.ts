import type { Content } from '../../content/content.js';
import type { JsonPath } from '../files/json.js';
import { type Problem, problemAt, quote, showPath } from '../files/problem.js';
import { type Origin, Origins } from './origins.js';

type Tree = Record<string, unknown>;

/** How many keys lead to one entry of each section. An entry is defined in one file only. */
const ENTRY_DEPTHS: Readonly<Record<string, number>> = { palette: 1, cell: 1, start: 1, params: 3 };

/** Content with nothing in it. Its sections exist, so that a game's module can list and spread them. */
export function emptyContent(): Content {
  const sections = 'sprites tiles types automata statuses particles sounds legend scenarios params'.split(' ');
  return Object.fromEntries(sections.map((section) => [section, {}]));
}

/** Content that is being put together from files. An entry of a bad shape is `undefined`, and keeps its name. */
export class Draft {
  readonly content = emptyContent();
  readonly origins = new Origins();

  constructor(
    private readonly root: string,
    private readonly problems: Problem[],
  ) {}

  /** Adds the entries of some sections, and reports those that are defined already. */
  add(sections: object, origin: Origin | ((path: JsonPath) => Origin)): void {
    const originOf = (path: JsonPath): Origin => (typeof origin === 'function' ? origin(path) : origin);
    const merge = (into: Tree, from: Tree, above: readonly string[]): void => {
      for (const [key, value] of Object.entries(from)) {
        const path = [...above, key];
        if (path.length < (ENTRY_DEPTHS[path[0]] ?? 2)) {
          if (!Object.hasOwn(into, key)) into[key] = {};
          if (path.length > 1 && !this.origins.get(path)) this.origins.set(path, originOf(path));
          merge(into[key] as Tree, (value ?? {}) as Tree, path);
        } else if (this.claim(path, originOf(path))) into[key] = value;
      }
    };
    merge(this.content as Tree, sections as Tree, []);
  }

  private claim(path: readonly string[], origin: Origin): boolean {
    const first = this.origins.get(path)?.locate(path, 'key');
    const name = quote(path.length > 1 ? path.slice(1).join('.') : path[0]);
    const refuse = (message: string): boolean => !this.problems.push(problemAt(origin.locate(path, 'key'), message));
    if (path.includes('__proto__')) return refuse(`${name} cannot be a name; choose another`);
    if (first) {
      const place = `${showPath(first.file, this.root)}:${first.line}:${first.column}`;
      return refuse(`${name} is already defined at ${place}; remove or rename one of the two`);
    }
    this.origins.set(path, origin);
    return true;
  }
}
