import { defineDrawing, sin, tunable, viewOf } from 'foxglow';

const GLOW = { shade: 1 };
// Multiples of these two numbers spread evenly over a rectangle, with no visible pattern.
const [ACROSS, DOWN] = [0.7549, 0.5698];
const wrap = (value: number, size: number): number => value - size * Math.floor(value / size);

/** Fireflies, spores or sparks, as each room's parameters have it. */
export const motes = defineDrawing({
  name: 'motes',
  params: {
    count: tunable(24, { min: 0, max: 200, step: 1 }),
    colour: tunable(21, { min: 0, max: 31, step: 1 }),
    rise: tunable(3, { min: -60, max: 60, unit: 'px/s' }),
  },
  setup: (world, params) => (frame) => {
    const view = viewOf(world);
    const time = world.tick * world.dt;
    for (let i = 0; i < params.count; i++) {
      const x = wrap(i * ACROSS * frame.width + 9 * sin(time * 0.6 + i) - view.x, frame.width);
      const y = wrap(i * DOWN * frame.height - params.rise * time * (1 + (i % 3) / 2) - view.y, frame.height);
      const glow = sin(time * 1.4 + i * 2.4);
      if (glow > 0.4) frame.circle(x, y, 2, GLOW);
      if (glow > -0.3) frame.rect(x, y, 1, 1, params.colour);
    }
  },
});
