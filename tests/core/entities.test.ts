import fc from 'fast-check';
import {
  bool,
  choice,
  createWorld,
  defineComponent,
  defineGame,
  defineResource,
  defineSystem,
  entity,
  f32,
  i32,
  Position,
  text,
  tunable,
  u8,
  Velocity,
  without,
} from 'foxglow';
import { expect, test } from 'vitest';

const Mood = defineComponent('mood', {
  state: choice(['calm', 'angry']),
  awake: bool(true),
  level: f32(0.1),
  friend: entity(),
  name: text('nobody'),
  age: u8(),
});
const Tag = defineComponent('tag');
const worldWith = (update = () => {}, more = {}) =>
  createWorld(defineGame({ name: 'test', systems: [defineSystem({ name: 'test', update })], ...more }));
const windWith = (params) =>
  defineGame({ name: 'test', systems: [defineSystem({ name: 'wind', params, update() {} })] });

test('get and spawn speak booleans and names, and stores hold numbers', () => {
  const world = worldWith();
  const cat = world.spawn(Mood({ state: 'angry', name: 'Мурка' }));
  const level = Math.fround(0.1);
  expect(world.get(cat, Mood)).toEqual({ state: 'angry', awake: true, level, friend: 0, name: 'Мурка', age: 0 });
  const mood = world.store(Mood);
  expect([mood.state[cat], mood.awake[cat]]).toEqual([Mood.fields.state.codes.angry, 1]);
  expect(world.textOf(mood.name[cat])).toBe('Мурка');
});

test.each([
  [{ levle: 1 }, 'did you mean "level"'],
  [{ state: 'angri' }, 'did you mean "angry"'],
  [{ level: NaN }, 'mood.level must be a number, not NaN'],
  [{ age: 256 }, 'from 0 to 255'],
  [{ awake: 1 }, 'true or false'],
])('spawning with %o explains the mistake and makes nothing', (values, message) => {
  const world = worldWith();
  expect(() => world.spawn(Tag(), Mood(values))).toThrow(message);
  expect(world.query().entities).toEqual([]);
});

test('worlds share nothing', () => {
  const [one, other] = [worldWith(), worldWith()];
  one.spawn(Position({ x: 5 }));
  expect(other.query(Position).entities).toEqual([]);
  expect(other.store(Position).x[1]).toBe(0);
});

test('running out of entities names the capacity', () => {
  const world = worldWith(undefined, { capacity: 2 });
  world.spawn();
  const second = world.spawn();
  expect(() => world.spawn()).toThrow(/capacity of 2/);
  world.despawn(second);
  expect(world.spawn()).toBe(second);
});

test('has sees a change at once; queries see it, and the id is free, when the system returns', () => {
  const seen = [];
  const world = worldWith((world) => {
    const tagged = world.query(Tag);
    for (const e of tagged.entities) {
      world.despawn(e);
      world.despawn(e);
      seen.push([e, world.has(e, Tag), world.spawn(Tag()), tagged.entities.length]);
    }
  });
  world.spawn(Tag());
  world.spawn(Tag());
  world.step();
  expect(seen).toEqual([
    [1, false, 3, 2],
    [2, false, 4, 2],
  ]);
  expect(world.query(Tag).entities).toEqual([3, 4]);
  expect(world.spawn()).toBe(1);
});

test('a stale reference does not hit the entity that got the recycled id, which starts from defaults', () => {
  const world = worldWith();
  const friend = world.spawn(Mood({ age: 9 }));
  const cat = world.spawn(Mood({ friend }));
  world.despawn(friend);
  expect(world.spawn(Mood())).toBe(friend);
  expect(world.store(Mood).friend[cat]).toBe(0);
  expect(world.get(friend, Mood).age).toBe(0);
});

test('two components cannot share a name', () => {
  const world = worldWith();
  expect(() => world.store(defineComponent('position'))).toThrow('Two components are named "position"');
});

test('fields named component and data are ordinary', () => {
  const Odd = defineComponent('odd', { component: i32(), data: i32() });
  const world = worldWith();
  const e = world.spawn(Odd({ component: 1, data: 2 }));
  expect(world.query(Odd).entities).toEqual([e]);
});

test('after any history, queries list exactly the matching entities by ascending id', () => {
  // More than 31 components, so that bitecs needs a second mask.
  const padding = Array.from({ length: 30 }, (_, index) => defineComponent(`padding${index}`));
  const components = [Position, Velocity, Tag];
  const change = fc.tuple(
    fc.constantFrom('spawn', 'despawn', 'add', 'remove'),
    fc.integer({ min: 1, max: 6 }),
    fc.nat(2),
  );
  fc.assert(
    fc.property(fc.array(fc.array(change), { maxLength: 20 }), (history) => {
      const world = worldWith(
        (world) => {
          for (const [action, e, index] of history[world.tick]) {
            if (action === 'spawn') world.spawn(components[index]());
            else if (action === 'despawn') world.despawn(e);
            else if (action === 'remove') world.remove(e, components[index]);
            else if (world.exists(e)) world.add(e, components[index]());
          }
        },
        { components: padding, capacity: 256 },
      );
      const shapes = [[Position], [Position, Tag], [Velocity, without(Tag)], [without(Position), without(Tag)], []];
      const ids = Array.from({ length: 256 }, (_, index) => index + 1);
      for (const _ of history) {
        world.step();
        for (const terms of shapes) {
          const fits = (e) => terms.every((term) => (term.without ? !world.has(e, term.without) : world.has(e, term)));
          expect(world.query(...terms).entities).toEqual(ids.filter((e) => world.exists(e) && fits(e)));
        }
      }
    }),
    { seed: 1 },
  );
});

test('a reference that is set to an entity already gone does not hit the next one with that id', () => {
  const world = worldWith();
  const [holder, gone] = [world.spawn(Mood()), world.spawn()];
  world.despawn(gone);
  world.step();
  world.set(holder, Mood, { friend: gone });
  expect([world.spawn(), world.get(holder, Mood).friend]).toEqual([gone, 0]);
});

test.each([
  [() => defineComponent('sail', { area: 1 }), 'sail.area must be a field, such as f32(0)'],
  [() => defineComponent('sail', { area: u8(300) }), 'sail.area must be a whole number from 0 to 255, not 300'],
  [() => worldWith(undefined, { systems: [undefined] }), 'holds something else (undefined); make each with'],
  [() => worldWith(undefined, { systems: [() => {}] }), 'holds something else (function); make each with'],
  [() => windWith({ strength: 40 }), 'Declare wind.strength with tunable'],
  [() => windWith({ strength: tunable(40, { min: 0, max: 9 }) }), 'wind.strength must be from 0 to 9, not 40'],
  [() => defineResource('log', []), 'The resource "log" must start as an object'],
  [() => defineResource('log', new Map()), 'A resource holds a Map'],
])('a wrong declaration is explained: %#', (declare, message) => {
  expect(declare).toThrow(message);
});

test("a recycled id is in no query for its last life's components, even in one first asked for by the spawner", () => {
  let seen;
  const world = worldWith((world) => {
    world.spawn(Tag());
    seen = [...world.query(Velocity).entities];
  });
  const id = world.spawn(Velocity());
  expect(world.query().entities).toEqual([id]);
  world.despawn(id);
  world.step();
  expect(seen).toEqual([]);
  expect(world.query(Velocity).entities).toEqual([]);
  expect(world.query(Tag, without(Velocity)).entities).toEqual([id]);
});
