import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser, expectPage, serve } from '../../support/browser.js';

describeInBrowser('the island by mouse alone', (open) => {
  let server;
  beforeAll(async () => {
    server = await serve({ server: { hmr: false, watch: null } });
  });
  afterAll(() => server?.close());

  test('leave the title, hear the captain, save, smash a pot, and continue from the save', async () => {
    const page = await open(`${server.url}?game=island&thumbnails=off`);
    await page.waitForFunction(() => window.session?.world.tick > 0);
    const read = () =>
      page.evaluate(() => {
        const { world } = window.session;
        const component = (name) => world.entities.tables.get(name).component;
        const ofType = (type) => world.query().entities.filter((e) => world.typeOf(e) === type);
        const [hero] = ofType('hero');
        const resource = (name) => world.resources.entries.get(name).value;
        const { state, speaker, pages, page, typed } = resource('speech');
        return {
          scenario: world.scenario,
          camera: { ...resource('camera') },
          said: state === 'open' && typed >= pages[page].letters ? `${speaker}: ${pages[page].text.slice(0, 8)}` : '',
          walking: hero && world.get(hero, component('errand')).active,
          pots: ofType('pot').length,
        };
      });
    const until = (state) => expectPage.poll(read, { timeout: 15_000, intervals: [50] }).toMatchObject(state);
    const clickScreen = async (x, y) => {
      const box = await page.evaluate(() => window.session.canvas.getBoundingClientRect().toJSON());
      await page.mouse.click(box.x + (x * box.width) / 320, box.y + (y * box.height) / 200);
    };
    const clickWorld = async (x, y) => {
      const { camera } = await read();
      await clickScreen(x - camera.x, y - camera.y);
    };

    expect((await read()).scenario).toBe('title');
    await clickScreen(160, 151);
    await until({ scenario: 'harbour', said: '', pots: 4 });
    await clickWorld(116, 346);
    await until({ said: 'Captain Brine: The ligh', walking: false });
    await clickScreen(160, 40);
    await until({ said: 'Captain Brine: Find the' });
    await page.click('#save');

    await clickScreen(160, 40);
    await until({ said: '' });
    await clickWorld(290, 350);
    await until({ walking: true });
    await until({ walking: false });
    await clickWorld(370, 326);
    await until({ pots: 3 });

    await page.click('#continue');
    await until({ said: 'Captain Brine: Find the', pots: 4 });
  });
});
