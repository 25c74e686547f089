import {
  addSystems,
  createWorld,
  defineComponent,
  defineGame,
  defineSystem,
  i16,
  loadWorld,
  Persistent,
  Position,
  saveWorld,
  u16,
  u32,
  Walk,
} from 'foxglow';
import { describe, expect, test } from 'vitest';

const system = (name, more = {}) => defineSystem({ name, update() {}, ...more });
const base = ['a', 'b', 'c'].map((name) => system(name));
const order = (...added) =>
  addSystems(base, ...added)
    .map(({ name }) => name)
    .join('');

describe('addSystems', () => {
  test('puts each at its anchor, or last, and ties keep the order of the arguments', () => {
    const [after, before] = [{ after: 'a' }, { before: 'c' }];
    expect(order(system('z'), system('1', after), [system('2', after), system('3', before)], system('4', before))).toBe(
      'a12b34cz',
    );
  });

  test('takes the first anchor that is present, which may be added with it', () => {
    expect(order(system('1', { after: ['q', '2', 'a'] }), system('2', { before: 'c' }))).toBe('ab21c');
  });

  test('names a missing anchor and a circle', () => {
    expect(() => order(system('x', { after: 'bb' }))).toThrow('"x" goes after "bb", which the list lacks');
    expect(() => order(system('x', { after: 'y' }), system('y', { after: 'x' }))).toThrow('circle');
  });

  test('the list alone decides the order', () => {
    const systems = [system('x', { after: 'c' }), base];
    expect(defineGame({ name: 'test', systems }).systems[0].name).toBe('x');
  });
});

test("a system brings its actions, and the game's own rebind them", () => {
  const systems = system('roll', { actions: { roll: ['KeyR'], duck: ['KeyC'] } });
  expect(defineGame({ name: 'test', systems, actions: { roll: ['KeyQ'] } }).actions).toMatchObject({
    roll: ['KeyQ'],
    duck: ['KeyC'],
  });
});

test('uses goes by identity, and adds nothing to the game', () => {
  const OwnWalk = defineComponent('walk');
  const world = createWorld(defineGame({ name: 'test', systems: [] }));
  expect([world.uses(Position), world.uses(Walk)]).toEqual([true, false]);
  world.spawn(OwnWalk());
  expect([world.uses(OwnWalk), world.uses(Walk)]).toEqual([true, false]);
});

test('whole-number fields hold their full range, and go back to their defaults', () => {
  const Wide = defineComponent('wide', { a: i16(-7), b: u16(9), c: u32() });
  const world = createWorld(defineGame({ name: 'test', systems: [] }));
  const extremes = { a: -32768, b: 65535, c: 0xffffffff };
  const [one, other] = [world.spawn(Wide(extremes)), world.spawn(Wide(extremes))];
  world.despawn(one);
  expect([world.get(world.spawn(Wide()), Wide), world.get(other, Wide)]).toEqual([{ a: -7, b: 9, c: 0 }, extremes]);
  expect(() => world.spawn(Wide({ b: -1 }))).toThrow('from 0 to 65535');
});

describe("a scenario's objects", () => {
  const content = {
    types: { coin: [Position()], hero: [Persistent()] },
    legend: { $: 'coin' },
    scenarios: {
      one: {
        rows: ['.$'],
        objects: [
          { type: 'coin', x: 16, y: 0 },
          { type: 'hero', id: 'door', x: 0, y: 0 },
        ],
      },
      two: { objects: [{ type: 'coin', id: 'door', x: 0, y: 0 }] },
    },
  };
  const game = defineGame({ name: 'test', systems: [], content });

  test('are found by their ids, wherever they go, also after a load', () => {
    const world = createWorld(game);
    world.set(2, Position, { x: 99 });
    const loaded = createWorld(game);
    loadWorld(loaded, saveWorld(world));
    expect([1, 2, 3, loaded.spawn('coin')].map((e) => loaded.idOf(e))).toEqual([
      'coin@16,0',
      'door',
      'coin@16,0#2',
      '',
    ]);
    expect([loaded.find('door'), loaded.find('window'), loaded.find('')]).toEqual([2, 0, 0]);
    loaded.despawn(2);
    expect(loaded.find('door')).toBe(0);
  });

  test('leave their ids behind in their scenario', () => {
    const world = createWorld(game);
    world.goto('two');
    world.step();
    expect(world.typeOf(world.find('door'))).toBe('coin');
  });

  test('are there when onEnter runs, which a restore does not cause', () => {
    const found = [];
    const setup = (world) => {
      world.onEnter(() => found.push(world.typeOf(world.find('door'))));
      return () => world.goto('two');
    };
    const world = createWorld(defineGame({ ...game, systems: defineSystem({ name: 'greeter', setup }) }));
    const [start, { epoch }] = [world.snapshot(), world];
    world.step();
    world.restore(start);
    expect([found, world.epoch - epoch]).toEqual([['hero', 'coin'], 2]);
  });
});
