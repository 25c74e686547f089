import fc from 'fast-check';
import * as fox from 'foxglow';
import { checkDeterminism, monkey } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { house, houseGame, room } from './house.js';

const { Attached, Body, Box, Camera, Energy, Position, Stance, Velocity, rooms } = fox;
const hall = ['......', '......', '......', '######'];
const start = ['......', '......', '..@...', '######'];
const pair = { west: room(0, 0, start), east: room(6, 0, hall) };
const cut = { params: { rooms: { change: 'cut' } } };

test('a walker goes on in the next room with the same speed and state, and comes back', () => {
  const { world, hero, goTo, hold, place, count } = house(pair, cut);
  world.set(hero(), Energy, { value: 2 });
  hold(20);
  const xs = Array.from({ length: 60 }, () => {
    hold(1, 'right');
    expect(world.get(hero(), Body).grounded).toBe(true);
    return place().x + (world.scenario === 'east' ? 96 : 0);
  });
  expect(xs).toEqual(xs.map((_, tick) => expect.closeTo(33.5 + tick * 1.5)));
  expect([world.scenario, world.get(hero(), Energy).value]).toEqual(['east', 2]);
  goTo('west', 'left');
  expect([count('hero'), place().x > 80]).toEqual([1, true]);
});

test('a room may lie at another height, and have bounds that do not begin at 0, 0', () => {
  const east = {
    room: { x: 96 - 32, y: -32 },
    layers: [{ name: 'main', offset: [32, 0], rows: ['....', '....', '....', '....', '....', '####'] }],
  };
  const { goTo, hold, place, world } = house({ west: pair.west, east });
  goTo('east', 'right');
  hold(40);
  expect(place()).toEqual({ x: expect.closeTo(28, -0.5), y: 80 - 14 });
  expect(world.scenarioData.bounds).toEqual({ x: 32, y: 0, width: 64, height: 96 });
});

test.each([0, 900, 9000])('a fall from %i px/s leads into the room below, and is no death', (speed) => {
  const shaft = Array(30).fill('#...#');
  const { world, hero, hold, place } = house(
    { top: room(0, 0, ['#.@.#', '#...#']), below: room(0, 2, [...shaft, '#####']) },
    { params: { outcome: { fallDepth: 8 } } },
  );
  world.set(hero(), Velocity, { y: speed });
  hold(120);
  expect([world.scenario, world.outcome, place().y]).toEqual(['below', 'running', 30 * 16 - 14]);
});

test('with no neighbour a side is a wall, the top is sky and the bottom is a pit', () => {
  const { world, hold, place, until } = house({ only: room(0, 0, ['.@....', '###..#']) });
  hold(40, 'left');
  expect(place().x).toBe(0);
  hold(12, 'jump');
  expect(place().y).toBeLessThan(-14);
  hold(40);
  until(() => place().x > 50, 'right');
  hold(60);
  expect(world.outcome).toBe('lost');
});

test('seen from above, each edge leads to a neighbour or is a wall', () => {
  const empty = ['....', '....', '....'];
  const { goTo, hold, place } = house(
    { a: room(0, 0, ['....', '.@..', '....']), b: room(4, 0, empty), c: room(4, 3, empty), d: room(0, 3, empty) },
    { above: true },
  );
  for (const [name, way] of Object.entries({ b: 'right', c: 'down', d: 'left', a: 'up' })) goTo(name, way);
  hold(120, 'up');
  hold(120, 'left');
  expect(place()).toEqual({ x: 0, y: 0 });
});

test('a hill goes on across an edge, with the walker on the ground both ways', () => {
  const legend = { '/': { slope: [0, 16] } };
  const { world, hero, hold, until } = house(
    { west: room(0, 0, ['....', '....', '.@./', '####']), east: room(4, 0, ['....', '/###', '####', '####']) },
    { legend, ...cut },
  );
  hold(10);
  const isAt = (name, y) => () => {
    expect(world.get(hero(), Body).grounded).toBe(true);
    return world.scenario === name && Math.abs(world.get(hero(), Position).y - y) < 0.01;
  };
  until(isAt('east', 2), 'right');
  until(isAt('west', 34), 'left');
});

test('a game may be started in a room that places no hero', () => {
  const world = fox.createWorld(houseGame(pair), { scenario: 'east' });
  world.step(10);
  const [hero] = world.query(fox.Player).entities;
  expect([world.typeOf(hero), world.get(hero, Position)]).toEqual(['hero', { x: 8, y: 34 }]);
});

