// What every new project promises, wherever its Foxglow came from.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeInBrowser, expectPage } from '../support/browser.js';
import { builtScripts, edit, foxglow, gzippedSize, run, serveBuild, startDevServer } from './project.js';

const SLOW = { timeout: 30_000 };

/** How many colours the game's canvas shows. */
const coloursOn = (page) =>
  page
    .locator('canvas')
    .first()
    .evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });

/** Goes to a game, and waits until its worker has made some sound. */
async function visitWithSound(page, url) {
  await page.addInitScript(() => {
    AudioBuffer.prototype.copyToChannel = (samples) => {
      window.hasSound ||= samples.some((sample) => Math.abs(sample) > 0.01);
    };
  });
  await page.goto(url);
  await expect.poll(() => page.evaluate('window.hasSound'), SLOW).toBe(true);
}

/** The page explores by itself, and as well, if the worker fails. So this listens to the worker. */
async function expectExploringInWorker(page) {
  const explore = page.getByRole('button', { name: 'Explore', exact: true });
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (job) {
      this.addEventListener('message', ({ data }) => Object.assign(window, { heard: data?.words }));
      postMessage.call(this, job);
    };
  });
  await explore.click();
  await expect.poll(() => page.evaluate('window.heard'), SLOW).toMatch(/a run won/);
  await explore.click();
}

export function testBuilding(project) {
  test('foxglow check finds nothing', async () => expect(await foxglow(project, 'check')).toMatch(/no errors/));

  test('the build has its notices, and no tools, parser or validator', async () => {
    await run(project, 'npm', 'run', 'build');
    const notices = readFileSync(join(project, 'dist/LICENSES.txt'), 'utf8');
    for (const owed of ['## foxglow', '## bitecs', 'Mozilla Public License', '## zzfx'])
      expect(notices).toContain(owed);
    expect(notices).not.toMatch(/tweakpane|valibot|jsonc|parse-xml|pngjs/);
    expect(
      builtScripts(project)
        .join()
        .match(/tp-rotv|fg-button|foxglow:|\$schema/g),
    ).toBeNull();
  });

  // The target of 75 kB is missed, as docs/performance.md says. This keeps the size from growing further unnoticed.
  test('the build is at most 83.5 kB of gzipped JavaScript', () => {
    expect(gzippedSize(builtScripts(project))).toBeLessThanOrEqual(83_500);
  });

  describeInBrowser('the built site', (open) => {
    test("plays from a sub-path under script-src 'self'", async () => {
      const page = await open('about:blank');
      const faults = [];
      // The policy forbids WebAssembly, and the game draws without it.
      page.on(
        'console',
        (line) => line.type() === 'error' && !/WebAssembly/.test(line.text()) && faults.push(line.text()),
      );
      await visitWithSound(page, await serveBuild(project));
      await expect.poll(() => coloursOn(page), SLOW).toBeGreaterThan(10);
      const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
      await page.keyboard.press('Space');
      await page.keyboard.down('ArrowRight');
      await page.waitForLoadState('networkidle');
      await expect.poll(picture, SLOW).not.toBe(await picture());
      expect(faults).toEqual([]);
    });
  });
}

/** `system` is the template's own, and `param` its parameter. */
export function testDeveloping(project, system, param, value) {
  describeInBrowser('npm run dev', (open) => {
    test('has sound, a panel that saves, a timeline, an editor that explores, and hot reload', async () => {
      const page = await open('about:blank');
      await visitWithSound(page, await startDevServer(project));
      const field = page.getByLabel(`${system}.${param}`, { exact: true });
      await field.waitFor(SLOW);
      await page.evaluate('window.isSamePage = true');
      await expectPage(page.getByRole('slider', { name: /time/i })).toBeVisible();

      await field.fill(String(value));
      await page.keyboard.press('Enter');
      await page.getByRole('button', { name: 'Save', exact: true }).click();
      await expectPage(page.locator('.fg-notice')).toHaveText('Saved data/params.json', SLOW);
      expect(JSON.parse(readFileSync(join(project, 'data/params.json'), 'utf8')).params[system][param]).toBe(value);

      edit(join(project, 'data/params.json'), '"smoothingX": 0.15', '"smoothingX": 0.25');
      await expectPage(page.getByLabel('camera.smoothingX', { exact: true })).toHaveValue(/^0\.25/, SLOW);

      const source = join(project, `src/${system}.ts`);
      const probe = 'return () => { Object.assign(globalThis, { wasSwapped: true });';
      edit(source, 'return () => {', probe);
      await page.waitForFunction('window.wasSwapped', undefined, SLOW);
      edit(source, probe, 'return () => {');

      const level = join(project, 'scenarios', readdirSync(join(project, 'scenarios'))[0]);
      const unpainted = readFileSync(level, 'utf8');
      await page.getByRole('button', { name: 'Edit', exact: true }).click();
      await expectPage(page.getByLabel('title', { exact: true })).toHaveValue(JSON.parse(unpainted).title, SLOW);
      await expectExploringInWorker(page);
      await page.mouse.click(630, 315);
      await page.keyboard.press('Control+s');
      await expect.poll(() => readFileSync(level, 'utf8'), SLOW).not.toBe(unpainted);
      writeFileSync(level, unpainted);

      expect(await page.evaluate('window.isSamePage')).toBe(true);
    });
  });
}
