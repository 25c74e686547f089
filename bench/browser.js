import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { path } from './build.js';

const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  // WebGL is emulated. A 2D canvas and the compositor are much faster on the CPU than on that emulation.
  '--enable-unsafe-swiftshader',
  '--disable-accelerated-2d-canvas',
  '--disable-gpu-compositing',
];
/** An isolated page has a clock that counts in 5 µs, not 100. */
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.FOXGLOW_CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('There is no Chromium on PATH; install it or set FOXGLOW_CHROMIUM');
  return found;
}

/** Serves the built pages on loopback, and starts Chromium. */
export async function startBrowser() {
  const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    build: { outDir: path('dist/pages') },
    preview: { host: '127.0.0.1', port: 0, headers },
  });

  /** Runs a suite, and closes the pages that it opened. An error on any of them fails it. */
  async function withPages(suite) {
    const errors = [];
    const results = await suite(async (side, options) => {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      page.on('pageerror', (error) => errors.push(error));
      await page.goto(`${server.resolvedUrls.local[0]}bench/pages/index.html`);
      await page.evaluate((args) => window.load(...args), [side, options]);
      return page;
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
    if (errors.length > 0) throw errors[0];
    return results;
  }

  return { version: browser.version(), withPages, close: () => Promise.all([browser.close(), server.close()]) };
}
