import path from 'node:path';
import { readJson } from '../../files/json.js';
import { attempt } from '../../files/problem.js';
import { isWithin, resolveReference, stemOf } from '../../files/read.js';
import { isRecord } from '../entry.js';
import { foreignKind } from '../kinds.js';
import type { ForeignFile } from '../request.js';

/** The folder in which LDtk keeps a project's levels and exports. */
const folderOf = (file: string): string => path.join(path.dirname(file), stemOf(file));

/** LDtk puts each backup in a folder that is named by its date. */
const isDated = ({ file }: ForeignFile): boolean => /\d{4}-\d\d-\d\d/.test(path.basename(path.dirname(file)));

/**
 * Whether `other` is a backup in the folder that a project names for them. If the project itself lies in that
 * folder, others may too, and only a dated or a same-named one is a backup.
 */
function isBackupOf({ file, json }: ForeignFile, other: ForeignFile): boolean {
  const named = isRecord(json?.value) && json.value.backupRelPath;
  const folder = typeof named === 'string' && named !== '' && resolveReference(file, named);
  if (!folder || other.file === file || !isWithin(folder, other.file)) return false;
  return !isWithin(folder, file) || isDated(other) || stemOf(other.file) === stemOf(file);
}

/** Leaves out the backups and pictures that LDtk writes beside a project. The projects that are left come parsed. */
export function withoutByProducts(all: readonly ForeignFile[]): ForeignFile[] {
  const isProject = ({ file, json }: ForeignFile): boolean => foreignKind(file, json?.value) === 'ldtk';
  // A backup names the same folder as its original does, so originals go first.
  const projects = all.filter(isProject).sort((a, b) => +isDated(a) - +isDated(b) || a.file.length - b.file.length);
  const folders: string[] = [];
  const originals: ForeignFile[] = [];
  const isWanted = ({ file }: ForeignFile): boolean => !folders.some((folder) => isWithin(folder, file));
  for (const found of projects) {
    const { file } = found;
    if (!isWanted(found) || originals.some((original) => isBackupOf(original, found))) folders.push(folderOf(file));
    else {
      originals.push({ file, json: found.json ?? attempt([], () => readJson(file)) });
      folders.push(...['backups', 'png', 'simplified', 'tiled'].map((name) => path.join(folderOf(file), name)));
    }
  }
  return [...originals, ...all.filter((found) => !isProject(found))].filter(isWanted);
}
