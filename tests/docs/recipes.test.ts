// The recipes do what their headings promise. That they compile and start is shown with the other examples.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createWorld, Energy, Inventory, Mind, menusOf, Score, saveProfile } from 'foxglow';
import { playScript } from 'foxglow/testing';
import { afterAll, expect, test } from 'vitest';
import { blocksOf } from './pages.js';

const folder = mkdtempSync(join(tmpdir(), 'foxglow-recipes-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** A world of the recipe whose game has this name. */
async function worldOf(name) {
  const file = join(folder, `${name}.ts`);
  writeFileSync(file, blocksOf('docs/recipes.md').find(({ code }) => code.includes(`name: '${name}'`)).code);
  return createWorld((await import(file)).default);
}

const readOn = (world) => {
  for (let press = 0; press < 4 && world.outcome === 'running'; press++) playScript(world, [[30], [1, 'confirm']]);
};

test('Escape pauses', async () => {
  const world = await worldOf('wood');
  playScript(world, [[1], [1, 'cancel'], [1]]);
  expect(menusOf(world).isOpen('pause')).toBe(true);
});

test('the owl gives a map to one who is lost', async () => {
  const world = await worldOf('village');
  playScript(world, [[1], [1, 'talk']]);
  readOn(world);
  expect(world.resource(Inventory).items.map).toBeGreaterThan(0);
});

test('the grocer sells seeds while the coins last', async () => {
  const world = await worldOf('market');
  world.resource(Inventory).items.coin = 5;
  playScript(world, [[1], [1, 'talk']]);
  readOn(world);
  expect(world.resource(Inventory).items).toEqual({ coin: 1, seed: 2 });
});

test('the boss grows furious, and its death wins the game', async () => {
  const world = await worldOf('lair');
  const king = world.query(Mind).first;
  world.step(1);
  world.set(king, Energy, { value: 1 });
  world.step(2);
  expect(world.get(king, Mind).state).toBe('furious');
  playScript(world, [[90, 'fire']]);
  readOn(world);
  expect(world.outcome).toBe('won');
});

test('the best score outlives the run', async () => {
  const world = await worldOf('gems');
  world.resource(Score).value = 7123;
  world.step(1);
  world.resource(Score).value = 0;
  world.step(1);
  expect(saveProfile(world)).toContain('7123');
});
