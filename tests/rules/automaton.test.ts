import {
  automaton,
  automatonWith,
  Body,
  Box,
  blockBounds,
  defineAction,
  defineCondition,
  Energy,
  Fly,
  gravity,
  hasStatus,
  hurt,
  Intent,
  inflict,
  Jump,
  Mind,
  movement,
  Patrol,
  Player,
  Position,
  patrols,
  Sound,
  Sprite,
  Statuses,
  Team,
  Walk,
  Weight,
} from 'foxglow';
import { collectEvents, stepUntil, testWorld } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';
import { vocabularyOf } from '../../src/minds/vocabulary.js';
import { applyEdit } from '../../src/world/edit.js';

const small = Box({ width: 12, height: 12 });
const legend = {
  '@': [Player(), small, Energy()],
  W: [Mind({ automaton: 'mind' }), small, Body(), Weight(), Walk({ speed: 60 }), Jump()],
  M: [Mind({ automaton: 'mind' }), small, Body(), Walk({ speed: 60 }), Energy({ value: 4, recovery: 0 }), Sprite()],
  B: [Mind({ automaton: 'mind' }), small, Fly({ speed: 60 })],
  P: [Patrol(), Body(), Weight(), Walk({ speed: 60 })],
};
const moving = [movement, gravity, blockBounds, automaton];

function scene(rows, mind, { systems = moving, seed = 1 } = {}) {
  const content = { automata: { mind }, statuses: { stone: { frozen: true } } };
  const world = testWorld({ systems, rows, legend, content, seed });
  const monster = world.query(Mind).first || world.query(Patrol).first;
  const at = () => world.get(monster, Position);
  /** Where the monster is after each of some ticks. */
  const track = (ticks) =>
    Array.from({ length: ticks }, () => {
      world.step();
      return at();
    });
  return { world, monster, player: world.query(Player).first, at, track, state: () => world.get(monster, Mind).state };
}
const only = (action, args) => ({ states: { only: { do: action, with: args } } });
const when = (condition) => ({ states: { before: { next: [{ when: condition, to: 'after' }] }, after: {} } });
const span = (track, axis) => [Math.min, Math.max].map((end) => Math.round(end(...track.map((p) => p[axis]))));

describe('actions', () => {
  test('a Patrol with no data turns at a wall and at a ledge', () => {
    const { track } = scene(['# P    ', '#####  '], only('idle'), {
      systems: [movement, gravity, blockBounds, patrols],
    });
    const path = track(400);
    expect(span(path, 'x')).toEqual([16, 64]);
    expect(span(path, 'y')).toEqual([0, 0]);
  });

  test('the action patrol turns at a wall and at a ledge too', () => {
    expect(span(scene(['# W    ', '#####  '], only('patrol')).track(400), 'x')).toEqual([16, 68]);
  });

  test('a patrol keeps within its range, on either axis', () => {
    expect(span(scene(['B'], only('patrol', { range: 20 })).track(200), 'x')).toEqual([-20, 20]);
    const path = scene(['B'], only('patrol', { range: 20, vertical: true })).track(200);
    expect([span(path, 'x'), span(path, 'y')]).toEqual([
      [0, 0],
      [-20, 20],
    ]);
  });

  test('a wanderer goes about, but never far past its range', () => {
    const distances = scene(['M'], only('wander', { range: 30, seconds: 0.25 }))
      .track(3000)
      .map((p) => Math.hypot(p.x, p.y));
    expect(Math.max(...distances)).toBeGreaterThan(30);
    expect(Math.max(...distances)).toBeLessThan(47);
  });

  test('a wandering walker stays on its platform', () => {
    const path = scene([' W ', '###'], only('wander')).track(2000).slice(20);
    expect(span(path, 'y')).toEqual([4, 4]);
    expect(span(path, 'x')[1] - span(path, 'x')[0]).toBeGreaterThan(30);
  });

  test('a chaser finds its way round a wall', () => {
    const { world, at } = scene(['#######', '#M # @#', '#  #  #', '# ### #', '#     #', '#######'], only('chase'));
    expect(stepUntil(world, () => Math.hypot(at().x - 80, at().y - 16) < 3)).toBeLessThan(200);
  });

  test('a chasing walker jumps a wall, and waits at a pit', () => {
    const { track } = scene(['W #     @', '#####  ##'], only('chase'));
    expect(track(300).at(-1)).toMatchObject({ x: expect.closeTo(68, -0.5), y: 4 });
  });

  test('one that flees gains distance, and then goes home', () => {
    const states = { run: { do: 'flee', next: [{ when: { away: 50 }, to: 'back' }] }, back: { do: 'home' } };
    const path = scene(['@ M'], { states }).track(200);
    expect(span(path, 'x')[1]).toBeGreaterThan(80);
    expect(Math.abs(path.at(-1).x - 32)).toBeLessThan(2.1);
  });

  test('a charge keeps its line when the target steps aside', () => {
    const { world, player, track } = scene(['B   @'], only('charge', { pace: 0.5 }));
    world.step();
    world.set(player, Position, { y: 100 });
    expect(track(60).at(-1)).toEqual({ x: expect.closeTo(30), y: 0 });
  });

  test('a shooter faces its target and means to fire only in that state', () => {
    const states = { fire: { do: 'shoot', next: [{ when: { after: 0.5 }, to: 'rest' }] }, rest: { do: 'watch' } };
    const { world, monster } = scene(['M', ' ', '@'], { states }, { systems: [automaton] });
    world.step(30);
    expect(world.get(monster, Intent)).toMatchObject({ fire: true, facingX: 0, facingY: 1, x: 0, y: 0 });
    world.step();
    expect(world.get(monster, Intent).fire).toBe(false);
  });

  test('a jump goes towards the target, once', () => {
    const states = {
      wait: { next: [{ when: { grounded: true }, to: 'hop' }] },
      hop: { do: 'jump', with: { pace: 1 } },
    };
    const path = scene(['@      W', '########'], { states }).track(200);
    expect(span(path, 'y')).toEqual([-46, 4]);
    expect(path.at(-1)).toEqual(path[100]);
    expect(path.at(-1).x).toBeLessThan(80);
  });

  test.each([
    ['M  @', true],
    ['M# @', false],
    ['M      @', false],
  ])('a gaze across "%s" inflicts its status: %s', (row, expected) => {
    const { world, player } = scene([row], only('inflict', { status: 'stone' }));
    world.step(2);
    expect(hasStatus(world, player, 'stone')).toBe(expected);
  });
});

