import { defineDrawing, sin, tunable, viewOf } from 'foxglow';
import { PALE_GOLD } from '../colours.js';

const GLOW = { shade: 1 };
/** Motes are nearer than the fox, so they scroll faster. */
const PARALLAX = 1.2;
// Multiples of these two numbers spread evenly over a rectangle, with no visible pattern.
const SPREAD_X = 0.7548776662;
const SPREAD_Y = 0.569840291;

const wrap = (value: number, size: number): number => ((value % size) + size) % size;

/** Draws specks of light that drift in front of the scene. Each one's place follows from its number and the time. */
export const motes = defineDrawing({
  name: 'motes',
  params: {
    count: tunable(22, { min: 0, max: 200, step: 1 }),
    colour: tunable(PALE_GOLD, { min: 0, max: 31, step: 1 }),
    wind: tunable(-5, { min: -80, max: 80, unit: 'px/s' }),
  },
  setup: (world, params) => (frame) => {
    const view = viewOf(world);
    const time = world.tick * world.dt;
    for (let i = 0; i < params.count; i++) {
      const twinkle = sin(time * 1.3 + i * 2.4);
      if (twinkle < -0.3) continue;
      const driftX = params.wind * time * (1 + (i % 3) / 2) + 6 * sin(time * 0.7 + i) - view.x * PARALLAX;
      const driftY = 5 * sin(time * 0.9 + i * 1.7) - 3 * time - view.y * PARALLAX;
      const x = wrap(i * SPREAD_X * frame.width + driftX, frame.width);
      const y = wrap(i * SPREAD_Y * frame.height + driftY, frame.height);
      if (twinkle > 0.5) frame.circle(x, y, 2, GLOW);
      frame.rect(x, y, 1, 1, params.colour);
    }
  },
});
