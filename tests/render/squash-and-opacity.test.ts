import { Box, Elevation, Frame, Position, Sprite } from 'foxglow';
import { expect, test } from 'vitest';
import { colours, levels } from './picture.js';
import { sceneOf } from './scene.js';

const sprites = { flag: ['89', 'ab'], slab: Array(8).fill('8'.repeat(20)) };

test.each([
  [{ scaleX: 2 }, ['......', '.8899.', '.aabb.', '......']],
  [{ scaleY: 2, flipX: true }, ['..98..', '..98..', '..ba..', '..ba..']],
  [{ scaleX: 2, angle: 90 }, ['..a8..', '..a8..', '..b9..', '..b9..']],
  [{ scaleX: 0 }, ['......', '......', '......', '......']],
])('an entity and a drawn sprite stretch about their centre with %o', (style, expected) => {
  const world = sceneOf(6, 4, { sprites });
  world.spawn(Position({ x: 2, y: 1 }), Sprite({ image: 'flag', ...style }));
  const frame = new Frame({ width: 6, height: 4, sprites });
  frame.sprite('flag', 2, 1, style);
  expect([colours(world.draw()), colours(frame)]).toEqual([expected, expected]);
});

test('the scales multiply, on a plain box too', () => {
  const world = sceneOf(6, 4);
  world.spawn(Position({ x: 2, y: 1 }), Box({ width: 2, height: 2 }), Sprite({ scale: 2, scaleX: 1.5, scaleY: 0.5 }));
  expect(colours(world.draw())).toEqual(['......', '777777', '777777', '......']);
});

test.each([{}, { scale: 2 }, { angle: 180 }, { tiled: true }, { image: '' }, { colour: 9 }])(
  'opacity is the share of pixels drawn, and each step keeps those of the last, with %o',
  (style) => {
    const world = sceneOf(20, 8, { sprites });
    const slab = world.spawn(Box({ width: 20, height: 8 }), Sprite({ image: 'slab', ...style }));
    let before = [];
    for (let sixteenths = 0; sixteenths <= 16; sixteenths++) {
      world.set(slab, Sprite, { opacity: sixteenths / 16 });
      const drawn = [...world.draw().pixels.entries()].filter(([, byte]) => byte & 31).map(([at]) => at);
      expect(drawn).toHaveLength(sixteenths * 10);
      expect(drawn).toEqual(expect.arrayContaining(before));
      before = drawn;
    }
  },
);

test('a shadow fades with its sprite, and an opacity past its range counts as the end', () => {
  const world = sceneOf(20, 8, { sprites });
  const slab = world.spawn(Sprite({ image: 'slab' }), Elevation({ height: 20 }));
  const shaded = (opacity) => {
    world.set(slab, Sprite, { opacity });
    return levels(world.draw()).join('').replaceAll('.', '').length;
  };
  expect([1.2, 0.5, -0.2].map(shaded)).toEqual([80, 40, 0]);
});

test('shapes and sprites drawn by code have an opacity too', () => {
  const frame = new Frame({ width: 4, height: 2, sprites });
  frame.rect(0, 0, 2, 2, { colour: 7, opacity: 0.5 });
  frame.sprite('flag', 2, 0, { opacity: 0.5 });
  expect(colours(frame)).toEqual(['.7.9', '7.a.']);
});

test('a text fades with its outline and shadow', () => {
  const frame = new Frame({ width: 20, height: 12 });
  frame.text('Hi', 2, 2, { outline: 8, shadow: 9, opacity: 0 });
  expect(frame.pixels.some(Boolean)).toBe(false);
});
