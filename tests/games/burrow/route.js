// Stores the replay that the tests check: Burrow from its title to its ending, with every acorn and heartroot.
// Run it after a change: npm run -s compile && node tests/games/burrow/route.js
// If the stored input still wins, it is recorded again. If not, or with --search, new input is found, which takes minutes.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  Body,
  createWorld,
  Dash,
  Energy,
  itemCount,
  Jump,
  openReplay,
  Player,
  Position,
  record,
  Score,
  scriptsOf,
  Velocity,
} from 'foxglow';
import { loadGame } from 'foxglow/node';

/**
 * A leg ends in a room's cell, or with an `item`, or once `until` holds. `toil` is the work that is left there, in cells
 * of walking. With `acorns`, it goes on to take those in the room, or those between two columns.
 */
const LEGS = [
  ['home', 34, 7, { acorns: true }],
  ['hills', 3, 6, { acorns: [0, 28] }],
  ['hills', 28, 8],
  ['hills', 34, 8, { toil: energyOf('bramble') }],
  ['hills', 39, 4, { acorns: true }],
  ['well', 9, 14, { acorns: true }],
  ['well', 5, 20],
  ['roots', 37, 8, { acorns: true }],
  ['cellar', 28, 6],
  ['cellar', 11, 8, { toil: (world) => (placeOf(world, 'crate')?.x ?? 999) / 4 }],
  ['shrine', 15, 4],
  ['shrine', 2, 10],
  ['shrine', 5, 16, { item: 'feather' }],
  ['shrine', 8, 17, { acorns: [0, 13] }],
  ['gallery', 3, 5, { acorns: true }],
  ['pool', 10, 5, { talks: true }],
  ['well', 15, 20],
  ['gorge', 8, 5, { acorns: true }],
  ['ridge', 2, 5, { acorns: [0, 30] }],
  ['falls', 15, 5, { acorns: true }],
  ['falls', 3, 5],
  ['falls', 0, 5, { toil: energyOf('bramble') }],
  ['hoard', 3, 4, { item: 'heartroot' }],
  ['falls', 3, 20],
  ['pearl', 12, 5, { item: 'pearl' }],
  ['lake', 2, 6, { acorns: true }],
  ['pearl', 8, 6, { acorns: true }],
  ['pool', 36, 9, { acorns: true }],
  ['sunken', 34, 8, { item: 'heartroot', acorns: true }],
  ['grove', 36, 9, { acorns: true }],
  ['garden', 5, 8, { item: 'thistledown', acorns: true }],
  ['sunken', 53, 8],
  ['works', 3, 3, { acorns: true }],
  ['chimney', 6, 21],
  ['chimney', 12, 18],
  ['chimney', 16, 16, { acorns: true }],
  ['crag', 13, 8],
  ['crag', 58, 5, { item: 'key', acorns: true }],
  ['ridge', 39, 2, { acorns: true }],
  ['hoard', 57, 5, { acorns: true }],
  ['ridge', 29, 7],
  ['home', 1, 3, { item: 'heartroot' }],
  ['home', 14, 8, { talks: true }],
  ['cellar', 28, 6, { acorns: true }],
  ['shrine', 11, 10],
  ['shrine', 14, 10, { toil: energyOf('bramble'), acorns: true }],
  ['gallery', 3, 5],
  ['pool', 10, 5, { talks: true }],
  ['sunken', 53, 8],
  ['shaft', 15, 4, { acorns: true }],
  ['gatehouse', 12, 8],
  ['throne', 14, 9, { fights: true }],
];
const REPLAY = new URL('../replays/burrow/title.replay.json', import.meta.url);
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
  while (isBusy() && world.outcome === 'running') step(ticks.length % 90 ? [] : ['confirm']);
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
function search(world, [name, column, row, { item, until, toil = () => 0 } = {}]) {
  const distances = distancesTo(cellIn(name, column, row));
  const had = item && itemCount(world, item);
  const heroes = world.query(Player);
  const seen = new Set();
  const queue = [{ state: world.snapshot(), untried: [...MOVES], cost: 0, rank: Infinity, ticks: [] }];
  while (queue.length > 0 && seen.size < 6000) {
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
    const distance = distanceOf(world, { x, y }, distances);
    if (item ? itemCount(world, item) > had : !until && distance < 0.7) return node;
    const work = world.scenario === name ? toil(world) : 200;
    const key = [
      [world.scenario, x >> 3, y >> 3, Math.round(world.get(hero, Velocity).y / 120), Math.round(work)],
      [world.get(hero, Body).grounded, world.get(hero, Dash).used, world.get(hero, Jump).airJumpsUsed],
      [move.includes('jump'), world.get(hero, Energy).value],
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

/** A beam search from the king's challenge to the win: of all ways to go on, the few best are kept. */
function fight(world) {
  const toil = energyOf('king');
  let beam = [{ state: world.snapshot(), ticks: [] }];
  for (let moves = 0; moves < 2000; moves++) {
    const next = new Map();
    for (const from of beam) {
      for (const move of MOVES.filter((held) => !held.includes('up') && !held.includes('down'))) {
        world.restore(from.state);
        const node = { from, ticks: make(world, move) };
        if (world.outcome === 'won') return node;
        const [hero] = all(world, 'pip');
        const aim = placeOf(world, 'king') ?? placeOf(world, 'sadKing');
        if (!hero || !aim) continue;
        const { x, y } = world.get(hero, Position);
        const gap = Math.abs(x - aim.x - 9) / CELL;
        const rank = toil(world) - 30 * world.get(hero, Energy).value + gap / 2 + move.length / 10;
        const key = `${x >> 5},${y >> 5}`;
        if (!(next.get(key)?.rank <= rank)) next.set(key, { ...node, rank, state: world.snapshot() });
      }
      from.state = undefined;
    }
    beam = [...next.values()].sort((a, b) => a.rank - b.rank).slice(0, 4);
  }
  throw new Error('Found no way to beat the king.');
}

const ticksTo = (node) => (node ? [...ticksTo(node.from), ...node.ticks] : []);

/** Plays a leg, and gives the actions of each tick. */
function play(world, leg) {
  const [name, , , { acorns, talks, fights } = {}] = leg;
  const ticks = ticksTo(search(world, leg));
  if (talks) ticks.push(...make(world, []), ...make(world, ['talk']), ...make(world, []));
  if (fights) ticks.push(...ticksTo(fight(world)));
  const [first, last] = acorns === true ? [0, Infinity] : (acorns ?? []);
  for (;;) {
    const hero = placeOf(world, 'pip');
    const gap = ({ x, y }) => Math.hypot(x - hero.x, 2 * (y - hero.y));
    const places = all(world, 'acorn').map((e) => world.get(e, Position));
    const [next] = places.filter(({ x }) => x >= first * CELL && x <= last * CELL).sort((a, b) => gap(a) - gap(b));
    if (!next) return ticks;
    const had = world.resource(Score).value;
    const until = () => world.resource(Score).value > had && world.scenario === name;
    ticks.push(...ticksTo(search(world, [name, next.x / CELL, next.y / CELL, { until }])));
  }
}

function recordStored() {
  const playback = openReplay(game, readFileSync(REPLAY, 'utf8'));
  const recorder = record(playback.world);
  playback.step();
  return playback.world.outcome === 'won' && recorder.replay();
}

function recordNew() {
  const [scout, world] = [0, 1].map(() => createWorld(game, { seed: 1, scenario: 'title' }));
  const route = [...make(scout, []), ...make(scout, ['confirm'])];
  for (const leg of LEGS) {
    route.push(...play(scout, leg));
    console.log(`${leg[0]} at ${Math.round(route.length / 60)} s`);
  }
  const recorder = record(world);
  for (const held of route) world.step(1, { held });
  return recorder.replay();
}

writeFileSync(REPLAY, (!process.argv.includes('--search') && recordStored()) || recordNew());
