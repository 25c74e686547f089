import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, preview } from 'vite';
import { afterAll, beforeAll } from 'vitest';
import { projectRoot } from '../support/folders.js';

/** Builds a page of this project and serves the files from a sub-path. Gives a function for the address of a path. */
export function useBuiltSite(page) {
  let folder;
  let server;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'foxglow-site-'));
    const output = { outDir: join(folder, 'site', 'some place'), reportCompressedSize: false };
    await build({
      root: projectRoot,
      logLevel: 'error',
      build: { ...output, rolldownOptions: { input: join(projectRoot, page) } },
    });
    const options = { host: '127.0.0.1', port: 0 };
    server = await preview({
      configFile: false,
      appType: 'mpa',
      root: folder,
      build: { outDir: 'site' },
      preview: options,
    });
  });
  afterAll(async () => {
    await server?.close();
    rmSync(folder, { recursive: true, force: true });
  });
  return (path, { asFile = false } = {}) =>
    `${asFile ? pathToFileURL(join(folder, 'site/')) : server.resolvedUrls.local[0]}some%20place/${path}`;
}
