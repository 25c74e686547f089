import {
  Attached,
  animation,
  animationEvents,
  attachments,
  Box,
  HitBox,
  Intent,
  Lifetime,
  Persistent,
  Position,
  Projectile,
  Sprite,
  Weapon,
  weapons,
} from 'foxglow';
import { testWorld } from 'foxglow/testing';
import { expect, test } from 'vitest';
import { level } from './scene.js';

const at = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

function arm(...parts) {
  const world = testWorld({ systems: [attachments], content: { scenarios: { next: {} } } });
  // The hand comes first, so that the order of ids is against it.
  const hand = world.spawn(Sprite());
  const holder = world.spawn(Position({ x: 100, y: 100 }), Intent(), parts);
  const elbow = world.spawn(Attached({ to: holder, x: 10, y: -2 }));
  world.add(hand, Attached({ to: elbow, x: 5 }));
  world.step();
  return { world, holder, elbow, hand };
}

test.each([
  [1, 0, at(115, 98), false, 0],
  [-1, 0, at(85, 98), true, 0],
  [0, 1, at(102, 115), false, 90],
])('a chain follows a holder that faces %d, %d within the tick', (facingX, facingY, place, flipX, angle) => {
  const { world, holder, hand } = arm();
  world.set(holder, Intent, { facingX, facingY });
  world.step();
  expect(world.get(hand, Position)).toEqual(place);
  expect(world.get(hand, Sprite)).toMatchObject({ flipX, angle });
});

test('a joint turns what hangs from it, and one that never turns keeps its offset', () => {
  const { world, holder, elbow, hand } = arm();
  world.set(holder, Intent, { facingX: -1 });
  world.set(elbow, Attached, { angle: 90 });
  world.step();
  expect(world.get(hand, Position)).toEqual(at(90, 103));
  world.set(hand, Attached, { turns: 'never' });
  world.step();
  expect(world.get(hand, Position)).toEqual(at(95, 98));
});

test('a chain of any length goes with its holder in one tick', () => {
  const { world, holder, hand } = arm();
  let last = hand;
  for (let i = 0; i < 2000; i++) last = world.spawn(Attached({ to: last, x: 1 }));
  world.step();
  expect(world.get(last, Position)).toEqual(at(2115, 98));
  world.despawn(holder);
  world.step();
  expect(world.query().entities).toEqual([]);
});

test('it travels with a persistent holder, until it is let go', () => {
  const { world, holder, elbow, hand } = arm(Persistent());
  const travel = () => {
    world.goto('next');
    world.step();
    return [holder, elbow, hand].map((e) => world.exists(e));
  };
  expect(travel()).toEqual([true, true, true]);
  world.remove(elbow, Attached);
  expect(travel()).toEqual([true, false, false]);
});

test('a scenario attaches by id, before the first frame', () => {
  const objects = [
    { type: 'thing', x: 0, y: 0, attached: { to: 'post', y: -8 } },
    { type: 'thing', x: 50, y: 50, id: 'post' },
  ];
  const world = testWorld({ systems: [attachments], content: { types: { thing: [Box()] } }, scenario: { objects } });
  expect(world.get(world.query(Attached).first, Position)).toEqual({ x: 50, y: 42 });
});

test('a circle is an error that says so', () => {
  const { world, elbow, hand } = arm();
  world.set(elbow, Attached, { to: hand });
  expect(() => world.step()).toThrow('is attached to itself');
});

test.each([
  ['turns with its holder', [weapons, attachments], -12],
  ['stays where it was without the system', [weapons], 12],
])('a held sword %s', (_, systems, ahead) => {
  const content = { types: { sword: [Box({ width: 10 }), Projectile({ held: true }), Lifetime()] } };
  const { world, hold } = level(systems, [' @ ', '###'], { content, hero: Weapon({ shot: 'sword', reach: 12 }) });
  const sword = () => world.get(world.query(Projectile).first, Position);
  expect(hold(1, 'fire').x + 12).toBeCloseTo(sword().x);
  expect(hold(2, 'left').x + ahead).toBeCloseTo(sword().x);
});

test("an animation's hit box is left to its animation", () => {
  const jab = {
    frames: [0, 0],
    hitBoxes: [
      [10, 0, 4, 4],
      [20, 0, 4, 4],
    ],
  };
  const content = { sprites: { fox: { frames: [['1']], animations: { jab } } } };
  const systems = [weapons, animation, animationEvents, attachments];
  const { world, hold } = level(systems, ['@', '#'], { content, hero: Sprite({ image: 'fox' }) });
  hold(8);
  expect(world.get(world.query(HitBox).first, Position)).toEqual({ x: 20, y: 0 });
  expect(world.query(Attached).entities).toEqual([]);
});
