import { Box, Crouch, crouch, dash, paletteRender, Sprite } from 'foxglow';
import { expect, test } from 'vitest';
import { level } from './scene.js';

const tunnel = ['@ __    ', '########'];

test('it crawls under a roof, stays low there whatever is pressed, and stands up beyond it', () => {
  const { world, player, hold, move } = level(crouch, tunnel);
  const height = () => world.get(player, Box).height;
  expect(hold(60, 'right').x).toBe(22);
  expect(hold(41, 'right', 'down')).toEqual({ x: expect.closeTo(43), y: 8 });
  hold(10, 'jump');
  expect([hold(20).y, height(), move()]).toEqual([8, 8, 'crouch']);
  expect([hold(50, 'right').y, height(), move()]).toEqual([0, 16, 'free']);
});

test('a crouching dash goes under a roof, and one that cannot crawl still gets out', () => {
  const { hold } = level([crouch, dash], tunnel, { hero: Crouch({ pace: 0 }) });
  hold(1, 'down');
  expect(hold(10, 'down', 'right').x).toBe(0);
  expect(hold(9, 'down', 'dash').x).toBeCloseTo(36);
  expect(hold(90, 'right').y).toBe(0);
});

test('an item grants it', () => {
  const { hold, give } = level(crouch, tunnel, { hero: Crouch({ item: 'kneepads' }) });
  expect(hold(5, 'down').y).toBe(0);
  give('kneepads');
  expect(hold(5, 'down').y).toBe(8);
});

test('its image stays on the floor', () => {
  const content = { sprites: { fox: Array(16).fill('77') } };
  const { world, hold } = level([crouch, paletteRender], tunnel, { content, hero: Sprite({ image: 'fox' }) });
  const standing = world.draw().pixels.slice();
  expect(hold(5, 'down').y).toBe(8);
  expect(world.draw().pixels.every((pixel, at) => pixel === standing[at])).toBe(true);
});
