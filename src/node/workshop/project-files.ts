import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { FileText } from '../../devtools/link-protocol.js';
import { type ContentFolders, isInside } from '../content/folders.js';
import { parseJson } from '../files/json.js';
import { limits } from '../files/limits.js';
import { attempt, quote, showPath } from '../files/problem.js';
import { extensionOf, readBytes, readText } from '../files/read.js';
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

/** A file as it is now, or `null` if there is none. */
export function currentText(file: string): FileText | null {
  if (!fs.existsSync(file)) return null;
  const revision = createHash('sha256').update(readBytes(file)).digest('hex').slice(0, 16);
  return { text: readText(file), revision };
}

/** Throws if a text is too large to load again, or is another tool's JSON. */
export function assertOwn(file: string, text: string): void {
  const name = quote(path.basename(file));
  if (Buffer.byteLength(text) > limits.fileBytes) throw new Error(`${name} would be too large to load; split it`);
  if (foreignKind(file, attempt([], () => parseJson(file, text))?.value)) {
    throw new Error(`${name} is a file of another tool; change it there`);
  }
}

/** Writes a file whole or not at all. It keeps its byte order mark, and is left alone if nothing differs. */
export function writeText(file: string, text: string): void {
  const before = fs.existsSync(file) ? fs.readFileSync(file) : undefined;
  const bytes = Buffer.concat([...(before?.subarray(0, 3).equals(BOM) ? [BOM] : []), Buffer.from(text)]);
  if (before?.equals(bytes)) return;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  writeFileAtomic.sync(file, bytes);
}
