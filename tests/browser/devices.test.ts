import { expect, test } from 'vitest';
import { describeInBrowser, expectPage } from '../support/browser.js';
import { heldAfter, useBench } from './bench.js';
import { pad, plugged } from './pad.js';

const SLOW = { timeout: 10_000 };

/** Makes these the page's gamepads. What their motors are asked for goes into `rumbles`. */
function plug(page, ...pads) {
  return page.evaluate((given) => {
    window.rumbles ??= [];
    const motorsOf = ({ index }) => ({ playEffect: async (...asked) => rumbles.push([index, ...asked]) });
    navigator.getGamepads = () => given.map((each) => each && { ...each, vibrationActuator: motorsOf(each) });
  }, plugged(pads));
}

describeInBrowser('input devices', (open) => {
  const { openBench } = useBench(open);

  test('gamepads come and go, yield to keys, and rumble for their own player', async () => {
    const page = await openBench();
    const walked = () => page.evaluate(() => -x() + [show(30), x()][1]);
    await plug(page, pad({ axes: [0.23, 0] }), pad());
    await page.keyboard.down('ArrowLeft');
    expect(await walked(), 'half a second at 60 px/s').toBeCloseTo(-30);
    await page.keyboard.up('ArrowLeft');
    expect(await walked()).toBeGreaterThan(0);
    await page.evaluate(() => void Object.assign(session, { deadZone: 0.3 }));
    expect(await walked()).toBe(0);

    await plug(page, null, pad({ pressed: [0] }));
    expect(await heldAfter(page)).toEqual(['jump@2']);
    await plug(page, pad({ pressed: [2] }), pad({ pressed: [0] }));
    expect(await heldAfter(page)).toEqual(['fire', 'jump@2']);

    const rumbles = await page.evaluate(() => {
      for (const [rumble, player] of [
        [0.5, 2],
        [0, 1],
        [1, 0],
        [1, 3],
      ]) {
        session.rumble = rumble;
        ask(Rumble, { player, seconds: 0.25, weak: 0.5 });
        show(2);
      }
      return rumbles;
    });
    const effect = (scale) => ['dual-rumble', { duration: 250, strongMagnitude: scale, weakMagnitude: scale / 2 }];
    expect(rumbles).toEqual([
      [1, ...effect(0.5)],
      [0, ...effect(1)],
      [1, ...effect(1)],
    ]);
  });

  test('a player with only a gamepad is told how to get sound', async () => {
    const page = await openBench({ sounds: { beep: { zzfx: [1] } } }, {}, () => {
      // The test's own calls count as gestures, so this stands in for the browser's rule.
      addEventListener('keydown', () => Object.assign(window, { isAllowed: true }));
      Object.defineProperty(AudioContext.prototype, 'state', {
        get: () => (window.isAllowed ? 'running' : 'suspended'),
      });
    });
    await heldAfter(page);
    await expectPage(page.getByRole('status')).toHaveCount(0);
    await plug(page, pad({ pressed: [0] }));
    await heldAfter(page);
    await expectPage(page.getByRole('status')).toHaveText('Press a key or click for sound');
    await page.keyboard.press('KeyQ');
    await heldAfter(page);
    await expectPage(page.getByRole('status')).toHaveCount(0);
  });

  test('a modifier key can be a control, and its twin still makes shortcuts', async () => {
    const page = await openBench();
    for (const [bound, twin] of [
      ['ControlRight', 'ControlLeft'],
      ['AltRight', 'AltLeft'],
      ['ControlLeft', 'AltRight'],
    ]) {
      await page.evaluate((control) => session.rebind('jump', [control]), bound);
      await page.keyboard.press(`${bound}+KeyS`);
      expect(await heldAfter(page), bound).toEqual(['down', 'jump']);
      await page.keyboard.press(`${twin}+KeyS`);
      expect(await heldAfter(page, 2), twin).toEqual([]);
    }
  });

  test('a loaded game keeps its pointer until the real one moves', async () => {
    const page = await openBench();
    const pointer = () => page.evaluate(() => [show(2), session.world.input.pointer][1]);
    const { x, y } = await page.locator('canvas').boundingBox();
    await page.mouse.move(x + 201, y + 101);
    await pointer();
    await page.mouse.move(1200, 600);
    await page.evaluate(() => {
      saveSlots(session).save('one');
      session.stop();
      window.session = start();
      saveSlots(session).load('one');
    });
    expect(await pointer()).toEqual({ x: 100, y: 50 });
    await page.mouse.move(x + 21, y + 11);
    expect(await pointer()).toEqual({ x: 10, y: 5 });
  });

  test('several fingers on the picture and on the buttons, and a long press', async () => {
    const page = await openBench({ touch: ['jump'] }, { hasTouch: true, isMobile: true });
    const devtools = await page.context().newCDPSession(page);
    const picture = await page.locator('canvas').boundingBox();
    const button = await page.locator('[data-touch="jump"]').boundingBox();
    const onPicture = (id, at) => ({ id, x: picture.x + at * 2 + 1, y: picture.y + at * 2 + 1 });
    const onButton = (id) => ({ id, x: button.x + 20 + id, y: button.y + 20 });
    await page.evaluate(() => {
      window.heard = 0;
      for (const type of ['pointerdown', 'pointerup']) addEventListener(type, () => heard++);
    });
    let sent = 0;
    /** Puts down or lifts one finger, and gives what is held then and where the pointer is. */
    const after = async (type, finger) => {
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [finger] });
      await expect.poll(() => page.evaluate('heard'), SLOW).toBe(++sent);
      return `${await heldAfter(page, 2)} at ${await page.evaluate('session.world.input.pointer.x')}`;
    };

    expect(await after('touchStart', onPicture(1, 20))).toBe('pointer at 20');
    expect(await after('touchStart', onPicture(2, 60))).toBe('pointer at 20');
    expect(await after('touchEnd', onPicture(2, 60))).toBe('pointer at 20');
    expect(await after('touchStart', onButton(3))).toBe('jump,pointer at 20');
    expect(await after('touchStart', onButton(4))).toBe('jump,pointer at 20');
    expect(await after('touchEnd', onButton(3))).toBe('jump,pointer at 20');

    for (const target of ['canvas', '[data-touch="jump"]']) {
      const opensMenu = (element) => element.dispatchEvent(new Event('contextmenu', { cancelable: true }));
      expect([await page.locator(target).evaluate(opensMenu), await heldAfter(page)]).toEqual([
        false,
        ['jump', 'pointer'],
      ]);
    }

    expect(await after('touchEnd', onButton(4))).toBe('pointer at 20');
    expect(await after('touchStart', onPicture(5, 40))).toBe('pointer at 20');
    expect(await after('touchEnd', onPicture(1, 20))).toBe('pointer at 40');
    expect(await after('touchEnd', onPicture(5, 40))).toBe(' at 40');
  });
});
