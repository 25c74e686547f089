// Every TypeScript block of the manual is a module of its own. The tutorial's are applied to a project in tests/package.

import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { tsc } from '../support/processes.js';
import { blocksOf, pages, root, tutorialFileOf } from './pages.js';

// There is no page here, so `play` runs its game for a second without one.
vi.mock('foxglow/browser', async (original) => {
  const { createWorld } = await import('foxglow');
  const play = (game, options) => {
    const world = createWorld(game, options);
    world.step(60);
    world.draw();
    return { world, actions: game.actions, on: () => () => {}, rebind() {}, stop() {} };
  };
  return { ...(await original()), play, offerOnline() {} };
});
vi.mock('foxglow/devtools', () => ({ devtools: () => () => {} }));
// Other files run in this process afterwards.
afterAll(() => {
  vi.doUnmock('foxglow/browser');
  vi.doUnmock('foxglow/devtools');
});

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'foxglow-docs-')));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

mkdirSync(join(folder, 'node_modules'));
symlinkSync(root, join(folder, 'node_modules/foxglow'), 'junction');
for (const name of ['vite', 'vitest', '@types']) {
  symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
}
writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');

const examples = pages
  .flatMap(blocksOf)
  .filter((block) => block.language === 'ts' && !tutorialFileOf(block))
  .map(({ page, line, code }) => {
    const file = join(folder, `${basename(page)}-${line}.ts`);
    // The blank lines give errors the line numbers of the page.
    writeFileSync(file, '\n'.repeat(line) + code);
    return { name: `${page}:${line}`, file };
  });

test('the examples type-check against the compiled package, under the strictest settings', () => {
  const config = {
    extends: join(root, 'templates/shared/tsconfig.json'),
    compilerOptions: { types: ['vite/client', 'node'], noUncheckedIndexedAccess: true },
    include: ['*.ts'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  const { stdout, stderr, status } = tsc(folder);
  expect(stdout + stderr).toBe('');
  expect(status).toBe(0);
});

for (const { name, file } of examples) {
  describe(name, async () => {
    const loading = import(file);
    await loading.catch(() => {});
    test('runs', async () => {
      const { default: game } = await loading;
      if (!game?.systems) return;
      const { play } = await import('foxglow/browser');
      play(game);
    });
  });
}
