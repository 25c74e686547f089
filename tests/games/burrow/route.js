// Plays Burrow from its title to its ending, past every secret, and stores that as the replay which the tests check.
// After a change of tuning or of a room, run: npm run -s compile && node tests/games/burrow/route.js
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  Body,
  createWorld,
  Dash,
  Energy,
  itemCount,
  Jump,
  Player,
  Position,
  record,
  scriptsOf,
  Velocity,
} from 'foxglow';
import { loadGame } from 'foxglow/node';

/** Each leg ends in a room's cell, or once its test holds. `toil` is the work that is left there, in cells of walking. */
const LEGS = [
  ['hills', 28, 8],
  ['hills', 34, 8, { toil: energyOf('bramble') }],
  ['well', 5, 20],
  ['cellar', 28, 6],
  ['cellar', 11, 8, { toil: (world) => (placeOf(world, 'crate')?.x ?? 999) / 4 }],
  ['shrine', 2, 10],
  ['shrine', 5, 16, { item: 'feather' }],
  ['gallery', 3, 5],
  ['pool', 6, 5],
  ['well', 15, 20],
  ['gorge', 20, 5],
  ['ridge', 2, 5],
  ['falls', 3, 5],
  ['falls', 0, 5, { toil: energyOf('bramble') }],
  ['hoard', 3, 4, { item: 'heartroot' }],
  ['falls', 3, 20],
  ['pearl', 12, 5, { item: 'pearl' }],
  ['sunken', 34, 8, { item: 'heartroot' }],
  ['grove', 29, 8],
  ['garden', 5, 8, { item: 'thistledown' }],
  ['sunken', 53, 8],
  ['works', 51, 4],
  ['chimney', 6, 21],
  ['chimney', 3, 11],
  ['crag', 13, 8],
  ['crag', 58, 5, { item: 'key' }],
  ['crag', 13, 8],
  ['gatehouse', 12, 8],
  ['throne', 14, 9],
  ['throne', 9, 9, { follows: 'king', until: (world) => !placeOf(world, 'king'), toil: energyOf('king') }],
  ['throne', 9, 9, { follows: 'sadKing', until: (world) => world.outcome === 'won' }],
];
const MOVES = [[], ['left'], ['right'], ['up'], ['down'], ['left', 'down'], ['right', 'down']].concat(
  ['jump', 'dash', 'fire'].flatMap((action) => [[action], [action, 'left'], [action, 'right']]),
);
const TICKS_A_MOVE = 8;
const CELL = 16;

const game = await loadGame(fileURLToPath(new URL('../../../games/burrow/game.ts', import.meta.url)));
const rooms = game.content.scenarios;

function all(world, type) {
  return world.query(Position).entities.filter((e) => world.typeOf(e) === type);
}

function placeOf(world, type) {
  const [e] = all(world, type);
  return e && world.get(e, Position);
}

function energyOf(type) {
  return (world) => all(world, type).reduce((sum, e) => sum + 6 * world.get(e, Energy).value, 0);
}

function cellIn(name, column, row) {
  const { x, y } = rooms[name].room;
  return [x / CELL + column, y / CELL + row];
}

const around = (x, y) =>
  [-1, 1].flatMap((step) => [
    [x + step, y],
    [x, y + step],
  ]);

/** The steps from each open cell of the world to one, as if there were no gravity. */
function distancesTo(goal) {
  const open = new Set();
  for (const [name, { room, layers }] of Object.entries(rooms)) {
    const { rows } = layers.find((layer) => layer.name === 'main');
    for (const [row, text] of room ? rows.entries() : []) {
      for (const [column, tile] of [...text].entries()) if (tile !== '#') open.add(`${cellIn(name, column, row)}`);
    }
  }
  const steps = new Map([[`${goal}`, 0]]);
  for (const [key, count] of steps) {
    const [x, y] = key.split(',').map(Number);
    for (const next of around(x, y).map(String)) {
      if (open.delete(next) && !steps.has(next)) steps.set(next, count + 1);
    }
  }
  return steps;
}

