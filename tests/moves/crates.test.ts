import { Block, Box, Crate, Crushed, crates, Gate, Intent, Position, Switch, switches, Weight } from 'foxglow';
import { collectEvents } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { jumper, level } from './scene.js';

const placesOf = (world) => world.query(Crate).entities.map((e) => Object.values(world.get(e, Position)));
const near = (...places) => places.map((place) => place.map((value) => expect.closeTo(value, 1)));

test('a walker pushes a crate at its speed, and it stops when the walker does', () => {
  const { world, hold, move } = level(crates, ['  C@', '######']);
  hold(30, 'left');
  expect(move()).toBe('push');
  hold(30);
  expect([placesOf(world), move()]).toEqual([near([12, 0]), 'free']);
});

test.each([
  ['right', '#@CCC  #', [64, 80, 96]],
  ['left', '#  CCC@#', [16, 32, 48]],
])('a row goes %s as far as the wall', (way, row, xs) => {
  const { world, hold } = level(crates, [row, '########']);
  hold(90, way);
  expect(placesOf(world)).toEqual(near(...xs.map((x) => [x, 0])));
});

test('too long a row stays, as does a crate whose item is not held', () => {
  const long = level(crates, ['@CCC ', '#####'], { params: { crates: { longestRow: 2 } } });
  expect(long.hold(30, 'right').x).toBe(6);
  const { hold, give } = level(crates, ['@C  ', '####'], { legend: { C: [Crate({ item: 'belt' }), Weight()] } });
  expect(hold(30, 'right').x).toBe(6);
  give('belt');
  expect(hold(30, 'right').x).toBeCloseTo(26, 1);
});

test('a stack goes as one, even for a walker as tall as it', () => {
  const { world, hold } = level(crates, ['@C  #', ' C  #', '#####'], { hero: Box({ height: 32 }) });
  hold(20, 'right');
  const [[upper], [lower]] = placesOf(world);
  expect(lower).toBeGreaterThan(20);
  expect(upper).toBeCloseTo(lower);
});

test('a crate drops into a hole of its own width, and is walked over', () => {
  const legend = { C: [Crate({ speed: 37 }), Weight()] };
  const { world, hold } = level(crates, ['@C    #', '### ###', '#######'], { legend });
  expect(hold(180, 'right')).toEqual({ x: 86, y: 0 });
  expect(placesOf(world)).toEqual(near([48, 16]));
});

test('a monster pushes too, and crushes nobody', () => {
  const { world, hold } = level(crates, ['#@ Cm', '#####'], { legend: { m: [jumper, Intent({ x: -1 })] } });
  const crushes = collectEvents(world, Crushed);
  expect(hold(90).x).toBe(16);
  expect(placesOf(world)[0][0]).toBeLessThan(27);
  expect(crushes).toEqual([]);
});

test('seen from above, a row goes up too, and lines up with a gap', () => {
  const { world, hold } = level(crates, ['###', '# #', '# #', '   ', ' C ', ' C ', ' @ '], { above: true });
  world.set(world.query(Crate).first, Position, { x: 19 });
  hold(120, 'up');
  expect(placesOf(world)).toEqual(near([16, 16], [16, 32]));
});

function withGate(row, plate, gate) {
  const legend = { s: Switch(plate), G: Gate(gate) };
  const scene = level([crates, switches], [row, '#'.repeat(row.length)], { legend });
  return { ...scene, isOpen: () => !scene.world.has(scene.world.query(Gate).first, Block) };
}

test('a crate holds a switch down, and so a gate open', () => {
  const { hold, isOpen } = withGate(' G  @C s#', { by: 'crates' });
  expect(hold(60, 'left').x).toBe(32);
  hold(120, 'right');
  expect(isOpen()).toBe(true);
  expect(hold(110, 'left').x).toBeLessThan(0);
});

test('a gate waits out the delay, and does not close on a body', () => {
  const { hold, isOpen } = withGate('@s G  ', { delay: 0.5 });
  hold(50, 'right');
  hold(120);
  expect(isOpen()).toBe(true);
  hold(20, 'right');
  expect([isOpen(), hold(30, 'left').x]).toEqual([false, 64]);
});

test('a gate needs all its switches or any, and only those of its signal', () => {
  const opensAfter = (gate) => {
    const { hold, isOpen } = withGate('@s  s  G', { mode: 'once', signal: 'red' }, gate);
    return [40, 50].map((ticks) => hold(ticks, 'right') && isOpen());
  };
  expect(opensAfter({ signal: 'red' })).toEqual([false, true]);
  expect(opensAfter({ signal: 'red', needs: 'any' })).toEqual([true, true]);
  expect(opensAfter({ signal: 'red', inverted: true })).toEqual([true, false]);
  expect(opensAfter({ signal: 'blue' })).toEqual([false, false]);
});

test('a toggle changes at each press', () => {
  const { hold, isOpen } = withGate('@s   G', { mode: 'toggle' });
  expect(['right', 'left', 'right'].map((way) => hold(40, way) && isOpen())).toEqual([true, false, true]);
});
