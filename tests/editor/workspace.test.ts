import fs from 'node:fs';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from '../../src/devtools/json/rewrite.js';
import { describeInBrowser, expectPage } from '../support/browser.js';
import { hands, ONE, servedProject } from './support.js';

const SLOW = { timeout: 120_000 };
const patiently = expectPage.configure({ timeout: 30_000 });

const HERO = '{ "type": "hero", "x": 16, "y": 128 }';
const withObject = (object) => ONE.replace(HERO, `${HERO},\r\n    ${object}`);
const FILES = {
  'data/params.json': '{ "version": 1, "params": { "gravity": { "strength": 900 } } } // heavy',
  'scenarios/one.json': withObject('{ "type": "flag", "x": 96, "y": 128 }'),
  'scenarios/pond.json': ONE.replace('"rows"', '"params": { "gravity": { "strength": 100 } },\r\n  "rows"'),
};

describeInBrowser('unsaved changes', (open) => {
  let project;
  beforeAll(async () => {
    project = await servedProject(FILES);
  }, SLOW.timeout);
  afterAll(async () => {
    await project.close();
    project.remove();
  });
  const saved = (name) => parse(project.read(`scenarios/${name}.json`));

  function on(page) {
    const click = (name, role = 'button') => page.getByRole(role, { name, exact: true }).last().click();
    return {
      page,
      click,
      dialog: page.getByRole('dialog'),
      says: (text) => patiently(page.locator('.fg-notice').last()).toContainText(text),
      until: (expression) => page.waitForFunction(expression),
      async type(name, text) {
        await page.getByLabel(name, { exact: true }).last().fill(text);
        await page.keyboard.press('Enter');
      },
      async downloaded(role = 'dialog') {
        const offer = page.getByRole(role).getByRole('button', { name: 'Download a copy' });
        const [download] = await Promise.all([page.waitForEvent('download'), offer.click()]);
        return fs.readFileSync(await download.path(), 'utf8');
      },
    };
  }

  test('tuning outlasts other scenarios, a search and the server, and Save keeps the timeline', SLOW, async () => {
    const { page, click, type, says, until, dialog } = on(await open(project.url));
    const enter = async (scenario) => {
      await page.evaluate((name) => session.world.goto(name), scenario);
      await until(`session.world.scenario === '${scenario}'`);
    };
    await type('gravity.strength', 'much');
    await says('"much" is not a number');
    await type('gravity.strength', '950,5');
    await enter('pond');
    await type('gravity.strength', '120');
    await enter('one');
    expect(await page.evaluate('session.world.params.gravity.strength')).toBe(950.5);
    await click('Objects', 'tab');
    await click('hero');
    await type('hero.box.width', '-4');
    await says('box.width must be 0 or more');
    await type('hero.walk.speed', '150');

    // Without movement there is no route, so the search goes on until that is switched on again.
    await click('Systems', 'tab');
    const toggleMovement = () => page.locator('[data-name=movement] label').click();
    await toggleMovement();
    await click('Solve');
    await page.getByRole('button', { name: /^Stop \([1-9]/ }).click();
    await says('The search was stopped');
    await click('Solve');
    project.write('data/params.json', FILES['data/params.json'].replace('} } }', '} }, "tiles": { "new": {} } }'));
    await until('session.world.content.tiles.new');
    await toggleMovement();
    await says('Found a route');
    await until(`session.world.outcome === 'won' && session.world.content.tiles.new`);

    await project.close();
    await Promise.all([page.waitForEvent('load'), project.restart()]);
    await until('window.session?.world.params.gravity.strength === 950.5');
    await click('List the changes');
    await patiently(dialog.getByRole('row')).toHaveText(
      ['PlaceOldNew', 'data/all.json', 'hero.walk.speed200150', 'data/params.json', 'gravity.strength900950.5'].concat([
        'scenarios/pond.json',
        'params.gravity.strength100120',
      ]),
    );
    await click('Revert hero.walk.speed');
    await dialog.getByRole('button', { name: 'Save' }).click();
    await says('Saved data/params.json, scenarios/pond.json');
    expect([project.read('data/params.json'), project.read('scenarios/pond.json')]).toEqual([
      expect.stringMatching(/950\.5 .* \/\/ heavy$/),
      FILES['scenarios/pond.json'].replace('100', '120'),
    ]);

    await until('session.world.game.content.params.gravity.strength === 950.5 && !session.world.game.start');
    const timeline = page.getByLabel('Timeline');
    await timeline.fill('2');
    const last = await timeline.getAttribute('max');
    await click('Step');
    await patiently(timeline).toHaveValue('3');
    expect(await timeline.getAttribute('max')).toBe(last);
    await click('Restart');
    expect(await page.evaluate('[session.paused, new Set(session.world.draw().pixels).size > 2]')).toEqual([
      true,
      true,
    ]);
  });

  test('new scenarios that link to each other are renamed, saved and deleted, and the start stays', SLOW, async () => {
    const { page, click, type, says, dialog } = on(await open(`${project.url}?edit=two`));
    const { name, drag, press } = await hands(page);
    const choose = (label, option) => page.getByLabel(label, { exact: true }).selectOption(option);
    await name('New scenario', 'a level');
    await press('Select objects');
    await drag([1, 8]);
    await type('id', 'gate');
    await name('New scenario', 'b');
    await drag([1, 8]);
    await choose('add component', 'link');
    await choose('link.to', 'a level');
    await choose('link.at', 'gate');
    await choose('Scenario', 'a level');
    await choose('next', 'b');
    await drag([1, 8]);
    await type('id', 'arch');
    await name('Rename scenario', 'attic');
    await click('Save');
    await says('Saved');
    expect([saved('attic').next, saved('b').objects[0].link]).toEqual(['b', { to: 'attic', at: 'arch' }]);
    expect(parse(project.read('data/start.json')).start).toBe('drawn');

    await click('Delete scenario');
    await click('Delete');
    await click('Save');
    await patiently(dialog).toContainText('there is no scenario "attic"');
    await click('Cancel');
    await choose('Scenario', 'b');
    await click('Delete scenario');
    await click('Delete');
    await click('Save');
    await expect.poll(() => project.read('scenarios/b.json'), SLOW).toBeUndefined();
    expect(project.read('scenarios/attic.json')).toBeUndefined();
  });

  test("a draft outlasts another tab's discard and the server, and is merged with its file", SLOW, async () => {
    const { page, click, says } = on(await open(`${project.url}?edit=three`));
    const { drag, press } = await hands(page);
    await press('Place objects');
    await press('flag');
    await drag([5, 5]);
    const [second] = await Promise.all([page.waitForEvent('popup'), page.evaluate('void window.open(location.href)')]);
    await on(second).says('Recovered unsaved work: three');
    await on(second).click('Discard changes');
    await patiently(second.locator('.fe-scenarios option:checked')).toHaveText('three');
    await second.reload();
    await patiently(second.locator('.fe-scenarios option:checked')).toHaveText('three');
    await second.close();

    await project.close();
    await page.getByLabel('Scenario', { exact: true }).selectOption('four');
    await drag([6, 5]);
    project.write('scenarios/three.json', withObject('{ "type": "crate", "x": 0, "y": 0 }'));
    await Promise.all([page.waitForEvent('load'), project.restart()]);
    await says('Recovered unsaved work');
    await click('Save');
    await patiently(page.getByRole('dialog')).toContainText('three.json was changed on disk');
    await click('Keep both');
    await says('Saved');
    expect(saved('four').objects).toHaveLength(2);
    expect(saved('three').objects.map(({ type }) => type)).toEqual(['hero', 'flag', 'crate']);
  });

  test('a typo does not lock a scenario, and a field that the code lacks can be removed', SLOW, async () => {
    const { page, click, says } = on(await open(`${project.url}?edit=five`));
    await hands(page);
    project.write('scenarios/five.json', ONE.replace('"rows"', 'rows"'));
    await patiently(page.locator('.fe-banner')).toContainText('scenarios/five.json has errors');
    await page.reload();
    const { drag, press } = await hands(page);
    await patiently(page.locator('.fe-banner')).toContainText('scenarios/five.json has errors');
    project.write('scenarios/five.json', ONE.replace('"y": 128', '"y": 128, "lucky": { "hexes": 2, "charms": 1 }'));
    await patiently(page.locator('.fe-banner')).toBeHidden();
    await patiently(page.getByRole('alert')).toContainText('hexes');
    await page.getByRole('alert').getByRole('button').click();
    await press('Select objects');
    await drag([1, 8]);
    await click('Remove lucky.hexes');
    await click('Save');
    await says('Saved');
    expect(saved('five').objects[0].lucky).toEqual({ charms: 1 });
  });

  test('a full storage, a read-only folder and a server that hangs each say so and offer the work', SLOW, async () => {
    const { page, click, says, dialog, downloaded } = on(await open(`${project.url}?edit=two`));
    const { drag } = await hands(page);
    const painted = ONE.replace('".', '"#');
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await drag([0, 0]);
    await patiently(page.getByRole('alert')).toContainText('its storage is full');
    expect(await downloaded('alert')).toBe(painted);

    // What no transaction has stored still outlasts a reload.
    await page.reload();
    await says('Recovered unsaved work: two');

    // Permissions do not bind the root user, as whom tests may run.
    const refusing = vi.spyOn(fs, 'accessSync').mockImplementation(() => {
      throw Object.assign(new Error(), { code: 'EACCES' });
    });
    onTestFinished(() => refusing.mockRestore());
    await click('Save');
    await patiently(dialog).toContainText('scenarios/two.json cannot be written: it or its folder is read-only');
    refusing.mockRestore();
    expect([await downloaded(), project.read('scenarios/two.json')]).toEqual([painted, ONE]);

    await page.clock.install();
    await page.evaluate(() => {
      window.send = WebSocket.prototype.send;
      WebSocket.prototype.send = () => {};
    });
    await click('Save');
    await page.clock.fastForward(10_000);
    await patiently(dialog).toContainText('does not answer');
    expect(await downloaded()).toBe(painted);

    await page.evaluate(() => Object.assign(WebSocket.prototype, { send }) && undefined);
    await click('Save');
    await says('Saved');
    expect(project.read('scenarios/two.json')).toBe(painted);
  });

  test('a draft that the first release stored is recovered', SLOW, async () => {
    const { page, says, click } = on(await open(`${project.url}package.json`));
    const text = project.read('scenarios/four.json');
    const records = [0.5, { level: parse(text), text, revision: 'a' }, [[['title'], 'Kept']]];
    await page.evaluate((list) => {
      const request = indexedDB.open('foxglow-editor', 1);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore('drafts');
        for (const [index, record] of JSON.parse(list).entries()) store.put(record, ['hop', 'four', index]);
      };
      return new Promise((resolve) => request.addEventListener('success', () => resolve(request.result.close())));
    }, JSON.stringify(records));
    await page.goto(`${project.url}?edit=four`);
    await says('Recovered unsaved work: four');
    await click('Save');
    await says('Saved');
    expect(saved('four').title).toBe('Kept');
  });
});
