import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { useBench } from './bench.js';
import { goOffline, loudness, tone } from './studio.js';

const SLOW = { timeout: 10_000 };
const [LOW, MIDDLE, HIGH] = [200, 500, 1200];
const tones = { low: { url: tone(LOW, 0.2) }, middle: { url: tone(MIDDLE, 1) }, high: { url: tone(HIGH, 0.2) } };

/** The same loudness in both ears, for each of these. */
const centred = (...levels) => levels.map((level) => [level, level]);

describeInBrowser('what is heard', (open) => {
  const { openBench } = useBench(open);

  async function openStudio({ sounds = tones, ...options } = {}) {
    const page = await openBench({ sounds, ...options }, {}, goOffline);
    await expect.poll(() => page.evaluate('studio.ready'), SLOW).toBe(Object.keys(sounds).length);
    return page;
  }

  test('an effect has its volume and pitch, sounds once a tick, and can be stopped', async () => {
    const page = await openStudio();
    await page.evaluate(() =>
      record({
        0.1: () => [ask(Sound, { name: 'low', volume: 0.5 }), ask(Sound, { name: 'low' })],
        0.5: () => ask(Sound, { name: 'low', pitch: 2 }),
        1: () => [ask(Sound, { name: 'middle' }), ask(Sound, { name: 'high' })],
        1.05: () => ask(StopSound, { name: 'middle' }),
        2: () => ask(Sound, { name: 'middle' }),
        2.2: () => ask(StopSound, { fade: 0.4 }),
      }),
    );
    expect(await loudness(page, LOW, 0.05, 0.2, 0.4, 0.55)).toEqual(centred(0, 50, 0, 0));
    expect(await loudness(page, LOW * 2, 0.55, 0.65)).toEqual(centred(100, 0));
    expect(await loudness(page, HIGH, 1.15)).toEqual(centred(100));
    expect(await loudness(page, MIDDLE, 1.15, 2.1, 2.4, 2.7)).toEqual(centred(0, 100, 50, 0));
  });

  test('a sound is heard from its place, and a loop follows its entity through a rewind and a speech', async () => {
    const page = await openStudio();
    await page.evaluate(() => {
      const { world } = session;
      const { x, y } = world.resource(Camera);
      let engine;
      let running;
      return record({
        0.1: () => ask(SoundAt, { name: 'high', x, y }),
        0.5: () => ask(SoundAt, { name: 'high', x: x + 160, y: y + 180 + 160 }),
        1: () => ask(SoundAt, { name: 'high', x: x + 700, y }),
        1.5: () => {
          engine = world.spawn(SoundLoop({ name: 'low' }), Position({ x, y }));
        },
        2: () => world.set(engine, Position, { x: x + 320 }),
        2.5: () => {
          running = world.snapshot();
          world.despawn(engine);
        },
        3: () => {
          world.restore(running);
          world.clock().hold('dialogue');
        },
        3.5: () => world.clock().hold('menu'),
      });
    });
    expect(await loudness(page, HIGH, 0.2, 0.6, 1.1)).toEqual([
      [99, 16],
      [35, 35],
      [0, 0],
    ]);
    expect(await loudness(page, LOW, 1.9, 2.4, 2.9, 3.4, 3.9)).toEqual([
      [99, 16],
      [16, 99],
      [0, 0],
      [16, 99],
      [0, 0],
    ]);
  });

  test('music cross-fades and stops, and a load or a rewind cuts to the right one', async () => {
    const page = await openStudio({ music: 'low', hasMusic: true });
    await page.evaluate(() => {
      const calm = session.world.snapshot();
      return record({
        0.5: () => ask(Music, { name: 'high', fade: 1 }),
        2: () => [saveSlots(session).save('boss'), ask(Music, { fade: 0.8 })],
        3: () => saveSlots(session).load('boss'),
        3.5: () => session.world.restore(calm),
      });
    });
    const times = [0.4, 0.75, 1.25, 1.9, 2.4, 2.9, 3.1, 3.6];
    expect(await loudness(page, LOW, ...times)).toEqual(centred(100, 75, 25, 0, 0, 0, 0, 100));
    expect(await loudness(page, HIGH, ...times)).toEqual(centred(0, 25, 75, 100, 50, 0, 100, 0));
  });

  test('music and effects have a volume each, under the master volume and mute', async () => {
    const page = await openStudio({ music: 'low' });
    await page.evaluate(() => {
      const beepWith = (settings) => () => [Object.assign(session, settings), ask(Sound, { name: 'high' })];
      return record({
        1: beepWith({ musicVolume: 0.2 }),
        2: beepWith({ effectsVolume: 0.6 }),
        3: beepWith({ volume: 0.5 }),
        4: beepWith({ muted: true }),
      });
    });
    expect(await loudness(page, LOW, 1.1, 2.1, 3.1, 4.1)).toEqual(centred(20, 20, 10, 0));
    expect(await loudness(page, HIGH, 1.1, 2.1, 3.1, 4.1)).toEqual(centred(100, 60, 30, 0));
  });

  test('ZzFX and tunes have their pitches, and of several files the first playable one is taken', async () => {
    const sounds = {
      beep: { zzfx: [1, 0, HIGH, 0, 0.5] },
      song: { tune: { tempo: 60, voices: [{ zzfx: [1, 0, 0, 0, 0.5], notes: 'A4 A5' }] } },
      file: { urls: ['data:audio/ogg,not-sound', 'missing.ogg', tones.low.url, tones.high.url] },
    };
    const page = await openStudio({ sounds, music: 'song' });
    await page.evaluate(() =>
      record({ 0.1: () => ask(Sound, { name: 'beep' }), 3.6: () => ask(Sound, { name: 'file' }) }),
    );
    const sounding = async (hertz, ...times) => (await loudness(page, hertz, ...times)).map(([left]) => left > 20);
    expect(await sounding(HIGH, 0.3, 0.9, 3.7)).toEqual([true, false, false]);
    expect(await sounding(440, 0.3, 1.3, 2.3)).toEqual([true, false, true]);
    expect(await sounding(880, 0.3, 1.3, 3.3)).toEqual([false, true, true]);
    expect(await loudness(page, LOW, 3.7)).toEqual(centred(100));
  });
});
