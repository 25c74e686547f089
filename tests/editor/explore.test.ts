import { expect, test } from 'vitest';
import { describeInBrowser, expectPage } from '../support/browser.js';
import { hands, servedProject } from './support.js';

const PATIENT = { timeout: 60_000 };
const rows = [
  ...Array(4).fill('#####......#########'),
  ...Array(5).fill('#######..###########'),
  '####################',
];
const objects = [
  { type: 'hero', x: 80, y: 48 },
  { type: 'flag', x: 160, y: 48 },
  { type: 'flag', x: 224, y: 48 },
];

describeInBrowser("the editor's explorer", (open) => {
  test('marks flaws from a worker, plays the way in, and follows an unsaved edit', {
    timeout: 150_000,
  }, async (context) => {
    const project = await servedProject({ 'scenarios/pit.json': JSON.stringify({ version: 1, rows, objects }) });
    context.onTestFinished(() => project.close().then(project.remove));
    const page = await open(`${project.url}?edit=pit`);
    const { press, drag } = await hands(page);
    const marks = page.locator('.fe-marks button');
    // The page would explore by itself, and as well, if the worker did not find the game.
    await page.evaluate(() => {
      const { addEventListener } = Worker.prototype;
      Worker.prototype.addEventListener = function (...args) {
        addEventListener.call(this, 'message', ({ data }) => Object.assign(window, { heard: data?.words }));
        addEventListener.apply(this, args);
      };
    });
    await press('Explore');
    await expectPage(marks).toHaveText(['Trap', 'Unreached flag'], PATIENT);
    expect(await page.evaluate(() => window.heard)).toMatch(/a run won/);
    if (process.env.SHOT) await page.screenshot({ path: process.env.SHOT });

    await marks.first().click();
    await page.waitForFunction(() => session.world.entities.tables.get('position').store.y[1] === 128);
    await page.keyboard.press('F2');
    await press('wall');
    await press('Rectangle');
    await drag([7, 4], [8, 8]);
    await expectPage(marks).toHaveText(['Unreached flag'], PATIENT);
    await press('Explore');
    await expectPage(marks).toHaveCount(0);
  });
});
