import {
  createWorld,
  defineGame,
  Energy,
  gravity,
  hurt,
  loadWorld,
  movement,
  Position,
  saveWorld,
  Walk,
} from 'foxglow';
import { checkReplay } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { parseNumber } from '../../src/devtools/control.js';
import { guessRange } from '../../src/devtools/overlays/shapes.js';
import { History } from '../../src/devtools/timeline/history.js';
import { changesOf } from '../../src/devtools/workspace/changes.js';
import { Workspace } from '../../src/devtools/workspace/workspace.js';
import { editedWorld, followTuning, valueIn } from '../../src/devtools/workspace/worlds.js';
import { carryState } from '../../src/saves/carry.js';

const STRENGTH = ['params', 'gravity', 'strength'];
const speedOf = (type) => ['types', type, 'walk', 'speed'];
const bat = (x, more) => ({ type: 'bat', x, y: 0, ...more });

function gameWith(objects = [bat(0), bat(50), bat(90, { walk: { speed: 10 } })]) {
  const content = {
    params: { gravity: { strength: 500 } },
    types: { beast: { walk: { speed: 10 }, energy: { value: 3 } }, bat: { extends: 'beast' } },
    scenarios: { earth: { objects }, moon: { params: { gravity: { strength: 80 } } } },
  };
  return defineGame({ name: 'tuned', systems: [movement, gravity], components: [Energy], content });
}

function arrange(options = {}) {
  const workspace = new Workspace(gameWith());
  const world = editedWorld(workspace, options);
  workspace.listeners.add(() => followTuning(world, workspace.tuning));
  return { workspace, world, tune: (path, value) => workspace.tune(path, value, valueIn(world, path)) };
}

function strengthIn(world, scenario) {
  world.goto(scenario);
  world.step();
  return world.params.gravity.strength;
}

test('a value that is tuned back to where it was is no change', () => {
  const { workspace, world, tune } = arrange();
  tune(STRENGTH, 600);
  tune(STRENGTH, 700);
  expect(changesOf(workspace)).toMatchObject([{ place: 'gravity.strength', was: 500, now: 700 }]);
  tune(STRENGTH, 500);
  expect([changesOf(workspace), world.params.gravity.strength]).toEqual([[], 500]);
});

test("a scenario's own parameter and the game's are tuned apart, and win over what the world was started with", () => {
  const { workspace, world, tune } = arrange({ params: { gravity: { strength: 123 } } });
  tune(STRENGTH, 600);
  expect(strengthIn(world, 'moon')).toBe(80);
  tune(['scenarios', 'moon', ...STRENGTH], 90);
  for (const each of [world, editedWorld(workspace, { params: { gravity: { strength: 123 } } })]) {
    expect([strengthIn(each, 'earth'), strengthIn(each, 'moon')]).toEqual([600, 90]);
  }
});

test('a new world is tuned from its start, can take that back, and makes a replay that plays in the saved game', () => {
  const { workspace, tune } = arrange();
  tune(speedOf('bat'), 20);
  const world = editedWorld(workspace, {});
  const history = new History(world);
  expect(world.get(1, Walk).speed).toBe(20);
  world.step(3);
  workspace.untune(speedOf('bat'));
  tune(speedOf('beast'), 30);
  followTuning(world, workspace.tuning);
  world.step(3);
  expect(world.get(1, Walk).speed).toBe(30);
  expect(checkReplay(workspace.game, history.replay())).toMatchObject({ hash: world.hash(), mismatch: undefined });
});

test('a value that the code has no place for stays in the workspace, and the game runs without it', () => {
  const { workspace, tune } = arrange();
  tune(STRENGTH, 600);
  tune(speedOf('bat'), 20);
  workspace.setGame({ ...workspace.game, systems: [movement] });
  expect([editedWorld(workspace, {}).get(1, Walk).speed, changesOf(workspace).length]).toEqual([20, 2]);
});

test("a type's value reaches an entity from an older save, but not one that the scenario overrides", () => {
  const { world, tune } = arrange();
  const save = saveWorld(world);
  tune(speedOf('bat'), 20);
  loadWorld(world, save);
  tune(speedOf('bat'), 30);
  expect([1, 2, 3].map((entity) => world.get(entity, Walk).speed)).toEqual([30, 30, 10]);
});

test("the most energy follows a type's starting energy, and a wound stays", () => {
  const { world, tune } = arrange();
  hurt(world, 1, 1);
  world.set(2, Energy, { max: 3 });
  const tuned = (value) => {
    tune(['types', 'beast', 'energy', 'value'], value);
    return [1, 2, 3].map((entity) => `${world.get(entity, Energy).value}/${world.get(entity, Energy).max}`);
  };
  expect(tuned(8)).toEqual(['2/8', '8/8', '8/0']);
  expect(tuned(1)).toEqual(['1/1', '1/1', '1/0']);
});

test('a reload removes the very entity whose line is deleted, and none if that one is dead', () => {
  const survivors = (objects) => {
    const [before, after] = [createWorld(gameWith([bat(0), bat(50), bat(90)])), createWorld(gameWith(objects))];
    before.despawn(1);
    before.set(2, Position, { x: 89 });
    before.set(3, Position, { x: 1 });
    carryState(before, after);
    return after.query(Position).entities.map((entity) => after.get(entity, Position).x);
  };
  expect(survivors([bat(50), { y: 0, x: 90, type: 'bat' }])).toEqual([89, 1]);
  expect(survivors([bat(0), bat(50)])).toEqual([89]);
});

test('a typed number may have a decimal comma, unless that could as well mark thousands', () => {
  expect(['0,3', ' -1,25 ', '0,125', ',5', '1e3'].map(parseNumber)).toEqual([0.3, -1.25, 0.125, 0.5, 1000]);
  expect(['1,000', '1,2,3', '1.0,5', '', 'much'].map(parseNumber)).toEqual(Array(5).fill(NaN));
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
