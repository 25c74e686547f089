// Counts the ticks that the solver takes to win each demo's scenarios with no hints, over five seeds, for docs/testing.md.
// Run it after `npm run compile`: node scripts/solve-demos.js [GAME/SCENARIO...]
import { loadGame } from '../dist/node/index.js';
import { solve } from '../dist/testing/index.js';

const LEVELS = [
  'burrow/title',
  'fox/1-wood',
  'fox/2-hollow',
  'fox/3-heights',
  'island/harbour',
  'island/wood',
  'island/cave',
];
const SEEDS = [1, 2, 3, 4, 5];

const given = process.argv.slice(2);
for (const name of given.length > 0 ? given : LEVELS) {
  const [demo, scenario] = name.split('/');
  const game = await loadGame(`games/${demo}/game.ts`);
  const results = SEEDS.map((seed) => solve(game, { scenario, seed, ticks: 30_000_000 }));
  const ticks = results.map(({ won, simulated }) => (won ? simulated : Infinity));
  console.log(`${name}: median ${ticks.toSorted((one, other) => one - other)[2]} of ${ticks.join(', ')}`);
}
