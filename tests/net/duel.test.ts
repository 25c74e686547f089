import { createWorld, menusOf, Position } from 'foxglow';
import { checkDeterminism, stepUntil, testMatch } from 'foxglow/testing';
import { expect, test } from 'vitest';
import duel, { Stomps } from '../../games/examples/duel.js';
import { menuItemRect } from '../../src/widgets/layout.js';
import { fidget, placeOf, replayedHashes, roughLink } from './support.js';

test('landing on a head scores, and enough of that wins', () => {
  const world = createWorld(duel, { scenario: 'arena', params: { referee: { goal: 1 } } });
  const { x, y } = world.get(placeOf(world, 1), Position);
  world.set(placeOf(world, 2), Position, { x, y: y - 30 });
  stepUntil(world, () => world.outcome === 'won');
  expect(world.resource(Stomps).counts).toEqual([0, 1]);
  checkDeterminism(duel, { scenario: 'arena', ticks: 60 });
});

test('four play it over a bad link, and agree', () => {
  const params = { referee: { players: 4 } };
  const { peers, step } = testMatch(duel, { players: 4, scenario: 'arena', params, link: roughLink() });
  step(150, fidget(4));
  expect(peers[0].confirmed).toBeGreaterThan(120);
  expect(new Set(replayedHashes(duel, peers)).size).toBe(1);
});

test('any player can click in the shared pause menu, wherever their view is', () => {
  const { peers, step } = testMatch(duel, { scenario: 'arena' });
  const second = (ticks, input) => step(ticks, (player) => (player === 2 ? input : {}));
  const menus = menusOf(peers[0].world);
  second(60, { held: ['right'] });
  second(8, { held: ['cancel'] });
  const { x, y } = menuItemRect(menus.view(), 0);
  const pointer = { x: x + 2, y: y + 2 };
  second(3, { held: ['pointer'], pointer });
  second(8, { pointer });
  expect(menus.isOpen()).toBe(false);
});
