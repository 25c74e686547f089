// A global set-up: one temporary folder for the helpers that several test files share, removed after the whole run.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setup(project) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'foxglow-')));
  project.provide('scratch', scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
