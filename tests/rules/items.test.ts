import {
  Box,
  Bumped,
  Collected,
  contact,
  Energy,
  hasStatus,
  Inventory,
  Jumped,
  Lifetime,
  Lock,
  locks,
  Noises,
  noises,
  Pickup,
  Player,
  Position,
  pickups,
  Rang,
  Score,
  Sound,
  Timer,
  timers,
  Unlocked,
} from 'foxglow';
import { collectEvents, testWorld } from 'foxglow/testing';
import { expect, test } from 'vitest';

const legend = {
  '@': [Player(), Energy({ value: 1, max: 3 })],
  k: [Pickup({ item: 'key', once: true, score: 0 })],
  $: [Pickup({ score: 10, sound: 'coin' })],
  D: [Lock()],
};

function visit(world, x) {
  world.set(world.query(Player).first, Position, { x });
  world.step(2);
}

test('a pickup is taken once, even by two players at a time, and never by a monster', () => {
  const world = testWorld({ systems: [contact, pickups], legend, rows: ['@ $ $'] });
  const [collected, sounds] = [Collected, Sound].map((type) => collectEvents(world, type));
  world.spawn(Player({ number: 2 }), Position({ x: 32 }));
  world.spawn(Energy(), Position({ x: 64 }));
  visit(world, 32);
  expect(collected).toMatchObject([{ type: '$', x: 40, y: 8 }]);
  expect([world.resource(Score).value, sounds.length, world.query(Pickup).entities.length]).toEqual([10, 1, 1]);
});

test('a pickup heals up to the limit, and gives its status and item', () => {
  const world = testWorld({ systems: [contact, pickups], legend, rows: ['@'], content: { statuses: { quick: {} } } });
  world.spawn(Pickup({ energy: 5, status: 'quick', item: 'constructor' }));
  world.step();
  const player = world.query(Player).first;
  expect([world.get(player, Energy).value, hasStatus(world, player, 'quick')]).toEqual([3, true]);
  expect(Object.entries(world.resource(Inventory).items)).toEqual([['constructor', 1]]);
});

test('a key opens one door, and both stay gone when the scenario is entered again', () => {
  const world = testWorld({ systems: [contact, pickups, locks], legend, rows: ['@ k $ D D'] });
  const opened = collectEvents(world, Unlocked);
  visit(world, 96);
  expect(opened).toEqual([]);
  for (const x of [32, 64, 96, 128]) visit(world, x);
  expect(opened).toMatchObject([{ x: 104 }]);
  world.goto('test');
  world.step();
  expect(
    world
      .query(Position)
      .entities.map((e) => world.typeOf(e))
      .sort(),
  ).toEqual(['$', '@', 'D']);
});

test('a solid door opens when a player with the key runs into it', () => {
  const world = testWorld({ systems: [locks], legend, rows: ['@D'] });
  world.resource(Inventory).items.key = 1;
  world.events(Bumped).emit({ entity: world.query(Player).first, block: world.query(Lock).first });
  world.step();
  expect([world.query(Lock).entities, world.resource(Inventory).items]).toEqual([[], { key: 0 }]);
});

test('a lifetime ends on time', () => {
  const world = testWorld({ systems: [timers] });
  const spark = world.spawn(Lifetime({ seconds: 0.3 }));
  world.step(17);
  expect(world.exists(spark)).toBe(true);
  world.step();
  expect(world.exists(spark)).toBe(false);
});

test('a timer rings and spawns at its pace, or once', () => {
  const world = testWorld({ systems: [timers], content: { types: { egg: [Box({ width: 4, height: 4 })] } } });
  const hen = world.spawn(Timer({ seconds: 0.5, spawn: 'egg' }), Position({ x: 10 }));
  const alarm = world.spawn(Timer({ seconds: 0.75, repeat: false }));
  const rings = collectEvents(world, Rang);
  world.step(90);
  expect(rings.map(({ entity }) => entity)).toEqual([hen, alarm, hen, hen]);
  expect(world.query(Box).entities.map((e) => world.get(e, Position))).toEqual(Array(3).fill({ x: 16, y: 6 }));
});

test('jumps, landings and bumps make their noises, unless they are soft', () => {
  const world = testWorld({ systems: [noises] });
  const entity = world.spawn(Noises({ jump: 'hop', land: 'thud', bump: 'ouch' }));
  const sounds = collectEvents(world, Sound);
  world.events(Jumped).emit({ entity });
  world.events(Bumped).emit({ entity, normalY: -1, speed: 200 });
  world.events(Bumped).emit({ entity, normalY: -1, speed: 10 });
  world.events(Bumped).emit({ entity, normalX: 1, speed: 200 });
  world.step();
  expect(sounds.map(({ name }) => name)).toEqual(['hop', 'thud', 'ouch']);
});
