import { defaultPalette } from '../render/palette.js';
import type { World } from '../world/world.js';
import type { MenuStyle } from './menu-data.js';

/** The least difference in lightness, out of 255, at which a text is easy to read, and at which a line shows. */
const READABLE = 100;
const VISIBLE = 35;

const channelsOf = (hex: string): number[] => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
const lightnessOf = ([red, green, blue]: readonly number[]): number => 0.3 * red + 0.59 * green + 0.11 * blue;

/**
 * How menus look, from the parameters of `widgetRender`. For a colour that is left at -1 it takes the palette's nearest to
 * the standard one, among those that stand out from what lies behind.
 */
export function menuStyleOf({ content, params }: World): MenuStyle {
  const given: Partial<MenuStyle> = params.widgetRender ?? {};
  const palette = defaultPalette.map((hex, index) => channelsOf(content.palette?.[index] ?? hex));

  function choose(set: number | undefined, standard: number, behind = 0, contrast = 0): number {
    if (set !== undefined && set >= 0) return set;
    const wanted = channelsOf(defaultPalette[standard]);
    const costs = palette.map((colour) => {
      const distance = colour.reduce((sum, value, channel) => sum + Math.abs(value - wanted[channel]), 0);
      const shortfall = Math.max(0, contrast - Math.abs(lightnessOf(colour) - lightnessOf(palette[behind])));
      return distance + shortfall * 1000;
    });
    return costs.indexOf(Math.min(...costs));
  }

  const fill = choose(given.fill, 0);
  const selectedColour = choose(given.selectedColour, 7, fill, READABLE);
  return {
    fill,
    selectedColour,
    border: choose(given.border, 5, fill, VISIBLE),
    colour: choose(given.colour, 6, fill, READABLE),
    dimColour: choose(given.dimColour, 5, fill, VISIBLE),
    selectedFill: choose(given.selectedFill, 28, selectedColour, READABLE),
    accent: choose(given.accent, 10, fill, READABLE),
    warning: choose(given.warning, 14, fill, READABLE),
    shade: given.shade ?? 0,
    panel: content.sprites?.panel && 'panel',
  };
}