test('a room of another world is no neighbour', () => {
  const { world, hold } = house({ west: pair.west, east: { room: { x: 96, y: 0, world: 'dream' }, rows: hall } });
  hold(100, 'right');
  expect(world.scenario).toBe('west');
});

test.each([1, 2])('a jump that just gets out at the top lands on a floor %i cells thick', (thickness) => {
  const upper = room(0, -3 - thickness, [...hall.slice(0, 3), ...Array(thickness).fill('##..##')]);
  const { world, hero, goTo, hold, place } = house({ lower: room(0, 0, ['##..##', '#..@.#', '######']), upper });
  hold(10);
  goTo('upper', 'jump');
  hold(75, 'right');
  expect([world.scenario, place().y, world.get(hero(), Body).grounded]).toEqual(['upper', 48 - 14, true]);
});

test.each([
  ['climb', 'H', fox.ladders],
  ['swim', '~', fox.swimming],
])('one may %s up into a room and down again', (move, tile, system) => {
  const shaft = Array(4).fill(`#${tile}#`);
  const objects = [{ type: 'hero', x: 19, y: 50 }];
  const { world, hero, until } = house(
    { lower: room(0, 0, [...shaft, '###'], { objects }), upper: room(0, -4, shaft) },
    { add: [rooms, system] },
  );
  const moves = new Set();
  const isAt = (name, test) => () => {
    if (world.tick > 20) moves.add(world.get(hero(), Stance).move);
    return world.scenario === name && test(world.get(hero(), Position).y);
  };
  until(
    isAt('upper', (y) => y < 30),
    'up',
  );
  until(
    isAt('lower', (y) => y > 20),
    'down',
  );
  expect([...moves]).toEqual([move]);
});

test.each([
  ['goes on in the room above is no platform', '#H#', ['lower', 50]],
  ['ends at the edge has its top there', '# #', ['upper', 50]],
])('a ladder that %s', (_, above, [scenario, y]) => {
  const upper = room(0, -4, ['# #', '# #', above, above], { objects: [{ type: 'hero', x: 19, y: 34 }] });
  const { world, hold, place } = house(
    { upper, lower: room(0, 0, [...Array(4).fill('#H#'), '###']) },
    { add: [rooms, fox.ladders] },
  );
  hold(120);
  expect([world.scenario, place().y]).toEqual([scenario, y]);
  hold(120, 'down');
  expect([world.scenario, place().y]).toEqual(['lower', 50]);
});

test("the neighbour's walls stop a player, and its floor holds one up", () => {
  const walled = house({ west: pair.west, east: room(6, 0, ['......', '......', '#.....', '######']) });
  walled.hold(90, 'right');
  expect([walled.world.scenario, walled.place().x]).toEqual(['west', 86]);
  const roof = house({ sky: room(0, 0, ['.@.', '...']), cellar: room(0, 2, ['###', '...']) });
  roof.hold(60);
  expect([roof.world.scenario, roof.place().y]).toEqual(['sky', 18]);
});

test('a locked door in the doorway cannot be slipped through, and a key opens it', () => {
  const { world, hold, place, goTo, count } = house({
    west: room(0, 0, ['......', '......', 'k.@...', '######']),
    east: room(6, 0, ['#.....', '#.....', 'D.....', '######']),
  });
  hold(150, 'right');
  expect([world.scenario, place().x]).toEqual(['east', -10]);
  goTo('west', 'left');
  hold(100, 'left');
  hold(130, 'right');
  expect([world.scenario, count('door'), place().x > 16]).toEqual(['east', 0, true]);
});

test('a monster turns at the edge, though the floor goes on', () => {
  const types = { monster: [Box(), Body(), fox.Weight(), fox.Walk(), fox.Patrol()] };
  const { world, all } = house(
    { west: room(0, 0, ['@.....', '#.....', '#..m..', '######']), east: pair.east },
    { types },
  );
  const xs = Array.from({ length: 100 }, () => world.step() ?? world.get(all('monster')[0], Position).x);
  expect([Math.max(...xs), xs.at(-1) < 60]).toEqual([80, true]);
});

test("what is attached comes along, and takes the place of nothing in the next room's", () => {
  const objects = [
    { type: 'hero', id: 'me', x: 32, y: 34 },
    { type: 'lamp', x: 0, y: 0, attached: { to: 'me', y: -20 } },
  ];
  const { world, goTo, count, hero, all, die } = house(
    { west: room(0, 0, hall, { objects }), east: room(6, 0, hall, { objects: [{ type: 'lamp', x: 40, y: 0 }] }) },
    { add: [rooms, fox.attachments], types: { lamp: [Box()] } },
  );
  die();
  expect(count('lamp')).toBe(1);
  goTo('east', 'right');
  expect(all('lamp').map((e) => world.store(Attached).to[e])).toEqual([hero(), 0]);
  goTo('west', 'left');
  expect(all('lamp').map((e) => world.store(Attached).to[e])).toEqual([hero()]);
  goTo('east', 'right');
  expect(count('lamp')).toBe(2);
});

