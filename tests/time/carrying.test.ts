// Whatever a save writes, a load opens; and what play made comes through a save or a snapshot as it was.
import fc from 'fast-check';
import {
  choice,
  createWorld,
  defineComponent,
  defineEvent,
  defineGame,
  defineResource,
  defineSystem,
  f32,
  Inventory,
  i32,
  loadWorld,
  record,
  Score,
  Sprite,
  saveWorld,
  text,
} from 'foxglow';
import { checkReplay } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';

const Bag = defineResource('bag', { thing: null, stats: { hits: 0, misses: 0 } });
const Other = defineResource('other', { thing: null });
const Ping = defineEvent('ping', { n: i32(), word: text() });
const Mood = defineComponent('mood', { is: choice(['calm', 'cross']) });
const Label = defineComponent('label', { text: text() });
const gameWith = (more = {}) =>
  defineGame({
    name: 'bag',
    capacity: 128,
    systems: [],
    resources: [Bag, Other, Score, Inventory],
    events: [Ping],
    components: [Mood, Sprite, Label],
    ...more,
  });
const game = gameWith();

function reloaded(world, into = world.game, edit = () => {}) {
  const save = JSON.parse(saveWorld(world));
  edit(save);
  const other = createWorld(into);
  loadWorld(other, JSON.stringify(save));
  return other;
}

function restored(world) {
  const other = createWorld(world.game);
  other.restore(world.snapshot());
  return other;
}

describe.each([
  ['a save', reloaded],
  ['a snapshot', restored],
])('%s carries', (_what, carry) => {
  test('any plain data, with gaps, undefined and every kind of number', () => {
    const data = fc.anything({
      withSparseArray: true,
      key: fc.constantFrom('a', 'b', '0', 'constructor'),
      maxDepth: 3,
    });
    fc.assert(
      fc.property(data, data, (thing, hits) => {
        const world = createWorld(game);
        Object.assign(world.resource(Bag), { thing, stats: { hits } });
        const other = carry(world);
        expect(other.resource(Bag)).toEqual(world.resource(Bag));
        expect(Object.keys(other.resource(Bag).thing ?? {})).toEqual(Object.keys(thing ?? {}));
        expect(other.hash()).toBe(world.hash());
      }),
      { seed: 3, numRuns: 150 },
    );
  });

  test('one object that is held twice, also by two resources', () => {
    const world = createWorld(game);
    const shared = { list: [1, undefined], none: undefined };
    world.resource(Bag).thing = [shared, shared];
    world.resource(Other).thing = shared;
    const other = carry(world);
    const [first, second] = other.resource(Bag).thing;
    expect(first).toStrictEqual(shared);
    expect([second === first, other.resource(Other).thing === first, first === shared]).toEqual([true, true, false]);
  });

  test.each([1.5, Number.NaN, -0, 2 ** 40])('%d in an event that was filled in afterwards', (n) => {
    const world = createWorld(game);
    world.events(Ping).emit().n = n;
    expect(carry(world).events(Ping).list).toEqual([{ n, word: '' }]);
  });
});

test('a restore parts two places that have come to hold one object', () => {
  const world = createWorld(game);
  const [bag, other] = [world.resource(Bag), world.resource(Other)];
  [bag.thing, other.thing] = [{ n: 1 }, { n: 2 }];
  const snapshot = world.snapshot();
  other.thing = bag.thing;
  world.restore(snapshot);
  expect([bag.thing, other.thing]).toEqual([{ n: 1 }, { n: 2 }]);
});

test.each([
  [
    'resources.bag.thing has a key named $number',
    (world) => Object.assign(world.resource(Bag), { thing: { $number: 1 } }),
  ],
  [
    'resources.bag.thing has a key named __proto__',
    (world) => Object.assign(world.resource(Bag), { thing: JSON.parse('{"__proto__":{}}') }),
  ],
  ['resources.bag.thing.1 is a Function', (world) => Object.assign(world.resource(Bag), { thing: [0, () => {}] })],
  ['resources.bag.thing is a Map', (world) => Object.assign(world.resource(Bag), { thing: new Map() })],
  ['an event: ping.word must be text', (world) => Object.assign(world.events(Ping).emit(), { word: 5 })],
  ['entity 1: mood.is must be text', (world) => Object.assign(world.store(Mood).is, { [world.spawn(Mood())]: 7 })],
  ['entity 1: there is no sprite "ufo"', (world) => world.spawn(Sprite({ image: 'ufo' }))],
])('a save is refused since %s, and a game that only records goes on', (message, spoil) => {
  const world = createWorld(game);
  spoil(world);
  expect(() => saveWorld(world)).toThrow(`Cannot save: ${message}`);
  record(world);
  world.step(3);
  expect(world.tick).toBe(3);
});

