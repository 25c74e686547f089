import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { describeInBrowser, expectPage, serve } from '../support/browser.js';
import { projectRoot } from '../support/folders.js';

const SLOW = { timeout: 20_000 };

const GAME = `
import content from 'virtual:foxglow/content/fox';
import { defineGame, platformer } from 'foxglow';
import { extra } from './extra.js';
export default defineGame({ name: 'fox', systems: [platformer, extra], content });`;

const extraSystem = (body) => `
import { defineSystem } from 'foxglow';
export const extra = defineSystem({ name: 'extra', update(world) { ${body} } });`;

const DATA = `{
  "version": 1,
  // Heavier than it looks.
  "params": { "gravity": { "strength": 900 } },
  "types": { "fox": { "box": {}, "sprite": {}, "player": {}, "walk": { "speed": 60 } } }
}
`;

describeInBrowser('the dev tools on a dev server', (open) => {
  test('Save writes the file, and changed files and code come into the running game', async () => {
    const root = realpathSync(mkdtempSync(join(tmpdir(), 'foxglow-reload-')));
    for (const path of ['arcade', 'index.html']) cpSync(join(projectRoot, path), join(root, path), { recursive: true });
    const write = (path, text) => {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    };
    write('package.json', '{ "type": "module" }');
    write('games/fox/game.ts', GAME);
    write('games/fox/extra.ts', extraSystem(''));
    write('data/fox/all.json', DATA);
    write('scenarios/fox/one.json', '{ "version": 1, "objects": [{ "type": "fox", "x": 0, "y": 0 }] }');
    symlinkSync(join(projectRoot, 'node_modules'), join(root, 'node_modules'), 'junction');
    const server = await serve({
      root,
      configFile: join(projectRoot, 'vite.config.ts'),
      cacheDir: join(root, '.vite'),
      server: { fs: { allow: [root, projectRoot] }, watch: { ignored: [join(projectRoot, 'src/**')] } },
    });
    onTestFinished(async () => {
      await server.close();
      rmSync(root, { recursive: true, force: true });
    });

    const page = await open(`${server.url}?thumbnails=off`);
    const until = (expression) => page.waitForFunction(expression, undefined, SLOW);
    const type = async (name, text) => {
      await page.getByLabel(name, { exact: true }).fill(text);
      await page.keyboard.press('Enter');
    };
    const fox = (component) => `session.world.entities.tables.get('${component}').read(1)`;
    await until('window.session');
    await page.keyboard.press('ArrowRight');
    await until(`${fox('position')}.x > 0 && ${fox('velocity')}.x === 0`);
    const place = await page.evaluate(fox('position'));

    await type('gravity.strength', '1200');
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expectPage(page.locator('.fg-notice')).toHaveText('Saved data/fox/all.json', SLOW);
    expect(readFileSync(join(root, 'data/fox/all.json'), 'utf8')).toBe(DATA.replace('900', '1200'));
    await until('session.world.game.content.params.gravity.strength === 1200');
    await expectPage(page.locator('.fg-footer')).toContainText('No changes');

    // The reload comes in the middle of typing, and the panel has had time to notice it.
    await page.getByLabel('gravity.strength', { exact: true }).fill('333');
    write('data/fox/all.json', DATA.replace('900', '1200').replace('60', '75'));
    await until(`${fox('walk')}.speed === 75`);
    await until(`session.world.tick > ${await page.evaluate('session.world.tick + 20')}`);
    await page.keyboard.press('Enter');

    write('games/fox/extra.ts', extraSystem("throw new Error('a slip')"));
    await expectPage(page.getByRole('alert')).toContainText('a slip', SLOW);
    write('games/fox/extra.ts', extraSystem('globalThis.mended = world.tick'));
    await until('window.mended && !session.paused');
    await expectPage(page.getByRole('alert')).toHaveCount(0);

    expect(await page.evaluate(fox('position')), 'the state is kept').toEqual(place);
    expect(await page.evaluate('session.world.params.gravity.strength'), 'and so is unsaved tuning').toBe(333);
  });
});
