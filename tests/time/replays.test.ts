import fc from 'fast-check';
import { createWorld, defineGame, defineSystem, openReplay, record } from 'foxglow';
import { checkReplay } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { applyEdit } from '../../src/world/edit.js';
import { busyGame } from '../support/busy-game.js';
import { damage } from '../support/damage.js';

function playAround(world, ticks = 700) {
  const recorder = record(world);
  world.step(5, { held: ['right'], axes: { x: 0.25 }, pointer: { x: 3, y: 4 } });
  world.setParam('churn.speed', 3);
  world.step(ticks, { held: ['jump'] });
  applyEdit(world, { kind: 'content', path: ['types', 'ant', 'ant', 'load'], value: 5 });
  applyEdit(world, { kind: 'system', name: 'count', enabled: false });
  world.step(9);
  applyEdit(world, { kind: 'field', entity: world.query().first, component: 'position', field: 'x', value: 7 });
  return recorder.replay();
}

test('a replay reaches the recorded state, through input, tuning and edits', () => {
  const world = createWorld(busyGame, { seed: 4, scenario: 'dale', params: { churn: { speed: 2 } } });
  const replay = playAround(world);
  expect(checkReplay(busyGame, replay)).toEqual({
    tick: 714,
    outcome: 'running',
    hash: world.hash(),
    mismatch: undefined,
  });
  expect(JSON.parse(replay).start).toBeUndefined();
});

test('a recording can begin in the middle of a tuned game', () => {
  const world = createWorld(busyGame);
  applyEdit(world, { kind: 'content', path: ['types', 'ant', 'ant', 'load'], value: 2 });
  world.step(50, { pointer: { x: 0, y: 9 } });
  const replay = playAround(world, 20);
  expect(checkReplay(busyGame, replay)).toMatchObject({ hash: world.hash(), mismatch: undefined });
});

test('a restore starts the recording afresh, and stop ends it', () => {
  const world = createWorld(busyGame);
  const recorder = record(world);
  world.step(10);
  const snapshot = world.snapshot();
  world.step(10, { held: ['right'] });
  world.restore(snapshot);
  world.step(3);
  const hash = world.hash();
  recorder.stop();
  world.step(3);
  expect(checkReplay(busyGame, recorder.replay())).toMatchObject({ tick: 13, hash, mismatch: undefined });
});

test('a mismatch names the first checkpoint, what differs and the content that changed', () => {
  const replay = playAround(createWorld(busyGame));
  const types = { ant: { ant: { load: 0.4 }, position: {} } };
  const { mismatch } = checkReplay(defineGame({ ...busyGame, content: { ...busyGame.content, types } }), replay);
  expect(mismatch).toMatchObject({
    tick: 300,
    parts: ['component ant', 'component position'],
    changedContent: ['types'],
  });
  expect(mismatch.message).toMatch(/tick 300.*component ant.*content has changed.*types/);
});

test('the replay of a crash leads to the same error', () => {
  const fragile = defineSystem({
    name: 'fragile',
    update(world) {
      if (world.input.held('fire')) throw new Error('bang');
    },
  });
  const game = defineGame({ name: 'fragile', systems: [fragile] });
  const world = createWorld(game);
  const recorder = record(world);
  world.step(12);
  expect(() => world.step(1, { held: ['fire'] })).toThrow('on tick 12: bang');
  expect(() => checkReplay(game, recorder.replay())).toThrow('on tick 12: bang');
});

test('a minute of lively play takes a few kB', () => {
  const world = createWorld(busyGame);
  const recorder = record(world);
  for (let press = 0; press < 180; press++) world.step(20, { held: press % 2 ? ['right', 'jump'] : ['right'] });
  expect(recorder.replay().length).toBeLessThan(5000);
});

test('a damaged replay plays, or gets a proper error', () => {
  const world = createWorld(busyGame);
  fc.assert(
    fc.property(damage(playAround(world, 3)), (text) => {
      let error;
      try {
        openReplay(busyGame, text).step();
      } catch (thrown) {
        error = thrown;
      }
      expect(error?.message ?? '').not.toMatch(/Cannot read|is not a function|not iterable|Cannot convert/);
    }),
    { seed: 1, numRuns: 600 },
  );
});
