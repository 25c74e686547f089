import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { describeInBrowser, expectPage, launchChromium } from '../support/browser.js';
import { heldAfter, useBench } from './bench.js';

const SLOW = { timeout: 10_000 };

describeInBrowser('play', (open) => {
  const { openBench, benchUrl } = useBench(open);

  test('the loop: one result on any display, no burst, errors pause, quit ends', async () => {
    const page = await openBench();
    const hashes = await page.evaluate(() =>
      [30, 60, 144].map((hertz) => {
        session.stop();
        window.session = start();
        let hash;
        session.on('tick', (world) => {
          if (world.tick === 120) hash = `${world.hash()} ${x()}`;
        });
        document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowRight', bubbles: true }));
        show(hertz * 2, 1000 / hertz);
        return `${hash} ${session.world.tick}`;
      }),
    );
    expect(hashes).toEqual(Array(3).fill(expect.stringMatching(/ 119 121$/)));
    expect(new Set(hashes).size).toBe(1);
    expect(await page.evaluate(() => [show(1, 30_000), session.world.tick][1]), 'after a hidden tab').toBe(122);

    const failed = await page.evaluate(() => {
      const errors = [];
      session.on('error', (error) => errors.push(error.message));
      session.world.setParam('script.throwAt', 125);
      show(10);
      return [errors, session.paused, session.world.tick];
    });
    expect(failed).toEqual([['System "script" failed on tick 125: <b>no cheese</b>'], true, 125]);

    const quit = await page.evaluate(() => {
      session.stop();
      window.session = start({ params: { script: { quitAt: 3 } } });
      let stops = 0;
      session.on('stop', () => stops++);
      show(5, 50);
      return [stops, session.world.tick, requests.size, session.canvas.isConnected];
    });
    expect(quit).toEqual([1, 4, 0, true]);

    const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const parts = loaded.flatMap((name) => /assets\/(bench|synthesiser)-/.exec(name)?.[1] ?? []);
    expect(parts, 'a silent game does not load ZzFX, which opens an audio context').toEqual(['bench']);
  });

  // An emulated ratio will not do: Chromium then lays the page out in CSS pixels, as it does on no real screen.
  test('every pixel is equally large and crisp at a fractional pixel ratio', async () => {
    const ratio = 1.75;
    const browser = await launchChromium(`--force-device-scale-factor=${ratio}`, '--window-size=900,700');
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: null });
    await page.goto(benchUrl());
    await page.evaluate(() => void start());
    const scale = Math.floor((777 * ratio) / 320);
    const box = await page.locator('canvas').boundingBox();
    const { width, data } = PNG.sync.read(await page.screenshot());
    const pixels = new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
    const [left, top] = [Math.round(box.x * ratio), Math.round(box.y * ratio)];
    const runsOf = (length, colourAt) => {
      const runs = [];
      for (let at = 0; at < length; at++) runs.push(at > 0 && colourAt(at) === colourAt(at - 1) ? runs.pop() + 1 : 1);
      return runs.join();
    };
    const across = runsOf(320 * scale, (x) => pixels[(top + 180 * scale - 1) * width + left + x]);
    const down = runsOf(180 * scale, (y) => pixels[(top + y) * width + left + 320 * scale - 1]);
    expect([across, down]).toEqual([320, 180].map((count) => Array(count).fill(scale).join()));
  });

  test('the keyboard: no click first, short taps, blur, text fields, Tab and rebinding', async () => {
    const page = await openBench();
    await page.keyboard.press('Space');
    expect([await heldAfter(page), await heldAfter(page)], 'a tap between frames').toEqual([['jump'], []]);

    await page.keyboard.down('KeyD');
    expect(await heldAfter(page, 2)).toEqual(['right']);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    expect(await heldAfter(page), 'after losing the focus').toEqual([]);
    await page.keyboard.up('KeyD');

    await page.keyboard.press('Control+KeyA');
    await page.click('#field');
    await page.keyboard.type('dad ');
    expect([await heldAfter(page), await page.inputValue('#field')], 'shortcuts and typing').toEqual([[], 'dad ']);

    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    expect(await heldAfter(page), 'on a button reached by Tab').toEqual([]);
    await page.click('#button');
    await page.keyboard.press('Space');
    expect(await heldAfter(page), 'on a button that was clicked').toEqual(['jump']);
    expect(await page.getAttribute('#button', 'data-clicks')).toBe('2');

    await page.evaluate(() => void session.nextControl().then((control) => session.rebind('jump', [control])));
    await page.keyboard.press('KeyZ');
    await page.keyboard.press('Space');
    expect(await heldAfter(page, 2)).toEqual([]);
    await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyZ', key: 'w' })));
    expect(await heldAfter(page), 'by the place of the key, on any layout').toEqual(['jump']);
  });

  test('the mouse points in logical pixels, and its button is released outside the game too', async () => {
    const page = await openBench();
    const { x, y } = await page.locator('canvas').boundingBox();
    await page.mouse.move(x + 201, y + 101);
    await page.mouse.down();
    expect(await heldAfter(page)).toEqual(['pointer']);
    expect(await page.evaluate(() => session.world.input.pointer)).toEqual({ x: 100, y: 50 });
    await page.mouse.move(1200, 600);
    await page.mouse.up();
    expect(await heldAfter(page)).toEqual([]);
  });

  test('two games share a page, and stopping them leaves nothing behind', async () => {
    const page = await openBench();
    const devtools = await page.context().newCDPSession(page);
    const listeners = async () => {
      const found = [];
      for (const expression of ['window', 'document']) {
        const { objectId } = (await devtools.send('Runtime.evaluate', { expression })).result;
        found.push(...(await devtools.send('DOMDebugger.getEventListeners', { objectId })).listeners);
      }
      return found.length;
    };
    await page.evaluate(() => session.stop());
    const atRest = await listeners();
    await page.evaluate(() => Object.assign(window, { session: start(), second: start({ parent: 'two' }) }) && 0);
    expect(await listeners()).toBeGreaterThan(atRest);

    const tapRight = async () => {
      await page.keyboard.press('ArrowRight');
      return page.evaluate(() => [show(3), x(session), x(second)].slice(1));
    };
    expect(await tapRight()).toEqual([1, 0]);
    await page.evaluate(() => second.canvas.focus());
    expect(await tapRight()).toEqual([1, 1]);
    await page.evaluate(() => second.stop());
    expect(await tapRight()).toEqual([2, 1]);

    await page.evaluate(() => [session.stop(), session.stop()]);
    expect(await page.evaluate(() => [requests.size, document.querySelectorAll('canvas').length])).toEqual([0, 0]);
    expect(await listeners()).toBe(atRest);
  });

  test('a touch screen gets a pad and buttons that work together', async () => {
    const page = await openBench({ touch: ['left', 'right', 'jump'] }, { hasTouch: true, isMobile: true });
    const pad = await page.locator('[data-touch="left right"]').boundingBox();
    const jump = await page.locator('[data-touch="jump"]').boundingBox();
    const devtools = await page.context().newCDPSession(page);
    const touch = async (type, ...touchPoints) => {
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    const thumb = { id: 1, x: pad.x + 100, y: pad.y + 58 };
    await touch('touchStart', thumb, { id: 2, x: jump.x + 20, y: jump.y + 20 });
    await expect.poll(() => heldAfter(page), SLOW).toEqual(['jump', 'right']);
    await touch('touchMove', { ...thumb, x: pad.x + 5 });
    await expect.poll(() => heldAfter(page), SLOW).toEqual(['jump', 'left']);
    await touch('touchEnd');
    await expect.poll(() => heldAfter(page), SLOW).toEqual([]);
  });

  test('sound: events, files, looping music, volume, mute, and resuming after any interruption', async () => {
    const wave = Buffer.from(
      'RIFF\x2c\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x08\0\0\0abcdefgh',
      'latin1',
    );
    const sounds = {
      // One that cannot be made must not hold up, or be mistaken for, those after it.
      broken: { zzfx: 5 },
      beep: { zzfx: [1, 0, 440, 0, 0, 0.25] },
      song: { tune: { tempo: 240, voices: [{ zzfx: [1], notes: 'C4 . E4 .' }] } },
      file: { url: `data:audio/wav;base64,${wave.toString('base64')}` },
    };
    const page = await openBench({ sounds, music: 'song' }, {}, () => {
      const { start } = AudioBufferSourceNode.prototype;
      const { connect } = AudioNode.prototype;
      window.sources = [];
      AudioBufferSourceNode.prototype.start = function () {
        sources.push(this);
        start.call(this);
      };
      AudioNode.prototype.connect = function (to) {
        if (to instanceof AudioDestinationNode) window.master = this;
        return connect.call(this, to);
      };
    });
    const played = () =>
      page.evaluate(
        () => [show(2), sources.map(({ buffer, loop }) => `${buffer.duration.toFixed(3)}${loop ? ' loop' : ''}`)][1],
      );
    const state = () => page.evaluate(() => master.context.state);
    await expect.poll(played, SLOW).toEqual(['1.000 loop']);

    for (const interruption of [1, 2]) {
      await page.evaluate(() => master.context.suspend());
      await page.keyboard.press('KeyQ');
      await expect.poll(state, { message: `interruption ${interruption}`, ...SLOW }).toBe('running');
    }
    await page.keyboard.press('KeyX');
    await expect
      .poll(played, { message: 'two equal events in a tick sound once', ...SLOW })
      .toEqual(['1.000 loop', '0.250']);

    await page.evaluate(() => Object.assign(session.world.scenarioData, { music: 'file' }));
    await expect.poll(played, SLOW).toEqual(['1.000 loop', '0.250', '0.001 loop']);

    const levelWith = (settings) =>
      page.evaluate((given) => [Object.assign(session, given), show(), master.gain.value][2], settings);
    expect([await levelWith({ volume: 0.5 }), await levelWith({ muted: true })]).toEqual([0.5, 0]);
    await page.evaluate(() => session.stop());
    await expect.poll(state, SLOW).toBe('closed');
    await expectPage(page.locator('canvas')).toHaveCount(0);
  });
});
