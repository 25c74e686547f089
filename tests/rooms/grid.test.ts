import fc from 'fast-check';
import * as fox from 'foxglow';
import { checkReplay, collectEvents, testWorld } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';

const { Intent, Piece, Player, Position, Sprite, Viewer, Vision, addSystems, boardOf, createWorld, layerMaker } = fox;

describe('a layer made in play', () => {
  const builder = fox.defineSystem({
    name: 'builder',
    setup(world) {
      const layers = layerMaker(world);
      return () => {
        if (world.input.pressed('fire'))
          layers.make({ name: 'cave', size: [world.random('cave').int(3, 9), 2], fill: '#' });
        if (world.input.pressed('up')) world.layer('cave').set(0, 0, '');
        if (world.input.pressed('down')) layers.remove('cave');
      };
    },
  });
  const game = fox.defineGame({
    name: 'caves',
    screen: { width: 32, height: 16 },
    systems: [builder, fox.paletteRender],
    content: { legend: { '#': { solid: true, colour: 5 }, o: [fox.Box()] }, scenarios: { one: {}, own: ['#'] } },
  });
  const press = (world, action) => world.step(1, { held: [action] });
  /** For each of the first two cells, whether it is solid and its colour. */
  const look = (world) =>
    [0, 16].flatMap((x) => [fox.isSolid(world, { x, y: 0, width: 1, height: 1 }), world.draw().pixels[x] & 31]);
  const [dug, none] = [
    [false, 0, true, 5],
    [false, 0, false, 0],
  ];

  test('is solid and drawn, and comes and goes with snapshots, saves and replays', () => {
    const world = createWorld(game);
    const recorder = fox.record(world);
    const before = world.snapshot();
    press(world, 'fire');
    press(world, 'up');
    expect(look(world)).toEqual(dug);
    expect(checkReplay(game, recorder.replay())).toMatchObject({ hash: world.hash(), mismatch: undefined });
    const [after, save, hash] = [world.snapshot(), fox.saveWorld(world), world.hash()];
    for (const other of [world, createWorld(game, { scenario: 'own' })]) {
      for (const goOn of [() => other.restore(after), () => fox.loadWorld(other, save)]) {
        goOn();
        expect([look(other), other.hash()]).toEqual([dug, hash]);
        other.restore(before);
        expect(look(other)).toEqual(none);
      }
    }
  });

  test('counts in the hash, begins anew when made again, and goes when removed or left', () => {
    const hashOf = (fill) => {
      const world = createWorld(game);
      layerMaker(world).make({ name: 'cave', size: [2, 2], fill });
      return world.hash();
    };
    expect(hashOf('#')).not.toBe(hashOf(''));
    const world = createWorld(game);
    const make = () => layerMaker(world).make({ name: 'cave', rows: ['##o'] });
    make().set(0, 0, '');
    expect([make().get(0, 0).name, world.layers.length, world.query(fox.Box).entities.length]).toEqual(['#', 1, 2]);
    press(world, 'down');
    expect(look(world)).toEqual(none);
    make();
    world.goto('one');
    world.step();
    expect(world.layers).toEqual([]);
  });

  test('is refused with a reason', () => {
    const { make } = layerMaker(createWorld(game, { scenario: 'own' }));
    expect(() => make({ name: 'main', rows: ['#'] })).toThrow('has a layer "main" of its own');
    expect(() => make({ name: 'big', size: [1e6, 1e6] })).toThrow('cannot be 1000000 by 1000000');
    expect(() => make({ name: 'odd', rows: ['?'] })).toThrow('"?" is not in the legend');
  });
});

test('a list belongs to its entity, is saved and hashed, and may be written as words', () => {
  const Bag = fox.defineComponent('bag', { items: fox.list(['rope']) });
  const game = fox.defineGame({ name: 'bags', systems: [], components: [Bag] });
  const [world, later] = [createWorld(game), createWorld(game)];
  const bags = fox.listsOf(world, Bag, 'items');
  const all = [world.spawn(Bag()), world.spawn(Bag()), world.spawn(Bag({ items: 'key, 2 lamp' }))];
  const before = world.hash();
  bags.set(all[0], [...bags.get(all[0]), 'old, "odd" map']);
  fox.loadWorld(later, fox.saveWorld(world));
  expect(all.map(fox.listsOf(later, Bag, 'items').get)).toEqual([
    ['rope', 'old, "odd" map'],
    ['rope'],
    ['key', 2, 'lamp'],
  ]);
  expect(world.hash()).not.toBe(before);
  expect(() => bags.get(all[1]).push('x')).toThrow();
});