/** Makes a move, and then reads through any script that it began. Gives the actions of each tick. */
function make(world, move) {
  const ticks = [];
  const step = (held) => {
    ticks.push(held);
    world.step(1, { held });
  };
  const isBusy = () => scriptsOf(world).waitsFor || world.destination;
  // Play stands in a hit-stop, and while the view scrolls to another room.
  const end = world.clock().tick + TICKS_A_MOVE;
  while (world.clock().tick < end && !isBusy()) step(move);
  while (isBusy() && world.outcome === 'running') step(ticks.length % 60 ? [] : ['confirm']);
  return ticks;
}

/** How far the hero is from the goal, in cells and parts of one. */
function distanceOf(world, { x, y }, distances) {
  const [across, down] = cellIn(world.scenario, (x + 5) / CELL, (y + 8) / CELL);
  const [column, row] = [Math.floor(across), Math.floor(down)];
  const by = ([i, j]) => (distances.get(`${i},${j}`) ?? Infinity) + Math.hypot(i + 0.5 - across, j + 0.5 - down);
  return Math.min(...[[column, row], ...around(column, row)].map(by));
}

/** A best-first search for one leg, which stays with a move while that helps. It leaves the world at the leg's end. */
function search(world, [name, column, row, { item, until, follows, toil = () => 0 } = {}]) {
  const distances = distancesTo(cellIn(name, column, row));
  const had = item && itemCount(world, item);
  const heroes = world.query(Player);
  const seen = new Set();
  const queue = [{ state: world.snapshot(), untried: [...MOVES], cost: 0, rank: Infinity, ticks: [] }];
  while (queue.length > 0 && seen.size < 8000) {
    const from = queue.at(-1);
    const move = from.untried.shift();
    world.restore(from.state);
    if (from.untried.length === 0) queue.pop().state = undefined;
    const energy = world.get(heroes.first, Energy).value;
    const node = { from, ticks: make(world, move) };
    const hero = heroes.first;
    if (!hero || world.outcome === 'lost') continue;
    if (until?.(world)) return node;
    const { x, y } = world.get(hero, Position);
    const distance = follows
      ? Math.abs(x - (placeOf(world, follows)?.x ?? Infinity)) / CELL / 2
      : distanceOf(world, { x, y }, distances);
    if (item ? itemCount(world, item) > had : !until && distance < 0.7) return node;
    const work = world.scenario === name ? toil(world) : 200;
    const key = [
      [world.scenario, x >> 3, y >> 3, Math.round(world.get(hero, Velocity).y / 120), Math.round(work)],
      [world.get(hero, Body).grounded, world.get(hero, Dash).used, world.get(hero, Jump).airJumpsUsed],
      [move.includes('jump'), world.get(hero, Energy).value, follows && world.tick >> 4],
    ].join();
    if (seen.has(key)) continue;
    seen.add(key);
    const wounds = Math.max(0, energy - world.get(hero, Energy).value);
    node.state = world.snapshot();
    node.untried = [move, ...MOVES.filter((other) => other !== move)];
    node.cost = from.cost + 0.03 + 0.05 * move.length + 12 * wounds;
    node.rank = node.cost + distance + work;
    queue.splice(queue.findLastIndex(({ rank }) => rank >= node.rank) + 1, 0, node);
  }
  throw new Error(`Found no way to ${column}, ${row} in ${name}.`);
}

const ticksTo = (node) => (node ? [...ticksTo(node.from), ...node.ticks] : []);
const scout = createWorld(game, { seed: 1, scenario: 'title' });
const route = [...make(scout, []), ...make(scout, ['confirm'])];
for (const leg of LEGS) {
  route.push(...ticksTo(search(scout, leg)));
  console.log(`${leg[0]} at ${Math.round(route.length / 60)} s`);
}

const world = createWorld(game, { seed: 1, scenario: 'title' });
const recorder = record(world);
for (const held of route) world.step(1, { held });
writeFileSync(new URL('../replays/burrow/title.replay.json', import.meta.url), recorder.replay());
console.log(world.outcome);
