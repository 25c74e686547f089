import {
  Box,
  Contact,
  contact,
  death,
  Energy,
  itemCount,
  Lock,
  loadWorld,
  locks,
  Pickup,
  Player,
  Position,
  pickups,
  Remains,
  restartScenario,
  saveWorld,
} from 'foxglow';
import { testWorld } from 'foxglow/testing';
import { expect, test } from 'vitest';

const key = [Box(), Pickup({ item: 'key' })];
const legend = {
  '@': [Player()],
  k: key,
  o: [key, Pickup({ once: true })],
  m: [Energy({ value: 0 }), Remains({ drop: 'k' })],
  D: [Lock(), Contact()],
};

function level(row) {
  const world = testWorld({ systems: [death, contact, pickups, locks], rows: [row], legend });
  return {
    world,
    /** Puts the hero on each of these columns in turn, and gives the keys that it then holds. */
    visit(...columns) {
      for (const column of columns) {
        world.set(world.query(Player).first, Position, { x: column * 16 });
        world.step(2);
      }
      return itemCount(world, 'key');
    },
    retry() {
      loadWorld(world, saveWorld(world));
      restartScenario(world);
      world.step();
    },
  };
}

test.each(['@.k', '@.o', '@.m'])('in %s, a key taken again after a retry is still one key', (row) => {
  const { visit, retry } = level(row);
  for (let tries = 0; tries < 3; tries++) {
    expect(visit(2)).toBe(1);
    retry();
  }
});

test.each(['@.k.D', '@.o.D', '@.m.D'])('in %s, a key spent on a lock is not to be had again', (row) => {
  const { world, visit, retry } = level(row);
  visit(2, 4);
  for (let tries = 0; tries < 2; tries++) {
    retry();
    expect([visit(2), world.query(Lock).first]).toEqual([0, 0]);
  }
});

test('a key from an earlier scenario outlasts a retry', () => {
  const { world, visit, retry } = level('@.k');
  visit(2);
  world.goto('test');
  world.step();
  retry();
  expect(visit()).toBe(1);
});

test('a key that is taken once stays gone, though it had moved from its place', () => {
  const { world, visit, retry } = level('@.o');
  world.set(world.query(Pickup).first, Position, { x: 5 * 16 });
  expect(visit(5)).toBe(1);
  retry();
  expect([world.query(Pickup).first, visit(2)]).toEqual([0, 1]);
});
