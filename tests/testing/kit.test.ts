import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineDrawing, defineGame, defineResource, defineSystem, openReplay, Position } from 'foxglow';
import {
  checkDeterminism,
  checkReplay,
  expectFrame,
  monkey,
  playScript,
  sceneText,
  stepUntil,
  testWorld,
} from 'foxglow/testing';
import { PNG } from 'pngjs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { busyGame } from '../support/busy-game.js';

const slide = defineSystem({
  name: 'slide',
  update(world) {
    for (const e of world.query(Position).entities) world.store(Position).x[e] += world.input.held('right') ? 1 : 0;
  },
});
const legend = { '@': Position() };
const gameOf = (...systems) => defineGame({ name: 'test', systems, content: { legend, scenarios: { one: ['@'] } } });

afterEach(() => vi.unstubAllEnvs());

test('a level is drawn in characters, played by a script and read back as text', () => {
  const world = testWorld({ systems: [slide], legend, rows: ['@', '####'] });
  playScript(world, [[32, 'right'], [10]]);
  expect(sceneText(world)).toBe('  @\n####');
});

test("a test world borrows a game's types and components, without its systems", () => {
  const world = testWorld({ game: busyGame, systems: [slide], rows: ['a'] });
  expect(stepUntil(world, () => world.get(1, Position).x === 5, { input: { held: ['right'] } })).toBe(5);
});

test('stepUntil gives up at its limit and shows the scene', () => {
  const world = testWorld({ systems: [slide], legend, rows: ['@ #'] });
  expect(() => stepUntil(world, () => false, { limit: 9 })).toThrow(/after 9 ticks[\s\S]*\n@ #\n {2}1 @ at 0, 0/);
});

test('a frame is stored, compared, and shown with its difference', () => {
  const file = join(mkdtempSync(join(tmpdir(), 'foxglow-')), 'new folder', 'dot.png');
  const dot = defineDrawing({ name: 'dot', draw: (frame, world) => frame.rect(world.tick, 0, 1, 1, 7) });
  const world = testWorld({ systems: [dot] });
  vi.stubEnv('FOXGLOW_UPDATE', '');
  vi.stubEnv('CI', 'true');
  expect(() => expectFrame(world, file)).toThrow('There is no picture');
  vi.stubEnv('CI', '');
  expectFrame(world, file);
  world.step();
  expect(() => expectFrame(world, file)).toThrow('2 pixels differ');
  const diff = file.replace('.png', '.diff.png');
  expect([...PNG.sync.read(readFileSync(diff)).data.subarray(4, 8)]).toEqual([255, 0, 0, 255]);
  vi.stubEnv('FOXGLOW_UPDATE', '1');
  expectFrame(world, file);
  expect(existsSync(diff)).toBe(false);
});

describe('the determinism check', () => {
  const push = (world, amount) => {
    world.store(Position).x[1] += amount;
  };
  let shared = 0;
  const hoard = (world) => {
    let count = 0;
    return () => push(world, count++ > 60 ? 1 : 0);
  };
  const Rare = defineResource('rare', { seen: false });

  test('passes a sound game, and leaves Math as it was', () => {
    const { random } = Math;
    checkDeterminism(busyGame, { ticks: 120 });
    expect(Math.random).toBe(random);
  });

  test.each([
    ['keeps a variable in its setup', { setup: hoard }, /"culprit" gave two results.*component position/],
    ['keeps one in its module', { update: (world) => push(world, shared++) }, /"culprit" gave two results/],
    ['uses Math.random', { update: (world) => push(world, Math.random()) }, /"culprit".*Math.random/],
    ['uses Math.sin', { update: (world) => push(world, Math.sin(1)) }, /"culprit".*Math.sin/],
    ['reads the clock', { update: (world) => push(world, Date.now()) }, /"culprit".*Date.now/],
    ['uses what a save cannot name', { update: (world) => world.tick === 5 && world.resource(Rare) }, /"rare"/],
  ])('catches a system that %s', (_, body, message) => {
    const innocent = defineSystem({ name: 'innocent', update() {} });
    expect(() => checkDeterminism(gameOf(slide, defineSystem({ name: 'culprit', ...body }), innocent))).toThrow(
      message,
    );
  });

  test('catches a drawing system that writes', () => {
    const culprit = defineDrawing({ name: 'culprit', draw: (_frame, world) => push(world, 1) });
    expect(() => checkDeterminism(gameOf(culprit))).toThrow(/"culprit".*while drawing/);
  });
});

describe('the monkey', () => {
  test('finds nothing wrong with a sound game', () => {
    expect(monkey(busyGame, { ticks: 1000, invariants: { 'time passes': (world) => world.tick > 0 } })).toBeUndefined();
  });

  test('shortens the input that breaks an invariant to what is needed', () => {
    const game = gameOf(slide);
    const failure = monkey(game, { invariants: { 'stays near': (world) => world.get(1, Position).x < 500 } });
    expect(failure).toMatchObject({ ticks: 500, message: expect.stringContaining('"stays near" does not hold') });
    const playback = openReplay(game, failure.replay);
    playback.step();
    expect(playback.world.get(1, Position).x).toBe(500);
  });

  test('finds a NaN, and a throw with a replay that leads to it', () => {
    const onFire = (action) =>
      defineSystem({ name: 'bad', update: (world) => world.input.held('fire') && action(world) });
    const poison = (world) => world.store(Position).y.fill(NaN, 1, 2);
    expect(monkey(gameOf(onFire(poison))).message).toContain('position.y of entity 1 is NaN');
    const fragile = gameOf(onFire((world) => world.get(9, Position)));
    expect(() => checkReplay(fragile, monkey(fragile).replay)).toThrow('"bad" failed on tick 0');
  });
});

test('an invariant that gives nobody has failed, and one that gives nothing has not', () => {
  const game = defineGame({ name: 'empty', systems: [] });
  const invariants = { quiet() {}, someone: (world) => world.query().first };
  expect(monkey(game, { ticks: 5, invariants })?.message).toContain('"someone" does not hold');
});
