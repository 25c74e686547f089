import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { root } from '../docs/pages.js';
import { dependencyOf, foxglow, installAlone, run, scratchFolder } from './project.js';
import { testBuilding } from './promises.js';

vi.setConfig({ testTimeout: 240_000, hookTimeout: 480_000 });

const scratch = scratchFolder();
const repository = join(scratch, 'repository');
const project = join(scratch, 'my game');

describe('a top-down game made by a git install', () => {
  const url = `git+${pathToFileURL(repository)}`;

  beforeAll(async () => {
    // A repository of the working tree, so that the test sees what is not committed yet.
    const files = await run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
    const deleted = (await run(root, 'git', 'ls-files', '-z', '--deleted')).split('\0');
    for (const file of files.split('\0')) {
      if (file && !deleted.includes(file)) cpSync(join(root, file), join(repository, file));
    }
    const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
    const git = (...args) => run(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...args);
    await git('init');
    await git('add', '.');
    await git('commit', '--quiet', '--message', 'Everything');

    await installAlone(join(scratch, 'alone'), url);
    await foxglow(join(scratch, 'alone'), 'new', project, '--template', 'topdown');
    // npm keeps what fits the project's dependency, which spares a second clone and compilation.
    renameSync(join(scratch, 'alone/node_modules'), join(project, 'node_modules'));
    await run(project, 'npm', 'install');
  });

  test('depends on that commit', async () => {
    expect(dependencyOf(project)).toBe(`${url}#${(await run(repository, 'git', 'rev-parse', 'HEAD')).trim()}`);
  });

  test('passes npm test', async () => expect(await run(project, 'npm', 'test')).toMatch(/3 passed/));

  testBuilding(project);
});
