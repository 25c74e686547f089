import { checkDeterminism, explore } from 'foxglow/testing';
import { expect, test } from 'vitest';
import game from '../src/game.js';

const levels = Object.entries(game.content.scenarios ?? {})
  .filter(([, scenario]) => !('menu' in scenario && scenario.menu))
  .map(([name]) => name);

// When this fails, `npx foxglow explore` draws where.
test.for(levels)('%s can be won, and has no trap and nothing out of reach', { timeout: 120_000 }, (scenario) => {
  const { won, traps, unreached } = explore(game, { scenario, ticks: 400_000 });
  expect({ won, traps: traps.map(({ x, y }) => ({ x, y })), unreached }).toEqual({
    won: true,
    traps: [],
    unreached: [],
  });
});

test('the game saves, replays and rewinds exactly', { timeout: 60_000 }, () => {
  checkDeterminism(game, { scenario: levels[0] });
});
