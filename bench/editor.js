// node bench/editor.js. Paints in the scenario editor on a map of 1,000 by 1,000 cells, in a copy of the island.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { path } from './build.js';
import { check, figure, median } from './measure.js';

const SIDE = 1000;
const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'foxglow-bench-')));
const file = join(root, 'scenarios/island/large.json');
for (const part of ['arcade', 'index.html', 'games/island', 'data/island', 'scenarios/island']) {
  fs.cpSync(path(`../${part}`), join(root, part), { recursive: true });
}
fs.symlinkSync(path('../node_modules'), join(root, 'node_modules'), 'junction');
fs.writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
const rows = (usual, rare) =>
  Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => ((x * 5 + y * 11) % 37 ? usual : rare)).join(''),
  );
const layers = [
  { name: 'ground', rows: rows(',', ',') },
  { name: 'scenery', plane: 'scenery', rows: rows('.', 'T') },
  { name: 'crowns', plane: 'front', rows: rows('.', 'O') },
];
const objects = [{ type: 'hero', x: 10_000, y: 10_000 }];
fs.writeFileSync(file, JSON.stringify({ version: 1, legend: { ',': 'grass' }, layers, objects }, null, 2));

/** On the page: the time of each input event's listeners, and of each animation frame's callbacks together. */
function measure() {
  const request = requestAnimationFrame;
  window.times = { input: [], frames: {} };
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      times.frames[now] = (times.frames[now] ?? 0) + performance.now() - start;
    });
  for (const type of ['pointerdown', 'pointermove', 'lostpointercapture', 'keydown']) {
    let start;
    addEventListener(type, () => (start = performance.now()), true);
    addEventListener(type, () => {
      const input = performance.now() - start;
      request((now) => times.input.push([input, now]));
    });
  }
}

const server = await createServer({
  root,
  configFile: path('../vite.config.ts'),
  cacheDir: join(root, '.vite'),
  logLevel: 'error',
  server: { host: '127.0.0.1', port: 0, fs: { allow: [root, path('..')] }, watch: null },
});
const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
const browser = await chromium.launch({
  executablePath: process.env.FOXGLOW_CHROMIUM ?? onPath.find(fs.existsSync),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
});
try {
  await server.listen();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const choose = (name) => page.getByRole('button', { name, exact: true }).click();
  await page.goto(`${server.resolvedUrls.local[0]}?game=island&edit=large&thumbnails=off`);
  await page.locator('.fe-chosen').waitFor({ timeout: 90_000 });
  await page.evaluate(measure);

  async function report(name, action) {
    await page.waitForTimeout(200);
    await page.evaluate(() => times.input.splice(0));
    await action();
    await page.waitForTimeout(200);
    const steps = await page.evaluate(() => times.input.map(([input, now]) => input + (times.frames[now] ?? 0)));
    console.log(`${name}: median ${figure(median(steps))} ms, slowest ${figure(Math.max(...steps))} ms`);
  }
  async function strokes() {
    for (let stroke = 0; stroke < 5; stroke++) {
      await page.mouse.move(300, 100 + stroke * 90);
      await page.mouse.down();
      await page.mouse.move(980, 200 + stroke * 90, { steps: 30 });
      await page.mouse.up();
    }
  }

  await choose('sand');
  await report('A move of the brush at 200%, with its frame', strokes);
  await report('Undo', async () => {
    for (let step = 0; step < 5; step++) await page.keyboard.press('Control+z', { delay: 30 });
  });
  await page.keyboard.press('f');
  await report('Filling the map', () => page.mouse.down().then(() => page.mouse.up()));
  for (const key of 'b0') await page.keyboard.press(key);
  await choose('moss');
  await report('A move of the brush at 25%', strokes);
  await page.keyboard.press('Control+s');
  await page.getByText('Saved').waitFor();
  const ground = JSON.parse(fs.readFileSync(file, 'utf8')).layers[0].rows;
  check(new Set(ground.join('')).size === 2 && !ground[0].includes(','), 'the saved map is not sand with moss on it');
} finally {
  await browser.close();
  await server.close();
  fs.rmSync(root, { recursive: true, force: true });
}
