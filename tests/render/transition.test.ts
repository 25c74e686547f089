import {
  Box,
  createWorld,
  defineGame,
  defineSystem,
  loadWorld,
  movement,
  openReplay,
  Player,
  Position,
  paletteRender,
  record,
  saveWorld,
  transition,
  Velocity,
} from 'foxglow';
import { expect, test } from 'vitest';

const door = defineSystem({
  name: 'door',
  update: (world) => world.input.pressed('confirm') && world.goto('blue'),
});

function gameOf({ style = 'fade', seconds = 0.1, systems = [movement, door, paletteRender, transition] } = {}) {
  const objects = [{ type: 'hero', x: 2, y: 2 }];
  return defineGame({
    name: 'doors',
    screen: { width: 24, height: 12 },
    systems,
    params: { transition: { seconds }, transitionRender: { style } },
    content: {
      types: { hero: [Player(), Box({ width: 2, height: 2 }), Velocity({ x: 6 })] },
      scenarios: { red: { background: 8, objects }, blue: { background: 12, objects } },
    },
  });
}

/** How much light the picture has: 1 when nothing covers it. */
const lightOf = (world) => world.draw().pixels.reduce((sum, byte) => sum + (byte >> 5), 0) / (4 * 24 * 12);

function film(world, ticks) {
  return Array.from({ length: ticks }, (_, tick) => {
    world.step(1, { held: tick ? [] : ['confirm'] });
    return { scenario: world.scenario, light: lightOf(world) };
  });
}

test.each(['fade', 'wipe', 'iris'])('the %s covers the old picture whole, and only then uncovers the new', (style) => {
  const world = createWorld(gameOf({ style }));
  expect(lightOf(world)).toBe(1);
  const shots = film(world, 13);
  const [red, blue] = ['red', 'blue'].map((name) => shots.filter((s) => s.scenario === name).map((s) => s.light));
  expect([red.length, red.at(-1), blue[0], blue.at(-1)]).toEqual([6, 0, 0, 1]);
  expect(red).toEqual(red.toSorted((a, b) => b - a));
  expect(blue).toEqual(blue.toSorted((a, b) => a - b));
  expect(new Set(red).size).toBeGreaterThan(3);
});

test('an iris closes on the player', () => {
  const world = createWorld(gameOf({ style: 'iris' }));
  film(world, 5);
  const { pixels } = world.draw();
  expect([pixels[3 * 24 + 3] >> 5, pixels[6 * 24 + 12] >> 5]).toEqual([4, 0]);
});

test('play stands while the picture is covered, and goes on in the new scenario', () => {
  const world = createWorld(gameOf());
  const x = () => world.get(world.query(Player).first, Position).x;
  film(world, 6);
  expect([world.destination, x()]).toEqual(['blue', 2.1]);
  world.step(2);
  expect([world.destination, x()]).toEqual([undefined, 2.1]);
});

test('a system that comes later in the list is covered too, and no time means a plain change', () => {
  const late = createWorld(gameOf({ systems: [paletteRender, transition, door] }));
  expect(film(late, 7).at(-1)).toEqual({ scenario: 'red', light: 0 });
  expect(film(createWorld(gameOf({ seconds: 0 })), 1)).toEqual([{ scenario: 'blue', light: 1 }]);
});

test.each([3, 6, 7, 9])('%i ticks into it, it saves, rewinds and replays', (ticks) => {
  const game = gameOf({ style: 'wipe' });
  const world = createWorld(game);
  const recording = record(world);
  film(world, ticks);
  const playback = openReplay(game, recording.replay());
  playback.step();
  expect(playback.mismatch).toBeUndefined();
  const [loaded, restored] = [createWorld(game), createWorld(game)];
  loadWorld(loaded, saveWorld(world));
  restored.restore(world.snapshot());
  const rest = (one) => Array.from({ length: 12 }, () => one.step() ?? [one.hash(), one.draw().pixels.join()]);
  const expected = rest(world);
  for (const other of [loaded, restored, playback.world]) expect(rest(other)).toEqual(expected);
});
