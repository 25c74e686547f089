// Plants seeded flaws in copies of the demos' levels, and counts what the explorer finds, for docs/testing.md.
// Run it after `npm run compile`: node scripts/plant-flaws.js [--seed S] [--copies N] [--ticks N] [GAME/LEVEL...]
import { parseArgs } from 'node:util';
import { RandomStream } from '../dist/core/random.js';
import { Block, Box, createWorld, defineGame } from '../dist/index.js';
import { loadGame } from '../dist/node/index.js';
import { explore } from '../dist/testing/index.js';
import { Catalogue } from '../dist/testing/solver/catalogue.js';

const LEVELS = ['fox/1-wood', 'fox/2-hollow', 'fox/3-heights', 'island/wood'];
const number = (usual) => ({ type: 'string', default: String(usual) });
const { values, positionals } = parseArgs({
  options: { seed: number(1), copies: number(2), ticks: number(2_000_000) },
  allowPositionals: true,
});
const [seed, copies, ticks] = [values.seed, values.copies, values.ticks].map(Number);

const wall = (x, y, width, height) => ({ type: 'plantedWall', x, y, box: { width, height } });
const isSame = (one, other) => ['scenario', 'type', 'x', 'y'].every((key) => one[key] === other[key]);

/** Each gives the level's new objects, and whether a report shows the flaw; or nothing if the level has no place for it. */
const FLAWS = {
  'a pickup walled in'({ objects, placed, random }) {
    const pickups = placed.filter(({ role, item }) => role === 'pickup' && !item);
    if (pickups.length === 0) return undefined;
    const pickup = random.pick(pickups);
    // Solid all through, and wider than any pickup's reach.
    const rock = wall(pickup.x - 6, pickup.y - 6, 26, 26);
    return { objects: [...objects, rock], isFound: ({ unreached }) => unreached.some((one) => isSame(one, pickup)) };
  },
  'a ledge raised before the goal'({ objects, placed, random, game }) {
    const goal = placed.find(({ role }) => role === 'goal');
    if (!goal || !game.systems.some(({ name }) => name === 'gravity')) return undefined;
    const ledge = wall(goal.x - random.int(40, 160), goal.y - 400, 24, 1000);
    const isFound = ({ won, unreached }) => !won && unreached.some((one) => isSame(one, goal));
    return { objects: [...objects, ledge], isFound };
  },
  'a key removed'({ objects, placed }) {
    const lock = placed.find(({ role }) => role === 'lock');
    const key = placed.find(({ role, item }) => role === 'pickup' && item === lock?.item);
    return key && { objects: objects.filter(({ type }) => type !== key.type), isFound: ({ won }) => !won };
  },
};

const tally = new Map(Object.keys(FLAWS).map((name) => [name, { planted: 0, found: 0 }]));
let alarms = 0;
for (const name of positionals.length > 0 ? positionals : LEVELS) {
  const [demo, scenario] = name.split('/');
  const game = await loadGame(`games/${demo}/game.ts`);
  const level = game.content.scenarios[scenario];
  const run = (label, objects) => {
    const types = { ...game.content.types, plantedWall: [Box(), Block()] };
    const scenarios = { ...game.content.scenarios, [scenario]: { ...level, objects } };
    const copy = defineGame({ ...game, solver: {}, content: { ...game.content, types, scenarios } });
    const report = explore(copy, { scenario, seed, ticks });
    const { won, complete, simulated, unreached, traps } = report;
    const places = [unreached, traps].map((list) => list.slice(0, 5).map(({ x, y }) => [x, y].map(Math.round)));
    console.log(name, label, JSON.stringify({ won, complete, simulated, unreached: places[0], traps: places[1] }));
    return report;
  };
  const sound = run('unchanged', level.objects);
  alarms += +!sound.won + sound.unreached.length + sound.traps.length;
  // A flaw counts only where the unchanged level was seen to be without it.
  const placed = [...new Catalogue(createWorld(game, { scenario }), []).of(scenario).objects.values()];
  const random = new RandomStream(name, seed);
  for (const [kind, plant] of Object.entries(FLAWS)) {
    for (let copy = 0; copy < copies; copy++) {
      const flaw = plant({ objects: level.objects ?? [], placed, random, game });
      if (!flaw || flaw.isFound(sound)) continue;
      tally.get(kind).planted++;
      if (flaw.isFound(run(kind, flaw.objects))) tally.get(kind).found++;
    }
  }
}
console.table(Object.fromEntries(tally));
console.log(`Findings in the unchanged levels: ${alarms}`);
