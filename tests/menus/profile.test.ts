import * as foxglow from 'foxglow';
import { expect, test } from 'vitest';

const { createWorld, defineGame, defineProfile, defineSystem, openReplay, record, saveProfile } = foxglow;

/** A game that counts presses of `fire`, and notes how many it had counted as each scenario began. */
function counting(options, initial = { count: 0 }) {
  const Best = defineProfile('best', initial, options);
  const Seen = foxglow.defineResource('seen', { count: 0 });
  const counter = defineSystem({
    name: 'counter',
    setup(world) {
      const [best, seen] = [world.resource(Best), world.resource(Seen)];
      world.onEnter(() => Object.assign(seen, { count: best.count }));
      return () => world.input.pressed('fire') && best.count++;
    },
  });
  return { Best, Seen, game: defineGame({ name: 'count', systems: counter, content: { scenarios: { one: [] } } }) };
}

const { Best, Seen, game } = counting();
function played() {
  const world = createWorld(game);
  world.step(1, { held: ['fire'] });
  return world;
}

test('a profile outlives a fresh start, and is there when a new world begins', () => {
  const world = played();
  world.goto('one', { fresh: true });
  world.step();
  expect(world.resource(Best).count).toBe(1);
  expect(createWorld(game, { profile: saveProfile(world) }).resource(Seen).count).toBe(1);
});

test('a replay holds the profile that it began with', () => {
  const world = createWorld(game, { profile: saveProfile(played()) });
  const recorder = record(world);
  world.step(3, { held: ['fire'] });
  const playback = openReplay(game, recorder.replay());
  playback.step();
  expect([playback.mismatch, playback.world.resource(Best).count]).toEqual([undefined, 2]);
});

test('an older profile is migrated and gains new keys; a newer, foreign or damaged one is refused', () => {
  const profile = saveProfile(played());
  const migrate = (value, from) => Object.assign(value, { count: value.count * 10 + from });
  const next = counting({ version: 2, migrate }, { count: 0, opened: [] });
  const world = createWorld(next.game, { profile });
  expect(world.resource(next.Best)).toEqual({ count: 11, opened: [] });
  for (const [text, problem] of [
    [saveProfile(world), 'from a newer version of the game'],
    [profile.replace('"count",', '"other",'), 'belongs to the game "other"'],
    [profile.replace('"count":1', '"count":"1"'), 'best.count must be a number'],
    [profile.slice(0, 30), 'cut short'],
  ]) {
    expect(() => createWorld(game, { profile: text })).toThrow(problem);
  }
});

test('a profile that is first used in play, too late to be opened, says so', () => {
  const late = defineSystem({ name: 'late', update: (world) => void world.resource(Best) });
  expect(() => createWorld(defineGame({ name: 'late', systems: late })).step()).toThrow("in a system's setup");
});
