import {
  createWorld,
  defineComponent,
  defineDrawing,
  defineEvent,
  defineGame,
  defineSystem,
  entity,
  i32,
  Position,
  replaceSystem,
  runIf,
  tunable,
} from 'foxglow';
import { describe, expect, test } from 'vitest';

const Ping = defineEvent('ping', { count: i32(), about: entity() });
const system = (name, update) => defineSystem({ name, update });
const worldOf = (systems, more = {}, options = {}) =>
  createWorld(defineGame({ name: 'test', systems, ...more }), options);

describe('systems', () => {
  test('run in the order of the list, which helpers can change', () => {
    const order = [];
    const [a, b, c] = ['a', 'b', 'c'].map((name) => system(name, () => order.push(name)));
    const onOddTicks = runIf((world) => world.tick % 2 === 1, c);
    worldOf(replaceSystem([b, [a]], b, [onOddTicks, b])).step(2);
    expect(order.join('')).toBe('bacba');
  });

  test('an error names the system and the tick, and keeps its cause', () => {
    const cause = new Error('out of cheese');
    const world = worldOf([
      system('mouse', (world) => {
        if (world.tick === 7) throw cause;
      }),
    ]);
    expect(() => world.step(10)).toThrow(
      expect.objectContaining({ message: 'System "mouse" failed on tick 7: out of cheese', cause }),
    );
  });

  test('two cannot share a name', () => {
    expect(() => worldOf([system('a', () => {}), system('a', () => {})])).toThrow('Two systems are named "a"');
  });

  test.each([
    ['spawn', (world) => world.spawn()],
    ['use random numbers', (world) => world.random('luck').next()],
    ['emit', (world) => world.events(Ping).emit()],
  ])('a drawing system may not %s', (_, misdeed) => {
    const world = worldOf([defineDrawing({ name: 'art', draw: (_frame, world) => misdeed(world) })]);
    expect(() => world.draw()).toThrow(/"art".*must not change the world/);
  });
});

describe('events', () => {
  test('every system sees each one once, whatever its place in the order', () => {
    const seen = [];
    const reader = (name, emit = () => {}) =>
      system(name, (world) => {
        emit(world);
        for (const { count } of world.events(Ping).list) seen.push(`${name} ${count} on ${world.tick}`);
      });
    const emit = (world) => world.tick === 0 && world.events(Ping).emit({ count: 1 });
    const world = worldOf([reader('early'), reader('emitter', emit), reader('late')]);
    world.step(3);
    expect(seen.splice(0)).toEqual(['late 1 on 0', 'early 1 on 1', 'emitter 1 on 1']);
    world.events(Ping).emit({ count: 2 });
    world.step(3);
    expect(seen).toEqual(['early 2 on 3', 'emitter 2 on 3', 'late 2 on 3']);
  });

  test('a pending one does not point at a recycled id', () => {
    const world = worldOf([]);
    const gone = world.spawn();
    world.events(Ping).emit({ about: gone });
    world.despawn(gone);
    expect(world.spawn()).toBe(gone);
    expect(world.events(Ping).list).toEqual([{ count: 0, about: 0 }]);
  });

  test('one that a drawing system tried to emit never arrives', () => {
    const world = worldOf([defineDrawing({ name: 'art', draw: (_frame, world) => world.events(Ping).emit() })]);
    expect(() => world.draw()).toThrow();
    world.step();
    expect(world.events(Ping).list).toEqual([]);
  });
});

describe('parameters', () => {
  const wind = defineSystem({ name: 'wind', params: { strength: tunable(1, { min: 0, max: 9 }) }, update() {} });
  const at = (strength) => ({ wind: { strength } });

  test('later wins: declaration, game, content, scenario, options, panel', () => {
    const strength = (more, options) => worldOf([wind], more, options).params.wind.strength;
    const all = { params: at(2), content: { params: at(3), scenarios: { one: { params: at(4) } } } };
    expect([
      strength(),
      strength({ params: at(2) }),
      strength({ params: at(2), content: { params: at(3) } }),
      strength(all),
      strength(all, { params: at(5) }),
    ]).toEqual([1, 2, 3, 4, 5]);
  });

  test('a restore leaves them alone', () => {
    const world = worldOf([wind]);
    const before = world.snapshot();
    world.setParam('wind.strength', 6);
    world.restore(before);
    expect(world.params.wind.strength).toBe(6);
  });

  test.each([
    ['wind.strenght', 1, 'did you mean "strength"'],
    ['wnd.strength', 1, 'did you mean "wind"'],
    ['wind.strength', 10, 'from 0 to 9'],
    ['wind.strength', 'high', 'must be a number'],
  ])('setting %s to %s is refused', (name, value, message) => {
    expect(() => worldOf([wind]).setParam(name, value)).toThrow(message);
  });
});

describe('input', () => {
  test('pressed and released last one tick', () => {
    const seen = [];
    const states = ['pressed', 'held', 'released'];
    const world = worldOf([
      system('watch', ({ input }) => seen.push(states.filter((is) => input[is]('jump')).join(' '))),
    ]);
    world.step(2, { held: ['jump'] });
    world.step(2);
    expect(seen).toEqual(['pressed held', 'held', 'released', '']);
  });

  test.each([
    [{ held: ['jmup'] }, 'did you mean "jump"'],
    [{ right: true }, "{ held: ['right']"],
    [['right'], "{ held: ['right']"],
  ])('%j is refused, not ignored', (input, message) => {
    expect(() => worldOf([]).step(1, input)).toThrow(message);
  });
});

test('a component brings those that it needs', () => {
  const Sail = defineComponent('sail', {}, { needs: [Position] });
  const world = worldOf([]);
  expect(world.get(world.spawn(Position({ x: 3 }), Sail()), Position).x).toBe(3);
  expect(world.has(world.spawn(Sail()), Position)).toBe(true);
});
