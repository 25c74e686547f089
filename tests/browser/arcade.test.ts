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

/** Presses each key, and waits until the game has seen it. */
async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    const tick = await page.evaluate('session.world.tick');
    await page.waitForFunction(`session.world.tick > ${tick + 8}`);
  }
}

describeInBrowser('the built arcade, from a sub-path', (open) => {
  const urlOf = useBuiltSite('index.html');

  async function visit(query, options) {
    const page = await open(urlOf(query), options);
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
    await expectPage(page.locator('#message.problem')).toHaveText(
      'Cannot open cut.json: it is damaged, or is no save of this game',
    );
    expect(await pausedHash()).toBe(stepped);
    await page.setInputFiles('#file', await download.path());
    await expect.poll(pausedHash, SLOW).toBe(saved);

    await click('Sound');
    expect(await page.evaluate('session.muted')).toBe(true);
  });

  test('a save that the released arcade stored is continued, and a title screen cannot replace it', async () => {
    const page = await visit('?game=shooter&thumbnails=off');
    const stored = readFileSync('tests/compatibility/fixtures/releases/fde12e6/shooter/boss.save.json', 'utf8');
    await page.evaluate((text) => localStorage.setItem('foxglow:save:shooter:arcade', text), stored);
    await page.reload();
    await expectPage(page.locator('#save')).toBeDisabled();
    await page.click('#continue');
    await expectPage(page.locator('#save')).toBeEnabled();
    expect(await page.evaluate('session.world.scenario')).toBe('boss');
  });

  test('in Shooter, a save after Escape goes on', async () => {
    const page = await visit('?game=shooter&scenario=boss&thumbnails=off');
    await press(page, 'Escape');
    await page.click('#save');
    await page.reload();
    await page.click('#continue');
    await press(page, 'Escape');
    const state = '[session.world.scenario, session.world.outcome, session.world.clock().holds]';
    expect(await page.evaluate(state)).toEqual(['boss', 'running', []]);
  });

  test('Escape leaves a binding alone, and a new one shows in the footer and lasts', async () => {
    const page = await visit('?game=breakout&thumbnails=off');
    const serve = page.locator('#controls li', { hasText: 'serve' }).locator('kbd');
    const [up, down] = ['ArrowUp', 'ArrowDown'];
    // Options, Controls, and past the four directions to Jump.
    await press(page, up, 'Enter', up, up, 'Enter', down, down, down, down, 'Enter', 'Escape', 'KeyJ');
    await expectPage(serve).toHaveText(['Space']);
    await press(page, 'Enter', 'Numpad0');
    await expectPage(serve).toHaveText(['Numpad 0']);
    await page.evaluate("session.rebind('left', ['KeyJ'])");
    await page.reload();
    await expectPage(page.locator('#controls kbd')).toHaveText(['J', '→', 'Numpad 0', 'Esc']);
  });

  test('at 1,024 px the footer shows all, and Tab says where the keys went', async () => {
    const page = await visit('?game=island&thumbnails=off', { viewport: { width: 1024, height: 768 } });
    await expectPage(page.locator('#controls li')).toHaveCount(Object.keys(CATALOGUE.island.controls).length);
    for (const entry of await page.locator('#controls li, footer button').all()) {
      await expectPage(entry).toBeInViewport({ ratio: 0.99 });
    }
    await press(page, 'Tab');
    await expectPage(page.locator('#away')).toBeVisible();
    await page.getByLabel('island', { exact: true }).click({ position: { x: 5, y: 5 } });
    await expectPage(page.locator('#away')).toBeHidden();
  });

  test('a phone shows the picture and every button, either way up', async () => {
    const page = await visit('?game=fox&thumbnails=off', { hasTouch: true, isMobile: true });
    for (const [width, height] of [
      [844, 390],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height });
      const parts = ['#screen canvas', '[data-touch=jump]', '[data-touch~=left]', '[data-touch=cancel]', '#tools'];
      for (const part of parts) await expectPage(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
  });
});
