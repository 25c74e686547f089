// A standard system uses only what a game's system can, so an author may copy its file and change it.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { projectRoot } from '../support/folders.js';
import { tsc } from '../support/processes.js';

const THIN_FRONTS = ['block-bounds.ts', 'contact.ts', 'automaton.ts', 'palette-render.ts'];

const folder = join(projectRoot, 'src/systems');
const files = readdirSync(folder, { recursive: true }).filter(
  (file) => file.endsWith('.ts') && file !== 'presets.ts' && !THIN_FRONTS.includes(basename(file)),
);
const project = mkdtempSync(join(tmpdir(), 'foxglow-'));
const node = (...args) => spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });
let compiled;
let results;

beforeAll(() => {
  mkdirSync(join(project, 'node_modules'));
  mkdirSync(join(project, 'src'));
  symlinkSync(projectRoot, join(project, 'node_modules/foxglow'), 'junction');
  for (const file of files) {
    const code = readFileSync(join(folder, file), 'utf8').replace(/from '\.[^']+'/g, "from 'foxglow'");
    writeFileSync(join(project, 'src', basename(file)), code);
  }
  const compilerOptions = { noEmit: false, types: [], rootDir: 'src', outDir: 'out' };
  const config = { extends: join(projectRoot, 'templates/shared/tsconfig.json'), compilerOptions, include: ['src'] };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify(config));
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  cpSync(new URL('fixtures/play-copy.js', import.meta.url), join(project, 'play-copy.js'));
  compiled = tsc(project);
  const demos = ['fox', 'island', 'snakes'].map((name) => join(projectRoot, `games/${name}/game.ts`));
  const { stdout, stderr } = node('play-copy.js', ...demos);
  results = stdout ? JSON.parse(stdout) : stderr;
});
afterAll(() => rmSync(project, { recursive: true }));

test('the copies compile against the published types', () => {
  expect(compiled).toMatchObject({ stdout: '', status: 0 });
});

test('each file holds one system, named as the file is, and nothing else', () => {
  const names = files.map((file) => basename(file, '.ts').replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
  expect(results).toBeTypeOf('object');
  expect(Object.keys(results).sort()).toEqual(names.sort());
});

test('each copy plays and draws as the standard system does', () => {
  for (const [name, { copy, standard }] of Object.entries(results)) expect(copy, name).toBe(standard);
});
