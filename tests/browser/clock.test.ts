import { expect, test } from 'vitest';
import { Clock } from '../../src/browser/clock.js';

/** For each frame of a display: the ticks that ran, and the moment that it shows, in ticks. */
function watch(hertz, seconds, { blur = (time) => time, tickRate = 60 } = {}) {
  const clock = new Clock();
  let total = 0;
  return Array.from({ length: Math.round(hertz * seconds) }, (_, frame) => {
    const ticks = clock.advance(blur(5000.3 + (frame * 1000) / hertz), tickRate);
    total += ticks;
    return { ticks, total, shown: total - clock.ahead };
  });
}

test.each([30, 50, 57, 59.94, 60, 75, 120, 144, 240])('a minute at %d Hz is 3,600 ticks', (hertz) => {
  expect(Math.abs(watch(hertz, 60).at(-1).total - 3600)).toBeLessThanOrEqual(1);
});

test.each([
  [60, 1],
  [30, 2],
])('at %d Hz every frame shows exactly %d more ticks, though the browser rounds its times', (hertz, each) => {
  const frames = watch(hertz, 60, { blur: Math.floor }).slice(1);
  expect(frames.filter(({ ticks, shown, total }) => ticks !== each || shown !== total)).toEqual([]);
});

test.each([75, 144, 240])('at %d Hz the moment shown moves on evenly', (hertz) => {
  const frames = watch(hertz, 5);
  for (let at = 1; at < frames.length; at++) expect(frames[at].shown - frames[at - 1].shown).toBeCloseTo(60 / hertz, 4);
});

test('a display a little slower than the ticks never jumps by a whole tick', () => {
  const frames = watch(59.94, 60);
  const steps = frames.slice(1).map(({ shown }, at) => shown - frames[at].shown);
  expect(Math.min(...steps)).toBeCloseTo(1);
  expect(Math.max(...steps)).toBeLessThan(1.2);
});

test('a game with few ticks a second keeps its rate', () => {
  expect(watch(60, 10, { tickRate: 8 }).at(-1).total).toBe(80);
});

test('coming back to a hidden tab runs no burst of ticks', () => {
  const clock = new Clock();
  clock.advance(0, 60);
  expect(clock.advance(60_000, 60)).toBe(1);
  clock.interrupt();
  expect(clock.advance(60_200, 60)).toBe(1);
});

test('a slow frame is made up for only in part', () => {
  const clock = new Clock();
  clock.advance(0, 60);
  expect(clock.advance(240, 60)).toBe(6);
});
