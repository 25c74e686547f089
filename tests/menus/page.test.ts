import { expect, test } from 'vitest';
import { pad, plugged } from '../browser/pad.js';
import { useBuiltSite } from '../browser/site.js';
import { describeInBrowser } from '../support/browser.js';

const PAGE = 'tests/menus/fixtures/page.html';

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.evaluate('show(4)');
  }
}

async function click(page, ...labels) {
  for (const label of labels) {
    await page.mouse.click(...(await page.evaluate((wanted) => placeOf(wanted), label)));
    await page.evaluate('show(4)');
  }
}

const blur = (page) => page.evaluate("dispatchEvent(new Event('blur')), show(3), view()?.name");

describeInBrowser('menus on a page', (open) => {
  const urlOf = useBuiltSite(PAGE);

  test('losing the focus pauses, but not under the dev tools', async () => {
    const page = await open(urlOf(PAGE));
    expect([await blur(page), await blur(page)]).toEqual(['pause', 'pause']);
    await press(page, 'Escape');
    expect(await page.evaluate('[view(), world.outcome, replays()]')).toEqual([undefined, 'running', true]);
    await page.evaluate('openTools()');
    expect(await blur(page)).toBeUndefined();
  });

  test('a finger pauses, chooses and resumes', async () => {
    const page = await open(urlOf(PAGE), { hasTouch: true, isMobile: true, viewport: { width: 844, height: 390 } });
    await page.locator('[data-touch=cancel]').tap();
    expect(await page.evaluate("show(3), [view().name, world.page.word('{jump} {cancel}')]")).toEqual([
      'pause',
      'jump II',
    ]);
    await page.touchscreen.tap(...(await page.evaluate("placeOf('Resume')")));
    expect(await page.evaluate('show(3), view()')).toBeUndefined();
  });

  test('options and bindings last; a prompt can be cancelled; none of it is needed to replay', async () => {
    const page = await open(urlOf(PAGE));
    await press(page, 'Escape');
    await click(page, 'Options');
    await press(page, 'ArrowLeft', 'ArrowLeft');
    await click(page, 'Screen shake', 'Language', 'Controls', 'Jump');
    expect(await page.evaluate('show(600), view().text')).toBe('Press a key or button');
    await press(page, 'Escape', 'KeyQ');
    expect(await page.evaluate("[selected(), world.page.word('{jump}')]")).toEqual(['Jump', 'Space']);
    await press(page, 'Enter', 'Numpad0');
    expect(await page.evaluate('[selected(), replays()]')).toEqual(['Jump', true]);

    const seed = await page.evaluate('world.seed');
    await page.reload();
    expect(await page.evaluate('world.seed')).not.toBe(seed);
    expect(await page.evaluate('[session.musicVolume, session.actions.jump, world.page.options]')).toMatchObject([
      0.8,
      ['Pad0:0', 'Numpad0'],
      { shake: false, language: 'de' },
    ]);
    await press(page, 'Escape');
    await click(page, 'Options', 'Full screen');
    await page.waitForFunction('world.page.options.fullScreen', undefined, { polling: 20 });
    await click(page, 'Controls');
    await press(page, 'ArrowUp', 'ArrowUp', 'Enter', 'ArrowLeft', 'Enter');
    expect(await page.evaluate("world.page.word('{jump}')")).toBe('Space');
  });

  test('slots are saved, loaded and deleted in the game, and the profile outlives them and a reload', async () => {
    const page = await open(urlOf(PAGE));
    const inSlot = async (...labels) => {
      await press(page, 'Escape');
      await click(page, 'Saved games', 'Slot 2', ...labels);
    };
    await inSlot('Save');
    const saved = await page.evaluate('x()');
    expect(await page.evaluate('[view(), world.page.notice, world.page.slots]')).toEqual([
      undefined,
      'Saved',
      { 2: 'Field 0:00' },
    ]);
    await press(page, 'ArrowRight', 'Space', 'Space');
    await inSlot('Save', 'No', 'Load');
    expect(await page.evaluate('[x(), replays()]')).not.toEqual([saved, true]);
    expect(await page.evaluate('replays()')).toBe(true);
    await click(page, 'Yes');
    expect(await page.evaluate('[view(), x(), jumps(), world.page.notice]')).toEqual([undefined, saved, 2, 'Loaded']);

    await page.reload();
    expect(await page.evaluate('[jumps(), replays()]')).toEqual([2, true]);
    await inSlot('Delete', 'Yes');
    expect(await page.evaluate('world.page.slots')).toEqual({});
  });

  test('an empty slot says so, and the key that loads a full one does not act in the loaded game', async () => {
    const page = await open(urlOf(PAGE));
    await press(page, 'KeyL', 'Space');
    expect(await page.evaluate('[world.page.notice, jumps()]')).toEqual(['There is no saved game yet', 0]);
    await press(page, 'Escape', 'Escape');
    await click(page, 'Saved games', 'Slot 1', 'Save');
    await press(page, 'KeyL');
    await page.keyboard.down('Space');
    expect(await page.evaluate('show(10), [world.page.notice, view(), jumps()]')).toEqual(['Loaded', undefined, 0]);
  });

  test('Continue and the autosave are offered only while there is one, and that replays', async () => {
    const page = await open(urlOf(PAGE));
    const labels = () => page.evaluate('view().items.map(({ label }) => label)');
    await press(page, 'KeyK');
    expect(await labels()).toEqual(['Keep']);
    await click(page, 'Keep');
    await page.reload();
    await press(page, 'KeyK');
    expect(await labels()).toEqual(['Continue', 'Keep']);
    await press(page, 'Escape', 'Escape');
    await click(page, 'Saved games', 'Autosave');
    await blur(page);
    expect(await labels()).toEqual(['Load', 'Delete', 'Back']);
    await click(page, 'Delete', 'Yes');
    expect(await labels()).toEqual(['Slot 1', 'Slot 2', 'Slot 3', 'Back']);
    expect(await page.evaluate('[world.page.slots, replays()]')).toEqual([{}, true]);
  });

  test('neither a replay nor a rewind stores the profile, and a newer one is left as it is', async () => {
    const page = await open(urlOf(PAGE));
    const KEY = 'foxglow-profile:menus';
    const stored = () => page.evaluate((key) => localStorage.getItem(key), KEY);
    await page.evaluate('window.start = world.snapshot(), 0');
    await press(page, 'Space');
    const first = await stored();
    await page.evaluate(() => {
      world.restore(start);
      show(2);
      session.pilots.add(() => ({ held: world.tick % 2 ? ['jump'] : [] }));
      show(20);
    });
    expect([await page.evaluate('jumps()'), await stored()]).toEqual([10, first]);

    const newer = first.replace('"version":1,"value"', '"version":2,"value"');
    await page.evaluate((pair) => localStorage.setItem(...pair), [KEY, newer]);
    await page.reload();
    await press(page, 'Space');
    expect([await page.evaluate('jumps()'), await stored()]).toEqual([1, newer]);
  });

  test('damaged storage costs only what it held', async () => {
    const page = await open(urlOf(PAGE));
    await page.evaluate(() => {
      const options = { options: { music: 'loud', effects: 0.5 }, bindings: { jump: 7, gone: ['KeyA'] } };
      localStorage.setItem('foxglow-options:menus', JSON.stringify(options));
      for (const key of ['foxglow-profile:menus', 'foxglow:save:menus:1']) localStorage.setItem(key, '{"form');
    });
    await page.reload();
    await press(page, 'Space', 'Escape');
    await click(page, 'Saved games', 'Slot 1', 'Load', 'Yes');
    expect(await page.evaluate('[session.musicVolume, session.effectsVolume, world.page.notice]')).toEqual([
      1,
      0.5,
      'This save cannot be opened',
    ]);
    await page.reload();
    expect(await page.evaluate('jumps()')).toBe(1);
  });

  test('a gamepad pauses, goes back and is rebound apart from the keys, and the wheel moves down a long list', async () => {
    const page = await open(urlOf(PAGE));
    const push = async (...buttons) => {
      for (const pressed of buttons.flatMap((button) => [[button], []])) {
        await page.evaluate(
          (pads) => Object.assign(navigator, { getGamepads: () => pads }) && show(3),
          plugged([pad({ pressed })]),
        );
      }
    };
    await push(8, 13, 13, 13, 0, 12, 12, 0, 13, 13, 13, 13, 0, 2);
    expect(await page.evaluate("[selected(), session.actions.jump, world.page.word('{jump}')]")).toEqual([
      'Jump',
      ['Space', 'Pad0:2'],
      'X',
    ]);
    await push(1, 1, 1);
    await page.evaluate("world.setParam('saveMenu.slots', 30)");
    await press(page, 'Escape');
    await click(page, 'Saved games');
    expect(await page.evaluate("dispatchEvent(new WheelEvent('wheel', { deltaY: 100 })), show(3), selected()")).toBe(
      'Slot 2',
    );
  });

  test('a name is typed, even with the keys that steer', async () => {
    const page = await open(urlOf(PAGE));
    await press(page, 'x', 'Enter');
    await page.keyboard.type('Saw xx');
    await page.keyboard.press('Backspace');
    await page.evaluate('show(20)');
    await press(page, 'Enter');
    expect(await page.evaluate('[heroName(), selected(), replays()]')).toEqual(['SAW X', 'Name', true]);
  });
});
