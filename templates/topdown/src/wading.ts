import { Box, defineSystem, Intent, Position, Statuses, tunable } from 'foxglow';

/** Slows whoever stands on a tile tagged `water`. It comes after `effect`, which sets their pace afresh on each tick. */
export const wading = defineSystem({
  name: 'wading',
  after: 'effect',
  params: { pace: tunable(0.45, { min: 0.1, max: 1, doc: 'The share of its speed that a wader keeps' }) },
  setup(world, params) {
    const position = world.store(Position);
    const box = world.store(Box);
    const intent = world.store(Intent);
    const walkers = world.query(Position, Box, Intent, Statuses);
    return () => {
      for (const e of walkers.entities) {
        const x = position.x[e] + box.width[e] / 2;
        const y = position.y[e] + box.height[e] / 2;
        const isWet = world.layers.some((layer) =>
          layer.get(layer.columnAt(x), layer.rowAt(y))?.tags?.includes('water'),
        );
        if (isWet) intent.pace[e] *= params.pace;
      }
    };
  },
});