test('a second player is brought along', () => {
  const legend = { 2: { type: 'hero', player: { number: 2 } } };
  const { world, goTo, all } = house(
    { west: room(0, 0, ['2.@...', '######']), east: room(6, 0, hall.slice(2)) },
    { legend },
  );
  goTo('east', 'right');
  const [one, other] = all('hero').map((e) => world.get(e, Position));
  expect(one).toEqual(other);
});

test('a link leads from a room to any scenario and back, with the hero', () => {
  const link = (to) => ({ type: 'way', link: { to, at: 'in' } });
  const scenario = (to) => ({ legend: { L: link(to), i: { type: 'spot', id: 'in' } } });
  const { world, hero, goTo, count } = house(
    { yard: room(0, 0, ['i@o.L', '#####'], scenario('shop')), shop: { rows: ['i..L', '####'], ...scenario('yard') } },
    { types: { way: [fox.Link()], spot: [] } },
  );
  world.set(hero(), Energy, { value: 2 });
  goTo('shop', 'right');
  goTo('yard', 'right');
  expect([count('hero'), count('coin'), world.get(hero(), Energy).value]).toEqual([1, 0, 2]);
});

test('a scroll begins with the last picture, slides while play stands, and is the same after a load', () => {
  const scenarios = { west: room(0, 0, ['o....m', '#.....', '..@...', '######'], { background: 1 }), east: pair.east };
  const { world, game, goTo, hold, place } = house(scenarios, { add: [rooms, fox.fade, fox.transition] });
  const scene = (one) => [...one.draw().pixels.subarray(96 * 14)];
  hold(30);
  goTo('east', 'right');
  const still = house({ west: { ...scenarios.west, room: undefined, bounds: { x: 0, y: 0, width: 96, height: 64 } } });
  still.world.set(still.hero(), Position, { x: place().x + 96, y: place().y });
  expect(scene(world)).toEqual(scene(still.world));
  const before = place();
  hold(12, 'right');
  expect([world.resource(Camera).x, place()]).toEqual([-48, before]);
  const loaded = fox.createWorld(game);
  fox.loadWorld(loaded, fox.saveWorld(world));
  expect(scene(loaded)).toEqual(scene(world));
  hold(13, 'right');
  expect([world.resource(Camera).x, place().x]).toEqual([0, before.x + 1.5]);
});

test('a transition may cover the change instead', () => {
  const { world, until, goTo, place } = house(pair, {
    add: [rooms, fox.transition],
    params: { rooms: { change: 'transition' } },
  });
  until(() => world.destination, 'right');
  goTo('east');
  expect([world.resource(fox.Transition).cover, place().x < 0]).toEqual([1, true]);
});

const maze = {
  a: room(0, 0, ['#.....', '#.o...', '#@..P.', '###.##']),
  b: room(6, -1, ['.....#', '...o.#', '..k###', '.....D', '##..##']),
  c: room(0, 4, ['###.####..##', '#.....m....#', '#.P.#.#o.#.#', '######.#####']),
};

test('a checkpoint, a scroll, a death and the way back are deterministic', () => {
  const scenarios = { a: room(0, 0, ['@Po', '###']), b: room(3, 0, ['o..', '#..']) };
  const params = { checkpoints: { keep: 'checkpoint', delay: 0 }, roomScroll: { seconds: 0.15 } };
  const game = houseGame(scenarios, { add: [rooms, fox.checkpoints], params });
  expect(() => checkDeterminism(game, { script: [[100, 'right']] })).not.toThrow();
});

test('random play never leaves a player in a wall, doubled or missing', () => {
  const game = houseGame(maze, { add: [rooms, fox.checkpoints], ...cut });
  const players = (world) => world.query(fox.Player).entities;
  const boxOf = (world, e) => ({ ...world.get(e, Position), ...world.get(e, Box) });
  const invariants = {
    free: (world) => players(world).every((e) => !fox.isSolid(world, boxOf(world, e))),
    one: (world) => world.outcome !== 'running' || players(world).length === 1,
    coins: (world) => fox.itemCount(world, 'coin') <= 3,
  };
  fc.assert(
    fc.property(fc.nat(), (seed) => monkey(game, { seed, ticks: 1500, invariants }) === undefined),
    { seed: 1, numRuns: 4, endOnFailure: true },
  );
});
