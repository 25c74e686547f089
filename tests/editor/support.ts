import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { serve } from '../support/browser.js';
import { projectRoot } from '../support/folders.js';

const GAME = `
import content from 'virtual:foxglow/content';
import { defineComponent, defineGame, platformer, u8 } from 'foxglow';
const Lucky = defineComponent('lucky', { charms: u8(3) });
const scenarios = { ...content.scenarios, coded: ['###'] };
export default defineGame({ name: 'hop', systems: platformer, components: [Lucky], content: { ...content, scenarios } });`;

const MAIN = `
import { play } from 'foxglow/browser';
import { devtools } from 'foxglow/devtools';
import game from './game.js';
const pillar = {
  name: 'Pillar',
  apply(level, { x, y }) {
    const { column, row } = level.cellAt('main', x, y);
    level.setTile('main', column, row, 'wall');
    level.setTile('main', column, row - 1, row > 1 ? 'moss' : 'mos');
  },
};
window.session = play(game, { scenario: 'one' });
devtools(window.session, { editorTools: [pillar] });`;

export const MARKUP = '<img src=x onerror=alert(1)>';

const box = (colour) => ({ box: { width: 16, height: 16 }, sprite: { colour } });
const DATA = {
  version: 1,
  legend: { '#': 'wall', c: 'crate' },
  tiles: { wall: { colour: 5, solid: true }, moss: { colour: 3 }, [MARKUP]: { colour: 9 } },
  types: {
    hero: { ...box(12), player: {}, body: {}, weight: {}, walk: { speed: 200 }, jump: {} },
    crate: { ...box(4), block: {} },
    flag: { ...box(10), goal: {} },
    [`${MARKUP}!`]: box(8),
  },
};

/** 20 by 10 cells. */
export const ONE = `{
  "version": 1, // Kept.
  "rows": [
${`    "${'.'.repeat(20)}",\n`.repeat(8)}    "..........c.........",
    "####################"
  ],
  "objects": [
    { "type": "hero", "x": 16, "y": 128 }
  ]
}
`.replaceAll('\n', '\r\n');

const TILED = {
  type: 'map',
  orientation: 'orthogonal',
  ...{ width: 2, height: 2, tilewidth: 16, tileheight: 16, tilesets: [] },
  layers: [{ type: 'objectgroup', name: 'things', objects: [{ id: 1, type: 'crate', x: 0, y: 0, point: true }] }],
};

/** A small platformer in a temporary folder, on a dev server. */
export async function servedProject(files = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'foxglow-editor-')));
  const at = (name) => path.join(root, name);
  const write = (name, text) => {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), text);
  };
  write('package.json', '{ "type": "module" }');
  write('index.html', '<!doctype html><meta charset="utf-8"><script type="module" src="/src/main.ts"></script>');
  write('src/game.ts', GAME);
  write('src/main.ts', MAIN);
  write('data/all.json', JSON.stringify(DATA));
  write('scenarios/drawn.tmj', JSON.stringify(TILED));
  for (const name of ['one', 'two', 'three', 'four', 'five']) write(`scenarios/${name}.json`, ONE);
  for (const [name, text] of Object.entries(files)) write(name, text);
  fs.symlinkSync(path.join(projectRoot, 'node_modules'), at('node_modules'), 'junction');
  const start = (port) =>
    serve({
      root,
      configFile: path.join(projectRoot, 'vite.config.ts'),
      cacheDir: at('.vite'),
      optimizeDeps: { include: ['bitecs', 'jsonc-parser', 'tweakpane'] },
      server: { port, fs: { allow: [root, projectRoot] }, watch: { ignored: [path.join(projectRoot, 'src/**')] } },
    });
  let server = await start(0);
  return {
    url: server.url,
    write,
    read: (name) => (fs.existsSync(at(name)) ? fs.readFileSync(at(name), 'utf8') : undefined),
    close: () => server.close(),
    /** After `close`, serves at the same address again. */
    async restart() {
      server = await start(Number(new URL(server.url).port));
    },
    remove: () => fs.rmSync(root, { recursive: true, force: true }),
  };
}

/** Works the editor on a page as a person would, on a map of 20 by 10 cells that is fitted to the view. */
export async function hands(page) {
  await page.locator('.fe-chosen').waitFor({ timeout: 30_000 });
  const press = (name) => page.locator('.fe-editor').getByRole('button', { name, exact: true }).click();
  const point = async (column, row) => {
    const { x, y, width, height } = await page.locator('.fe-viewport').boundingBox();
    await page.mouse.move(x + width / 2 + (column - 9.5) * 32, y + height / 2 + (row - 4.5) * 32);
  };
  const drag = async (from, to = from) => {
    await point(...from);
    await page.mouse.down();
    await point(...to);
    await page.mouse.up();
  };
  const name = async (action, text) => {
    await press(action);
    await page.getByRole('dialog').getByLabel('Name').fill(text);
    await page.keyboard.press('Enter');
    await page.locator('.fe-scenarios option:checked').filter({ hasText: text }).waitFor({ state: 'attached' });
  };
  const save = async () => {
    await page.locator('[data-key="Ctrl+S"][aria-pressed=true]').waitFor();
    await page.keyboard.press('Control+s');
    await page.locator('[data-key="Ctrl+S"][aria-pressed=false]').waitFor();
  };
  return { press, point, drag, name, save };
}
