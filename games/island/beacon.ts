import { cos, definePainter, tunable } from 'foxglow';
import { WHITE, YELLOW } from './colours.js';

/** In pixels. */
const LENGTH = 280;
const SPREAD = 14;

/** Paints the lighthouse's lamp, whose turning beam only brightens what is behind it. */
export const beacon = definePainter({
  name: 'beacon',
  params: { seconds: tunable(7, { min: 1, max: 20, unit: 's', doc: 'For one turn' }) },
  setup: (world, params) => (frame, _lamp, x, y) => {
    const reach = -LENGTH * cos((2 * Math.PI * world.scenarioTicks * world.dt) / params.seconds);
    for (let along = 3; along < Math.abs(reach); along++) {
      const share = along / Math.abs(reach);
      const half = Math.round(1 + share * SPREAD);
      frame.rect(x + along * Math.sign(reach), y - half, 1, half * 2, { shade: Math.ceil(3 * (1 - share)) });
    }
    frame.circle(x, y, 4, YELLOW);
    frame.circle(x, y, 2, WHITE);
  },
});
