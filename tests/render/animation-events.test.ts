import {
  AnimationEnded,
  addSystems,
  animation,
  animationEvents,
  Box,
  createWorld,
  defineGame,
  Energy,
  FrameReached,
  Harm,
  HitBox,
  Intent,
  loadWorld,
  Player,
  Playhead,
  Position,
  Sprite,
  Statuses,
  saveWorld,
  topDown,
  Velocity,
} from 'foxglow';
import { expect, test } from 'vitest';
import { contentUsed } from '../../src/saves/content-used.js';

const swing = {
  frames: [0, 1, 0],
  seconds: 0.05,
  loop: false,
  events: { windUp: 0, slash: 1 },
  hitBoxes: [null, [16, 2, 10, 4]],
};
const run = { frames: [0, 1], seconds: 0.05, events: { step: [0, 1] } };

function gameOf(changes = {}, systems = [animation, animationEvents]) {
  const animations = { idle: { frames: [0, 1] }, swing, run, runUp: run, ...changes };
  const content = {
    sprites: { hero: { frames: [['8'], ['9']], animations } },
    types: { blade: [Harm({ strength: 3 })] },
    statuses: { stone: { frozen: true } },
  };
  return defineGame({ name: 'duel', systems, content });
}

function start(game, ...parts) {
  const world = createWorld(game);
  const hero = world.spawn(Player(), Position({ x: 100 }), Box(), Sprite({ image: 'hero' }), parts);
  /** What is reported in the next ticks, each with the number of its tick. */
  const heard = (ticks) =>
    Array.from({ length: ticks }, (_, tick) => {
      world.step();
      const ends = world.events(AnimationEnded).list.map(({ animation }) => `${animation} ends`);
      return [...ends, ...world.events(FrameReached).list.map(({ name }) => name)].map((name) => `${tick} ${name}`);
    }).flat();
  const boxes = () => world.query(HitBox).entities.map((e) => ({ ...world.get(e, Position), ...world.get(e, Box) }));
  return { world, hero, heard, boxes };
}

test('named frames and the end are reported once, and again when it is played again', () => {
  const { world, hero, heard } = start(gameOf(), Sprite({ animation: 'swing' }));
  expect(heard(30)).toEqual(['0 windUp', '3 slash', '9 swing ends']);
  world.set(hero, Sprite, { time: 0 });
  expect(heard(30)).toEqual(['0 windUp', '2 slash', '8 swing ends']);
});

test('a loop reports each round, and a turn neither repeats nor skips a frame', () => {
  const { world, hero, heard } = start(gameOf(), Velocity({ x: 50 }));
  const turning = Array.from({ length: 8 }, (_, tick) => {
    world.add(hero, Intent({ facingX: tick % 2, facingY: -0.5 }));
    return heard(1).join().replaceAll('0 ', '');
  });
  expect(turning).toEqual(['step', '', '', 'step', '', '', 'runUp ends,step', '']);
});

test('frames shorter than a tick are all reported', () => {
  const { heard } = start(gameOf({ swing: { ...swing, seconds: 0.001 } }), Sprite({ animation: 'swing' }));
  expect(heard(3)).toEqual(['0 windUp', '1 swing ends', '1 slash']);
});

test('a hit box is there while its frame shows, mirrored with the sprite, and goes with its owner', () => {
  const { world, hero, boxes } = start(gameOf(), Sprite({ animation: 'swing' }));
  const counts = Array.from({ length: 8 }, () => world.step() ?? boxes().length);
  expect(counts).toEqual([0, 0, 0, 1, 1, 1, 0, 0]);
  world.set(hero, Sprite, { time: 0.05 });
  world.step();
  expect(boxes()).toEqual([{ x: 116, y: 2, width: 10, height: 4 }]);
  world.add(hero, Sprite({ time: 0.05 }), Intent({ facingX: -1 }));
  world.step();
  expect(boxes()).toMatchObject([{ x: 90 }]);
  world.despawn(hero);
  world.step();
  expect(boxes()).toEqual([]);
});

test.each([Sprite({ animation: 'idle' }), Statuses({ active: 'stone' })])(
  'an interrupted swing hits no more',
  (part) => {
    const { world, hero, heard, boxes } = start(gameOf(), Sprite({ animation: 'swing' }));
    world.step(4);
    world.add(hero, part);
    expect([heard(1), boxes()]).toEqual([[], []]);
  },
);

test.each([
  [undefined, 9],
  ['blade', 7],
])('a hit box of type %s hurts the other team alone', (hitType, left) => {
  const game = gameOf({ swing: { ...swing, hitType } }, addSystems(topDown, animationEvents));
  const { world, hero } = start(game, Sprite({ animation: 'swing' }), Energy({ value: 10 }));
  const [near, behind] = [120, 80].map((x) => world.spawn(Position({ x }), Box(), Energy({ value: 10 })));
  world.step(12);
  expect([near, behind, hero].map((e) => world.get(e, Energy).value)).toEqual([left, 10, 10]);
});

test('the place is in the hash and in a save, while an animation that only looks is in neither hash nor content', () => {
  const [first, second] = [0, 1].map(() => start(gameOf(), Sprite({ animation: 'swing' })));
  first.world.step(2);
  loadWorld(second.world, saveWorld(first.world));
  expect(second.heard(12)).toEqual(first.heard(12));
  second.world.set(second.hero, Playhead, { time: 0 });
  expect(second.world.hash()).not.toBe(first.world.hash());

  const traceOf = (changes) => {
    const { world } = start(gameOf(changes));
    world.step(5);
    return [world.hash(), contentUsed(world)];
  };
  expect(traceOf({ idle: { frames: [1], seconds: 1 }, swing: { ...swing, frames: [1, 1, 1] } })).toEqual(traceOf({}));
  expect(traceOf({ swing: { ...swing, seconds: 1 } })).not.toEqual(traceOf({}));
  expect(traceOf({ swing: { ...swing, hitBoxes: [] } })).not.toEqual(traceOf({}));
});
