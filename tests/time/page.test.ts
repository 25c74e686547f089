import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createWorld } from 'foxglow';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { main } from '../../src/node/cli.js';
import { randomInput } from '../../src/testing/random-input.js';
import { playUntil } from '../../src/testing/script.js';
import { playableScenarios } from '../../src/world/definition/game.js';
import { describeInBrowser, expectPage, serve } from '../support/browser.js';
import { demos } from '../support/demos.js';

const PATIENT = { timeout: 60_000 };

describeInBrowser('time in Chromium', (open) => {
  let server;
  beforeAll(async () => {
    server = await serve();
  });
  afterAll(() => server.close());

  async function openFox() {
    const page = await open(`${server.url}?game=fox&thumbnails=off&scenario=${playableScenarios(demos[0])[0]}`);
    await page.getByLabel('Timeline').waitFor();
    return page;
  }
  const afterTicks = async (page, ticks) => {
    const until = (await page.evaluate('session.world.tick')) + ticks;
    await page.waitForFunction(`session.world.tick >= ${until}`);
  };
  const downloaded = async (page, name) => {
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
    const file = join(mkdtempSync(join(tmpdir(), 'foxglow-')), 'run.json');
    await download.saveAs(file);
    return file;
  };

  test('one seed gives the same hash and frame after 3,600 ticks in Node and in Chromium, in each demo', async () => {
    const page = await open(`${server.url}LICENSE`);
    for (const game of demos) {
      const options = { seed: 7, scenario: playableScenarios(game).at(-1) };
      const runs = randomInput(game, 7, 3600);
      const world = createWorld(game, options);
      playUntil(world, runs, () => false);
      const [hash, pixels] = await page.evaluate(`(async () => {
        const { createWorld } = await import('/src/index.ts');
        const { playUntil } = await import('/src/testing/script.ts');
        const world = createWorld((await import('/games/${game.name}/game.ts')).default, ${JSON.stringify(options)});
        playUntil(world, ${JSON.stringify(runs)}, () => false);
        return [world.hash(), world.draw().pixels.join()];
      })()`);
      expect([world.tick, hash]).toEqual([3600, world.hash()]);
      expect(pixels === world.draw().pixels.join(), `the frames of ${game.name} are equal`).toBe(true);
    }
  });

  test('rewinding draws a trail that follows a slider, and the resumed run checks in Node', async () => {
    const page = await openFox();
    const start = await page.evaluate('session.world.tick');
    await page.keyboard.down('ArrowRight');
    await page.keyboard.down('Space');
    await afterTicks(page, 60);
    await page.keyboard.up('Space');
    await page.keyboard.up('ArrowRight');

    await page.getByLabel('Timeline').fill(String(start));
    expect(await page.evaluate('[session.paused, session.world.tick]')).toEqual([true, start]);
    const trailTop = () =>
      page.locator('.fg-overlay').evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return Math.floor(data.findIndex((byte) => byte > 0) / 4 / canvas.width);
      });
    await expectPage.poll(trailTop).toBeGreaterThan(0);
    const top = await trailTop();
    const slider = await page.locator('.tp-lblv', { hasText: 'strength' }).first().locator('.tp-sldv_t').boundingBox();
    await page.mouse.click(slider.x + slider.width * 0.9, slider.y + slider.height / 2);
    // Stronger gravity makes a lower jump, and y points down.
    await expectPage.poll(trailTop).toBeGreaterThan(top + 20);

    await page.getByRole('button', { name: 'Pause', exact: true }).click();
    await afterTicks(page, 20);
    await page.getByRole('button', { name: 'Pause', exact: true }).click();
    const file = await downloaded(page, 'Download the replay');
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    expect(await main(['replay', file, '--json', '--game', 'games/fox/game.ts'])).toBe(0);
    expect(JSON.parse(log.mock.calls[0][0]).hash).toBe(await page.evaluate('session.world.hash()'));
    log.mockRestore();
  });

  test('when a system throws, the game pauses and offers the replay that leads there', async () => {
    const page = await openFox();
    await afterTicks(page, 5);
    await page.evaluate(`session.world.schedule.tasks[0].run = () => { throw new Error('bang'); }`);
    await expectPage(page.getByText(/failed on tick \d+: bang/).first()).toBeVisible();
    const file = await downloaded(page, 'the replay that leads here');
    const { checkpoints } = JSON.parse(readFileSync(file, 'utf8'));
    expect(await page.evaluate('[session.paused, session.world.tick + 1]')).toEqual([true, checkpoints.at(-1)[0]]);
  });

  test('the Solve button finds a route and plays it to a win', async () => {
    const page = await open(`${server.url}?game=tiny&thumbnails=off`);
    await page.getByRole('button', { name: 'Solve' }).click();
    await expectPage(page.getByText('Found a route')).toBeVisible(PATIENT);
    await page.evaluate('session.speed = 4');
    await page.waitForFunction(`session.world.outcome === 'won'`, undefined, PATIENT);
  });
});
