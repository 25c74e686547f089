import { afterAll, beforeAll, test } from 'vitest';
import { describeInBrowser, serve } from '../../support/browser.js';

describeInBrowser('Burrow', (open) => {
  let server;
  beforeAll(async () => {
    server = await serve();
  });
  afterAll(() => server?.close());

  test('is played by keyboard, and goes on from the last lantern after a reload', async () => {
    const page = await open(`${server.url}?game=burrow&thumbnails=off`);
    const reaches = (name) => page.waitForFunction(`window.session?.world.scenario === '${name}'`);
    /** Holds a key until the world shows that it was seen. */
    async function hold(key, until) {
      await page.keyboard.down(key);
      await page.waitForFunction(until);
      await page.keyboard.up(key);
    }

    await reaches('title');
    await page.keyboard.press('Enter');
    await page.waitForFunction(`session.world.clock().holds.includes('dialogue')`);
    await hold('KeyQ', `!session.world.clock().holds.includes('dialogue')`);
    await hold('ArrowRight', `session.world.page.slots.auto`);

    await page.reload();
    await reaches('title');
    await page.keyboard.press('ArrowRight');
    await page.waitForFunction(`session.world.tick > ${await page.evaluate('session.world.tick + 2')}`);
    await page.keyboard.press('Enter');
    await reaches('home');
    await page.waitForFunction(`session.world.scenarioTicks > 60 && session.world.clock().holds.length === 0`);
  });
});
