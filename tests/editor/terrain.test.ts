import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { asepriteFile, cel, layer } from '../import/aseprite-file.js';
import { inks } from '../import/support.js';
import { describeInBrowser } from '../support/browser.js';
import { hands, servedProject } from './support.js';

const SLOW = 60_000;
const PATIENT = { timeout: 20_000 };

/** A square of one colour for each frame. */
const squares = (letters) =>
  asepriteFile(
    16,
    16,
    [...letters].map((ink, i) => [...(i ? [] : [layer()]), cel(0, Array(16).fill(ink.repeat(16)))]),
  );

describeInBrowser('a terrain from an Aseprite file', (open) => {
  let project;
  beforeAll(async () => {
    project = await servedProject();
    const terrain = { match: 'sides', pieces: { '': 0, e: 1, w: 2 } };
    project.write('data/soil.aseprite', squares('RGB'));
    project.write('data/soil-tile.json', JSON.stringify({ version: 1, tiles: { soil: { sprite: 'soil', terrain } } }));
  }, SLOW);
  afterAll(async () => {
    await project.close();
    project.remove();
  });

  test('chooses its edges under the brush, is undone, and changes when the file is saved', {
    timeout: SLOW,
  }, async () => {
    const page = await open(`${project.url}?edit=one`);
    const { press, point, drag } = await hands(page);
    /** The inks in the middles of the cells 9 and 10 of row 4. */
    const seen = async () => {
      await point(2, 2);
      const { width, height, data } = PNG.sync.read(await page.locator('.fe-viewport').screenshot());
      const at = (x) => data.readUInt32BE((((height >> 1) - 16) * width + (width >> 1) + x) * 4);
      return [-16, 16].map((x) => [...'RGBY'].find((ink) => Number.parseInt(inks[ink], 16) === at(x)) ?? '.').join('');
    };
    await press('soil');
    await drag([9, 4]);
    await expect.poll(seen, PATIENT).toBe('R.');
    await drag([10, 4]);
    await expect.poll(seen, PATIENT).toBe('GB');
    await page.keyboard.press('Control+z');
    await expect.poll(seen, PATIENT).toBe('R.');
    project.write('data/soil.aseprite', squares('YGB'));
    await expect.poll(seen, PATIENT).toBe('Y.');
  });
});