describe('turns', () => {
  const legend = { '@': [Piece(), Player()], m: [Piece(), Intent({ x: -1 })], o: [Piece({ blocks: false })] };
  const board = (rows) => testWorld({ systems: addSystems([], fox.turns), rows, legend });
  const columns = (world) => world.query(Piece).entities.map((e) => boardOf(world).cellOf(e)[0]);
  const tap = (world, action) => {
    world.step(1, { held: [action] });
    world.step(10);
  };

  test('monsters step only when the player steps or waits, and a wall takes no turn', () => {
    const world = board(['#@o....m']);
    world.step(30);
    tap(world, 'left');
    tap(world, 'up');
    expect(columns(world)).toEqual([1, 2, 7]);
    tap(world, 'right');
    tap(world, 'wait');
    expect([columns(world), world.clock('turn').tick]).toEqual([[2, 2, 5], 2]);
    expect(world.get(world.query(Player).first, Position)).toEqual({ x: 32, y: 0 });
  });

  test('pieces bump into each other, and a held key repeats', () => {
    const world = board(['@......m']);
    const bumps = collectEvents(world, fox.Bumped);
    world.step(25, { held: ['right'] });
    expect([columns(world), bumps]).toEqual([[3, 4], []]);
    tap(world, 'wait');
    expect(bumps).toMatchObject([{ entity: 2, block: 1, normalX: 1 }]);
  });

  test('a way leads round walls, if it is short enough', () => {
    const world = board(['@#.', '...']);
    expect([4, 3].map((most) => boardOf(world).wayTo(1, 2, 0, most))).toEqual([[0, 1], undefined]);
  });
});

describe('the field of view', () => {
  test('hides what is behind a wall, and shows remembered cells dimly with only their landmarks', () => {
    const world = testWorld({
      systems: addSystems([fox.paletteRender], fox.turns, fox.fieldOfView),
      rows: ['m$@#_', '##_#_', '##___'],
      legend: {
        _: { colour: 3 },
        '@': [Piece(), Player(), Viewer()],
        m: [Piece(), Sprite({ colour: 8 })],
        $: [Piece(), fox.Landmark(), Sprite({ colour: 10 })],
      },
    });
    /** The colour and the level of brightness in the middle of a cell of the first row. */
    const seen = (column) => {
      const { pixels, width } = world.draw();
      return [pixels[8 * width + column * 16 + 8] & 31, pixels[8 * width + column * 16 + 8] >> 5];
    };
    expect(world.resource(Vision).rows).toEqual(['**** ', '**** ', ' *** ']);
    expect([seen(0), seen(1), seen(4)[1]]).toEqual([[8, 4], [10, 4], 0]);
    world.step(20, { held: ['down'] });
    expect(world.resource(Vision).rows[0]).toBe('.*** ');
    world.step(20, { held: ['right'] });
    expect([seen(0), seen(1), seen(4)]).toEqual([
      [0, 2],
      [10, 2],
      [3, 4],
    ]);
  });

  test('a door stops sight until it is gone', () => {
    const legend = { '@': [Viewer()], D: [fox.Block()] };
    const world = testWorld({ systems: addSystems([], fox.fieldOfView), rows: ['@D.'], legend });
    expect(world.resource(Vision).rows).toEqual(['** ']);
    world.despawn(world.query(fox.Block).first);
    world.step();
    expect(world.resource(Vision).rows).toEqual(['***']);
  });

  test('of two open cells, each sees the other or neither does', () => {
    const place = fc.tuple(fc.nat(7), fc.nat(7));
    fc.assert(
      fc.property(fc.array(place, { maxLength: 20, size: 'max' }), place, place, (walls, a, b) => {
        const isWall = (x, y) =>
          [a, b].every((end) => `${end}` !== `${x},${y}`) && walls.some((wall) => `${wall}` === `${x},${y}`);
        const sees = (from, to) => {
          const cells = new Set();
          fox.cellsInView(...from, 7, isWall, (x, y) => cells.add(`${x},${y}`));
          return cells.has(`${to}`);
        };
        return sees(a, b) === sees(b, a);
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});
