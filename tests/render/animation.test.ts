import { animation, Body, Intent, paletteRender, Sprite, Statuses, Velocity, Weight } from 'foxglow';
import { expect, test } from 'vitest';
import { colours } from './picture.js';
import { sceneOf } from './scene.js';

const withAnimations = (...names) => ({
  frames: [['8'], ['9']],
  animations: Object.fromEntries(names.map((name) => [name, { frames: [0, 1] }])),
});
const content = {
  sprites: {
    fox: withAnimations('run', 'idle', 'jump', 'fall', 'hurt', 'sleep'),
    frog: withAnimations('idle', 'jump'),
    hero: withAnimations('idle', 'idleUp', 'runDown', 'run', 'swingUp'),
    coin: withAnimations('spin', 'vanish'),
    rock: { frames: [['5'], ['6']] },
  },
  statuses: { petrified: { frozen: true } },
};
const [standing, airborne] = [true, false].map((grounded) => [Weight(), Body({ grounded })]);
const facing = (facingX, facingY) => Intent({ facingX, facingY });

test.each([
  ['fox', 'idle', standing],
  ['fox', 'run', [standing, Velocity({ x: -50 })]],
  ['fox', 'jump', [airborne, Velocity({ x: 50, y: -9 })]],
  ['fox', 'fall', [airborne, Velocity({ y: 9 })]],
  ['fox', 'hurt', [airborne, Velocity({ y: 9 }), Intent({ stagger: 0.1 })]],
  ['fox', 'sleep', Sprite({ pose: 'sleep' })],
  ['fox', 'jump', [standing, Sprite({ animation: 'jump' })]],
  ['frog', 'jump', [airborne, Velocity({ y: 9 })]],
  ['frog', 'idle', [standing, Velocity({ x: 50 })]],
  ['hero', 'idleUp', facing(0, -1)],
  ['hero', 'runDown', [facing(0, 1), Velocity({ y: 50 })]],
  ['hero', 'run', [facing(0, -1), Velocity({ y: -50 })]],
  ['hero', 'run', [facing(0.7, 0.7), Velocity({ x: 50, y: 50 })]],
  ['hero', 'swingUp', [facing(0, -1), Sprite({ animation: 'swing' })]],
  ['coin', 'spin', []],
  ['rock', '', []],
])('%s plays "%s" (%#)', (image, playing, parts) => {
  const world = sceneOf(1, 1, content, [animation]);
  const entity = world.spawn(Sprite({ image }), parts);
  world.step();
  expect(world.get(entity, Sprite).playing).toBe(playing);
});

test('a sprite faces the way of its intent; without one it keeps its flip', () => {
  const world = sceneOf(1, 1, content, [animation]);
  const all = [facing(-1, 0), facing(1, 0), facing(0, 1), []].map((part, i) =>
    world.spawn(Sprite({ flipX: i > 0 }), part),
  );
  world.step();
  expect(all.map((entity) => world.get(entity, Sprite).flipX)).toEqual([true, false, true, true]);
});

test('frames follow the time, start again with a new animation, and stop while frozen', () => {
  const world = sceneOf(1, 1, content, [animation, paletteRender]);
  const coin = world.spawn(Sprite({ image: 'coin' }));
  const after = (ticks) => {
    world.step(ticks);
    return colours(world.draw())[0];
  };
  expect([after(6), after(1)]).toEqual(['8', '9']);
  world.set(coin, Sprite, { animation: 'vanish' });
  expect([after(1), after(6)]).toEqual(['8', '9']);
  world.add(coin, Statuses({ active: 'petrified' }));
  expect([after(6), after(6)]).toEqual(['9', '9']);
});

test("a scenario's first frame already shows the right animation, or the chosen frame", () => {
  const chest = { frames: [['4'], ['a']], animations: { shut: { frames: [0] }, open: { frames: [1] } } };
  const legend = { C: [Sprite({ image: 'chest', animation: 'open' })], R: [Sprite({ image: 'rock', frame: 1 })] };
  const world = sceneOf(2, 1, { sprites: { ...content.sprites, chest }, legend, cell: 1, scenarios: { one: ['CR'] } }, [
    animation,
    paletteRender,
  ]);
  expect(colours(world.draw())).toEqual(['a6']);
});

test('a turn carries the cycle on, and another movement begins its own', () => {
  const world = sceneOf(1, 1, content, [animation]);
  const hero = world.spawn(Sprite({ image: 'hero' }), Velocity({ x: 50, y: 50 }));
  const after = (facingX, facingY) => {
    world.add(hero, facing(facingX, facingY));
    world.step();
    const { playing, time } = world.get(hero, Sprite);
    return `${playing} ${Math.round(time * 60)}`;
  };
  expect([after(0.7, 0.6), after(0.6, 0.7), after(0.7, 0.6)]).toEqual(['run 0', 'runDown 1', 'run 2']);
  world.set(hero, Velocity, { x: 0, y: 0 });
  expect([after(0, 1), after(0, -1)]).toEqual(['idle 0', 'idleUp 1']);
});
