import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { atan2, cos, createWorld, defineGame, exp, log, pow, sin } from 'foxglow';
import { expect, test } from 'vitest';
import { PURE_FOLDERS } from '../support/folders.js';

const between = (min, max) => fc.double({ min, max, noNaN: true });

test.each([
  ['sin', sin, [between(-1e4, 1e4)]],
  ['cos', cos, [between(-1e4, 1e4)]],
  ['atan2', atan2, [between(1e-9, 1e6), between(-1e6, 1e6)]],
  ['atan2', atan2, [between(-1e6, -1e-9), between(-1e6, 1e6)]],
  ['exp', exp, [between(-700, 700)]],
  ['log', log, [between(1e-300, 1e300)]],
  ['pow', pow, [between(0.01, 100), between(-20, 20)]],
])('%s agrees with the engine to 13 digits', (name, portable, inputs) => {
  fc.assert(
    fc.property(...inputs, (...args) => {
      const exact = Math[name](...args);
      expect(Math.abs(portable(...args) - exact)).toBeLessThan(1e-13 * Math.max(1, Math.abs(exact)));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('simulation and drawing code use no engine-dependent or unseeded function', () => {
  const exact = 'abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|[A-Z]';
  const forbidden = new RegExp(`\\bMath\\.(?!${exact})\\w+|[\\w)\\]] \\*\\*=? |\\bDate\\b|localeCompare`);
  const folders = PURE_FOLDERS.map((name) => `src/${name}`).filter(existsSync);
  const files = [...folders, 'games'].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => join(folder, file)),
  );
  const code = (file) => readFileSync(file, 'utf8').replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '');
  expect(files.length).toBeGreaterThan(50);
  expect(files.filter((file) => forbidden.test(code(file)))).toEqual([]);
});

const draws = (world, name, count) => Array.from({ length: count }, () => world.random(name).next());
const worldWithSeed = (seed) => createWorld(defineGame({ name: 'test', systems: [] }), { seed });

test('a random stream depends on the seed and its name, and on no other stream', () => {
  const [quiet, sparkling] = [worldWithSeed(1), worldWithSeed(1)];
  const sparks = draws(sparkling, 'sparks', 5);
  const minds = draws(quiet, 'minds', 5);
  expect(draws(sparkling, 'minds', 5)).toEqual(minds);
  expect(sparks).not.toEqual(minds);
  expect(draws(worldWithSeed(2), 'minds', 5)).not.toEqual(minds);
});

test('pairs of successive random numbers fall evenly', () => {
  const random = worldWithSeed(1).random('dice');
  const counts = Array(36).fill(0);
  for (let pair = 0; pair < 36_000; pair++) counts[random.int(0, 5) * 6 + random.int(0, 5)]++;
  const chiSquare = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  // The 0.1% limit for 35 degrees of freedom.
  expect(chiSquare).toBeLessThan(66.6);
});
