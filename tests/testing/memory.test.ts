import { defineResource } from 'foxglow';
import { expect, test } from 'vitest';
import { StateCache } from '../../src/testing/solver/charting/trails.js';
import { keeperOf } from '../../src/testing/solver/scouting/keepsake.js';
import { createWorld } from '../../src/world/world.js';
import { levelGame } from './levels.js';

test('a search weighs a large resource, and plays again what it could not keep', () => {
  const Heat = defineResource('heat', { cells: Array.from({ length: 250_000 }, (_, index) => index / 3) });
  const { bytes } = keeperOf(createWorld(levelGame(['@'], { resources: [Heat] })))();
  expect(bytes).toBeGreaterThan(2_000_000);

  const cache = new StateCache();
  const trails = [];
  for (let tick = 0; tick < 500; tick++) {
    trails.push({ before: trails.at(-1), keys: Uint32Array.of(tick), from: 0, to: 1, ticks: tick + 1 });
    cache.keep(trails[tick], { state: tick, bytes });
  }
  expect(cache.wayTo(trails[2])).toEqual({ from: undefined, approach: Uint32Array.of(0, 1, 2) });
  const kept = trails.filter((trail) => cache.wayTo(trail).approach.length === 0);
  expect(kept.length).toBeGreaterThan(50);
  expect((kept.length + cache.allowance) * bytes).toBeLessThan(256 * 2 ** 20);
});
