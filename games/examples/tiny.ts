// The smallest platformer: no art and no files. Take every coin, and keep clear of the red boxes.
// biome-ignore format: the point is to be short
import { Body, Box, defineGame, Energy, Harm, Jump, Patrol, Pickup, Player, platformer, Sprite, Walk, Weight } from 'foxglow';

const box = (colour: number, size = 16) => [Box({ width: size, height: size }), Sprite({ colour })];
const actor = (colour: number, speed: number) => [box(colour, 14), Body(), Weight(), Walk({ speed })];

export default defineGame({
  name: 'tiny',
  systems: platformer,
  content: {
    legend: {
      '#': { solid: true, colour: 3 },
      '@': [actor(12, 100), Player(), Jump({ speed: 300 }), Energy({ value: 1 })],
      E: [actor(8, 40), Patrol(), Harm({ strength: 1 })],
      $: [box(10, 8), Pickup()],
    },
    scenarios: {
      one: [
        '        $       E $   ',
        '               #####  ',
        '#    $     ##        $',
        '#@ $ #  E  ##   E    #',
        '#############  #######',
      ],
    },
  },
});
