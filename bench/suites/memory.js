import { getHeapSpaceStatistics } from 'node:v8';
import { createWorld } from 'foxglow';
import { check, figure, ms, time } from '../measure.js';
import { demos, levelsOf, roamer } from '../work/demos.js';

const TICKS = 1_000_000;
/** By then every level has been seen, and the caches that fill once are full. */
const SETTLED = 200_000;
const TICKS_IN_A_LEVEL = 2000;
const TICKS_TO_A_FRAME = 50;

/** Live objects and buffers, in bytes, without compiled code. */
function liveBytes() {
  globalThis.gc();
  globalThis.gc();
  const spaces = getHeapSpaceStatistics().filter((space) => !space.space_name.startsWith('code'));
  return spaces.reduce((sum, space) => sum + space.space_used_size, process.memoryUsage().external);
}

export function memory(name) {
  const world = createWorld(demos[name]);
  const levels = levelsOf(demos[name]);
  const input = roamer();
  const seen = new Set();
  function playUntil(end) {
    while (world.tick < end) {
      const turn = world.tick / TICKS_IN_A_LEVEL;
      if (Number.isInteger(turn)) world.goto(levels[turn % levels.length], { fresh: true });
      world.step(1, input());
      if (world.tick % TICKS_TO_A_FRAME === 0) world.draw();
      seen.add(world.scenario);
    }
  }
  // The first reading itself loads code.
  liveBytes();
  playUntil(SETTLED);
  const before = liveBytes();
  const tick = time(() => playUntil(TICKS)) / (TICKS - SETTLED);
  const after = liveBytes();
  check(world.tick === TICKS && levels.every((level) => seen.has(level)), `${name} did not play every level`);
  return {
    [`${name}Memory`]: { value: (after - before) / 1000, detail: `of ${figure(before / 1e6)} MB; ${ms(tick)} a tick` },
  };
}
