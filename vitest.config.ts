import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, mergeConfig } from 'vitest/config';
import viteConfig from './vite.config.js';

const files = readdirSync(new URL('tests', import.meta.url), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.ts'))
  .map((file) => `tests/${file.replaceAll('\\', '/')}`);
const using = (pattern: RegExp): string[] =>
  files.filter((file) => pattern.test(readFileSync(new URL(file, import.meta.url), 'utf8')));

const browser = [...using(/describeInBrowser/), 'tests/package/*.test.ts'];
const mocking = using(/vi\.(mock|stub)/);

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      testTimeout: 60_000,
      hookTimeout: 60_000,
      maxWorkers: 2,
      globalSetup: 'tests/support/scratch.ts',
      projects: [
        // Worlds share nothing, so these files can share the framework's modules, which take seconds to load.
        { extends: true, test: { name: 'node', include: files, exclude: [...browser, ...mocking], isolate: false } },
        { extends: true, test: { name: 'node-mocking', include: mocking, exclude: browser } },
        { extends: true, test: { name: 'browser', include: browser } },
      ],
    },
  }),
);
