import { checkDeterminism, solve } from 'foxglow/testing';
import { expect, test } from 'vitest';
import game from '../src/game.js';

const levels = Object.entries(game.content.scenarios ?? {})
  .filter(([, scenario]) => !('menu' in scenario && scenario.menu))
  .map(([name]) => name);

test.for(levels)('%s can be won', { timeout: 90_000 }, (scenario) => {
  expect(solve(game, { scenario, seconds: 60 }).won).toBe(true);
});

test('the game saves, replays and rewinds exactly', { timeout: 60_000 }, () => {
  checkDeterminism(game, { scenario: levels[0] });
});
