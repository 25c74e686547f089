import fs from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse } from '../../src/devtools/json/rewrite.js';
import { describeInBrowser, expectPage } from '../support/browser.js';
import { hands, MARKUP, ONE, servedProject } from './support.js';

const SLOW = 60_000;
const PATIENT = { timeout: 20_000 };
const EMPTY_ROW = `"${'.'.repeat(20)}"`;

describeInBrowser('the scenario editor', (open) => {
  let project;
  beforeAll(async () => {
    project = await servedProject();
  }, SLOW);
  afterAll(async () => {
    await project.close();
    project.remove();
  });
  const edit = async (scenario) => {
    const page = await open(`${project.url}?edit=${scenario}`);
    return { page, notice: page.locator('.fe-middle .fg-notice'), ...(await hands(page)) };
  };
  const saved = (name) => parse(project.read(`scenarios/${name}.json`));

  test('a level that is built with the mouse is saved, reloaded, solved, played and won', {
    timeout: SLOW,
  }, async () => {
    const { page, notice, press, point, drag, name, save } = await edit('one');
    await name('New scenario', 'my level');
    await press('wall');
    await press('Rectangle');
    await drag([2, 7], [15, 8]);
    await press('moss');
    await press('Brush');
    await drag([4, 6], [6, 6]);
    await press('Player start');
    await drag([3, 6]);
    await press('flag');
    await drag([14, 6]);
    await save();
    expect(saved('my level')).toMatchObject({
      legend: { m: 'moss' },
      rows: { 6: '....mmm.............', 7: '..##############....', 9: '....................' },
      objects: [
        { type: 'hero', x: 48, y: 96 },
        { type: 'flag', x: 224, y: 96 },
      ],
    });

    await page.reload();
    await hands(page);
    await press('Solve');
    await expectPage(notice).toContainText('Found a route', PATIENT);
    await point(8, 5);
    await page.keyboard.press('F2');
    const heroX = () => page.evaluate(() => session.world.entities.tables.get('position').store.x[1]);
    expect(await heroX()).toBe(128);
    await page.keyboard.down('ArrowRight');
    await page.waitForFunction(() => session.world.scenario === 'my level' && session.world.outcome === 'won');
    await page.keyboard.up('ArrowRight');
    await page.keyboard.press('F2');
    await expectPage(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
    await expectPage(page.locator('.fe-scenarios option:checked')).toHaveText('my level');
  });

  test("objects are moved, sized, given a path and a game's own component", { timeout: SLOW }, async () => {
    const { page, notice, press, drag, save } = await edit('two');
    await page.keyboard.press('v');
    await drag([10, 8], [12, 5]);
    await drag([12.6, 5], [14.5, 5]);
    await page.getByLabel('add component').selectOption('lucky');
    await page.getByLabel('lucky.charms', { exact: true }).fill('7');
    await page.keyboard.press('Enter');
    await press('Path');
    await drag([13, 2]);
    await page.keyboard.press('Escape');
    await press('params');
    await press('gravity');
    await page.locator('.fe-editor').getByLabel('gravity.strength', { exact: true }).fill('500');
    await page.keyboard.press('Enter');
    await press('Pillar');
    await drag([5, 8], [7, 8]);
    await drag([5, 1]);
    await expectPage(notice).toContainText('did you mean "moss"');
    await save();
    const { rows, objects, params } = saved('two');
    expect(params).toEqual({ gravity: { strength: 500 } });
    const crate = { type: 'crate', x: 192, y: 80, box: { width: 48 }, lucky: { charms: 7 } };
    expect(objects[1]).toEqual({ ...crate, path: { points: '0,0 0,-48' } });
    expect([rows[1], rows[7], rows[8]].map((row) => row.slice(4, 11))).toEqual(['.......', '.mmm...', '.###...']);

    // The tool's whole stroke is one step, as are each drag and each field.
    for (let step = 0; step < 7; step++) await page.keyboard.press('Control+z');
    await save();
    expect(project.read('scenarios/two.json')).toBe(ONE);
  });

  test('unsaved work survives a reload, and a file that changed meanwhile is asked about', {
    timeout: SLOW,
  }, async () => {
    const { page, notice, press, drag } = await edit('three');
    await drag([0, 0], [1, 0]);
    await drag([3, 0]);
    await expectPage(page.locator('.fe-scenarios option:checked')).toHaveText('three •');
    await page.reload();
    await expectPage(notice).toContainText('Recovered unsaved work: three', PATIENT);

    const theirs = ONE.replace('Kept.', 'Changed.').replace('"x": 16', '"x": 32');
    project.write('scenarios/three.json', theirs);
    await press('Save');
    await expectPage(page.getByRole('dialog')).toContainText('scenarios/three.json was changed on disk');
    await press('Cancel');
    expect(project.read('scenarios/three.json')).toBe(theirs);
    await press('Save');
    await press('Keep both');
    await expectPage(notice).toContainText('Saved');
    expect(project.read('scenarios/three.json')).toBe(theirs.replace(EMPTY_ROW, '"##.#................"'));

    await drag([5, 0]);
    project.write('scenarios/three.json', theirs);
    await press('Save');
    await expectPage(page.getByRole('dialog').getByRole('button')).toHaveText(['Load the file', 'Overwrite', 'Cancel']);
    await press('Overwrite');
    await expectPage(page.locator('.fe-scenarios option:checked')).toHaveText('three');
    expect(saved('three').rows[0]).toBe('##.#.#..............');
    expect(project.read('scenarios/three.json')).toContain('// Changed.');
  });

  test('names with markup stay text, and imported and inline scenarios say what can be done', {
    timeout: SLOW,
  }, async () => {
    const { page, notice, press, drag, name, save } = await edit('drawn');
    await expectPage(page.locator('.fe-banner')).toContainText('imported from scenarios/drawn.tmj');
    await press('Ground line');
    await drag([9, 4]);
    await expectPage(notice).toContainText('only be viewed');
    await name('Make a copy', 'own');
    await save();
    await name('Rename scenario', 'mine');
    await expectPage(notice).toContainText('Saved scenarios/mine.json', PATIENT);
    expect([saved('mine').objects, project.read('scenarios/own.json')]).toMatchObject([[{ type: 'crate' }], undefined]);

    await name('New scenario', MARKUP);
    await press(`${MARKUP}!`);
    await drag([9, 4]);
    await press('Brush');
    await press(MARKUP);
    await page.getByLabel('name', { exact: true }).fill(`${MARKUP}?`);
    await page.keyboard.press('Enter');
    await expectPage(page.locator('.fe-layer').first()).toContainText(`${MARKUP}?`);
    await press('Discard changes');
    await expectPage(page.getByRole('dialog')).toContainText(MARKUP);
    expect(await page.locator('img').count()).toBe(0);
    await press('Discard');

    await page.getByLabel('Scenario', { exact: true }).selectOption('coded');
    await expectPage(page.locator('.fe-banner')).toContainText('Save downloads');
    const [download] = await Promise.all([page.waitForEvent('download'), press('Save')]);
    expect(parse(fs.readFileSync(await download.path(), 'utf8'))).toEqual({ version: 1, rows: ['###'] });
  });

  test('cells are copied as a stamp, and a link is chosen from lists', { timeout: SLOW }, async () => {
    const { page, press, drag, save } = await edit('five');
    await press('Select cells');
    await drag([9, 8], [10, 9]);
    await page.keyboard.press('Control+c');
    await page.keyboard.press('Control+v');
    await drag([2, 2]);
    await press('Eyedropper');
    await drag([0, 9]);
    await drag([19, 0]);
    await press('Select objects');
    await drag([3, 2]);
    await page.getByLabel('id', { exact: true }).fill('door');
    await page.keyboard.press('Enter');
    await page.getByLabel('add component').selectOption('link');
    await page.getByLabel('link.to', { exact: true }).selectOption('five');
    await page.getByLabel('link.at', { exact: true }).selectOption('door');
    await save();
    const { rows, objects } = saved('five');
    expect([rows[0].slice(18), rows[2].slice(0, 5), rows[3].slice(0, 5)]).toEqual(['.#', '.....', '..##.']);
    expect(objects[1]).toEqual({ type: 'crate', x: 48, y: 32, id: 'door', link: { to: 'five', at: 'door' } });
  });

  test('with the server dead, saving says so and offers a download', { timeout: SLOW }, async () => {
    const { page, press, drag } = await edit('four');
    await project.close();
    await drag([0, 0]);
    await press('Save');
    await expectPage(page.getByRole('dialog')).toContainText('does not answer');
    const [download] = await Promise.all([page.waitForEvent('download'), press('Download a copy')]);
    expect(fs.readFileSync(await download.path(), 'utf8')).toBe(ONE.replace(EMPTY_ROW, EMPTY_ROW.replace('.', '#')));
  });
});
