// A replay checks what it knew, and blames the content only for what its run used.
import {
  createWorld,
  defineComponent,
  defineEvent,
  defineGame,
  defineResource,
  defineSystem,
  f32,
  Position,
  record,
  Sprite,
  tunable,
} from 'foxglow';
import { checkReplay } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';
import { added } from '../../src/core/added.js';

/** A game as it was recorded; with `grown`, it also writes new state of every kind, each declared through `mark`. */
function gameOf({ grown = false, step = 1, content = {}, params = {}, mark = (declared) => declared } = {}) {
  const Boat = defineComponent('boat', { speed: f32(1), ...(grown && { wake: mark(f32()) }) });
  const Moved = defineEvent('moved', { by: f32(), ...(grown && { far: mark(f32()) }) });
  const Log = defineResource('log', {
    legs: { count: 0, ...(grown === 'deep' && { best: 0 }) },
    ...(grown === 'deep' && { last: 0 }),
  });
  const [Flag, Waved, Tally] = [defineComponent('flag'), defineEvent('waved'), defineResource('tally', { n: 0 })].map(
    mark,
  );
  const sail = defineSystem({
    name: 'sail',
    params: { wind: tunable(1) },
    setup:
      (world, { wind }) =>
      () => {
        for (const e of world.query(Boat).entities) {
          const by = world.store(Boat).speed[e] * step * wind;
          world.store(Position).x[e] += by;
          world.resource(Log).legs.count++;
          world.events(Moved).emit({ by, ...(grown && { far: 9 }) });
          if (!grown) continue;
          world.store(Boat).wake[e]++;
          world.add(e, Flag());
          world.events(Waved).emit();
          world.resource(Tally).n++;
          if (grown === 'deep') world.resource(Log).last = world.resource(Log).legs.best = world.random('spray').next();
        }
      },
  });
  const types = { boat: { boat: { speed: 2 }, sprite: { colour: 1 } }, raft: { boat: { speed: 1 } }, ...content.types };
  const scenarios = { bay: { rows: ['b#'] }, sea: { rows: ['r'] }, ...content.scenarios };
  const legend = { b: 'boat', r: 'raft', '#': { solid: true }, ...content.legend };
  const extra = defineSystem({ name: 'extra', params: { size: tunable(3) }, update() {} });
  return defineGame({
    name: 'regatta',
    systems: [sail, grown ? extra : []],
    components: [Boat, Sprite],
    params,
    content: { types, scenarios, legend },
  });
}

const world = createWorld(gameOf());
const recorder = record(world);
world.step(400);
const replay = recorder.replay();
const mismatchIn = (options, text = replay) => checkReplay(gameOf(options), text).mismatch;

test('a replay survives new fields, components, events, resources, keys and streams, and still notices changed play', () => {
  expect(mismatchIn({ grown: 'deep' })).toBeUndefined();
  expect(mismatchIn({ grown: 'deep', step: 2 })).toMatchObject({
    parts: ['component position', 'event moved'],
    changedContent: [],
  });
});

test('format 1 leaves out only what is marked as added since, and says that it is old', () => {
  const old = JSON.stringify({ ...JSON.parse(replay), version: 1, known: undefined });
  expect(mismatchIn({ grown: true, mark: added }, old)).toBeUndefined();
  expect(mismatchIn({ grown: true }, old).message).toContain('older Foxglow');
});

describe('a mismatch', () => {
  test.each([
    ['another scenario', { scenarios: { sea: { rows: ['rr'] }, lake: {} } }],
    ['an unused type and character', { types: { raft: { boat: { speed: 5 } } }, legend: { r: 'boat' } }],
    [
      'looks',
      { types: { boat: { sprite: { colour: 9 }, boat: { speed: 2 } } }, legend: { '#': { solid: true, colour: 3 } } },
    ],
    ['a title and music', { scenarios: { bay: { title: 'The bay', music: 'shanty', rows: ['b#'] } } }],
  ])('does not blame %s', (_what, content) => {
    expect(mismatchIn({ step: 2, content }).changedContent).toEqual([]);
  });

  test.each([
    ['types.boat', { content: { types: { boat: { boat: { speed: 3 } } } } }],
    ['scenarios.bay', { content: { scenarios: { bay: { rows: ['#b'] } } } }],
    ['legend.b', { content: { legend: { b: 'raft' } } }],
    ['params.sail.wind', { params: { sail: { wind: 2 } } }],
  ])('blames %s', (name, options) => {
    const { changedContent, message } = mismatchIn(options);
    expect(changedContent).toEqual([name.split('.')[0]]);
    expect(message).toContain(`since the recording: ${name}.`);
  });
});
