import { readdirSync, readFileSync } from 'node:fs';
import {
  createWorld,
  Energy,
  Flags,
  hurt,
  itemCount,
  loadWorld,
  Mind,
  openReplay,
  Position,
  Rooms,
  roomsOf,
  Score,
  saveWorld,
} from 'foxglow';
import { checkDeterminism, playScript, stepUntil } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';
import game from '../../../games/burrow/game.js';
import { allOf, heroOf, readOn, standing } from './support.js';

const MEND = 'to find a new route, run: node tests/games/burrow/route.js';

function die(world) {
  world.set(heroOf(world), Energy, { value: 0 });
  stepUntil(world, () => world.outcome === 'lost');
  stepUntil(world, () => world.outcome === 'running' && !world.clock().holds.length);
}

test('the stored replay goes from the title past every room and secret, and wins only at sunrise', {
  timeout: 120_000,
}, () => {
  const playback = openReplay(
    game,
    readFileSync(new URL('../replays/burrow/title.replay.json', import.meta.url), 'utf8'),
  );
  const { world } = playback;
  expect(world.scenario).toBe('title');
  const loaded = createWorld(game);
  while (world.outcome === 'running' && playback.step(1)) {
    if (world.tick % 2000) continue;
    loadWorld(loaded, saveWorld(world));
    expect(loaded.hash()).toBe(world.hash());
  }
  expect(playback.mismatch, MEND).toBeUndefined();
  expect([world.scenario, world.outcome], MEND).toEqual(['sunrise', 'won']);
  expect(world.resource(Rooms).seen).toHaveLength(roomsOf(world).all.length);
  const layers = Object.values(game.content.scenarios).flatMap((scenario) => scenario.layers);
  const acorns = layers.flatMap(({ name, rows }) => (name === 'main' && rows.join('').match(/o/g)) || []);
  expect([world.resource(Score).value, itemCount(world, 'heartroot')]).toEqual([acorns.length, 4]);

  playScript(world, [[60], [1, 'confirm'], [60]]);
  expect([world.scenario, world.resource(Score).value]).toEqual(['title', 0]);
});

test('no system keeps hidden state', () => {
  expect(() => checkDeterminism(game, { scenario: 'roots', ticks: 120 })).not.toThrow();
});

test('a heartroot that Tolly gives is given once, and outlasts a death', () => {
  const world = standing('pool', 10, 5);
  world.resource(Score).value = 50;
  for (let talks = 0; talks < 2; talks++) {
    playScript(world, [[1, 'talk'], [5]]);
    readOn(world);
    world.step(5);
    readOn(world);
  }
  die(world);
  expect(world.get(heroOf(world), Energy)).toMatchObject({ value: 5, max: 5 });
});

describe('the king', () => {
  function duel() {
    const world = standing('throne', 16, 9);
    readOn(world);
    return world;
  }

  test('has a new attack in each of three phases', () => {
    const world = duel();
    const king = world.find('king');
    world.set(heroOf(world), Energy, { armour: 9 });
    const attacks = [1, 0.6, 0.3].map((share) => {
      world.set(king, Energy, { value: share * world.get(king, Energy).max });
      const states = new Set();
      for (let tick = 0; tick < 1500; tick += 5) {
        world.step(5);
        states.add(world.get(king, Mind).state);
      }
      return ['rush', 'slam', 'hurl'].filter((state) => states.has(state));
    });
    expect(attacks).toEqual([['rush'], ['rush', 'slam'], ['rush', 'slam', 'hurl']]);
  });

  test('waits, whole and with his door open, for a hero who has died', () => {
    const world = duel();
    hurt(world, world.find('king'), 12);
    die(world);
    world.step(30);
    expect(world.get(world.find('king'), Energy).value).toBe(30);
    expect(world.resource(Flags).values).toMatchObject({ duel: false, phase: 1 });
    expect(allOf(world, 'portcullis')).toEqual([]);
  });

  test.each([0, 30, 90])('leaves one ember for a hero who dies %i ticks after him', (ticks) => {
    const world = duel();
    world.set(world.find('king'), Energy, { value: 0 });
    if (ticks) world.step(ticks);
    die(world);
    world.step(240);
    const embers = allOf(world, 'ember');
    expect(embers).toHaveLength(1);
    world.set(heroOf(world), Position, world.get(embers[0], Position));
    world.step(5);
    readOn(world);
    expect(world.outcome).toBe('won');
  });
});

test('all of its code is under 300 lines', () => {
  const folder = new URL('../../../games/burrow/', import.meta.url);
  const code = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), 'utf8'));
  expect(code.join('').split('\n').length).toBeLessThan(300);
});
