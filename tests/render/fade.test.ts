import { defineDrawing, fade, fadeTo } from 'foxglow';
import { expect, test } from 'vitest';
import { levels } from './picture.js';
import { sceneOf } from './scene.js';

const glow = defineDrawing({ name: 'glow', draw: (frame) => frame.rect(1, 0, 1, 1, { brightness: 3 }) });
const stage = (seconds) => sceneOf(2, 1, { scenarios: { one: {} } }, [glow, fade], { fade: { seconds } });

function film(world, shots, ticks) {
  return Array.from({ length: shots }, () => {
    const [row] = levels(world.draw());
    world.step(ticks);
    return row;
  });
}

test('each scenario fades in from black, glow and all', () => {
  const world = stage(0.4);
  expect(film(world, 6, 6)).toEqual(['00', '1.', '25', '36', '.7', '.7']);
  fadeTo(world, 2);
  world.goto('one');
  world.step();
  expect(film(world, 2, 60)).toEqual(['00', '.7']);
});

test('a fade stays where it ends, and the next starts from there', () => {
  const world = stage(0);
  fadeTo(world, -4, 1);
  expect(film(world, 4, 30)).toEqual(['.7', '25', '00', '00']);
  fadeTo(world, 0, 1);
  expect(film(world, 3, 30)).toEqual(['00', '25', '.7']);
});
