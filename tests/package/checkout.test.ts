import { mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { root } from '../docs/pages.js';
import { foxglow, run, scratchFolder } from './project.js';
import { testDeveloping } from './promises.js';

vi.setConfig({ testTimeout: 240_000, hookTimeout: 240_000 });

const scratch = scratchFolder();
const make = (...args) => run(scratch, process.execPath, join(root, 'bin/foxglow.js'), 'new', ...args);

describe('a game made by the checkout', () => {
  const project = join(scratch, "Ann's <game>");

  beforeAll(async () => {
    mkdirSync(join(project, 'src'), { recursive: true });
    writeFileSync(join(project, 'src/notes.txt'), 'mine');
    await make(project, '--template', 'topdown');
    // Its `prepare` script would only compile the checkout again.
    await run(project, 'npm', 'install', '--ignore-scripts');
  });

  test('is linked to it, has a plain name, and keeps what was in its folder', () => {
    expect(realpathSync(join(project, 'node_modules/foxglow'))).toBe(realpathSync(root));
    expect(readFileSync(join(project, 'index.html'), 'utf8')).toContain('<title>ann-s-game</title>');
    expect(readFileSync(join(project, 'src/notes.txt'), 'utf8')).toBe('mine');
  });

  test('is told which system to list for a standard component', async () => {
    const file = join(project, 'data/doors.json');
    writeFileSync(file, '{ "version": 1, "types": { "door": { "gate": {}, "dash": {} } } }');
    const report = await foxglow(project, 'check').catch(({ message }) => message);
    rmSync(file);
    expect(report).toContain('there is no component "gate"; add the system "switches"');
    expect(report).toContain('there is no component "dash"; add the system "dash"');
  });

  testDeveloping(project, 'wading', 'pace', 0.75);
});

test('new writes nothing if anything is in the way', async () => {
  const folder = join(scratch, 'taken');
  mkdirSync(folder);
  writeFileSync(join(folder, 'README.md'), 'mine');
  writeFileSync(join(folder, 'data'), 'not a folder');
  symlinkSync(join(folder, 'nowhere'), join(folder, 'index.html'));

  await expect(make('taken')).rejects.toThrow(
    '"taken" already has README.md, index.html, data, so nothing was written',
  );
  await expect(make('taken/README.md')).rejects.toThrow('Cannot make a project in "taken/README.md"');

  expect(readdirSync(folder)).toEqual(['README.md', 'data', 'index.html']);
  expect(readFileSync(join(folder, 'README.md'), 'utf8')).toBe('mine');
});

test('a project gets the versions of the tools that Foxglow is tested with', () => {
  const toolsOf = (file) => JSON.parse(readFileSync(join(root, file), 'utf8')).devDependencies;
  expect(toolsOf('package.json')).toMatchObject(toolsOf('templates/shared/package.json'));
});

test('new names the templates when given another', async () => {
  await expect(make('racer', '--template', 'racing')).rejects.toThrow('platformer, topdown');
});
