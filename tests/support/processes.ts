import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { projectRoot } from './folders.js';

/** Runs a module's text in a new process, at the project's root, and gives the lines that it prints. */
export function runInNode(program, input) {
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', program], { cwd: projectRoot, input });
  return String(printed).trim().split('\n');
}

/** Runs this project's TypeScript compiler in a folder. */
export const tsc = (cwd) =>
  spawnSync(process.execPath, [join(projectRoot, 'node_modules/typescript/bin/tsc')], { cwd, encoding: 'utf8' });
