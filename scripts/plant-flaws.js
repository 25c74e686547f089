// Plants seeded flaws in copies of the demos' levels, and counts what the explorer finds, for docs/testing.md.
// Run it after `npm run compile`: node scripts/plant-flaws.js [--seed S] [--copies N] [--ticks N] [GAME/LEVEL...]
import { parseArgs } from 'node:util';
import { RandomStream } from '../dist/core/random.js';
import { Block, Box, Contact, createWorld, defineGame } from '../dist/index.js';
import { loadGame } from '../dist/node/index.js';
import { explore } from '../dist/testing/index.js';
import { Catalogue } from '../dist/testing/solver/catalogue.js';

const LEVELS = ['fox/1-wood', 'fox/2-hollow', 'fox/3-heights', 'island/harbour', 'burrow/home'];
const NEEDED = ['key', 'feather', 'pearl', 'thistledown'];
const number = (usual) => ({ type: 'string', default: String(usual) });
const { values, positionals } = parseArgs({
  options: { seed: number(1), copies: number(2), ticks: number(1_000_000) },
  allowPositionals: true,
});
const [seed, copies, ticks] = [values.seed, values.copies, values.ticks].map(Number);

const isSame = (one, other) => ['scenario', 'type', 'x', 'y'].every((key) => one[key] === other[key]);
const findingsIn = ({ won, unreached, traps }) => +!won + unreached.length + traps.length;
const withWall = (x, y, width, height) => (objects) => [
  ...objects,
  { type: 'plantedWall', x, y, box: { width, height } },
];

/**
 * Each gives the scenario to change, its change of objects, and whether a report shows the flaw; or nothing if the game
 * has no place for it. A flaw that `isHarmless` should be a report's only finding.
 */
const FLAWS = {
  'a pickup walled in'({ placed, random, game }) {
    const pickups = placed.filter(({ role, item }) => role === 'pickup' && !item);
    if (pickups.length === 0) return undefined;
    const pickup = random.pick(pickups);
    // Solid all through, and just wider than the pickup's reach.
    const world = createWorld(game, { scenario: pickup.scenario });
    const rim = 2 + world.get(world.find(pickup.key.slice(pickup.scenario.length + 1)), Contact).margin;
    const change = withWall(pickup.x - rim, pickup.y - rim, pickup.width + 2 * rim, pickup.height + 2 * rim);
    const isFound = ({ unreached }) => unreached.some((one) => isSame(one, pickup));
    return { scenario: pickup.scenario, change, isFound, isHarmless: true };
  },
  'a ledge raised before the goal'({ placed, random, game }) {
    const goal = placed.find(({ role }) => role === 'goal');
    if (!goal || !game.systems.some(({ name }) => name === 'gravity')) return undefined;
    const change = withWall(goal.x - random.int(40, 160), goal.y - 400, 24, 1000);
    const isFound = ({ won, unreached }) => !won && unreached.some((one) => isSame(one, goal));
    return { scenario: goal.scenario, change, isFound };
  },
  'a key removed'({ placed, random }) {
    // An item that opens a lock, or gives a move.
    const keys = placed.filter(({ role, item }) => role === 'pickup' && NEEDED.includes(item));
    if (keys.length === 0) return undefined;
    const key = random.pick(keys);
    // So that another copy loses another.
    placed.splice(placed.indexOf(key), 1);
    const change = (objects) => objects.filter(({ type }) => type !== key.type);
    return { scenario: key.scenario, change, isFound: ({ won }) => !won };
  },
};

const tally = Object.fromEntries(Object.keys(FLAWS).map((name) => [name, { planted: 0, found: 0 }]));
const alarms = { 'in unchanged levels': 0, 'beside a harmless flaw': 0 };
for (const name of positionals.length > 0 ? positionals : LEVELS) {
  const [demo, start] = name.split('/');
  const game = await loadGame(`games/${demo}/game.ts`);
  const run = (label, { scenario, change }) => {
    const level = game.content.scenarios[scenario];
    const types = { ...game.content.types, plantedWall: [Box(), Block()] };
    const scenarios = { ...game.content.scenarios, [scenario]: { ...level, objects: change(level.objects ?? []) } };
    const copy = defineGame({ ...game, content: { ...game.content, types, scenarios } });
    const report = explore(copy, { scenario: start, seed, ticks });
    const { won, complete, simulated } = report;
    const [unreached, traps] = [report.unreached, report.traps].map((places) =>
      places.slice(0, 5).map(({ scenario, x, y }) => `${scenario} ${Math.round(x)},${Math.round(y)}`),
    );
    console.log(`${demo}/${scenario}`, label, JSON.stringify({ won, complete, simulated, unreached, traps }));
    return report;
  };
  const sound = run('unchanged', { scenario: start, change: (objects) => objects });
  alarms['in unchanged levels'] += findingsIn(sound);
  const placed = [...new Catalogue(createWorld(game, { scenario: start }), []).joined];
  const random = new RandomStream(name, seed);
  for (const [kind, plant] of Object.entries(FLAWS)) {
    for (let copy = 0; copy < copies; copy++) {
      const flaw = plant({ placed, random, game });
      // A flaw counts only where the unchanged level was seen to be without it.
      if (!flaw || flaw.isFound(sound)) continue;
      const report = run(kind, flaw);
      tally[kind].planted++;
      tally[kind].found += +flaw.isFound(report);
      if (flaw.isHarmless) alarms['beside a harmless flaw'] += findingsIn(report) - flaw.isFound(report);
    }
  }
}
console.table(tally);
console.log('False alarms:', alarms);
