import fc from 'fast-check';
import { Box, Contact, contact, Parted, Position, Touched, Touching } from 'foxglow';
import { expect, test } from 'vitest';
import { rect, scene } from './scene.js';

const alone = () => scene({}, { systems: [contact], capacity: 4096 });
const pairs = (world, type) => world.events(type).list.map(({ entity, other }) => `${entity}-${other}`);

function tick(world) {
  world.step(1);
  return [Touched, Touching, Parted].map((type) => pairs(world, type).join(' '));
}

test('an overlap begins once, lasts and ends once, for both sides; sharing an edge is no overlap', () => {
  const world = alone();
  world.spawn(rect(0, 0), Contact());
  const b = world.spawn(rect(16, 0), Contact());
  world.spawn(rect(0, 0));
  expect(tick(world)).toEqual(['', '', '']);
  world.set(b, Position, { x: 15 });
  expect(tick(world)).toEqual(['1-2 2-1', '1-2 2-1', '']);
  expect(tick(world)).toEqual(['', '1-2 2-1', '']);
  world.set(b, Position, { x: 16 });
  expect(tick(world)).toEqual(['', '', '1-2 2-1']);
  world.set(b, Contact, { margin: 1 });
  expect(tick(world)[0]).toBe('1-2 2-1');
});

test('the entity that gets a recycled id is a new contact', () => {
  const world = alone();
  world.spawn(Contact());
  const b = world.spawn(Contact());
  world.step(1);
  world.despawn(b);
  expect(world.spawn(Contact())).toBe(b);
  expect(tick(world)).toEqual(['1-2 2-1', '1-2 2-1', '1-0']);
});

test('a restored world remembers who was touching', () => {
  const [world, fresh] = [alone(), alone()];
  world.spawn(Contact());
  world.spawn(Contact());
  world.step(1);
  fresh.restore(world.snapshot());
  expect(tick(fresh)).toEqual(['', '1-2 2-1', '']);
});

test('2,000 bullets in one spot pair with their target and not with each other', () => {
  const world = alone();
  for (let i = 0; i < 2000; i++) world.spawn(Contact({ layer: 'bullet' }));
  world.spawn(Contact({ layer: 'boss' }));
  world.spawn(Contact({ layer: 'ship', touches: 'Rock, coin' }));
  world.step(1);
  expect(world.events(Touched).list).toHaveLength(4000);
});

test('the events are those that comparing every pair on every tick gives', () => {
  const int = (min, max) => fc.integer({ min, max });
  const thing = fc.record({
    x: int(-60, 60),
    y: int(-60, 60),
    size: fc.oneof({ weight: 20, arbitrary: int(1, 30) }, { weight: 1, arbitrary: fc.constant(5000) }),
    layer: fc.constantFrom('', '', 'a', 'b'),
    touches: fc.constantFrom('', '', '', 'a', 'a b'),
  });
  const accepts = (a, b) => (a.touches ? a.touches.split(' ').includes(b.layer) : !a.layer || a.layer !== b.layer);
  const overlap = (a, b) => a.x < b.x + b.size && b.x < a.x + a.size && a.y < b.y + b.size && b.y < a.y + a.size;
  const changes = fc.array(fc.array(fc.tuple(int(0, 79), fc.option(thing)), { maxLength: 90, size: 'max' }), {
    maxLength: 5,
  });
  fc.assert(
    fc.property(changes, (changes) => {
      const world = alone();
      const ids = Array.from({ length: 80 }, () => world.spawn(Position(), Box()));
      const things = [];
      let before = [];
      for (const change of changes) {
        for (const [i, now] of change) {
          things[i] = now;
          if (now)
            world.add(
              ids[i],
              rect(now.x, now.y, now.size, now.size),
              Contact({ layer: now.layer, touches: now.touches }),
            );
          else world.remove(ids[i], Contact);
        }
        const now = things.flatMap((a, i) =>
          things.flatMap((b, j) =>
            a && b && i !== j && accepts(a, b) && accepts(b, a) && overlap(a, b) ? `${ids[i]}-${ids[j]}` : [],
          ),
        );
        const only = (these, those) => these.filter((pair) => !those.includes(pair));
        expect(tick(world)).toEqual([only(now, before), now, only(before, now)].map((list) => list.join(' ')));
        before = now;
      }
    }),
    { seed: 7, numRuns: 60 },
  );
});
