import fc from 'fast-check';
import { createWorld, defineComponent, defineGame, defineResource, f64, loadWorld, Position, saveWorld } from 'foxglow';
import { expect, test } from 'vitest';
import { Ant, busyGame, Nest } from '../support/busy-game.js';

const right = { held: ['right', 'jump'] };

test.each([
  ['the same world', (world) => world],
  ['a fresh world with another seed', () => createWorld(busyGame, { seed: -1, scenario: 'dale' })],
])('after any history, restoring into %s and running on gives the hash of the straight run', (_, targetFor) => {
  fc.assert(
    fc.property(
      fc.integer(),
      fc.nat(80),
      fc.nat(40),
      fc.nat(40),
      fc.boolean(),
      (seed, before, detour, after, bySave) => {
        const world = createWorld(busyGame, { seed });
        world.step(before, right);
        const [snapshot, save, hashThen] = [world.snapshot(), saveWorld(world), world.hash()];
        world.step(after, right);
        const straight = world.hash();
        const target = targetFor(world);
        target.step(detour);
        if (bySave) loadWorld(target, save);
        else target.restore(snapshot);
        expect(target.hash()).toBe(hashThen);
        target.step(after, right);
        expect(target.hash()).toBe(straight);
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  ['a field', (world) => world.set(1, Ant, { load: 2 })],
  ['a text', (world) => world.set(1, Ant, { name: 'Ada' })],
  ['an entity without components', (world) => world.spawn()],
  ['a resource', (world) => world.resource(Nest).log.push(1)],
  ['a tile', (world) => world.layer().set(1, 0, '#')],
  ['a random stream', (world) => world.random('any').next()],
  ['the outcome', (world) => world.end('won')],
])('the hash notices %s', (_, change) => {
  const world = createWorld(busyGame);
  const before = world.hash();
  change(world);
  expect(world.hash()).not.toBe(before);
});

test('the hash leaves out added and reordered fields at their default, capacity and cosmetics', () => {
  const hashWith = (fields, more, decorate = () => {}) => {
    const world = createWorld(defineGame({ name: 'test', systems: [], ...more }));
    decorate(world, world.spawn(Position(), defineComponent('sail', fields)({ area: 2, rips: 1 })));
    return world.hash();
  };
  const decorate = (world, boat) => {
    world.add(boat, defineComponent('flag', {}, { cosmetic: true })());
    world.resource(defineResource('view', { x: 0 }, { cosmetic: true })).x = 4;
    world.resource(defineResource('unused', { x: 0 }));
    world.random('sparks', { cosmetic: true }).next();
  };
  expect(hashWith({ extra: f64(7), rips: f64(), area: f64() }, { capacity: 9 }, decorate)).toBe(
    hashWith({ area: f64(), rips: f64() }),
  );
});

test('a resource that JSON cannot hold is refused', () => {
  const world = createWorld(busyGame);
  world.resource(Nest).stock.seen = new Set();
  expect(() => world.snapshot()).toThrow('holds a Set');
});

test('a key deleted from a resource counts in the hash and stays deleted in a save', () => {
  const Doors = defineResource('doors', { north: true, south: true });
  const game = defineGame({ name: 'test', systems: [], resources: [Doors] });
  const [world, other] = [createWorld(game), createWorld(game)];
  delete world.resource(Doors).north;
  expect(world.hash()).not.toBe(other.hash());
  loadWorld(other, saveWorld(world));
  expect([other.resource(Doors), other.hash()]).toEqual([{ south: true }, world.hash()]);
});

test('a restore brings back the gaps in an array', () => {
  const Visited = defineResource('visited', { rooms: [] });
  const world = createWorld(defineGame({ name: 'test', systems: [] }));
  const { rooms } = world.resource(Visited);
  rooms[2] = true;
  const before = world.snapshot();
  rooms[0] = true;
  world.restore(before);
  expect(rooms).toEqual([undefined, undefined, true]);
});