describe('conditions', () => {
  test.each([
    [{ near: 48 }, 'M  @', 'after'],
    [{ near: 47 }, 'M  @', 'before'],
    [{ near: 999 }, 'M', 'before'],
    [{ far: 47 }, 'M  @', 'after'],
    [{ far: 999 }, 'M', 'after'],
    [{ sees: true }, 'M  @', 'after'],
    [{ sees: true }, 'M #@', 'before'],
    [{ sees: false }, 'M #@', 'after'],
    [{ sees: true, near: 20 }, 'M  @', 'before'],
    [{ home: 1 }, 'M', 'after'],
    [{ status: 'hurt' }, 'M', 'before'],
  ])('%j in "%s" leaves it in the state %s', (condition, row, expected) => {
    const { world, state } = scene([row], when(condition), { systems: [automaton] });
    world.step(5);
    expect(state()).toBe(expected);
  });

  test('energy, hits and statuses are noticed', () => {
    for (const [condition, hits] of [
      [{ energyBelow: 0.6 }, 2],
      [{ hurt: true }, 1],
      [{ status: 'hurt' }, 3],
    ]) {
      const { world, monster, state } = scene(['M'], when(condition), { systems: [automaton] });
      world.step(2);
      for (let hit = 1; hit <= hits; hit++) {
        expect(state()).toBe('before');
        hurt(world, monster, 1);
        if (hit === 3) inflict(world, monster, 'hurt');
        world.step();
      }
      expect(state()).toBe('after');
    }
  });

  test('a bump is a wall, not the floor', () => {
    const states = { go: { do: 'charge', next: [{ when: { bumped: true }, to: 'dazed' }] }, dazed: {} };
    const { world, at, state } = scene(['W  #@', '#####'], { states });
    stepUntil(world, () => state() === 'dazed');
    expect(at().x).toBe(36);
  });

  test('a chance is a rate for each second', () => {
    const mind = { states: { a: { sound: 'tick', next: [{ when: { chance: 3 }, to: 'a' }] } } };
    const { world } = scene(['M'], mind, { systems: [automaton] });
    const sounds = collectEvents(world, Sound);
    world.step(60 * 300);
    expect(sounds.length / 300).toBeCloseTo(3, 0.5);
  });
});

