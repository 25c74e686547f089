import type { Entity } from 'foxglow';
import {
  Box,
  Bumped,
  Burst,
  Camera,
  centresOf,
  Died,
  defineSystem,
  Hurt,
  Jumped,
  Player,
  Sprite,
  Stance,
  Stomped,
  tunable,
} from 'foxglow';

/** Gives blows their weight: hit-stop, a shake and sparks. Also dust, and the wake of a dash or a swim. */
export const impacts = defineSystem({
  name: 'impacts',
  after: 'death',
  params: {
    hitStop: tunable(3, { min: 0, max: 20, step: 1, unit: 'ticks', doc: 'When a monster is hit' }),
    hurtStop: tunable(8, { min: 0, max: 20, step: 1, unit: 'ticks', doc: 'When the hero is' }),
    dustSpeed: tunable(150, { min: 0, max: 600, unit: 'px/s', doc: 'The gentlest landing that raises dust' }),
  },
  setup(world, params) {
    const { height } = world.store(Box);
    const { move } = world.store(Stance);
    const heroes = world.query(Player);
    const camera = world.resource(Camera);
    const [hits, deaths, stomps] = [world.events(Hurt), world.events(Died), world.events(Stomped)];
    const [jumps, bumps, bursts] = [world.events(Jumped), world.events(Bumped), world.events(Burst)];
    const centre = centresOf(world);
    const { dash, swim } = Stance.fields.move.codes;

    function burst(name: string, e: Entity, below = 0): void {
      if (e) bursts.emit({ name, x: centre.x(e), y: centre.y(e) + below * height[e] });
    }

    return () => {
      for (const { entity } of hits.list) {
        world.clock().freeze(heroes.has(entity) ? params.hurtStop : params.hitStop);
        camera.shake = Math.max(camera.shake, heroes.has(entity) ? 4 : 1.5);
        burst('sparks', entity);
      }
      for (const { x, y, player } of deaths.list) if (!player) centre.place(world.spawn('poof'), x, y);
      for (const { other } of stomps.list) if (other) world.set(other, Sprite, { animation: 'bounce', time: 0 });
      for (const { entity } of jumps.list) burst('dust', entity, 0.5);
      for (const { entity, normalY, speed } of bumps.list)
        if (normalY < 0 && speed >= params.dustSpeed) burst('dust', entity, 0.5);
      for (const e of heroes.entities) {
        if (move[e] === dash) burst('trail', e);
        if (move[e] === swim && world.tick % 16 === 0) burst('bubbles', e);
      }
    };
  },
});
