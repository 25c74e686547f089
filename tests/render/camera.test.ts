import fc from 'fast-check';
import {
  Box,
  Camera,
  camera,
  createWorld,
  defineGame,
  Focus,
  Player,
  Position,
  paletteRender,
  panBack,
  panTo,
  Sprite,
  toWorld,
  viewOf,
} from 'foxglow';
import { expect, test } from 'vitest';
import { snap } from '../../src/scene/view.js';
import { colours } from './picture.js';
import { sceneOf } from './scene.js';

function following(params = {}, scenario = {}, { width = 16, tickRate = 60 } = {}) {
  const types = { hero: [Player(), Box({ width, height: 16 })] };
  const scenarios = {
    one: { objects: [{ type: 'hero', x: 0, y: 0 }], ...scenario },
    two: { objects: [{ type: 'hero', x: 900, y: 0 }] },
  };
  const world = createWorld(
    defineGame({
      name: 'view',
      capacity: 128,
      systems: [camera],
      tickRate,
      content: { types, scenarios },
      params: { camera: params },
    }),
  );
  const move = (x, y = 0, ticks = 1) => {
    world.set(world.query(Player).first, Position, { x, y });
    world.step(ticks);
    return viewOf(world);
  };
  return { world, move };
}

test('the player is at the centre from the first frame of each scenario', () => {
  const { world } = following({ smoothingX: 1, deadZoneWidth: 50 });
  expect(viewOf(world)).toEqual({ x: -152, y: -82 });
  world.goto('two');
  world.step();
  expect(viewOf(world)).toEqual({ x: 748, y: -82 });
});

test('a centred player never leaves its pixel, at any speed and with a box of any width', () => {
  fc.assert(
    fc.property(fc.integer({ min: -300, max: 300 }), fc.integer({ min: 9, max: 16 }), (speed, width) => {
      const { move } = following({}, {}, { width });
      const seen = new Set();
      for (let tick = 0, x = 0; tick < 120; tick++, x += speed / 60) seen.add(snap(x) - move(x).x);
      expect([...seen]).toEqual([Math.round(160 - width / 2)]);
    }),
    { seed: 6, numRuns: 40 },
  );
});

test('a trailing camera jitters neither the player nor the background', () => {
  const int = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(int(5, 300), int(0, 5), int(0, 61), (speed, tenths, deadZoneWidth) => {
      const { move } = following({ smoothingX: tenths / 10, deadZoneWidth });
      let [view, onScreen] = [-Infinity, -Infinity];
      for (let tick = 0, x = 0; tick < 200; tick++, x += speed / 60) {
        const now = move(x).x;
        if (now < view || snap(x) - now < onScreen) return false;
        [view, onScreen] = [now, snap(x) - now];
      }
      return true;
    }),
    { seed: 7, numRuns: 150 },
  );
});

test('the view stays still while the player is in the dead zone', () => {
  const { move } = following({ deadZoneWidth: 40, deadZoneHeight: 20 });
  expect([move(20, -10), move(-20, 10)]).toEqual(Array(2).fill({ x: -152, y: -82 }));
  expect(move(25, -13)).toEqual({ x: -147, y: -85 });
});

test('smoothing takes the same time at any tick rate, and arrives', () => {
  for (const tickRate of [30, 60, 144]) {
    const { move } = following({ smoothingX: 0.5 }, {}, { tickRate });
    expect(move(100, 0, tickRate / 2).x).toBe(-152 + 63);
    expect(move(100, 0, tickRate * 5).x).toBe(-52);
  }
});

test('the view stays in the bounds, and is centred on bounds smaller than the screen', () => {
  const { world, move } = following({}, { bounds: { x: -10, y: 0, width: 1000, height: 100 } });
  expect([viewOf(world), move(500), move(5000, 900)]).toEqual([-10, 348, 670].map((x) => ({ x, y: -40 })));
});

test('it follows the middle of two players, what has the focus before them, and else stays', () => {
  const { world, move } = following({ offsetY: -10 });
  world.spawn(Player(), Position({ x: 100 }));
  expect(move(0)).toEqual({ x: -102, y: -92 });
  world.spawn(Focus(), Position({ x: 160, y: 100 }));
  expect(move(0)).toEqual({ x: 0, y: 0 });
  for (const entity of [...world.query(Position).entities]) world.despawn(entity);
  world.step();
  expect(viewOf(world)).toEqual({ x: 0, y: 0 });
});

