import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { projectRoot } from '../support/folders.js';
import { tsc } from '../support/processes.js';

/** Runs tsc on a copy of a project, in which `foxglow` is the published package. */
export function compile(folder) {
  const project = mkdtempSync(join(tmpdir(), 'foxglow-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  cpSync(folder, project, { recursive: true });
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(projectRoot, join(project, 'node_modules/foxglow'), 'junction');
  return tsc(project);
}
