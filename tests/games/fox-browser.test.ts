import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser, serve } from '../support/browser.js';

// As text, since Vitest would rewrite the `import` of a function.
const foxState = (page) =>
  page.evaluate(`(async () => {
    const { Body, Player, Position, Score } = await import('/src/index.ts');
    const { world } = window.session;
    const fox = world.query(Player).first;
    return { ...world.get(fox, Position), grounded: world.get(fox, Body).grounded, score: world.resource(Score).value };
  })()`);

describeInBrowser('the fox game', (open) => {
  let server;
  beforeAll(async () => {
    server = await serve();
  });
  afterAll(() => server?.close());

  test('is played by keyboard, saved, and continued after a reload', async () => {
    const page = await open(`${server.url}?game=fox&thumbnails=off`);
    const reaches = (scenario) => page.waitForFunction((name) => window.session?.world.scenario === name, scenario);
    const fox = () => expect.poll(() => foxState(page), { timeout: 20_000 });

    await reaches('title');
    await page.keyboard.press('Enter');
    await reaches('1-wood');
    await fox().toMatchObject({ x: 0, y: 0 });

    await page.keyboard.down('ArrowRight');
    await fox().toMatchObject({ x: 86, y: 0, grounded: true });
    await page.keyboard.up('ArrowRight');
    await page.keyboard.down('KeyD');
    await page.keyboard.down('Space');
    // Over the first crate, through the firefly above it, and on to the next crate.
    await fox().toMatchObject({ x: 176, y: 0, grounded: true });
    await page.keyboard.up('Space');
    await page.keyboard.up('KeyD');
    const saved = await foxState(page);
    expect(saved.score).toBeGreaterThan(0);

    await page.click('#save');
    await page.reload();
    await reaches('title');
    await page.click('#continue');
    await reaches('1-wood');
    expect(await foxState(page)).toEqual(saved);

    // Escape, up to Quit, and over to Yes.
    for (const key of ['Escape', 'ArrowUp', 'Enter', 'ArrowLeft', 'Enter']) {
      const tick = await page.evaluate('session.world.tick');
      await page.keyboard.press(key);
      await page.waitForFunction(`session.world.tick > ${tick + 10}`);
    }
    await reaches('title');
  });
});
