import { createWorld, defineGame, flow, Intent, input, loadWorld, Player, record, saveWorld } from 'foxglow';
import { checkReplay } from 'foxglow/testing';
import { expect, test } from 'vitest';

const scenarios = { title: { menu: true, next: 'one' }, one: {} };
const game = defineGame({ name: 'party', systems: [input, flow], content: { scenarios } });

test('four players each have their own actions, sticks and pointer', () => {
  const world = createWorld(game, { scenario: 'one' });
  const heroes = [1, 2, 3, 4].map((number) => world.spawn(Player({ number })));
  world.step(1, {
    players: [{ held: ['left'] }, undefined, { held: ['right'], pointer: { x: 5, y: 6 } }, { axes: { x: 0.5 } }],
  });
  expect(heroes.map((e) => world.get(e, Intent).x)).toEqual([-1, 0, 1, 0.5]);
  world.step();
  expect(world.input.of(3).released('right')).toBe(true);
  expect([world.input.of(3).pointer, world.input.pointer]).toEqual([
    { x: 5, y: 6 },
    { x: 0, y: 0 },
  ]);
});

test.each([[{ held: ['jump2'], axes: { x2: 1 } }], [{ players: [{}, { held: ['jump'], axes: { x: 1 } }] }]])(
  "in %j, jump2 and the second player's jump are one",
  (given) => {
    const world = createWorld(game, { scenario: 'one' });
    world.step(1, given);
    const { input } = world;
    expect([input.pressed('jump2'), input.of(2).pressed('jump'), input.pressed('jump')]).toEqual([true, true, false]);
    expect([input.axis('x2'), input.of(2).axis('x'), input.axis('x')]).toEqual([1, 1, 0]);
  },
);

test('flow obeys any player', () => {
  const world = createWorld(game);
  world.step(1, { players: [{}, {}, { held: ['confirm'] }] });
  expect(world.scenario).toBe('one');
});

test('players who do nothing leave no trace in the hash', () => {
  const [alone, together] = [createWorld(game), createWorld(game)];
  alone.step(1, { held: ['left'] });
  together.step(1, { players: [{ held: ['left'] }, {}, {}] });
  expect(together.hash()).toBe(alone.hash());
});

test('replays and saves hold every player', () => {
  const world = createWorld(game, { scenario: 'one' });
  const recorder = record(world);
  for (const x of [7, 0]) world.step(3, { players: [{}, {}, {}, { held: ['up'], pointer: { x, y: 2 } }] });
  expect(checkReplay(game, recorder.replay())).toMatchObject({ hash: world.hash(), mismatch: undefined });
  const loaded = createWorld(game);
  loadWorld(loaded, saveWorld(world));
  expect([loaded.input.of(4).held('up'), loaded.input.of(4).pointer]).toEqual([true, { x: 0, y: 2 }]);
});

test('a fifth player, and an action that the game lacks, are refused', () => {
  const world = createWorld(game);
  expect(() => world.step(1, { players: [{}, {}, {}, {}, {}] })).toThrow('up to 4');
  expect(() => world.step(1, { players: [{}, { held: ['jupm'] }] })).toThrow('did you mean "jump"');
});
