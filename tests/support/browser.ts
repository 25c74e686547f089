import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { projectRoot } from './folders.js';

export { expect as expectPage } from '@playwright/test';

/** The first program on PATH that has one of these names. */
export const findOnPath = (...names) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

const executablePath = process.env.FOXGLOW_CHROMIUM ?? findOnPath('chromium', 'chromium-browser', 'google-chrome');

/** Skips a test whose browser is not installed, or under CI fails it. */
export function skipWithout(browser, { task, skip }) {
  const message = `no ${browser} on PATH; install it or set FOXGLOW_${browser.toUpperCase()}`;
  if (process.env.CI) throw new Error(`Browser tests cannot run: ${message}`);
  console.warn(`Skipped the browser tests of "${task.name}": ${message}`);
  skip(message);
}

export function launchChromium(...moreArgs) {
  const args = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];
  return chromium.launch({ executablePath, args: [...args, ...moreArgs] });
}

/** Starts a dev server on a free port of loopback, for this project unless `config` has another root. */
export async function serve(config = {}) {
  // Servers that share a cache reload each other's pages.
  const cacheDir = mkdtempSync(join(tmpdir(), 'foxglow-'));
  const server = await createServer({
    root: projectRoot,
    logLevel: 'error',
    cacheDir,
    ...config,
    server: { host: '127.0.0.1', port: 0, ...(config.root ? {} : { watch: null }), ...config.server },
  });
  await server.listen();
  return {
    url: server.resolvedUrls.local[0],
    close: () => server.close().then(() => rmSync(cacheDir, { recursive: true, force: true })),
  };
}

/**
 * A `describe` whose tests share one Chromium. `open(url, contextOptions)` gives a fresh page, and an
 * uncaught error on it fails the test. Without Chromium the tests are skipped, which fails under CI.
 */
export function describeInBrowser(name, body, flags = []) {
  if (!executablePath) {
    test(name, (context) => skipWithout('Chromium', context));
    return;
  }
  describe(name, () => {
    let browser;
    const errors = [];
    beforeAll(async () => {
      browser = await launchChromium(...flags);
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(errors.splice(0)).toEqual([]);
    });
    afterAll(() => browser?.close());
    body(async (url, contextOptions = {}) => {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...contextOptions });
      page.on('pageerror', (error) => errors.push(error.message));
      await page.goto(url);
      return page;
    });
  });
}
