import { animation, Body, Climb, Intent, ladders, Position, Sprite, Velocity } from 'foxglow';
import { expect, test } from 'vitest';
import { jumper, level } from './scene.js';

// biome-ignore format: a map
const tower = [
  '        ',
  '        ',
  '###H### ',
  '   H    ',
  '   H    ',
  '  @H    ',
  '########',
];

function atFoot(options) {
  const scene = level(ladders, tower, options);
  scene.hold(15, 'right');
  return scene;
}

test('a player climbs from the foot, through the hole, and stands still on top', () => {
  const { hold, move, grounded } = atFoot();
  expect(hold(30, 'up')).toEqual({ x: expect.closeTo(51), y: expect.closeTo(50) });
  expect(move()).toBe('climb');
  hold(30, 'up');
  for (let tick = 0; tick < 20; tick++) expect(hold(1, 'up').y).toBeGreaterThan(15.999);
  expect([hold(60).y, move(), grounded()]).toEqual([16, 'free', true]);
});

test('it gets on from above, and off at the foot', () => {
  const { hold, move } = atFoot();
  hold(90, 'up');
  expect(hold(20, 'down').y).toBeCloseTo(36);
  expect([hold(60, 'down').y, move()]).toEqual([80, 'free']);
});

test('the top is walked over, and without the system is a hole', () => {
  const rows = ['@      ', '##HH###', '  HH   ', '#######'];
  expect(level(ladders, rows).hold(80, 'right')).toEqual({ x: expect.closeTo(80), y: 0 });
  expect(level([], rows).hold(80, 'right').y).toBe(32);
});

test('it catches a ladder in the air, and hangs there', () => {
  const { hold, move } = level(ladders, ['  H', '  H', '  H', '@  ', '###']);
  const { y } = hold(26, 'right', 'jump', 'up');
  expect(move()).toBe('climb');
  expect(hold(100).y).toBeCloseTo(y, 9);
});

test('it jumps off with up still held, and lets go with down and jump', () => {
  const { world, player, hold, move } = atFoot();
  hold(10, 'up');
  hold(1, 'up', 'jump');
  expect(world.get(player, Velocity).y).toBeCloseTo(-225);
  hold(10, 'up', 'jump');
  expect(move()).toBe('free');
  const { y } = hold(6, 'up');
  expect(move()).toBe('climb');
  expect(hold(3, 'down', 'jump').y).toBeGreaterThan(y);
  hold(15, 'down');
  expect(move()).toBe('free');
});

test('it steps off the side of a ladder, but crosses a wide vine', () => {
  const { hold } = level(ladders, [' HHH  ', ' HHH  ', '@HHH  ', '######']);
  hold(12, 'right');
  hold(20, 'up');
  expect(hold(30, 'right')).toEqual({ x: expect.closeTo(42), y: expect.closeTo(12) });
  expect(hold(45, 'right').y).toBe(32);
});

test('a ladder that ends on a one-way platform does not lead through it', () => {
  const { hold } = level(ladders, ['@', 'H', 'H', '-', ' ', '#']);
  expect(hold(90, 'down').y).toBe(32);
});

test('a knock throws it off', () => {
  const { world, player, hold, move } = atFoot();
  hold(20, 'up');
  world.set(player, Intent, { stagger: 0.2 });
  hold(1, 'up');
  expect(move()).toBe('free');
});

test('an item grants climbing', () => {
  const { hold, give } = atFoot({ hero: Climb({ item: 'gloves' }) });
  expect(hold(10, 'up').y).toBe(80);
  give('gloves');
  expect(hold(10, 'up').y).toBeCloseTo(70);
});

test('a monster climbs by its intent', () => {
  const { world } = level(ladders, tower);
  const monster = world.spawn(jumper, Climb(), Position({ x: 51, y: 80 }), Intent({ y: -1 }));
  world.step(90);
  expect([world.get(monster, Position).y, world.get(monster, Body).grounded]).toEqual([16, true]);
});

test('the animation plays only while it moves', () => {
  const content = {
    sprites: { fox: { frames: [['1'], ['2']], animations: { idle: { frames: [0] }, climb: { frames: [0, 1] } } } },
  };
  const { world, player, hold } = level([ladders, animation], tower, { content, hero: Sprite({ image: 'fox' }) });
  hold(15, 'right');
  hold(20, 'up');
  const { time } = world.get(player, Sprite);
  hold(20);
  expect(world.get(player, Sprite)).toMatchObject({ playing: 'climb', time: expect.closeTo(time) });
  hold(60, 'up');
  expect(world.get(player, Sprite).playing).toBe('idle');
});

test('seen from above, a ladder is slow going and no obstacle', () => {
  const { hold, move } = level(ladders, ['@', 'H', 'H', ' ', ' '], { above: true, hero: Climb({ speed: 30 }) });
  expect(hold(40, 'down').y).toBeCloseTo(21, 0);
  expect(move()).toBe('climb');
});

test('from the rim of a wide hole, down draws it in', () => {
  const { hold } = level(ladders, ['@   ', '#HH#', '#HH#', '####']);
  hold(12, 'right');
  expect(hold(60, 'down').y).toBe(32);
});
