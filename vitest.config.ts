import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { compiledAlias, dist } from './tests/support/compiled.js';
import viteConfig from './vite.config.js';

const at = (path: string): URL => new URL(path, import.meta.url);

execFileSync(process.execPath, [fileURLToPath(at('scripts/compile.js'))], { stdio: 'inherit' });
const { foxglow } = await import(at('dist/node/vite/index.js').href);

const files = readdirSync(at('tests'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.ts'))
  .map((file) => `tests/${file.replaceAll('\\', '/')}`);
const needsMore = (file: string): boolean =>
  file.startsWith('tests/package/') || readFileSync(at(file), 'utf8').includes('describeInBrowser');

const shared = { testTimeout: 60_000, hookTimeout: 60_000, unstubEnvs: true };

export default defineConfig({
  test: {
    maxWorkers: 2,
    globalSetup: 'tests/support/scratch.ts',
    projects: [
      // These run the compiled package, loaded by Node itself, even where they import a file of src/. Through
      // Vitest's module runner, in which each use of an import is a look-up, the simulation is several times slower.
      {
        plugins: [foxglow({ devtools: true })],
        resolve: { alias: [...compiledAlias, { find: /^(?:\.\.\/){2,}src\//, replacement: `${dist}/` }] },
        test: {
          ...shared,
          name: 'node',
          include: files.filter((file) => !needsMore(file)),
          server: { deps: { external: [/\/dist\//] } },
          // Worlds share nothing, so these files can share a process, and the code that it has optimised.
          isolate: false,
        },
      },
      { ...viteConfig, test: { ...shared, name: 'browser', include: files.filter(needsMore) } },
    ],
  },
});
