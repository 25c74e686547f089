import fc from 'fast-check';
import {
  choice,
  createWorld,
  defineComponent,
  defineGame,
  defineResource,
  defineSystem,
  f64,
  loadWorld,
  Mind,
  saveWorld,
  text,
  topDown,
} from 'foxglow';
import { expect, test } from 'vitest';
import { busyGame } from '../support/busy-game.js';
import { damage } from '../support/damage.js';

const gameWith = (components, more = {}) => defineGame({ name: 'boats', systems: [], components, ...more });
const OldSail = defineComponent('sail', { area: f64(), state: choice(['furled', 'set']), name: text() });

function oldSave() {
  const world = createWorld(gameWith([OldSail]));
  world.spawn(OldSail({ area: 3, state: 'set', name: 'Żagiel <b>' }));
  return saveWorld(world);
}

test('a save opens after components, fields and names were added and reordered', () => {
  const Sail = defineComponent('sail', {
    rips: f64(5),
    name: text(),
    state: choice(['set', 'torn', 'furled']),
    area: f64(),
  });
  const world = createWorld(gameWith([defineComponent('oar'), Sail]));
  world.textId('another text first');
  loadWorld(world, `\uFEFF${oldSave()}\r\n`);
  expect(world.get(1, Sail)).toEqual({ rips: 5, name: 'Żagiel <b>', state: 'set', area: 3 });
});

test('a rename needs a migration, and the error says so', () => {
  const Sail = defineComponent('sail', { size: f64(), state: choice(['furled', 'set']), name: text() });
  expect(() => loadWorld(createWorld(gameWith([Sail])), oldSave())).toThrow(/entity 1: sail.area.*saves.migrate/);
  const migrate = (save) => {
    for (const { sail } of Object.values(save.entities)) {
      sail.size = sail.area;
      delete sail.area;
    }
  };
  const world = createWorld(gameWith([Sail], { saves: { version: 2, migrate } }));
  loadWorld(world, oldSave());
  expect(world.get(1, Sail).size).toBe(3);
});

test('a save that names an automaton which is gone is refused, rather than crash the game', () => {
  const roost = (automaton) => {
    const content = { automata: { [automaton]: { states: { asleep: {} } } } };
    return createWorld(defineGame({ name: 'roost', systems: topDown, content }));
  };
  const [from, to] = [roost('flutter'), roost('flap')];
  from.spawn(Mind({ automaton: 'flutter' }));
  expect(() => loadWorld(to, saveWorld(from))).toThrow(/saves.migrate.*"flutter"/);
  expect(to.query().entities).toEqual([]);
});

test('numbers that JSON loses survive', () => {
  const Odd = defineResource('odd', { values: [] });
  const game = gameWith([OldSail], { resources: [Odd] });
  const [from, to] = [createWorld(game), createWorld(game)];
  from.resource(Odd).values = [-0, Infinity, -Infinity, NaN];
  from.spawn(OldSail({ area: -Infinity }));
  loadWorld(to, saveWorld(from));
  expect([to.resource(Odd).values, to.get(1, OldSail).area]).toEqual([[-0, Infinity, -Infinity, NaN], -Infinity]);
});

test('what a system without a setup uses is saved too', () => {
  const Laps = defineResource('laps', { count: 0 });
  const game = defineGame({
    name: 'laps',
    systems: [defineSystem({ name: 'lap', update: (world) => world.resource(Laps).count++ })],
  });
  const [from, to] = [createWorld(game), createWorld(game)];
  from.step(5);
  loadWorld(to, saveWorld(from));
  expect(to.resource(Laps).count).toBe(5);
});

test.each([
  ['cut', (save) => save.slice(0, 200), 'cut short'],
  ['empty', () => '', 'cut short'],
  ['foreign', () => '{"score":3}', 'not a Foxglow save'],
  ['of another game', (save) => save.replace('"busy"', '"idle"'), 'belongs to the game "idle"'],
  ['of a newer format', (save) => save.replace('"version":2', '"version":3'), 'newer Foxglow'],
  ['of a newer game', (save) => save.replace('"gameVersion":1', '"gameVersion":2'), 'update the game'],
  ['nested without end', () => `${'['.repeat(5000)}${']'.repeat(5000)}`, 'nested more than'],
])('a save that is %s gets a clear error, and the game runs on', (_, spoil, message) => {
  const world = createWorld(busyGame);
  const save = spoil(saveWorld(world));
  world.step(20);
  const hash = world.hash();
  expect(() => loadWorld(world, save)).toThrow(message);
  expect(world.hash()).toBe(hash);
});

test('a damaged save loads, or gets a proper error that leaves the world as it was', () => {
  const world = createWorld(busyGame);
  world.step(30, { held: ['right'] });
  const save = saveWorld(world);
  fc.assert(
    fc.property(damage(save), (text) => {
      const hash = world.hash();
      try {
        loadWorld(world, text);
      } catch (error) {
        expect(error.message).toMatch(
          /^Cannot load the save: (?!(?!the game cannot go on).*(Cannot read|is not a function|not iterable))/,
        );
        expect(world.hash()).toBe(hash);
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});
