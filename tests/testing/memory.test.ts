import { defineResource, Switch, switches, topDown } from 'foxglow';
import { expect, test } from 'vitest';
import { Atlas } from '../../src/testing/solver/charting/atlas.js';
import { keysAlong, StateCache } from '../../src/testing/solver/charting/trails.js';
import { trapsIn } from '../../src/testing/solver/charting/traps.js';
import { placeOf } from '../../src/testing/solver/scouting/hero.js';
import { keeperOf } from '../../src/testing/solver/scouting/keepsake.js';
import { Scout } from '../../src/testing/solver/scouting/scout.js';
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
  expect(kept.length).toBeGreaterThan(30);
  expect((kept.length + cache.allowance) * bytes).toBeLessThan(128 * 2 ** 20);
});

test('an old trail thins out evenly, so that no part of it has to be played from the start', () => {
  const cache = new StateCache();
  const trails = [];
  for (let link = 1; link <= 5000; link++) {
    trails.push({ before: trails.at(-1), keys: new Uint32Array(48), from: 0, to: 48, ticks: link * 48 });
    cache.keep(trails.at(-1), { tick: 48, state: link, bytes: 100_000 });
  }
  const longest = Math.max(...trails.map((trail) => cache.wayTo(trail).approach.length));
  expect(longest).toBeGreaterThan(0);
  expect(longest).toBeLessThan(trails.at(-1).ticks / 40);
});

test('a full atlas forgets, reports no traps, and keeps trails that lead where they say', () => {
  const rows = ['#########', '#1 2 3 4#', '#   T   #', '#5 6 7 8#', '#########'];
  const legend = Object.fromEntries([...'12345678'].map((name) => [name, Switch({ mode: 'toggle' })]));
  const scout = new Scout(levelGame(rows, { preset: topDown, systems: [switches], content: { legend } }), {});
  const atlas = new Atlas(scout.sightStart(), { isHinted: false, seeksTraps: true, mostBytes: 100_000 });
  const errand = { lastKeys: 0, keeps: 0, waits: 0, limit: 100 };
  let most = 0;
  for (let seed = 0; seed < 60; seed++) {
    const { trail, base } = atlas.camps[Math.floor(atlas.camps.length / 2)];
    atlas.absorb(trail, base, scout.run({ ...errand, seed, approach: keysAlong(trail) }));
    most = Math.max(most, atlas.size);
  }
  expect([atlas.hasForgotten, trapsIn(atlas)]).toEqual([true, []]);
  expect(most).toBeLessThan(140);
  for (const { trail, sighting } of atlas.camps) {
    scout.run({ ...errand, limit: 0, seed: 0, approach: keysAlong(trail) });
    expect(placeOf(scout.world)).toMatchObject({ x: sighting.x, y: sighting.y });
  }
});
