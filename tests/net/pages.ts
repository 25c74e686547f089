import { expectPage } from '../support/browser.js';

/** Lets two pages on one machine connect without looking up each other's names. */
export const LOOPBACK_FLAGS = ['--disable-features=WebRtcHideLocalIpsWithMdns', '--allow-loopback-in-peer-connection'];

const SLOW = { timeout: 40_000 };

/** Waits until what a function gives on the page matches. */
export const until = (page, read) => expectPage.poll(() => page.evaluate(read).catch(() => undefined), SLOW);

// As text, since Vitest would rewrite the import in a function.
const MENU = "import('/src/index.ts').then(({ menusOf }) => JSON.parse(JSON.stringify(menusOf(session.world).view())))";

/** Waits until the texts of the menu on top match. */
export const menuOn = (page) =>
  until(
    page,
    `${MENU}.then(({ title, text, items }) => [title, text, ...items.map(({ label }) => label)].join('|'), () => '')`,
  );

/** Clicks an item of the menu on top, once it is there. */
export async function choose(page, label) {
  await menuOn(page).toContain(`|${label}`);
  const { area, items, columns, cellWidth, cellHeight } = await page.evaluate(MENU);
  const index = items.findIndex((item) => item.label === label);
  const { x, y, width } = await page.evaluate(() => session.canvas.getBoundingClientRect().toJSON());
  const scale = width / (await page.evaluate(() => session.canvas.width));
  await page.mouse.click(
    x + (area.x + ((index % columns) + 0.5) * cellWidth) * scale,
    y + (area.y + (Math.floor(index / columns) + 0.5) * cellHeight) * scale,
  );
}
