import {
  Box,
  createWorld,
  defineComponent,
  defineGame,
  defineResource,
  defineSystem,
  Entered,
  entity,
  i32,
  Persistent,
  Position,
  typeValues,
} from 'foxglow';
import { collectEvents, sceneText } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { carryState } from '../../src/saves/carry.js';
import { playableScenarios } from '../../src/world/definition/game.js';
import { applyEdit } from '../../src/world/edit.js';

const Lever = defineComponent('lever', { opens: entity(), pulls: i32() });
const Purse = defineResource('purse', { coins: 0 }, { persistent: true });
const Clock = defineResource('clock', { left: 10 });
const content = {
  types: {
    crate: { box: { width: 8 } },
    chest: { extends: 'crate', box: { height: 4 }, lever: {} },
    hero: [Persistent(), Lever()],
  },
  legend: { '#': { solid: true }, '@': 'hero', c: 'crate' },
  scenarios: {
    title: { menu: true, next: 'yard' },
    cellar: {
      rows: ['  @', '###'],
      resources: { clock: { left: 99 } },
      objects: [
        { type: 'chest', x: -16, y: 0, lever: { opens: 'stairs' } },
        { type: 'crate', id: 'stairs', x: 100, y: 5 },
      ],
    },
    yard: ['@ c', '##'],
  },
};
const gameWith = (more) =>
  defineGame({
    name: 'test',
    systems: [],
    components: [Box],
    resources: [Purse, Clock],
    content: { ...content, ...more },
  });
const game = gameWith({});
const find = (world, type) => world.query().entities.find((e) => world.typeOf(e) === type);

test('a scenario places tiles and objects, with inherited values and references by id', () => {
  const world = createWorld(game, { scenario: 'cellar' });
  expect(world.layer().get(2, 1)).toEqual({ name: '#', solid: true });
  expect(world.get(find(world, 'chest'), Box)).toEqual({ width: 8, height: 4 });
  expect(world.get(find(world, 'chest'), Lever).opens).toBe(find(world, 'crate'));
  expect(world.get(find(world, 'hero'), Position)).toEqual({ x: 32, y: 0 });
});

test('a change of scenario waits for the end of the tick and keeps only what is persistent', () => {
  const world = createWorld(game, { scenario: 'yard' });
  const hero = find(world, 'hero');
  world.set(hero, Lever, { pulls: 3 });
  world.resource(Purse).coins = 5;
  world.end('won');
  world.goto('cellar', { at: 'stairs' });
  expect(world.scenario).toBe('yard');
  world.step();
  expect([world.scenario, world.outcome, world.query().entities.length]).toEqual(['cellar', 'running', 3]);
  expect([world.get(hero, Lever).pulls, world.get(hero, Position)]).toEqual([3, { x: 100, y: 5 }]);
  expect([world.resource(Purse).coins, world.resource(Clock).left]).toEqual([5, 99]);
  expect(world.events(Entered).list).toEqual([{ scenario: 'cellar' }]);
  world.goto('yard', { fresh: true });
  world.step();
  expect([world.get(find(world, 'hero'), Lever).pulls, world.resource(Purse).coins]).toEqual([0, 0]);
});

test('changed tiles go back when the scenario is entered again', () => {
  const world = createWorld(game, { scenario: 'yard' });
  world.layer().set(0, 1, '');
  expect(sceneText(world)).toBe('@ c\n #');
  world.goto('yard');
  world.step();
  expect(sceneText(world)).toBe('@ c\n##');
});

test('playable scenarios follow the start, and leave out menus', () => {
  expect(playableScenarios(game)).toEqual(['yard', 'cellar']);
});

test.each([
  [{ scenarios: { one: ['#?'] } }, 'row 1, column 2: "?" is not in the legend'],
  [{ scenarios: { one: { objects: [{ type: 'crat', x: 1, y: 2 }] } } }, /at 1, 2.*did you mean "crate"/],
  [{ scenarios: { one: { objects: [{ type: 'crate', x: 0, y: 0, bx: {} }] } } }, 'did you mean "box"'],
  [{ types: { crate: { extends: 'crate' } }, scenarios: { one: ['c'] } }, 'in a circle'],
])('bad inline content says where and what: %j', (more, message) => {
  expect(() => createWorld(gameWith(more))).toThrow(message);
});

test('tuning a type changes its living entities and heirs, but not what was overridden or another world', () => {
  const [world, other] = [1, 2].map(() => createWorld(game, { scenario: 'cellar' }));
  const wide = world.spawn('crate', Box({ width: 50 }));
  applyEdit(world, { kind: 'content', path: ['types', 'crate', 'box', 'width'], value: 12 });
  const widths = [find(world, 'crate'), find(world, 'chest'), wide, world.spawn('crate')].map(
    (e) => world.get(e, Box).width,
  );
  expect(widths).toEqual([12, 12, 50, 12]);
  expect(other.get(other.spawn('crate'), Box).width).toBe(8);
});

test('taking an edit back lets the type inherit again', () => {
  const world = createWorld(game, { scenario: 'cellar' });
  const setWidth = (type, value) => applyEdit(world, { kind: 'content', path: ['types', type, 'box', 'width'], value });
  setWidth('chest', 20);
  setWidth('chest', null);
  setWidth('crate', 9);
  expect(world.get(find(world, 'chest'), Box).width).toBe(9);
});

test('a reloaded game keeps the state, and follows its changed level', () => {
  const before = createWorld(game, { scenario: 'yard' });
  before.set(find(before, 'hero'), Position, { x: 16 });
  const after = createWorld(gameWith({ scenarios: { yard: ['@  c', '####'] } }));
  carryState(before, after);
  expect(sceneText(after)).toBe(' @ c\n####');
});

test('collected events include those of the tick on which the scenario changed', () => {
  const leave = defineSystem({
    name: 'leave',
    update(world) {
      world.events(Entered).emit({ scenario: 'nowhere' });
      world.goto('yard');
    },
  });
  const world = createWorld(defineGame({ ...game, systems: [leave] }));
  const events = collectEvents(world, Entered);
  world.step();
  expect(events).toEqual([{ scenario: 'nowhere' }]);
});

test("a type's values are those that an entity of it would get, and follow tuning", () => {
  const Post = defineComponent('post', {}, { needs: [Lever] });
  const types = { ...content.types, post: [Post()] };
  const world = createWorld(defineGame({ name: 'shop', systems: [], components: [Box], content: { types } }));
  for (const [type, component] of [
    ['chest', Box],
    ['chest', Lever],
    ['hero', Lever],
    ['post', Lever],
  ]) {
    expect(typeValues(world, type, component)).toEqual(world.get(world.spawn(type), component));
  }
  applyEdit(world, { kind: 'content', path: ['types', 'crate', 'box', 'width'], value: 0 });
  expect(typeValues(world, 'chest', Box)).toEqual({ width: 0, height: 4 });

  expect(typeValues(world, 'crate', Lever)).toBeUndefined();
  expect(typeValues(world, '', Box)).toBeUndefined();
  expect(() => typeValues(world, 'chst', Box)).toThrow('did you mean "chest"?');
});

test('a reload that drops a coin already taken leaves the other coins alone', () => {
  const worldOf = (row) =>
    createWorld(
      defineGame({ name: 'coins', systems: [], content: { legend: { $: Position() }, scenarios: { one: [row] } } }),
    );
  const [before, after] = [worldOf('$$$$'), worldOf(' $ $')];
  before.despawn(1);
  carryState(before, after);
  expect(after.query(Position).entities.map((coin) => after.get(coin, Position).x)).toEqual([16, 48]);
});
