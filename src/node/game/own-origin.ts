import fs from 'node:fs';
import path from 'node:path';
import { ownFile } from './own-copy.js';

/** Where the running copy of Foxglow came from. An `installed` one has no source that can still be found. */
export interface Origin {
  readonly kind: 'checkout' | 'url' | 'tarball' | 'installed';
  /** A URL that npm can install, or else an absolute path. */
  readonly place: string;
}

/** What npm noted as the source of a package that it installed, for a project or for npx. */
function notedSource(project: string, folder: string): string | undefined {
  const lockFile = path.join(project, 'node_modules/.package-lock.json');
  if (!fs.existsSync(lockFile)) return undefined;
  const { packages } = JSON.parse(fs.readFileSync(lockFile, 'utf8')) as {
    packages?: Record<string, { resolved?: string }>;
  };
  return packages?.[path.relative(project, folder).replaceAll(path.sep, '/')]?.resolved;
}

/** Finds the origin of the running copy. Node has followed any link, so a linked checkout counts as a checkout. */
export function ownOrigin(): Origin {
  const folder = path.resolve(ownFile('.'));
  if (path.basename(path.dirname(folder)) !== 'node_modules') return { kind: 'checkout', place: folder };
  const project = path.resolve(folder, '../..');
  const source = notedSource(project, folder) ?? '';
  if (/^(git|https?:)/.test(source)) return { kind: 'url', place: source };
  const tarball = path.resolve(project, source.replace(/^file:/, ''));
  if (fs.statSync(tarball, { throwIfNoEntry: false })?.isFile()) return { kind: 'tarball', place: tarball };
  return { kind: 'installed', place: folder };
}
