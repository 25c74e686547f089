import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse } from '../../src/devtools/json/rewrite.js';
import { hands, ONE, servedProject } from '../editor/support.js';
import { describeInBrowser, expectPage } from '../support/browser.js';

const SLOW = 60_000;
const roomAt = (x) => ONE.replace('"rows"', `"room": { "x": ${x}, "y": 0 },\r\n  "rows"`);

describeInBrowser("the editor's world", (open) => {
  let project;
  beforeAll(async () => {
    project = await servedProject({ 'scenarios/one.json': roomAt(0), 'scenarios/two.json': roomAt(320) });
  }, SLOW);
  afterAll(async () => {
    await project.close();
    project.remove();
  });

  test('rooms are moved, added, undone, saved and opened', { timeout: SLOW }, async () => {
    const page = await open(`${project.url}?edit=one`);
    await (await hands(page)).press('World');
    const dialog = page.getByRole('dialog', { name: 'World' });
    const room = (name) => dialog.getByRole('button', { name, exact: true });
    const { x, y, width, height } = await room('two').boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 - width * 0.5, y + height / 2);
    await expectPage(room('one')).toHaveAttribute('aria-invalid', 'true');
    await page.mouse.move(x + width / 2 - width * 0.5, y + height * 1.5 + 3);
    await page.mouse.up();
    await expectPage(room('two')).toHaveAttribute('title', 'two at 160, 160');

    await room('one').press('ArrowUp');
    await expectPage(room('one')).toHaveAttribute('title', 'one at 0, -16');
    for (const key of ['Control+z', 'Control+z']) await page.keyboard.press(key);
    await expectPage(room('two')).toHaveAttribute('title', 'two at 320, 0');
    await page.keyboard.press('Control+y');
    await dialog.getByLabel('Add a room').selectOption('three');
    await room('Save').click();
    await expect
      .poll(() => parse(project.read('scenarios/three.json')).room, { timeout: SLOW })
      .toEqual({ x: 480, y: 0 });
    expect(project.read('scenarios/one.json')).toBe(roomAt(0));
    expect(project.read('scenarios/two.json')).toBe(roomAt(160).replace('"y": 0', '"y": 160'));

    await room('three').dblclick();
    await expectPage(page.getByLabel('Scenario', { exact: true })).toHaveValue('three');
  });
});
