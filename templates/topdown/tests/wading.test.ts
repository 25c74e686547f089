import { Box, effect, input, movement, Player, Statuses, Velocity, Walk } from 'foxglow';
import { playScript, testWorld } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { wading } from '../src/wading.js';

test('water slows a walker until it is out again', () => {
  const world = testWorld({
    systems: [input, movement, effect, wading],
    params: { wading: { pace: 0.5 } },
    legend: { '@': [Box(), Player(), Walk({ speed: 60 }), Statuses()], '~': { tags: ['water'] } },
    rows: ['@~~   '],
  });
  const player = world.query(Player).first;

  playScript(world, [[30, 'right']]);
  expect(world.get(player, Velocity).x).toBe(30);

  playScript(world, [[60, 'right']]);
  expect(world.get(player, Velocity).x).toBe(60);
});
