import { defineComponent, defineSystem, f32, hypot, Player, Position, tunable } from 'foxglow';

/** Drifts to a player who comes near. In data/objects.json it is `"magnetic": {}`. */
export const Magnetic = defineComponent('magnetic', { speed: f32(90, { min: 0, max: 300, unit: 'px/s' }) });

export const magnet = defineSystem({
  name: 'magnet',
  before: 'contact',
  params: { reach: tunable(28, { min: 0, max: 160, unit: 'px' }) },
  setup(world, params) {
    const position = world.store(Position);
    const magnetic = world.store(Magnetic);
    const players = world.query(Player, Position);
    const drawn = world.query(Magnetic, Position);
    return () => {
      const player = players.first;
      if (!player) return;
      for (const e of drawn.entities) {
        const dx = position.x[player] - position.x[e];
        const dy = position.y[player] - position.y[e];
        const distance = hypot(dx, dy);
        if (distance === 0 || distance > params.reach) continue;
        const share = Math.min(1, (magnetic.speed[e] * world.dt) / distance);
        position.x[e] += dx * share;
        position.y[e] += dy * share;
      }
    };
  },
});
