import { Position } from '../../components/bodies/space.js';
import { Menu, MenuItem } from '../../components/interface/menu.js';
import { tunable } from '../../core/params.js';
import { defineDrawing } from '../../world/definition/system.js';

/**
 * Draws the labels of the scenario's `MenuItem`s, and marks the selected one.
 * @deprecated Use `defineMenu` with `widgets`, which brings `widgetRender`.
 */
export const menuRender = defineDrawing({
  name: 'menuRender',
  params: {
    colour: tunable(6, { min: 0, max: 31, step: 1 }),
    selectedColour: tunable(10, { min: 0, max: 31, step: 1 }),
  },
  setup(world, params) {
    const { label } = world.store(MenuItem);
    const position = world.store(Position);
    const items = world.query(MenuItem);
    const state = world.resource(Menu);
    return (frame) => {
      items.entities.forEach((e, index) => {
        const isSelected = index === state.selected;
        const text = world.textOf(label[e]);
        const colour = isSelected ? params.selectedColour : params.colour;
        frame.text(isSelected ? `> ${text} <` : text, position.x[e], position.y[e], {
          colour,
          outline: 0,
          align: 'centre',
        });
      });
    };
  },
});
