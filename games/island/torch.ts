import { cure, defineSystem, hasStatus, inflict, Light, Player, tunable } from 'foxglow';

/** The hero carries a lit torch wherever it is dark. */
export const torch = defineSystem({
  name: 'torch',
  before: 'animation',
  params: {
    radius: tunable(84, { min: 0, max: 200, unit: 'px' }),
    flicker: tunable(3, { min: 0, max: 16, unit: 'px' }),
  },
  setup(world, params) {
    const heroes = world.query(Player);
    const light = world.store(Light);
    return () => {
      const isDark = (world.scenarioData.ambient ?? 0) < 0;
      for (const hero of heroes.entities) {
        const isLit = hasStatus(world, hero, 'torchlit');
        if (isDark && !isLit) {
          inflict(world, hero, 'torchlit');
          world.add(hero, Light());
        } else if (isLit && !isDark) {
          cure(world, hero, 'torchlit');
          world.remove(hero, Light);
        }
        if (!isDark) continue;
        light.radius[hero] = params.radius;
        light.flicker[hero] = params.flicker;
      }
    };
  },
});
