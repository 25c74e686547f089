import * as fox from 'foxglow';
import { checkDeterminism, monkey, playScript } from 'foxglow/testing';
import { expect, test } from 'vitest';
import crawl from '../../games/examples/crawl.js';

const { Energy, Piece, Player, boardOf, createWorld, menusOf } = fox;
const WAYS = { right: [1, 0], left: [-1, 0], down: [0, 1], up: [0, -1] };
const start = (seed, profile) => createWorld(crawl, { scenario: 'dungeon', seed, profile });
const press = (world, ...actions) =>
  playScript(
    world,
    actions.flatMap((action) => [[1, action], [2]]),
  );
const ofType = (world, ...types) => world.query(Piece).entities.filter((e) => types.includes(world.typeOf(e)));
const bestOf = (world) => JSON.parse(fox.saveProfile(world)).resources.best.value.depth;

function use(world, item) {
  press(world, 'bag');
  const index = menusOf(world)
    .view()
    .items.findIndex(({ label }) => label === item);
  press(world, ...(index < 0 ? ['bag'] : [...Array(index).fill('down'), 'confirm']));
}

/** The key that leads toward the nearest of these, and through any monster on the way. */
function keyToward(world, targets) {
  const board = boardOf(world);
  const cells = new Map(targets.map((e) => [`${board.cellOf(e)}`, board.cellOf(e)]));
  const goal = `${board.cellOf(world.query(Player).first)}`;
  for (const [column, row] of cells.values()) {
    for (const [key, [x, y]] of Object.entries(WAYS)) {
      const from = [column - x, row - y];
      if (`${from}` === goal) return key;
      if (!world.layer('stone').get(...from).solid) cells.set(`${from}`, from);
    }
  }
}

/** Takes one turn by the keys alone: uses what helps, fights what is near, gathers, and then goes down. */
function takeTurn(world) {
  const hero = world.query(Player).first;
  const { value, max } = world.get(hero, Energy);
  const held = JSON.parse(world.get(hero, world.entities.tables.get('bag').component).items);
  const board = boardOf(world);
  const near = world.query(Energy).entities.filter((e) => e !== hero && board.wayTo(hero, ...board.cellOf(e), 1));
  const wanted = [near, ofType(world, 'potion', 'whetstone'), ofType(world, 'stairs', 'amulet')];
  if (held.includes('whetstone')) use(world, 'whetstone');
  else if (held.includes('potion') && value <= max - 10) use(world, 'potion');
  else
    press(
      world,
      keyToward(
        world,
        wanted.find((targets) => targets.length > 0),
      ),
    );
}

test('it is deterministic and survives a monkey', () => {
  const script = ['confirm', 'right', 'down', 'bag', 'confirm', 'left'].flatMap((action) => [[1, action], [3]]);
  checkDeterminism(crawl, { script });
  expect(monkey(crawl, { scenario: 'dungeon', ticks: 1500 })).toBeUndefined();
});

test('a seed gives its own dungeon, and always the same one', () => {
  const [one, again, other] = [1, 1, 2].map((seed) => start(seed).layer('stone').data.rows);
  expect(again).toEqual(one);
  expect(other).not.toEqual(one);
});

test('the bag shows what is carried, and using a potion heals and takes it out', () => {
  const world = start(1);
  const hero = world.query(Player).first;
  world.step();
  world.set(hero, Energy, { value: 5 });
  use(world, 'potion');
  press(world, 'bag');
  expect(world.get(hero, Energy).value).toBe(15);
  expect(
    menusOf(world)
      .view()
      .items.map(({ label }) => label),
  ).toEqual(['Close']);
});

test('a careful player reaches the amulet, and the depth outlives the run', () => {
  const world = start(1);
  for (let turn = 0; turn < 1500 && world.outcome === 'running'; turn++) takeTurn(world);
  world.step(60);
  expect([world.outcome, menusOf(world).view().name]).toEqual(['won', 'ending']);
  press(world, 'confirm');
  expect([world.outcome, world.get(world.query(Player).first, Energy).max, bestOf(world)]).toEqual(['running', 20, 6]);
  expect(bestOf(start(2, fox.saveProfile(world)))).toBe(6);
});

test('a death ends the run, and the pause menu quits to the title', () => {
  const world = start(1);
  world.set(world.query(Player).first, Energy, { value: 0 });
  world.step(60);
  expect(menusOf(world).view().title).toBe('Slain on floor 1');
  press(world, 'confirm', 'cancel', 'up', 'confirm', 'left', 'confirm');
  expect(world.scenario).toBe('title');
});