describe('the state table', () => {
  const dice = {
    states: {
      roll: { next: [{ to: { a: 1, b: 3, c: 6, never: 0 } }] },
      ...Object.fromEntries(['a', 'b', 'c', 'never'].map((name) => [name, { next: [{ to: 'roll' }] }])),
    },
  };
  function rolls({ world, state }, count) {
    world.step();
    return Array.from({ length: count * 2 }, () => {
      world.step();
      return state();
    }).filter((name) => name !== 'roll');
  }
  const share = (list, name) => list.filter((item) => item === name).length / list.length;

  test('choices follow their weights', () => {
    const list = rolls(scene(['M'], dice, { systems: [automaton] }), 10_000);
    // Four standard deviations are under 0.02.
    for (const [name, expected] of [
      ['a', 0.1],
      ['b', 0.3],
      ['c', 0.6],
    ])
      expect(Math.abs(share(list, name) - expected)).toBeLessThan(0.02);
    expect(list).not.toContain('never');
  });

  test('choices are the same for one seed, and differ for another', () => {
    const [first, again, other] = [7, 7, 8].map((seed) =>
      rolls(scene(['M'], dice, { systems: [automaton], seed }), 50),
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test('a tuned weight acts at once', () => {
    const table = scene(['M'], dice, { systems: [automaton] });
    rolls(table, 10);
    table.world.step();
    applyEdit(table.world, {
      kind: 'content',
      path: ['automata', 'mind', 'states', 'roll', 'next', 0, 'to', 'never'],
      value: 90,
    });
    expect(share(rolls(table, 500), 'never')).toBeGreaterThan(0.85);
  });

  test('the first `always` that holds wins, and does not begin its state again', () => {
    const always = [
      { when: { near: 20 }, to: 'flee' },
      { when: { near: 99 }, to: 'chase' },
    ];
    const { world, monster } = scene(
      ['M@'],
      { always, states: { rest: {}, flee: {}, chase: {} } },
      { systems: [automaton] },
    );
    world.step(11);
    expect(world.get(monster, Mind)).toMatchObject({ state: 'flee', ticks: 10 });
  });

  test('a state sets its animation, and gives it back', () => {
    const states = { a: { animation: 'sleep', next: [{ when: { after: 1 }, to: 'b' }] }, b: {} };
    const { world, monster } = scene(['M'], { states }, { systems: [automaton] });
    world.step(60);
    expect(world.get(monster, Sprite).pose).toBe('sleep');
    world.step();
    expect(world.get(monster, Sprite).pose).toBe('');
  });

  test('a frozen mind neither acts nor counts time', () => {
    const { world, monster } = scene(['M  @'], only('chase'), { systems: [automaton] });
    world.step(3);
    world.set(monster, Statuses, { active: 'stone' });
    world.step(30);
    expect([world.get(monster, Mind).ticks, world.get(monster, Intent).x]).toEqual([3, 0]);
  });

  test("a game's own actions and conditions get their values, and tools can list them", () => {
    const dig = defineAction({
      args: { depth: 1, wide: false },
      setup:
        (world) =>
        (e, { depth }) =>
          world.set(e, Position, { y: world.get(e, Position).y + depth }),
    });
    const below = defineCondition({ value: 0, setup: (world) => (e, y) => world.get(e, Position).y >= y });
    const systems = [automatonWith({ actions: { dig }, conditions: { below } })];
    const states = { dig: { do: 'dig', with: { depth: 5 }, next: [{ when: { below: 20 }, to: 'rest' }] }, rest: {} };
    const { track, world } = scene(['M'], { states }, { systems });
    expect(track(10).at(-1).y).toBe(20);
    expect(vocabularyOf(world.game)).toMatchObject({
      actions: { dig: { args: { wide: false } }, chase: {} },
      conditions: { below: {} },
    });
  });

  test.each([
    [only('chace'), /Automaton "mind".*"chace".*"chase"/],
    [only('chase', { pase: 1 }), /"pase".*"pace"/],
    [when({ neer: 1 }), /"neer".*"near"/],
    [when({ near: true }), /"near" takes a number/],
    [{ states: { rest: { next: [{ to: 'rst' }] } } }, /"rst".*"rest"/],
  ])('a mistake is named: %j', (mind, message) => {
    expect(() => scene(['M'], mind).world.step()).toThrow(message);
  });
});

test('a mind with a target team seeks its nearest living member, round walls, and then the next', () => {
  const world = testWorld({
    systems: moving,
    content: { automata: { mind: only('chase') } },
    legend: {
      ...legend,
      R: [legend.M, Mind({ targetTeam: 'town' })],
      f: [small, Team({ name: 'town' })],
      H: [small, Energy(), Team({ name: 'town' })],
    },
    rows: ['########', '#Rf#H H#', '#@ #   #', '#      #', '########'],
  });
  const raider = world.query(Mind).first;
  const houses = [...world.query(Team, Energy).entities];
  expect(houses).toHaveLength(2);
  for (const house of houses) {
    const { x, y } = world.get(house, Position);
    stepUntil(world, () => Math.hypot(world.get(raider, Position).x - x, world.get(raider, Position).y - y) < 4);
    expect(world.get(raider, Mind).target).toBe(house);
    world.despawn(house);
  }
  world.step();
  expect(world.get(raider, Mind).target).toBe(0);
});

test('a mind can target monsters, and never targets itself', () => {
  const { world, monster } = scene(['M@  M'], only('watch'));
  world.set(monster, Mind, { targetTeam: 'monster' });
  world.step();
  expect(world.get(monster, Mind).target).toBe(world.query(Mind).entities[1]);
});
