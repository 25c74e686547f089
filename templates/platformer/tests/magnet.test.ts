import { Player, Position } from 'foxglow';
import { testWorld } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { Magnetic, magnet } from '../src/magnet.js';

test('the magnet draws in only what is within its reach', () => {
  const world = testWorld({ systems: [magnet], params: { magnet: { reach: 30 } } });
  world.spawn(Player(), Position({ x: 0 }));
  const near = world.spawn(Magnetic(), Position({ x: 20 }));
  const far = world.spawn(Magnetic(), Position({ x: 40 }));

  world.step(60);

  expect(world.get(near, Position).x).toBeCloseTo(0);
  expect(world.get(far, Position).x).toBe(40);
});