test('a shake moves the view, dies down, and leaves the hash alone', () => {
  const [{ world, move }, calm] = [following(), following()];
  world.resource(Camera).shake = 4;
  const offsets = Array.from({ length: 15 }, () => move(0).x + 152);
  expect(Math.min(...offsets)).toBeLessThan(0);
  expect(Math.max(...offsets)).toBeGreaterThan(0);
  expect(offsets.every((offset) => Math.abs(offset) <= 4)).toBe(true);
  expect(offsets.at(-1)).toBe(0);
  calm.move(0, 0, 15);
  expect(world.hash()).toBe(calm.world.hash());
});

test.each([2000, -2000, 40])('after a teleport of %i px, a smoothed camera follows from where it is put', (leap) => {
  for (const ahead of [0, 30, -30]) {
    const { world, move } = following({ smoothingX: 0.3 });
    world.resource(Camera).x += leap + ahead;
    const views = Array.from({ length: 200 }, () => move(leap).x + 152 - leap);
    expect(Math.abs(views[0] - ahead)).toBeLessThanOrEqual(2);
    expect(views.every((view, tick) => Math.abs(view) <= Math.abs(views[tick - 1] ?? ahead))).toBe(true);
    expect(views.at(-1)).toBe(0);
  }
});

test('a cut centres the player at once, and then smoothing goes on', () => {
  const { world, move } = following({ smoothingX: 1, smoothingY: 1, deadZoneWidth: 50 });
  world.resource(Camera).cut = true;
  expect(move(2000, 500)).toEqual({ x: 1848, y: 418 });
  expect(move(2020, 500)).toEqual({ x: 1848, y: 418 });
});

test.each([
  [0, 1],
  [984, 1],
  [0, 2],
  [984, 3],
])('a shake at x = %i and zoom %i stays inside a wide level, and is whole where it cannot scroll', (x, zoom) => {
  const { world, move } = following({ calm: 0 }, { bounds: { x: 0, y: 0, width: 1000, height: 180 / zoom } });
  Object.assign(world.resource(Camera), { shake: 6, zoom });
  const views = Array.from({ length: 30 }, () => move(x));
  const [xs, ys] = [views.map((view) => view.x), views.map((view) => view.y)];
  expect(xs).toContain(x && 1000 - Math.ceil(320 / zoom));
  expect(xs.every((left) => left >= 0 && left + 320 / zoom <= 1000)).toBe(true);
  expect(new Set(xs).size).toBeGreaterThan(1);
  expect([Math.min(...ys) < 0, Math.max(...ys) > 0]).toEqual([true, true]);
});

test('a pan glides to a place within the bounds, stays, and glides back to the player', () => {
  const { world, move } = following({}, { bounds: { x: -500, y: -500, width: 1500, height: 1000 } });
  panTo(world, 5000, 90, 0.5);
  const out = Array.from({ length: 30 }, () => move(0).x);
  expect(out).toEqual(out.toSorted((a, b) => a - b));
  expect([out[0], out[14], out[29]]).toEqual([-149, 264, 680]);
  expect(move(50, 0, 60)).toEqual({ x: 680, y: 0 });
  panBack(world, 0.5);
  const midway = move(50, 0, 15);
  const snapshot = world.snapshot();
  expect([midway.x, move(50, 0, 15), move(60)]).toEqual([289, { x: -102, y: -82 }, { x: -92, y: -82 }]);
  world.restore(snapshot);
  expect(move(50, 0, 15).x).toBe(-102);
});

test('a zoom enlarges the middle by a whole number, and the pointer finds what it is on', () => {
  const world = sceneOf(8, 4, { sprites: { flag: ['89', 'a.'] } }, [paletteRender]);
  world.spawn(Position({ x: 3, y: 1 }), Sprite({ image: 'flag' }));
  world.resource(Camera).zoom = 2.2;
  expect(colours(world.draw())).toEqual(['..8899..', '..8899..', '..aa....', '..aa....']);
  expect([viewOf(world), toWorld(world, { x: 4, y: 2 })]).toEqual([
    { x: 2, y: 1 },
    { x: 4, y: 2 },
  ]);
  world.resource(Camera).zoom = 0;
  expect(colours(world.draw())[1]).toBe('...89...');
});

test('a smoothed camera keeps a player in a corner of the level in sight as it zooms', () => {
  const bounds = { x: 0, y: 0, width: 1000, height: 180 };
  const { world, move } = following({ smoothingX: 1, smoothingY: 1, offsetY: -30 }, { bounds });
  move(0, 164);
  world.resource(Camera).zoom = 4;
  expect(move(0, 164)).toEqual({ x: 0, y: 135 });
});
