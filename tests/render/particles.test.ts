import { Burst, Emitter, Position, paletteRender, particles } from 'foxglow';
import { expect, test } from 'vitest';
import { Bursts } from '../../src/components/looks/particles.js';
import { colours } from './picture.js';
import { sceneOf } from './scene.js';

const kinds = {
  sparks: { count: 30, colours: [10, 8], speed: 40 },
  jet: { count: 9, colours: [12], speed: 40, angle: 45, spread: 0 },
  drip: { count: 1, colours: [12], speed: 0, gravity: 200, seconds: 2, size: 2 },
};
const sky = () => sceneOf(40, 40, { particles: kinds, scenarios: { sky: {} } }, [particles, paletteRender]);
const dots = (world) =>
  colours(world.draw()).flatMap((row, y) => [...row].flatMap((colour, x) => (colour === '.' ? [] : { x, y, colour })));

function after(ticks, burst) {
  const world = sky();
  world.events(Burst).emit({ x: 20, y: 20, ...burst });
  world.step(ticks);
  return world;
}

test('a burst spreads, goes through its colours and ends, without using an entity', () => {
  const world = after(6, { name: 'sparks' });
  expect(new Set(dots(world).map(({ colour }) => colour))).toEqual(new Set('a'));
  world.step(10);
  expect(dots(world).length).toBeGreaterThan(15);
  expect(new Set(dots(world).map(({ colour }) => colour))).toEqual(new Set('8'));
  expect(world.query().entities).toEqual([]);
  world.step(15);
  expect([dots(world), world.resource(Bursts).live]).toEqual([[], []]);
});

test('particles go where they are aimed, and fall', () => {
  const jet = dots(after(12, { name: 'jet', x: 20.5, angle: -135 }));
  expect(jet.length).toBeGreaterThan(2);
  expect(jet.every(({ x, y }) => x === 20 && y < 19 && y >= 11)).toBe(true);
  expect(dots(after(18, { name: 'drip' })).map(({ x, y }) => [x, y])).toEqual([
    [19, 28],
    [20, 28],
    [19, 29],
    [20, 29],
  ]);
});

test('particles rewind with the world, and leave its hash and its other streams alone', () => {
  const [world, quiet] = [after(5, { name: 'sparks' }), sky()];
  const [snapshot, picture] = [world.snapshot(), dots(world)];
  world.step(60);
  world.restore(snapshot);
  expect(dots(world)).toEqual(picture);
  quiet.step(5);
  expect(world.hash()).toBe(quiet.hash());
  expect(world.random('minds').next()).toBe(quiet.random('minds').next());
});

test('an emitter keeps a steady number of bursts in the air', () => {
  const world = sky();
  world.spawn(Position({ x: 20, y: 20 }), Emitter({ particles: 'sparks', seconds: 0.1 }));
  world.step(300);
  expect(world.resource(Bursts).live).toHaveLength(5);
});

test('a burst with a misspelt name is an error', () => {
  expect(() => after(1, { name: 'spark' })).toThrow(/"spark".*sparks/);
});
