import { contact, Dash, dash, Intent, Player, Position, Stompable, stomp, Velocity } from 'foxglow';
import { expect, test } from 'vitest';
import { jumper, level } from './scene.js';

const floor = ['@', '####################'];
const inTheAir = (options) => level(dash, ['@'], options);

test('a dash goes 36 px the way that it faces, and then slows to a stop', () => {
  const { hold, move, grounded } = level(dash, floor);
  expect(hold(9, 'dash')).toEqual({ x: expect.closeTo(36), y: 0 });
  expect([move(), grounded()]).toEqual(['dash', true]);
  const { x } = hold(60, 'dash');
  expect(x).toBeLessThan(46);
  expect([hold(10).x, move()]).toEqual([x, 'free']);
});

test.each([
  [['right'], 36, 0],
  [['up'], 0, -36],
  [['left', 'down'], -25.46, 25.46],
])('in the air it goes straight %s, free of gravity', (held, dx, dy) => {
  const { hold } = inTheAir();
  const { x, y } = hold(10);
  expect(hold(9, 'dash', ...held)).toEqual({ x: expect.closeTo(x + dx), y: expect.closeTo(y + dy) });
});

test('a direction that comes a moment late still counts', () => {
  const { hold } = level(dash, floor);
  hold(2, 'dash');
  expect(hold(7, 'up').y).toBeCloseTo(-28);
});

test('there is one dash until it lands, and an early press waits for that', () => {
  const { hold, move, grounded } = level(dash, floor);
  hold(9, 'dash', 'up');
  hold(15);
  hold(1, 'dash');
  expect(move()).toBe('free');
  while (hold(1).y < -10);
  hold(6, 'dash');
  expect([move(), grounded()]).toEqual(['dash', true]);
});

test('a jump out of a dash goes further than a running one', () => {
  const reach = (...first) => {
    const { hold, grounded } = level(dash, floor);
    const { x } = hold(3, 'right', ...first);
    do hold(1, 'right', 'jump');
    while (!grounded());
    return hold(0).x - x;
  };
  expect(reach('dash')).toBeGreaterThan(2 * reach());
});

test('a wall stops it at any speed, but the lip of a ledge does not', () => {
  expect(level(dash, ['@ #', '###'], { hero: Dash({ speed: 9000 }) }).hold(9, 'dash').x).toBe(22);
  const { world, player, hold } = level(dash, ['@', ' ###']);
  world.set(player, Position, { x: 0, y: 3 });
  expect(hold(9, 'dash').x).toBeGreaterThan(25);
});

test('an item grants it', () => {
  const { hold, give } = level(dash, floor, { hero: Dash({ item: 'boots' }) });
  expect(hold(20, 'dash').x).toBe(0);
  give('boots');
  hold(1);
  expect(hold(9, 'dash').x).toBeCloseTo(36);
});

test('a knock ends it, and so does losing the component', () => {
  const { world, player, hold, move } = level(dash, floor);
  hold(2, 'dash');
  world.set(player, Intent, { stagger: 0.2 });
  world.set(player, Velocity, { x: -60 });
  expect([hold(1).x, move()]).toEqual([expect.closeTo(7), 'free']);
  const monster = world.spawn(jumper, Dash({ wants: true }));
  world.step(2);
  world.remove(monster, Dash);
  world.step(2);
  expect(world.get(monster, Position).x).toBeCloseTo(8);
});

test('each player has its own action, and a monster asks by a field', () => {
  const { world, hold } = level(dash, floor);
  const second = world.spawn(jumper, Player({ number: 2 }));
  const monster = world.spawn(jumper, Dash({ wants: true, speed: 120 }));
  expect(hold(9, 'dash2').x).toBe(0);
  expect([second, monster].map((e) => world.get(e, Position).x)).toEqual([expect.closeTo(36), expect.closeTo(18)]);
});

test('seen from above it goes the way that it faces, again and again', () => {
  const { hold } = level(dash, ['@'], { above: true });
  const start = hold(1, 'down');
  expect(hold(9, 'dash')).toEqual({ x: 0, y: expect.closeTo(start.y + 36) });
  const { y } = hold(20);
  expect(hold(9, 'dash').y).toBeCloseTo(y + 36);
});

test('a dash down onto a spring bounces, and is given back', () => {
  const { hold, move } = level([dash, contact, stomp], ['@', ' ', 's'], { legend: { s: Stompable() } });
  hold(6, 'dash', 'down');
  expect(hold(6).y).toBeLessThan(0);
  hold(1, 'dash');
  expect(move()).toBe('dash');
});

test('with a hit-stop it goes as far, that much later', () => {
  const { hold } = level(dash, floor, { params: { dash: { hitStop: 0.05 } } });
  expect([hold(4, 'dash').x, hold(8).x]).toEqual([expect.closeTo(4), expect.closeTo(36)]);
});
