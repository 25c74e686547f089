import fs from 'node:fs';
import path from 'node:path';
import { type Problem, problemAt, startOf } from '../files/problem.js';

/** Where one game's content files are. The folders need not exist. */
export interface ContentFolders {
  /** The project: the folder of `package.json`. */
  readonly root: string;
  readonly data: string;
  readonly scenarios: string;
}

/** The name by which a game imports its content files. */
export const CONTENT_MODULE = 'virtual:foxglow/content';

/** The nearest folder above a file that has a `package.json`; or else the nearest with content, or the file's own. */
export function projectOf(file: string): string {
  const above: string[] = [];
  for (let folder = path.dirname(file); !above.includes(folder); folder = path.dirname(folder)) above.push(folder);
  const holding = (...names: string[]): string | undefined =>
    above.find((folder) => names.some((name) => fs.existsSync(path.join(folder, name))));
  return holding('package.json') ?? holding('scenarios', 'data') ?? above[0];
}

/** The folders that `virtual:foxglow/content` or `virtual:foxglow/content/<name>` stands for in a project. */
export function foldersOf(root: string, specifier: string): ContentFolders {
  const name = specifier.slice(CONTENT_MODULE.length + 1);
  if (name.split(/[\\/]/).includes('..')) throw new Error(`"${specifier}" must name a folder inside data/`);
  return { root, data: path.join(root, 'data', name), scenarios: path.join(root, 'scenarios', name) };
}

/** Whether a path lies below a folder, going by their names alone. */
export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== '' && relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

const natural = new Intl.Collator('en', { numeric: true });

/** Orders `level2` before `level10`, the same way on every machine. */
export const naturalOrder = (a: string, b: string): number => natural.compare(a, b) || (a < b ? -1 : +(a > b));

/** The files below a folder, in natural order, without hidden ones. Each folder is entered once, whatever links to it. */
export function filesIn(folder: string, problems: Problem[], entered = new Set<string>()): string[] {
  let names: string[];
  try {
    const real = fs.realpathSync(folder);
    if (entered.has(real)) return [];
    entered.add(real);
    names = fs.readdirSync(folder);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A file, or a link that leads nowhere: whoever reads it will say so.
    if (entered.size > 0 && (code === 'ENOTDIR' || code === 'ENOENT' || code === 'ELOOP')) return [folder];
    if (code !== 'ENOENT') problems.push(problemAt(startOf(folder), `cannot list it (${code}); check its permissions`));
    return [];
  }
  return names
    .filter((name) => !name.startsWith('.') && name !== 'node_modules')
    .sort(naturalOrder)
    .flatMap((name) => filesIn(path.join(folder, name), problems, entered));
}
