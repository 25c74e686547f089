import { Box, Burst, Camera, defineSystem, Hurt, Player, Position, Sprite, tunable, Weapon } from 'foxglow';

/** Makes blows felt: the hero lunges as he swings, a hit throws sparks, and one that he takes shakes the view. */
export const swordplay = defineSystem({
  name: 'swordplay',
  before: 'animation',
  params: {
    lunge: tunable(0.18, { min: 0, max: 0.5, unit: 's' }),
    shake: tunable(3, { min: 0, max: 10, unit: 'px' }),
  },
  setup(world, params) {
    const weapon = world.store(Weapon);
    const sprite = world.store(Sprite);
    const position = world.store(Position);
    const box = world.store(Box);
    const heroes = world.query(Player, Weapon, Sprite);
    const hurts = world.events(Hurt);
    const bursts = world.events(Burst);
    const camera = world.resource(Camera);
    return () => {
      for (const e of heroes.entities) {
        const isLunging = weapon.reloading[e] > 0 && weapon.reload[e] - weapon.reloading[e] * world.dt < params.lunge;
        sprite.animation[e] = world.textId(isLunging ? 'attack' : '');
      }
      for (const { entity: e } of hurts.list) {
        if (heroes.has(e)) camera.shake = params.shake;
        else if (e) bursts.emit({ name: 'clash', x: position.x[e] + box.width[e] / 2, y: position.y[e] });
      }
    };
  },
});
