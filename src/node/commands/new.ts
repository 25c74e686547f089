import fs from 'node:fs';
import path from 'node:path';
import { type Command, Option } from 'commander';
import { quote } from '../files/problem.js';
import { ownFile } from '../game/own-copy.js';
import { ownOrigin } from '../game/own-origin.js';
import { Failure } from './shared.js';

const TEMPLATES = ['platformer', 'topdown'];

/** Contents by path in the project, with forward slashes. */
type Files = Map<string, string | Buffer>;

/** The files at or below an entry of a folder, as paths from that folder. Installed packages are left out. */
function filesIn(folder: string, entry = '.'): string[] {
  if (entry === 'node_modules') return [];
  const full = path.join(folder, entry);
  if (!fs.statSync(full).isDirectory()) return [entry];
  return fs.readdirSync(full).flatMap((name) => filesIn(folder, path.posix.join(entry, name)));
}

/** A name that suits npm, and needs no escaping in code or in a page. */
function nameFor(folder: string): string {
  const plain = path.basename(folder).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const name = plain.match(/[a-z\d]+/g)?.join('-');
  return !name || name === 'foxglow' ? 'my-game' : name;
}

/** The dependency on the running copy. What has no lasting address goes into the project's `vendor/`. */
function dependOnOwnCopy(files: Files): string {
  const { kind, place } = ownOrigin();
  if (kind === 'url') return place;
  if (kind === 'checkout') return `file:${place.replaceAll(path.sep, '/')}`;
  if (kind === 'tarball') {
    files.set('vendor/foxglow.tgz', fs.readFileSync(place));
    return 'file:vendor/foxglow.tgz';
  }
  for (const file of filesIn(place)) files.set(`vendor/foxglow/${file}`, fs.readFileSync(path.join(place, file)));
  // npm takes a folder for source: it would fetch the tools to compile it, and try to.
  const { scripts, devDependencies, ...manifest } = JSON.parse(fs.readFileSync(ownFile('package.json'), 'utf8'));
  files.set('vendor/foxglow/package.json', `${JSON.stringify(manifest, null, 2)}\n`);
  return 'file:vendor/foxglow';
}

function projectFiles(name: string, template: string): Files {
  const files: Files = new Map();
  const source = JSON.stringify(dependOnOwnCopy(files));
  for (const folder of ['shared', template].map((part) => ownFile(`templates/${part}`))) {
    for (const file of filesIn(folder)) {
      const text = fs
        .readFileSync(path.join(folder, file), 'utf8')
        .replaceAll('GAME_NAME', name)
        .replace('"FOXGLOW_SOURCE"', () => source);
      // npm leaves a .gitignore out of a package.
      files.set(file === 'gitignore' ? '.gitignore' : file, text);
    }
  }
  return files;
}

/** Whatever stands where a file, or a folder on the way to it, must go. */
function obstacleTo(folder: string, file: string): string | undefined {
  const parent = path.posix.dirname(file);
  const above = parent === '.' ? undefined : obstacleTo(folder, parent);
  const isFolder = (entry: string) => fs.statSync(path.join(folder, entry), { throwIfNoEntry: false })?.isDirectory();
  if (above && !isFolder(above)) return above;
  return fs.lstatSync(path.join(folder, file), { throwIfNoEntry: false }) && file;
}

function writeProject(given: string, files: Files): void {
  const folder = path.resolve(given);
  try {
    fs.mkdirSync(folder, { recursive: true });
    const obstacles = new Set([...files.keys()].flatMap((file) => obstacleTo(folder, file) ?? []));
    if (obstacles.size > 0) {
      const some = [...obstacles].slice(0, 5).join(', ') + (obstacles.size > 5 ? ' and more' : '');
      throw new Failure(`${quote(given)} already has ${some}, so nothing was written; name a new or empty folder`);
    }
    for (const [file, contents] of files) {
      fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
      fs.writeFileSync(path.join(folder, file), contents, { flag: 'wx' });
    }
  } catch (error) {
    if (error instanceof Failure) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new Failure(`Cannot make a project in ${quote(given)} (${code}); name a folder that you may write to`);
  }
}

/** A path as one word of a shell command. */
function shellWord(text: string): string {
  if (/^[\w./:-]+$/.test(text)) return text;
  return /["$`!]/.test(text) ? `'${text.replaceAll("'", `'\\''`)}'` : `"${text}"`;
}

/** Adds `foxglow new`. */
export function addNew(program: Command): void {
  program
    .command('new')
    .description('make a project with a small game in it')
    .argument('<dir>', 'the folder to make; no file in it is ever overwritten')
    .addOption(new Option('--template <name>', 'the kind of game').choices(TEMPLATES).default(TEMPLATES[0]))
    .action((dir: string, { template }: { template: string }) => {
      if (dir.trim() === '') throw new Failure('Name the folder to make, as in: foxglow new my-game', 2);
      writeProject(dir, projectFiles(nameFor(path.resolve(dir)), template));
      console.log(`Made a ${template} game. To play it:\n\n  cd ${shellWord(dir)}\n  npm install\n  npm run dev`);
    });
}
