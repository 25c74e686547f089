import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { foxglow } from './src/node/vite/index.js';

const source = (path: string): string => fileURLToPath(new URL(`src/${path}`, import.meta.url));

export default defineConfig({
  plugins: [foxglow({ devtools: true })],
  build: { outDir: 'site' },
  // The benchmarks' pages import libraries that are installed only for them.
  optimizeDeps: { entries: ['index.html'] },
  resolve: {
    // The demos and tests import the package by its public names, and get its source.
    alias: [
      { find: /^foxglow$/, replacement: source('index.ts') },
      { find: /^foxglow\/vite$/, replacement: source('node/vite/index.ts') },
      { find: /^foxglow\/(net|browser|devtools|testing|node)$/, replacement: source('$1/index.ts') },
    ],
  },
});
