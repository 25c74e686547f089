import { checkDeterminism, explore } from 'foxglow/testing';
import { expect, test } from 'vitest';
import game from '../src/game.js';

const levels = Object.entries(game.content.scenarios ?? {})
  .filter(([, scenario]) => !('menu' in scenario && scenario.menu))
  .map(([name]) => name);

// When this fails, `npx foxglow explore` draws where. If only `complete` is false, the level needs more ticks.
test.for(levels)('%s can be won, and has no trap and nothing out of reach', { timeout: 120_000 }, (scenario) => {
  const { won, complete, traps, unreached } = explore(game, { scenario, ticks: 2_000_000 });
  expect({ won, complete, traps: traps.map(({ x, y }) => ({ x, y })), unreached }).toEqual({
    won: true,
    complete: true,
    traps: [],
    unreached: [],
  });
});

test('the game saves, replays and rewinds exactly', { timeout: 60_000 }, () => {
  checkDeterminism(game, { scenario: levels[0] });
});
