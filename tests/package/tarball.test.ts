import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { blocksOf, root, tutorialFileOf } from '../docs/pages.js';
import { testPlayingOnline } from './online.js';
import { dependencyOf, edit, foxglow, installAlone, run, scratchFolder } from './project.js';
import { testBuilding, testDeveloping } from './promises.js';

vi.setConfig({ testTimeout: 240_000, hookTimeout: 240_000 });

const scratch = scratchFolder();
const alone = join(scratch, 'alone');
const project = join(scratch, 'Mein schönes Spiel');
let tarball;

beforeAll(async () => {
  // `npm test` has compiled dist/.
  const printed = await run(root, 'npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', scratch);
  tarball = join(scratch, printed.trim().split('\n').at(-1));
  await installAlone(alone, tarball);
});

describe('the packed package', () => {
  const tool = (name, ...args) => run(root, join(root, 'node_modules/.bin', name), ...args);

  test('passes publint', async () => expect(await tool('publint', '--strict', tarball)).toMatch(/All good/));

  test('has types that resolve', async () => expect(await tool('attw', tarball)).toMatch(/foxglow\/testing/));

  test('runs a program in plain Node, which type-checks with every declaration file', async () => {
    for (const name of ['regatta.js', 'regatta.ts']) {
      copyFileSync(join(root, 'tests/package/fixtures/regatta.ts'), join(alone, name));
    }
    const [x, hash] = JSON.parse(await run(alone, process.execPath, 'regatta.js'));
    expect(x).toBeCloseTo(81.33, 1);
    expect(hash).toMatch(/^[\da-f]{16}$/);

    const entries = ['browser', 'devtools', 'testing', 'node'].map((entry) => `export * from 'foxglow/${entry}';`);
    writeFileSync(join(alone, 'entries.ts'), entries.join('\n'));
    const compilerOptions = { module: 'nodenext', strict: true, noUncheckedIndexedAccess: true, noEmit: true };
    writeFileSync(join(alone, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
    expect(await tool('tsc', '-p', alone)).toBe('');
  });
});

describe('a platformer made by the tarball', () => {
  beforeAll(async () => {
    await foxglow(alone, 'new', project);
    await run(project, 'npm', 'install');
  });

  test('carries that tarball, and ignores its build', () => {
    expect(dependencyOf(project)).toBe('file:vendor/foxglow.tgz');
    expect(readFileSync(join(project, 'vendor/foxglow.tgz')).equals(readFileSync(tarball))).toBe(true);
    expect(readFileSync(join(project, '.gitignore'), 'utf8')).toContain('dist/');
  });

  testBuilding(project);
  testDeveloping(project, 'magnet', 'reach', 32);
  testPlayingOnline(project);

  test('goes through the tutorial, and passes npm test', async () => {
    for (const block of blocksOf('docs/tutorial.md')) {
      const file = tutorialFileOf(block);
      if (file) writeFileSync(join(project, file), block.code);
      if (block.language !== 'diff') continue;
      for (const [, changed, hunk] of block.code.matchAll(/^@@ (\S+) @@\n([^@]*)/gm)) {
        const without = (sign) => hunk.replace(sign, '').replace(/^./gm, '');
        edit(join(project, changed), `\n${without(/^\+.*\n/gm)}`, `\n${without(/^-.*\n/gm)}`);
      }
    }
    const report = await run(project, 'npm', 'test', '--', '--reporter=verbose');
    for (const name of ['the magnet', 'a feather', 'meadow can', 'ravine can']) expect(report).toContain(name);
    await run(project, 'npm', 'run', 'build');
    const flightless = foxglow(project, 'solve', 'ravine', '--set', 'wings.flaps=0', '--seconds', '2');
    await expect(flightless).rejects.toThrow(/no route/i);
  });
});

test('a copy whose tarball is gone puts itself in the project', async () => {
  rmSync(tarball);
  const orphan = join(scratch, 'orphan');
  await foxglow(alone, 'new', orphan);
  expect(dependencyOf(orphan)).toBe('file:vendor/foxglow');
  await run(orphan, 'npm', 'install');
  expect(existsSync(join(orphan, 'node_modules/foxglow/LICENSE'))).toBe(true);
  expect(await foxglow(orphan, 'check')).toMatch(/no errors/);
  const collected = await run(orphan, join(orphan, 'node_modules/.bin/vitest'), 'list', '--filesOnly');
  expect(collected).toContain('tests/game.test.ts');
  expect(collected).not.toContain('vendor');
});
