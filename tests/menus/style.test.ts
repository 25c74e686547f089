import fc from 'fast-check';
import { createWorld, defineGame, menuStyleOf, pauseMenu } from 'foxglow';
import { expect, test } from 'vitest';
import { gameWith } from './support.js';

const game = gameWith(pauseMenu);
const styleIn = (palette, widgetRender = {}) =>
  menuStyleOf(
    createWorld(defineGame({ ...game, content: { ...game.content, palette } }), { params: { widgetRender } }),
  );
const hexOf = (channels) => `#${Buffer.from(channels).toString('hex')}`;
const lightnessOf = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue;

test('the default palette gives the standard colours', () => {
  expect(styleIn(undefined)).toMatchObject({
    fill: 0,
    border: 5,
    colour: 6,
    selectedColour: 7,
    selectedFill: 28,
    accent: 10,
  });
});

test('text stands out in any palette that has a dark and a light colour', () => {
  const colours = fc.array(fc.uint8Array({ minLength: 3, maxLength: 3 }), { minLength: 30, maxLength: 30 });
  const check = (others) => {
    const palette = [...others, [240, 240, 240], [20, 20, 20]];
    const style = styleIn(palette.map(hexOf));
    const contrast = (a, b) => Math.abs(lightnessOf(palette[style[a]]) - lightnessOf(palette[style[b]]));
    for (const text of ['colour', 'selectedColour', 'accent']) expect(contrast(text, 'fill')).toBeGreaterThan(99);
    expect(contrast('selectedColour', 'selectedFill')).toBeGreaterThan(99);
  };
  fc.assert(fc.property(colours, check), { seed: 1, numRuns: 25 });
});

test('a light panel gets dark text', () => {
  const { fill, selectedColour } = styleIn(['#000000', '#ffffff', ...Array(30).fill('#eeeeee')], { fill: 1 });
  expect([fill, selectedColour]).toEqual([1, 0]);
});
