import { createWorld, defineGame, gravity, movement, Walk } from 'foxglow';
import { expect, test } from 'vitest';
import { guessRange } from '../../src/devtools/shapes.js';
import { nestChanges, Tuning } from '../../src/devtools/tuning.js';

const STRENGTH = ['params', 'gravity', 'strength'];
const speedOf = (type) => ['types', type, 'walk', 'speed'];

function gameWith({ strength = 500, speed = 10 } = {}) {
  const content = {
    params: { gravity: { strength } },
    types: { beast: { walk: { speed } }, bat: { extends: 'beast' } },
    scenarios: { earth: { objects: [{ type: 'bat', x: 0, y: 0 }] }, moon: { params: { gravity: { strength: 80 } } } },
  };
  return defineGame({ name: 'tuned', systems: [movement, gravity], content });
}

function arrange(options) {
  const session = { world: createWorld(gameWith(), options) };
  const tuning = new Tuning(session);
  const reload = (game) => {
    const world = createWorld(game);
    tuning.applyTo(world);
    session.world = world;
  };
  return { world: session.world, tuning, reload };
}

test('a value that is tuned back to where it was is no change', () => {
  const { tuning } = arrange();
  tuning.set(STRENGTH, 600);
  tuning.set(STRENGTH, 700);
  expect(tuning.changes).toEqual([{ path: STRENGTH, value: 700 }]);
  tuning.set(STRENGTH, 500);
  expect([tuning.changes, tuning.get(STRENGTH)]).toEqual([[], 500]);
});

test('a refused value changes nothing', () => {
  const { tuning } = arrange();
  expect(() => tuning.set(speedOf('bat'), 'fast')).toThrow('must be a number');
  expect([tuning.changes, tuning.get(speedOf('bat'))]).toEqual([[], 10]);
});

test("after a reset, a scenario's own parameter counts again", () => {
  const { world, tuning } = arrange();
  tuning.set(STRENGTH, 600);
  tuning.resetAll();
  world.goto('moon');
  world.step();
  expect(world.params.gravity.strength).toBe(80);
});

test('a reset goes back to the value that the game was started with', () => {
  const { tuning } = arrange({ params: { gravity: { strength: 123 } } });
  tuning.set(STRENGTH, 600);
  tuning.reset(STRENGTH);
  expect(tuning.get(STRENGTH)).toBe(123);
});

test('a parameter that the scenario sets is saved to the scenario', () => {
  const { tuning } = arrange({ scenario: 'moon' });
  tuning.set(STRENGTH, 90);
  expect(JSON.stringify(nestChanges(tuning.changes))).toBe(
    '{"version":1,"scenarios":{"moon":{"params":{"gravity":{"strength":90}}}}}',
  );
});

test('living entities follow their type, which inherits again after a reset', () => {
  const { world, tuning } = arrange();
  tuning.set(speedOf('bat'), 20);
  expect(world.get(1, Walk).speed).toBe(20);
  expect([tuning.isChanged(['types', 'bat']), tuning.isChanged(['types', 'beast'])]).toEqual([true, false]);
  tuning.reset(speedOf('bat'));
  tuning.set(speedOf('beast'), 30);
  expect(world.get(1, Walk).speed).toBe(30);
});

test('unsaved changes survive a reload, unless the file changed that very value', () => {
  const { tuning, reload } = arrange();
  tuning.set(STRENGTH, 600);
  tuning.set(speedOf('beast'), 20);
  reload(gameWith({ speed: 44 }));
  expect([tuning.get(STRENGTH), tuning.get(speedOf('beast'))]).toEqual([600, 44]);
  expect(tuning.changes).toEqual([{ path: STRENGTH, value: 600 }]);
});

test('a failed save keeps the changes, and a good one keeps only what was tuned meanwhile', async () => {
  const { tuning } = arrange();
  tuning.set(STRENGTH, 600);
  tuning.set(speedOf('bat'), 20);
  await expect(tuning.save(() => Promise.reject(new Error('no server')))).rejects.toThrow('no server');
  expect(tuning.changes).toHaveLength(2);
  await tuning.save(async () => tuning.set(STRENGTH, 700));
  expect(tuning.changes).toEqual([{ path: STRENGTH, value: 700 }]);
  tuning.resetAll();
  expect([tuning.get(STRENGTH), tuning.get(speedOf('bat'))]).toEqual([600, 20]);
});

test('a number that declares no range gets a slider that holds it', () => {
  expect([guessRange(40), guessRange(0), guessRange(-3), guessRange(5, 2), guessRange(-5, undefined, 0)]).toEqual([
    [0, 100],
    [0, 1],
    [-9, 9],
    [2, 22],
    [-20, 0],
  ]);
});
