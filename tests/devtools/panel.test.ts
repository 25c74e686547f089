import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { heldAfter, useBench } from '../browser/bench.js';
import { describeInBrowser, expectPage } from '../support/browser.js';

describeInBrowser('the dev tools', (open) => {
  const { openBench } = useBench(open);

  async function openWithTools() {
    const page = await openBench({ parent: 'none' });
    await page.evaluate(async () => {
      window.closeTools = await openTools();
    });
    const row = (name) => page.locator(`.fg-page:visible [data-name="${name}"]`);
    return {
      page,
      row,
      click: (name, role = 'button') => page.getByRole(role, { name, exact: true }).click(),
      async type(name, text, key = 'Enter') {
        await row(name).locator('input').fill(text);
        await page.keyboard.press(key);
      },
      /** Shows frames until the panel has caught up and the expression has the value. */
      until: (expression, value) =>
        expect.poll(() => page.evaluate(`show(), ${expression}`), { timeout: 10_000 }).toEqual(value),
    };
  }

  test('a parameter: its slider, typed values, the mark, reset, and the download without files', async () => {
    const { page, row, click, type } = await openWithTools();
    const wind = () => page.evaluate(() => session.world.params.script.wind);
    const track = row('script.wind').locator('.tp-sldv_t');
    await track.scrollIntoViewIfNeeded();
    const { x, y, width } = await track.boundingBox();
    await page.mouse.move(x + 5, y + 5);
    await page.mouse.down();
    await page.mouse.move(x + width + 50, y + 5);
    expect(await wind(), 'during the drag').toBe(100);
    await page.mouse.up();
    await page.keyboard.press('ArrowLeft');
    expect([await heldAfter(page), await wind()], 'keys go to the game after a drag').toEqual([['left'], 100]);

    await row('script.wind').locator('input').click();
    await page.keyboard.type('ad ');
    await page.keyboard.press('Escape');
    expect([await heldAfter(page), await wind()], 'typing is not playing').toEqual([[], 100]);
    await type('script.wind', '-250.5');
    expect([await heldAfter(page), await wind()], 'past the end of the slider').toEqual([[], -250.5]);
    await page.keyboard.press('KeyD');
    expect(await heldAfter(page), 'Enter gives the keys back').toEqual(['right']);

    await type('script.wind', '9000');
    await expectPage(page.locator('.fg-notice')).toHaveText('script.wind must be from -500 to 500, not 9000');
    await expectPage(row('script.wind').locator('input')).toHaveValue('-250.5');
    await expectPage(row('script.wind')).toHaveClass(/fg-changed/);

    const [download] = await Promise.all([page.waitForEvent('download'), click('Save')]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual({
      version: 1,
      params: { script: { wind: -250.5 } },
    });
    await click('Reset script.wind');
    expect(await wind()).toBe(40);
    await expectPage(row('script.wind')).not.toHaveClass(/fg-changed/);
  });

  test("the database and the inspector: types, a monster's state and weights, and one entity", async () => {
    const { page, row, click, type, until } = await openWithTools();
    await click('Objects', 'tab');
    await click('hero');
    await type('hero.walk.speed', '120');
    await page.keyboard.press('ArrowRight');
    await until('x()', 2);

    // The camera centres the hero, and the bat is 58 px to its right.
    const { x, y, width, height } = await page.getByLabel('bench').boundingBox();
    await page.mouse.click(x + width / 2 + (58 * width) / 320, y + height / 2);
    await expectPage(page.locator('.fg-subject')).toHaveText('bat #2');
    await expectPage(row('state').locator('input')).toHaveValue('rest');
    await type('flit.states.rest.next.0.to.sleep', '1');
    await type('flit.states.rest.next.0.to.rest', '0');
    await until(`show(10), document.querySelector('.fg-state input').value`, 'sleep');

    await type('position.x', '-30.25');
    expect(await page.evaluate(() => session.world.entities.tables.get('position').read(2).x)).toBe(-30.25);
    await page.evaluate(() => session.world.despawn(2));
    await until(`document.querySelector('.fg-subject').textContent`, 'hero #1');

    await page.evaluate(() => {
      window.purse = session.world.resource({ name: 'purse', initial: { gold: 5, towers: ['archer'] } });
    });
    await until(`document.querySelector('[data-folder="resource purse"]') !== null`, true);
    await click('purse');
    await expectPage(row('purse.towers').locator('input')).toHaveValue('["archer"]');
    await page.evaluate(() => Object.assign(purse, { gold: 0.1 + 0.2 }));
    await until(`document.querySelector('[data-name="purse.gold"] input').value`, '0.3');
  });

  test('time, systems, overlays, errors and closing', async () => {
    const { page, row, click, until } = await openWithTools();
    const ticksIn = (frames) =>
      page.evaluate(`{ const { tick } = session.world; show(${frames}); session.world.tick - tick }`);
    await page.keyboard.press('KeyP');
    expect(await ticksIn(10)).toBe(0);
    await click('Step');
    await until('session.world.tick', 2);
    await click('Pause');
    await page.getByLabel('Speed', { exact: true }).selectOption('0.25');
    expect(await ticksIn(20)).toBe(5);
    await page.getByLabel('Speed', { exact: true }).selectOption('1');

    await click('Systems', 'tab');
    await row('movement').locator('label').click();
    await page.keyboard.down('ArrowRight');
    await until(`show(5), [x(), document.querySelector('[data-name=movement] .fg-time').textContent]`, [0, 'off']);
    await page.keyboard.up('ArrowRight');
    await expectPage(row('paletteRender')).toContainText(/\d ms/);

    const overlayInk = `(({ hidden, width, height }, context) => !hidden && context.getImageData(0, 0, width, height).data.some(Boolean))
      (document.querySelector('.fg-overlay'), document.querySelector('.fg-overlay').getContext('2d'))`;
    for (const guide of ['Show boxes', "Show the player's limits", "Show the monsters' states"]) {
      for (const isShown of [true, false]) {
        await click(guide);
        await until(overlayInk, isShown);
      }
    }

    await page.evaluate(() => [session.world.setParam('script.throwAt', session.world.tick), show(3)]);
    await expectPage(page.getByRole('alert')).toContainText(/System "script" failed on tick \d+: <b>no cheese<\/b>/);
    expect(await ticksIn(3)).toBe(0);
    await click('Restart');
    expect(await ticksIn(3)).toBe(3);
    await expectPage(page.getByRole('alert')).toHaveCount(0);

    await page.keyboard.press('Escape');
    await until('[session.world.outcome, session.paused]', ['quit', true]);
    await click('Restart');
    expect(await ticksIn(3), 'quitting leaves the tools open').toBe(3);

    await page.evaluate(() => closeTools());
    await expectPage(page.locator('.fg-tools')).toHaveCount(0);
    await until('[session.canvas.style.width, Boolean(session.world.schedule.around)]', ['1280px', false]);
  });
});
