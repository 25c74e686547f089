import {
  Box,
  Bumped,
  Burst,
  Camera,
  defineSystem,
  type Entity,
  Hurt,
  Jumped,
  Player,
  Position,
  Sprite,
  Stomped,
  tunable,
} from 'foxglow';

/** Makes jumps, landings, bounces and hits show. Nothing here changes how the game plays. */
export const impacts = defineSystem({
  name: 'impacts',
  before: 'camera',
  params: {
    dustSpeed: tunable(150, { min: 0, max: 600, unit: 'px/s', doc: 'The gentlest landing that raises dust' }),
    shake: tunable(4, { min: 0, max: 12, unit: 'px', doc: 'Of the screen, when the fox is hurt' }),
  },
  setup(world, params) {
    const position = world.store(Position);
    const box = world.store(Box);
    const foxes = world.query(Player);
    const sprites = world.query(Sprite);
    const camera = world.resource(Camera);
    const jumps = world.events(Jumped);
    const bumps = world.events(Bumped);
    const stomps = world.events(Stomped);
    const hits = world.events(Hurt);
    const bursts = world.events(Burst);

    function raiseDust(e: Entity): void {
      if (e) bursts.emit({ name: 'dust', x: position.x[e] + box.width[e] / 2, y: position.y[e] + box.height[e] });
    }

    return () => {
      for (const { entity } of jumps.list) raiseDust(entity);
      for (const { entity, normalY, speed } of bumps.list)
        if (normalY < 0 && speed >= params.dustSpeed) raiseDust(entity);
      for (const { other } of stomps.list)
        if (sprites.has(other)) world.set(other, Sprite, { animation: 'bounce', time: 0 });
      for (const { entity } of hits.list) if (foxes.has(entity)) camera.shake = params.shake;
    };
  },
});
