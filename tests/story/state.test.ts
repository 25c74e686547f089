// Skipping, saving, rewinding and reloading, each in the middle of a script.
import fc from 'fast-check';
import * as foxglow from 'foxglow';
import { Camera, Curtain, createWorld, Intent, Position, Sound, Soundtrack, Sprite, Story } from 'foxglow';
import { expect, test } from 'vitest';
import { carryState } from '../../src/saves/carry.js';
import { running, storyGame, watch } from './scene.js';

const pick = fc.constantFrom;
const seconds = pick(0, 0.05, 0.2, 0.5);
const flag = pick('a', 'b');
/** Steps whose length the script alone decides. */
const timed = fc.oneof(
  fc.record({ say: pick('Hello.', ['One.', 'Two.']) }),
  fc.record({ wait: seconds }),
  fc.record({ set: fc.dictionary(flag, fc.nat(3), { minKeys: 1, noNullPrototype: true }) }, { noNullPrototype: true }),
  flag.map((name) => ({ add: { [name]: 1 } })),
  pick({ give: 'key' }, { take: 'key' }, { fade: 'out' }, { fade: 'in' }, { music: 'bell' }, { music: '' }),
  pick({ camera: 'exit', seconds: 0.2 }, { camera: 'player', seconds: 0.1 }, { spawn: 'post', at: [0, 0] }),
  fc.tuple(seconds, fc.boolean(), fc.nat(2)).map(([seconds, yoyo, repeat]) => ({
    tween: { by: { sprite: { angle: 7 } }, seconds, yoyo, repeat, ease: 'backOut' },
    who: 'gate',
  })),
);
const { step } = fc.letrec((tie) => {
  const list = fc.array(tie('step'), { maxLength: 3 });
  return {
    step: fc.oneof(
      { maxDepth: 2 },
      { arbitrary: timed, weight: 3 },
      fc.record({ if: pick({ flag: 'a > 1' }, { item: 'key' }, { chance: 0.5 }), then: list, else: list }),
      fc.record({ together: fc.array(list, { minLength: 1, maxLength: 3 }) }),
      list.map((then) => ({ say: 'Which?', choose: [{ text: 'This', then }, { text: 'That' }] })),
    ),
  };
});
const move = fc.oneof(
  fc.record({ walk: pick('gate', 'exit'), who: pick('player', 'elder'), pace: fc.constant(2) }),
  pick({ walk: 'player', who: 'elder' }, { goto: 'cave' }, { face: 'left' }),
);
const script = fc.array(fc.oneof(step, step, move), { minLength: 2, maxLength: 6 });
const content = { sounds: { bell: { zzfx: [] } } };

function endState({ world, flags, items }) {
  const curtain = world.resource(Curtain).level;
  world.step(20);
  const { x, y } = world.resource(Camera);
  const things = world.query(Position).entities.map((e) => ({
    ...world.get(e, Position),
    angle: world.get(e, Sprite).angle,
    facing: world.store(Intent).facingX[e],
  }));
  const music = world.resource(Soundtrack).name;
  return {
    scenario: world.scenario,
    flags: flags(),
    items: items(),
    story: world.resource(Story),
    things,
    x,
    y,
    curtain,
    music,
  };
}

test('a cut-scene that is skipped at any moment ends as one that is watched', () => {
  fc.assert(
    fc.property(script, fc.nat(90), fc.boolean(), (steps, ticks, above) => {
      const [watched, skipped] = [0, 1].map(() => running({ once: true, steps }, { content, above }));
      watched.playOut();
      for (let tick = 0; tick < ticks && skipped.scripts.isRunning(); tick++) skipped.world.step();
      for (let tick = 0; skipped.scripts.isRunning(); tick++) {
        expect(tick).toBeLessThan(200);
        if (skipped.scripts.waitsFor === 'choice') skipped.scripts.answer(0);
        skipped.world.step(1, { held: tick % 2 ? [] : ['skip'] });
      }
      expect(endState(skipped)).toEqual(endState(watched));
    }),
    { seed: 14, numRuns: 40 },
  );
});

test('a skip is quick and silent, stops at a question, and can be forbidden', () => {
  const steps = [{ wait: 8 }, { sound: 'bell' }, { say: 'a' }, { say: 'Sure?', choose: [{ text: 'Yes' }] }];
  const { world, said, scripts } = running(steps, { content });
  world.step(1, { held: ['pointer'], pointer: { x: 160, y: 170 } });
  expect([said(), scripts.waitsFor, world.events(Sound).list]).toEqual(['Sure?', 'choice', []]);

  const forbidden = running({ skippable: false, steps }, { content });
  forbidden.press('skip');
  expect(forbidden.scripts.waitsFor).toBe('time');
});

test('a skip that waits for the world does not hurry the background meanwhile', () => {
  const clock = {
    enter: 'village',
    background: true,
    steps: [{ label: 'a' }, { wait: 1 }, { add: { s: 1 } }, { jump: 'a' }],
  };
  const { world, press, flags } = running([{ wait: 3 }, { until: { flag: 'never' } }], {
    content: { scripts: { clock } },
  });
  press('skip');
  world.step(20);
  expect(flags()).toEqual({ s: 3 });
});

test('a save, a snapshot and a replay from any tick of a script go on the same', () => {
  const inputAt = (tick) => ({ held: tick % 17 === 0 ? ['confirm'] : [] });
  fc.assert(
    fc.property(script, fc.nat(120), (steps, cut) => {
      const game = storyGame({ ...content, scripts: { main: { enter: 'village', once: true, steps } } });
      const [world, loaded, rewound] = [0, 1, 2].map(() => createWorld(game));
      const recorder = foxglow.record(world);
      for (let tick = 0; tick < cut; tick++) world.step(1, inputAt(tick));
      foxglow.loadWorld(loaded, foxglow.saveWorld(world));
      rewound.restore(world.snapshot());
      for (const one of [world, loaded, rewound]) for (let tick = cut; tick < 200; tick++) one.step(1, inputAt(tick));
      const playback = foxglow.openReplay(game, recorder.replay());
      playback.step();
      for (const one of [loaded, rewound, playback.world]) expect(one.hash()).toBe(world.hash());
    }),
    { seed: 14, numRuns: 12 },
  );
});

const [a, b, c] = ['a', 'b', 'c'].map((say) => ({ say }));
const within = (...then) => [{ if: { flag: '!never' }, then }];

test.each([
  ['steps are put in before it', [c, c, ...within(a, b, c)], ['b', 'c']],
  ['steps around it in its own list change', within(c, c, b, a), ['b', 'a']],
  ['its own text changes', within(a, { say: 'B' }, c), ['B', 'c']],
  ['it is deleted', within(a, c), ['c']],
  ['all is deleted', [], []],
  ['the script is gone', undefined, []],
])('a speech follows a reload in which %s', (_, main, heard) => {
  const before = running(within(a, b, c));
  before.press('confirm');
  before.press('confirm');
  expect(before.said()).toBe('b');
  const after = watch(createWorld(storyGame({ scripts: main ? { main } : {} })));
  carryState(before.world, after.world);
  after.world.step(2);
  expect(after.playOut()).toEqual(heard);
  expect(after.world.clock().holds).toEqual([]);
});
