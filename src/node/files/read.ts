import fs from 'node:fs';
import path from 'node:path';
import { noteInputs } from './inputs.js';
import { limits } from './limits.js';
import { didYouMean, FileError, type Place, quote, showPath, startOf } from './problem.js';

/** The place that names a file, or a function that finds it if the file turns out to be missing. */
export type WantedAt = Place | (() => Place);

/** A file's extension in lower case, with its dot. */
export const extensionOf = (file: string): string => path.extname(file).toLowerCase();

/** A file's name without folder and extension, with accents in the form that people type. */
export const stemOf = (file: string): string => path.basename(file, path.extname(file)).normalize('NFC');

/** Whether an absolute path lies below a folder, in whichever form their accents are. */
export const isWithin = (folder: string, file: string): boolean =>
  file.normalize('NFC').startsWith(path.join(folder, path.sep).normalize('NFC'));

/** Each folder's listing, and when the folder had last changed. A map may name thousands of files in one. */
const listings = new Map<string, { readonly changedAt: number; readonly names: readonly string[] }>();

/** The names in a folder; none if it cannot be listed. */
export function namesIn(folder: string): readonly string[] {
  try {
    const changedAt = fs.statSync(folder).mtimeMs;
    const known = listings.get(folder);
    const names = known?.changedAt === changedAt ? known.names : fs.readdirSync(folder).sort();
    listings.set(folder, { changedAt, names });
    return names;
  } catch {
    return [];
  }
}

/**
 * The path as its folders list it, from where it parts from `base`. Linux finds it only so, and elsewhere two
 * spellings would count as two files.
 */
function spellAsOnDisk(file: string, base: string): string {
  const parent = path.dirname(file);
  if (parent === file || `${base}${path.sep}`.startsWith(`${file}${path.sep}`)) return file;
  const fold = (name: string): string => name.normalize('NFC').toLowerCase();
  const folder = spellAsOnDisk(parent, base);
  const [name, names] = [path.basename(file), namesIn(folder)];
  return path.join(folder, names.includes(name) ? name : (names.find((other) => fold(other) === fold(name)) ?? name));
}

/**
 * The absolute path that `reference`, written inside the file `from`, stands for. Backslashes,
 * letter case and the Unicode form of accents do not matter. The file need not exist.
 */
export function resolveReference(from: string, reference: string): string {
  const base = path.resolve(path.dirname(from));
  const file = path.resolve(base, reference.replaceAll('\\', '/'));
  return file.length > 4096 ? file : spellAsOnDisk(file, base);
}

/** Reads a file within the size limit. A missing one is reported at `wantedAt`, the place that names it. */
export function readBytes(file: string, wantedAt: WantedAt = startOf(file)): Buffer {
  const refusal = (message: string): FileError =>
    new FileError(typeof wantedAt === 'function' ? wantedAt() : wantedAt, message);
  noteInputs([file]);
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile()) throw refusal(`${quote(showPath(file))} is not a file; name a file here`);
    if (stats.size <= limits.fileBytes) return fs.readFileSync(file);
    const megabytes = (bytes: number): string => `${Math.ceil(bytes / (1024 * 1024))} MB`;
    throw new FileError(
      startOf(file),
      `the file has ${megabytes(stats.size)}, and the limit is ${megabytes(limits.fileBytes)}; split or compress it`,
    );
  } catch (error) {
    if (error instanceof FileError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    const name = quote(showPath(file));
    if (code !== 'ENOENT') throw refusal(`cannot read ${name} (${code}); check its path and permissions`);
    const mend = didYouMean(path.basename(file), namesIn(path.dirname(file)));
    throw refusal(`cannot find ${name}${mend || '; put the file there, or correct the path'}`);
  }
}

/** Reads a UTF-8 file within the size limit, without its byte order mark. */
export function readText(file: string, wantedAt?: WantedAt): string {
  const bytes = readBytes(file, wantedAt);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new FileError(startOf(file), 'the file is not UTF-8 text; save it again with the encoding UTF-8');
  }
}
