import { defineSystem, Player, Sprite, Weapon } from 'foxglow';

/** The share of a weapon's reloading in which the hero is still seen to swing it. */
const SWING = 0.7;

/** Shows the hero's swing, over whatever move is under way. */
export const poses = defineSystem({
  name: 'poses',
  before: 'animation',
  setup(world) {
    const { animation } = world.store(Sprite);
    const { reload, reloading } = world.store(Weapon);
    const heroes = world.query(Player, Weapon, Sprite);
    const strike = world.textId('strike');
    return () => {
      for (const e of heroes.entities) {
        if (reloading[e] * world.dt > reload[e] * (1 - SWING)) animation[e] = strike;
        else if (animation[e] === strike) animation[e] = 0;
      }
    };
  },
});
