import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Write } from '../../devtools/link-protocol.js';
import { type ContentFolders, isInside } from '../content/folders.js';
import { parseJson } from '../files/json.js';
import { limits } from '../files/limits.js';
import { attempt, quote, showPath } from '../files/problem.js';
import { extensionOf, readText } from '../files/read.js';
import { foreignKind } from '../import/index.js';

const BOM = Buffer.from('\uFEFF');

/** Where a path leads once links are followed, whether or not the file is there yet. Throws for a dead link. */
function realPath(file: string): string {
  const isThere = fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  return isThere ? fs.realpathSync(file) : path.join(realPath(path.dirname(file)), path.basename(file));
}

/** The absolute path of a game's content file, named from the project's root. Throws for any other path. */
export function contentFile({ root, data, scenarios }: ContentFolders, name: string): string {
  const refusal = (reason: string): Error => new Error(`${quote(name)} ${reason}`);
  const steps = name.split('/');
  if (
    steps.some((step) => step === '' || step.startsWith('.') || step === 'node_modules' || /[\\\p{Cc}]/u.test(step))
  ) {
    throw refusal('is not a plain path inside the project; no part of it may be empty or begin with a dot');
  }
  if (steps.some((step) => Buffer.byteLength(step) > 200)) throw refusal('is too long for a file; shorten it');
  if (extensionOf(name) !== '.json') throw refusal('is not a .json file');
  const file = path.join(root, name);
  const folder = [data, scenarios].find((candidate) => isInside(candidate, file));
  if (!folder) throw refusal(`is not in ${showPath(data, root)}/ or ${showPath(scenarios, root)}/`);
  const realFolder = path.join(fs.realpathSync(root), path.relative(root, folder));
  if (!isInside(realFolder, realPath(file)) || extensionOf(realPath(file)) !== '.json') {
    throw refusal("is a link that leads out of the game's content files");
  }
  return file;
}

/** A file's text as it is now, or `null` if there is none. */
export const currentText = (file: string): string | null => (fs.existsSync(file) ? readText(file) : null);

/** Throws if a text is too large to load again, or is another tool's JSON. */
export function assertOwn(file: string, text: string): void {
  const name = quote(path.basename(file));
  if (Buffer.byteLength(text) > limits.fileBytes) throw new Error(`${name} would be too large to load; split it`);
  if (foreignKind(file, attempt([], () => parseJson(file, text))?.value)) {
    throw new Error(`${name} is a file of another tool; change it there`);
  }
}

/** Throws unless a file may be changed, and its folder too; or, if that is still to be made, the nearest above. */
function assertWritable(file: string): void {
  if (!fs.existsSync(file) || fs.statSync(file).isFile()) assertWritable(path.dirname(file));
  if (fs.existsSync(file)) fs.accessSync(file, fs.constants.W_OK);
}

/** Makes one write, noting how to take each step back. A file keeps its byte order mark, and is never half written. */
function write({ file, to = file, text }: Write, undoing: (() => void)[]): void {
  const before = fs.existsSync(file) ? fs.readFileSync(file) : undefined;
  fs.mkdirSync(path.dirname(to), { recursive: true });
  if (before && to !== file) {
    fs.renameSync(file, to);
    undoing.push(() => fs.renameSync(to, file));
  }
  const put = (bytes: Buffer | undefined): void =>
    bytes ? writeFileAtomic.sync(to, bytes) : fs.rmSync(to, { force: true });
  const mark = before?.subarray(0, 3).equals(BOM) ? [BOM] : [];
  const bytes = text === null ? undefined : Buffer.concat([...mark, Buffer.from(text)]);
  if (bytes && before?.equals(bytes)) return;
  put(bytes);
  undoing.push(() => put(before));
}

/** Makes all of some writes, whose paths are absolute; or, if one fails, takes back the others and says why. */
export function writeAll(writes: readonly Write[], root: string): void {
  const undoing: (() => void)[] = [];
  for (const step of [({ file }: Write) => assertWritable(file), (each: Write) => write(each, undoing)]) {
    for (const each of writes) {
      try {
        step(each);
      } catch (error) {
        for (const undo of undoing.toReversed()) undo();
        const { code = '', message } = error as NodeJS.ErrnoException;
        const cause = /^(EACCES|EPERM|EROFS)$/.test(code) ? `it or its folder is read-only (${code})` : message;
        throw new Error(`Nothing was saved, since ${showPath(each.file, root)} cannot be written: ${cause}`);
      }
    }
  }
}
