import {
  banner,
  Chosen,
  contact,
  createWorld,
  death,
  defineGame,
  Energy,
  flow,
  Goal,
  gravity,
  hud,
  Inventory,
  Link,
  links,
  Menu,
  MenuItem,
  menu,
  menuRender,
  movement,
  outcome,
  Persistent,
  Pickup,
  Player,
  Position,
  pickups,
  Score,
  Sound,
  Weight,
} from 'foxglow';
import { collectEvents, playScript, stepUntil, testWorld } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';

const legend = {
  '@': [Player(), Energy()],
  $: [Pickup()],
  G: [Goal()],
  K: [Goal({ item: 'crown' })],
  L: [Link({ to: 'test' })],
};
function visit(world, x) {
  world.set(world.query(Player).first, Position, { x });
  world.step();
  return world.outcome;
}
const press = (world, ...actions) =>
  playScript(
    world,
    actions.flatMap((action) => [[1, action], [1]]),
  );
const count = (frame, colour) => frame.pixels.filter((byte) => (byte & 31) === colour).length;

describe('outcome', () => {
  const level = (row) => testWorld({ systems: [contact, pickups, death, outcome], legend, rows: [row] });

  test.each([
    ['@ $ $', ['running', 'won']],
    ['@ $ G', ['running', 'won']],
    ['@ G $', ['won', 'won']],
    ['@ $ $ L', ['running', 'running']],
    ['@', ['running', 'running']],
  ])('walking through "%s" gives %j', (row, expected) => {
    const world = level(row);
    expect([visit(world, 32), visit(world, 64)]).toEqual(expected);
  });

  test('a goal may need an item', () => {
    const world = level('@ K');
    expect(visit(world, 32)).toBe('running');
    world.resource(Inventory).items.crown = 1;
    expect(visit(world, 32)).toBe('won');
  });

  test('the death of the last player loses', () => {
    const world = level('@ @');
    const outcomes = [1, 2].map(() => {
      world.set(world.query(Player).first, Energy, { value: 0 });
      world.step();
      return world.outcome;
    });
    expect(outcomes).toEqual(['running', 'lost']);
  });

  test('a player who falls out of the level loses, and a monster is gone', () => {
    const world = testWorld({
      systems: [movement, gravity, outcome],
      rows: ['@ M', ' # '],
      legend: { '@': [Player(), Weight()], M: [Weight()] },
    });
    expect(stepUntil(world, () => world.outcome === 'lost')).toBe(27);
    expect(world.query(Weight).entities).toEqual([]);
  });

  test('cancel quits', () => {
    const world = level('@');
    press(world, 'cancel');
    expect(world.outcome).toBe('quit');
  });
});

test('a link takes a persistent player to its entrance, and not straight back', () => {
  const types = { hero: [Player(), Persistent()], door: [Link()] };
  const scenarios = {
    wood: {
      objects: [
        { type: 'hero', x: 0, y: 0 },
        { type: 'door', x: 50, y: 0, link: { to: 'cave', at: 'mouth' } },
      ],
    },
    cave: { objects: [{ type: 'door', id: 'mouth', x: 200, y: 0, link: { to: 'wood' } }] },
  };
  const world = createWorld(defineGame({ name: 'test', systems: [contact, links], content: { types, scenarios } }));
  world.step(5);
  visit(world, 50);
  world.step(30);
  expect([world.scenario, world.get(world.query(Player).first, Position).x]).toEqual(['cave', 200]);
  visit(world, 150);
  visit(world, 200);
  expect(world.scenario).toBe('wood');
});

describe('flow', () => {
  const scenarios = { title: { menu: true, next: 'one' }, one: { next: 'two' }, two: {} };
  const game = defineGame({ name: 'test', systems: [flow, banner], content: { scenarios, sounds: { won: {} } } });
  function finish(world, how, points) {
    world.resource(Score).value += points;
    world.end(how);
    world.step(40);
    press(world, 'confirm');
    return [world.scenario, world.resource(Score).value];
  }

  test('it leads from the title through wins and losses back to the title', () => {
    const world = createWorld(game);
    const sounds = collectEvents(world, Sound);
    press(world, 'confirm');
    expect([finish(world, 'won', 5), finish(world, 'lost', 3), finish(world, 'won', 1)]).toEqual([
      ['two', 5],
      ['two', 5],
      ['title', 0],
    ]);
    expect(sounds.map(({ name }) => name)).toEqual(['won', 'won']);
  });

  test('a key pressed at once does not skip the ending, which the banner shows', () => {
    const world = createWorld(game, { scenario: 'one' });
    expect(count(world.draw(), 7)).toBe(0);
    world.end('won');
    press(world, 'jump', 'confirm');
    const heading = count(world.draw(), 7);
    world.step(40);
    expect([world.outcome, heading > 0, count(world.draw(), 7) > heading]).toEqual(['won', true, true]);
  });

  test('a `next` that leads to the start begins afresh', () => {
    const world = createWorld(
      { ...game, content: { scenarios: { ...scenarios, two: { next: 'title' } } } },
      { scenario: 'two' },
    );
    expect(finish(world, 'won', 5)).toEqual(['title', 0]);
  });

  test('quitting a level goes to the title', () => {
    const world = createWorld(game, { scenario: 'two' });
    world.end('quit');
    world.step();
    expect([world.scenario, world.outcome]).toEqual(['title', 'running']);
  });
});

test("the hud's bar follows the player's energy", () => {
  const world = testWorld({ systems: [hud] });
  const player = world.spawn(Player(), Energy({ value: 4, max: 4 }));
  expect(count(world.draw(), 8)).toBe(200);
  world.set(player, Energy, { value: 1 });
  expect(count(world.draw(), 8)).toBe(50);
});

describe('menu', () => {
  function grid() {
    const world = testWorld({ systems: [menu, menuRender], content: { scenarios: { far: [] } } });
    for (const [label, x, y] of [
      ['a', 60, 20],
      ['b', 200, 20],
      ['c', 60, 40],
      ['d', 200, 40],
    ]) {
      world.spawn(MenuItem({ label, to: label === 'd' ? 'far' : '' }), Position({ x, y }));
    }
    return { world, chosen: collectEvents(world, Chosen) };
  }

  test('arrows move through a grid and wrap round, and the selected item is marked', () => {
    const { world } = grid();
    const path = ['down', 'right', 'down', 'right', 'up'].map((action) => {
      press(world, action);
      return world.resource(Menu).selected;
    });
    expect(path).toEqual([2, 3, 1, 0, 2]);
    const marked = world.draw().pixels.findIndex((byte) => (byte & 31) === 10);
    expect(Math.floor(marked / 320 / 10)).toBe(4);
  });

  test('a key or a click chooses, but not a click beside the items', () => {
    const { world, chosen } = grid();
    press(world, 'confirm');
    world.step(1, { held: ['pointer'], pointer: { x: 200, y: 150 } });
    world.step();
    world.step(1, { held: ['pointer'], pointer: { x: 200, y: 43 } });
    expect([chosen.map(({ label }) => label), world.scenario]).toEqual([['a', 'd'], 'far']);
  });
});
