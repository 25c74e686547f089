import { expectPage } from '../support/browser.js';

/** Lets two pages on one machine connect without looking up each other's names. */
export const LOOPBACK_FLAGS = ['--disable-features=WebRtcHideLocalIpsWithMdns', '--allow-loopback-in-peer-connection'];

const SLOW = { timeout: 40_000 };

/** Waits until what a function gives on the page matches. */
export const until = (page, read) => expectPage.poll(() => page.evaluate(read).catch(() => undefined), SLOW);

/** The menu on top, as its texts. */
export const menuOn = (page) =>
  until(page, async () => {
    const { menusOf } = await import('/src/index.ts');
    const { title, text, items } = menusOf(session.world).view();
    return [title, text, ...items.map(({ label }) => label)].join('|');
  });

/** Clicks an item of the menu on top, once it is there. */
export async function choose(page, label) {
  await menuOn(page).toContain(label);
  const { x, y } = await page.evaluate(async (label) => {
    const { menusOf } = await import('/src/index.ts');
    const { area, items, columns, cellWidth, cellHeight } = menusOf(session.world).view();
    const index = items.findIndex((item) => item.label === label);
    const { left, top, width } = session.canvas.getBoundingClientRect();
    const scale = width / session.canvas.width;
    return {
      x: left + (area.x + ((index % columns) + 0.5) * cellWidth) * scale,
      y: top + (area.y + (Math.floor(index / columns) + 0.5) * cellHeight) * scale,
    };
  }, label);
  await page.mouse.click(x, y);
}
