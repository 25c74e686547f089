import { defineSystem, Energy, itemCount, Player, Sprite, typeValues, Weapon } from 'foxglow';

/** Gives the hero one more heart for each heartroot in the inventory. */
export const heartroots = defineSystem({
  name: 'heartroots',
  after: 'pickups',
  setup(world) {
    const energy = world.store(Energy);
    const heroes = world.query(Player, Energy);
    return () => {
      for (const e of heroes.entities) {
        const hearts = (typeValues(world, world.typeOf(e), Energy)?.value ?? 0) + itemCount(world, 'heartroot');
        if (energy.max[e] < hearts) energy.value[e] = energy.max[e] = hearts;
      }
    };
  },
});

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
