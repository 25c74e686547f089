import { Box, defineComponent, defineDrawing, f32, Position, sin, viewOf } from 'foxglow';

/** Brightens what lies around it, even by day, when a `Light` has no darkness to drive back. */
export const Halo = defineComponent(
  'halo',
  { radius: f32(8, { min: 0, max: 40, unit: 'px' }) },
  { cosmetic: true, needs: [Position, Box] },
);

const GLOW = { shade: 1 };

/** Draws each halo, breathing. */
export const halos = defineDrawing({
  name: 'halos',
  setup(world) {
    const position = world.store(Position);
    const box = world.store(Box);
    const halo = world.store(Halo);
    const glowing = world.query(Halo);
    return (frame) => {
      const view = viewOf(world);
      for (const e of glowing.entities) {
        const x = position.x[e] + Math.floor(box.width[e] / 2) - view.x;
        const y = position.y[e] + Math.floor(box.height[e] / 2) - view.y;
        frame.circle(x, y, halo.radius[e] + sin(world.tick * world.dt * 4 + e), GLOW);
      }
    };
  },
});
