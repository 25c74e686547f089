import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../arcade/catalogue.js';
import { describeInBrowser, expectPage } from '../support/browser.js';
import { useBuiltSite } from './site.js';

const SLOW = { timeout: 20_000 };

/** A field of the player, as code for the page. */
const player = (component, field) =>
  `(({ tables }) => tables.get('${component}').store.${field}[tables.get('player').present.indexOf(1)])(session.world.entities)`;

describeInBrowser('the built arcade, from a sub-path', (open) => {
  const urlOf = useBuiltSite('index.html');

  async function visit(query) {
    const page = await open(urlOf(query));
    await page.waitForFunction('window.session?.world.tick > 0');
    return page;
  }

  test('the front page plays the fox beside the panel, and a slider changes its jump', async () => {
    const page = await visit('');
    const gravity = page.locator('[data-name="gravity.strength"] .tp-sldv_t');
    for (const part of [
      page.getByLabel('fox', { exact: true }),
      gravity,
      page.getByRole('link', { name: 'Sokoban' }),
    ]) {
      await expectPage(part).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate('session.canvas.style.width')).toBe('960px');

    async function jumpHeight() {
      await page.waitForFunction(player('body', 'grounded'));
      const floor = await page.evaluate(`window.peak = ${player('position', 'y')}`);
      await page.evaluate(`session.on('tick', () => { peak = Math.min(peak, ${player('position', 'y')}) }), 0`);
      await page.keyboard.down('Space');
      await page.waitForFunction(`peak < ${floor} && ${player('body', 'grounded')}`);
      await page.keyboard.up('Space');
      return floor - (await page.evaluate('peak'));
    }

    const usual = await jumpHeight();
    const before = await page.evaluate('session.world.params.gravity.strength');
    await gravity.click({ position: { x: 70, y: 8 } });
    const after = await page.evaluate('session.world.params.gravity.strength');
    expect(after).toBeGreaterThan(before * 1.5);
    expect(await jumpHeight()).toBeCloseTo((usual * before) / after, 0);

    await page.keyboard.down('ArrowRight');
    await page.waitForFunction(`${player('position', 'x')} > 20`);
    await expectPage(page.locator('nav canvas[data-drawn]')).toHaveCount(Object.keys(CATALOGUE).length, SLOW);
  });

  test("the editor has the island's own tool, and without a server it saves by download", async () => {
    const page = await open(urlOf('?game=island&edit=harbour&thumbnails=off'));
    await page.getByRole('button', { name: 'Tree planter' }).click();
    const { x, y, width, height } = await page.locator('.fe-viewport').boundingBox();
    await page.mouse.move(x + width * 0.5, y + height * 0.5);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.8, y + height * 0.5, { steps: 10 });
    await page.mouse.up();
    const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Control+s')]);
    const filled = (file) =>
      parse(readFileSync(file, 'utf8')).layers.map(({ rows }) => rows.join('').replace(/[ .]/g, '').length);
    const before = filled('scenarios/island/harbour.json');
    const [ground, trunks, crowns] = filled(await download.path()).map((count, layer) => count - before[layer]);
    expect(trunks).toBeGreaterThan(0);
    expect([download.suggestedFilename(), ground, crowns]).toEqual(['harbour.json', 0, trunks]);
  });

  test('every game starts, and lists keys for all of its controls', async () => {
    const page = await visit('?game=tiny&thumbnails=off');
    for (const [name, { controls }] of Object.entries(CATALOGUE)) {
      await page.goto(urlOf(`?game=${name}&thumbnails=off`));
      await page.waitForFunction('window.session?.world.tick > 1');
      await expectPage(page.locator('#controls li > span')).toHaveText(Object.keys(controls));
    }
    await page.goto(urlOf('?game=<b>none</b>&thumbnails=off'));
    await expectPage(page.locator('#curtain')).toContainText('There is no game "<b>none</b>"');
  });

  test('a game with no code for it is saved, continued after a reload, exported and imported', async () => {
    const page = await visit('?game=tiny&thumbnails=off');
    const click = (name) => page.getByRole('button', { name, exact: true }).click();
    const pausedHash = () => page.evaluate('(session.paused = true), session.world.hash()');
    const saved = await pausedHash();
    await click('Save game');
    const [download] = await Promise.all([page.waitForEvent('download'), click('Export')]);

    await page.reload();
    await page.waitForFunction('window.session');
    await pausedHash();
    await click('Continue');
    expect(await pausedHash()).toBe(saved);

    await click('Step');
    const stepped = await pausedHash();
    await page.setInputFiles('#file', { name: 'cut.json', mimeType: 'application/json', buffer: Buffer.from('{"ver') });
    await expectPage(page.locator('#message')).toHaveClass('problem');
    expect(await pausedHash()).toBe(stepped);
    await page.setInputFiles('#file', await download.path());
    await expect.poll(pausedHash, SLOW).toBe(saved);

    await click('Sound');
    expect(await page.evaluate('session.muted')).toBe(true);
  });
});
