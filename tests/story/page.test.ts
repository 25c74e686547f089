import { expect, test } from 'vitest';
import { useBuiltSite } from '../browser/site.js';
import { describeInBrowser } from '../support/browser.js';

const PAGE = 'tests/story/fixtures/page.html';

describeInBrowser('dialogue on a page', (open) => {
  const urlOf = useBuiltSite(PAGE);

  test('a finger talks, turns pages and chooses, and the hero stays where it is', async () => {
    const page = await open(urlOf(PAGE), { hasTouch: true, isMobile: true, viewport: { width: 844, height: 390 } });
    const before = await page.evaluate('heroX()');
    const tap = async (place) => {
      await page.touchscreen.tap(...(await page.evaluate(place)));
      return page.evaluate('show(90), scripts.waitsFor');
    };
    expect(await tap('inWindow(208, 70)')).toBe('confirm');
    expect(await tap('inWindow(250, 30)')).toBe('choice');
    expect(await tap('lastChoice()')).toBeUndefined();
    expect(await page.evaluate('[flags(), heroX(), replays()]')).toEqual([{ 'Not today': true }, before, true]);
  });

  test('keys talk, pause above the speech, skip and choose', async () => {
    const page = await open(urlOf(PAGE));
    for (const key of ['KeyE', 'Escape', 'Escape', 'KeyQ', 'Enter']) {
      await page.keyboard.press(key);
      await page.evaluate('show(4)');
    }
    expect(await page.evaluate('[flags(), replays()]')).toEqual([{ 'Yes, gladly': true }, true]);
  });
});
