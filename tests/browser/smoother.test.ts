import {
  Box,
  Camera,
  camera,
  createWorld,
  defineDrawing,
  defineGame,
  defineSystem,
  movement,
  Player,
  Position,
  paletteRender,
  Sprite,
  Velocity,
} from 'foxglow';
import { expect, test } from 'vitest';
import { Clock } from '../../src/browser/clock.js';
import { Smoother } from '../../src/browser/smoother.js';

/** A world whose systems are `changes`, and a function that ticks and gives the x of each entity half a tick back. */
function arrange(...changes) {
  let seen;
  const spy = defineDrawing({
    name: 'spy',
    draw: (_, world) => {
      seen = world.query(Position).entities.map((e) => world.get(e, Position).x);
    },
  });
  const systems = changes.map((update, index) => defineSystem({ name: `change${index}`, update }));
  const world = createWorld(defineGame({ name: 'smooth', systems: [movement, systems, spy] }));
  const smoother = new Smoother(world);
  const look = () => {
    smoother.draw(0.5);
    return seen;
  };
  const tick = () => {
    smoother.remember();
    world.step();
    return look();
  };
  return { world, tick, look };
}

test('drawing sees positions between two ticks, however fast, and the state keeps the exact ones', () => {
  const { world, tick, look } = arrange();
  world.spawn(Position({ x: 10 }), Velocity({ x: 120 }));
  world.spawn(Position({ x: 10 }), Velocity({ x: 6000 }));
  expect(tick()).toEqual([11, 60]);
  const hash = world.hash();
  look();
  expect([world.get(1, Position).x, world.hash()]).toEqual([12, hash]);
});

test('a teleport is not smeared', () => {
  const { world, tick } = arrange((world) => world.set(1, Position, { x: 50 }));
  world.spawn(Position({ x: 10 }), Velocity({ x: 60 }));
  expect(tick()).toEqual([50]);
});

test('a new entity is drawn where it is, also when it takes the id of one that went in the same tick', () => {
  const { world, tick } = arrange(
    (world) => world.despawn(1),
    (world) => [world.spawn(Position({ x: 4 })), world.spawn(Position({ x: 2 }))],
  );
  world.spawn(Position({ x: 1 }));
  expect(tick()).toEqual([4, 2]);
});

test('a restored world is drawn as it is', () => {
  const { world, tick, look } = arrange();
  world.spawn(Position(), Velocity({ x: 120 }));
  tick();
  world.restore(world.snapshot());
  expect(look()).toEqual([2]);
});

test('the exact values come back when a drawing system throws', () => {
  const broken = defineDrawing({ name: 'broken', draw: (frame) => frame.sprite('none', 0, 0) });
  const world = createWorld(defineGame({ name: 'smooth', systems: [movement, camera, broken] }));
  const smoother = new Smoother(world);
  world.spawn(Position(), Velocity({ x: 120 }), Player());
  world.step();
  smoother.remember();
  world.step();
  const before = [world.get(1, Position), { ...world.resource(Camera) }];
  expect(() => smoother.draw(0.5)).toThrow('broken');
  expect([world.get(1, Position), world.resource(Camera)]).toEqual(before);
});

test.each([30, 59.94, 60, 75, 144])(
  'at %d Hz the followed player stands still and the scenery only goes back',
  (hertz) => {
    const world = createWorld(defineGame({ name: 'run', systems: [movement, camera, paletteRender] }));
    world.spawn(
      Position({ x: 0.3 }),
      Velocity({ x: 77 }),
      Box({ width: 13, height: 4 }),
      Sprite({ colour: 8 }),
      Player(),
    );
    world.spawn(Position({ x: 150, y: 20 }), Box({ width: 4, height: 4 }), Sprite({ colour: 11 }));
    world.step();
    const clock = new Clock();
    const smoother = new Smoother(world);
    const players = new Set();
    const posts = [];
    for (let frame = 0; frame < hertz * 3; frame++) {
      for (let ticks = clock.advance((frame * 1000) / hertz, 60); ticks > 0; ticks--) {
        smoother.remember();
        world.step();
      }
      const { pixels } = smoother.draw(clock.ahead);
      players.add(pixels.indexOf(128 + 8));
      posts.push(pixels.indexOf(128 + 11));
    }
    const steps = posts.slice(1).map((post, at) => posts[at] - post);
    expect(players.size).toBe(1);
    expect(Math.min(...steps)).toBe(Math.floor(77 / hertz));
    expect(Math.max(...steps)).toBe(Math.ceil(77 / hertz));
  },
);

test('slow motion is drawn at an even pace, and a pause stands still', () => {
  const { world, tick } = arrange();
  world.spawn(Position(), Velocity({ x: 480 }));
  tick();
  world.clock().rate = 0.25;
  expect(Array.from({ length: 8 }, () => tick()[0]).slice(3)).toEqual([9, 11, 13, 15, 17]);
  world.clock().paused = true;
  expect([tick(), tick()]).toEqual([[24], [24]]);
});
