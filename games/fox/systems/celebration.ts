import { Body, defineSystem, Intent, Player, Sprite } from 'foxglow';

/** After a win, takes the controls away and lets the fox cheer. */
export const celebration = defineSystem({
  name: 'celebration',
  after: 'input',
  setup(world) {
    const intent = world.store(Intent);
    const body = world.store(Body);
    const foxes = world.query(Player, Body, Sprite);
    return () => {
      if (world.outcome !== 'won') return;
      for (const fox of foxes.entities) {
        intent.x[fox] = intent.jump[fox] = 0;
        if (body.grounded[fox]) world.set(fox, Sprite, { animation: 'cheer' });
      }
    };
  },
});