describe('an old save', () => {
  const Tail = defineComponent('tail', { length: f32(3) });
  const Fur = defineComponent('fur');
  const foxWith = (...needs) => defineComponent('fox', {}, { needs });

  test('gains what its components have come to need, but not what play removed', () => {
    const [OldFox, NewFox] = [foxWith(Fur), foxWith(Fur, Tail)];
    const world = createWorld(gameWith({ components: [OldFox] }));
    world.remove(world.spawn(OldFox()), Fur);
    const grown = gameWith({ components: [NewFox] });
    const other = reloaded(world, grown);
    expect([other.get(1, Tail), other.has(1, Fur)]).toEqual([{ length: 3 }, false]);
    expect(reloaded(world, grown, (save) => Object.assign(save, { version: 1 })).has(1, Tail), 'format 1').toBe(false);
  });

  test('gains a key inside an object, but not one that play removed', () => {
    const world = createWorld(game);
    delete world.resource(Bag).stats.misses;
    const Grown = defineResource('bag', { thing: null, stats: { hits: 0, misses: 0, best: { combo: 2 } } });
    const other = reloaded(world, gameWith({ resources: [Grown, Other, Score, Inventory] }));
    expect(other.resource(Grown).stats).toStrictEqual({ hits: 0, best: { combo: 2 } });
  });

  test.each([
    ['score.value must be a number, not "100"', (save) => Object.assign(save.resources.score, { value: '100' })],
    [
      'score.value must be a number',
      (save) => Object.assign(save, { version: 1 }, { resources: { score: { value: '100' } } }),
    ],
    ['bag.stats.hits must be a number', (save) => Object.assign(save.resources.bag.stats, { hits: true })],
    ['inventory.gone must be a list', (save) => Object.assign(save.resources.inventory, { gone: {} })],
    ['inventory.items.key must be a number', (save) => Object.assign(save.resources.inventory.items, { key: '1' })],
  ])('is refused where %s', (message, edit) => {
    expect(() => reloaded(createWorld(game), game, edit)).toThrow(message);
  });

  test('opens on a map that has lost a row and a column in which play changed cells', () => {
    const onMap = (one) => gameWith({ content: { legend: { '#': { solid: true } }, scenarios: { one } } });
    const world = createWorld(onMap(['##', '##']));
    for (const [column, row] of [
      [0, 0],
      [1, 0],
      [0, 1],
    ])
      world.layer().set(column, row, '');
    expect(
      reloaded(world, onMap(['#']))
        .layer()
        .get(0, 0),
    ).toBeUndefined();
  });
});

test.each([
  ['nested more than', '['.repeat(1e7) + ']'.repeat(1e7)],
  ['million lists', `[${'[],'.repeat(5e6)}0]`],
])('a save is refused before it is parsed: %s', (message, save) => {
  expect(() => loadWorld(createWorld(game), save)).toThrow(message);
});

describe('labels that get a new text on each tick', () => {
  const count = defineSystem({
    name: 'count',
    setup(world) {
      const labels = Array.from({ length: 10 }, () => world.spawn(Label()));
      return () => {
        for (const e of labels) world.store(Label).text[e] = world.textId(`${e} at ${world.tick}`);
      };
    },
  });

  test('are forgotten, though not by a snapshot, nor is a name in the content', () => {
    const world = createWorld(gameWith({ systems: count, content: { types: { bat: {} } } }));
    world.step(1000);
    const [snapshot, hash, bat] = [world.snapshot(), world.hash(), world.textId('bat')];
    world.step(9000);
    expect(world.entities.names.texts.size).toBeLessThan(17_000);
    expect([world.get(3, Label).text, world.textOf(bat)]).toEqual(['3 at 9999', 'bat']);
    world.restore(snapshot);
    expect([world.get(3, Label).text, world.hash()]).toEqual(['3 at 999', hash]);
  });
});

test.each([
  ['goto', (world) => world.goto('')],
  ['spawn', (world) => world.spawn(Mood())],
  ['a column', (world) => Object.assign(world.store(Mood).is, { 1: 1 })],
  ['a resource', (world) => world.resource(Bag).stats.hits++],
  ['an event', (world) => world.events(Ping).emit({ n: 4 })],
  ['a random number', (world) => world.random('dice').next()],
  ['a pause', (world) => Object.assign(world.clock(), { paused: true })],
  ['an end', (world) => world.end('won')],
])('a replay matches after %s between two ticks', (_what, meddle) => {
  const listener = defineSystem({
    name: 'listener',
    update(world) {
      world.resource(Score).value += world.events(Ping).list.length + 2 * +world.input.pressed('jump');
    },
  });
  for (const ticksAfter of [0, 5]) {
    const world = createWorld(gameWith({ systems: listener }));
    world.spawn(Mood());
    const recorder = record(world);
    world.step(5);
    meddle(world);
    world.step(ticksAfter, { held: ['jump'] });
    expect(checkReplay(world.game, recorder.replay())).toMatchObject({ hash: world.hash(), mismatch: undefined });
  }
});
