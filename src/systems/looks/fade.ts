import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { fadeLevel } from '../../rules/fading.js';
import { defineDrawing } from '../../world/definition/system.js';

/** Fades each scenario in from black, and carries out `fadeTo`. It covers what the systems before it drew. */
export const fade = defineDrawing({
  name: 'fade',
  params: {
    seconds: tunable(0.3, { min: 0, slider: [0, 2], unit: 's', doc: tooltip('How long a scenario takes to appear') }),
  },
  setup(world) {
    // Asking once makes the fade's state known to saves.
    fadeLevel(world);
    return (frame) => {
      const shade = Math.round(fadeLevel(world));
      // Black is four levels below neutral, but seven below what glows.
      if (shade) frame.rect(0, 0, frame.width, frame.height, { shade: shade > -4 ? shade : -7 });
    };
  },
});
