import {
  Box,
  Burst,
  Contact,
  defineComponent,
  defineSystem,
  Emitter,
  f32,
  Light,
  Player,
  Position,
  Sound,
  Sprite,
  Touched,
  text,
} from 'foxglow';

/** An unlit lamp or lantern. Its sprite has an animation named `lit`. */
export const Wick = defineComponent(
  'wick',
  {
    radius: f32(56, { min: 0, max: 200, unit: 'px', doc: 'Of its light, once lit' }),
    sound: text('', { of: 'sounds' }),
  },
  { cosmetic: true, needs: [Contact] },
);

/** From the foot of a lamp or a lantern up to its flame, in pixels. */
const FLAME_HEIGHT = 15;

/** Lights each wick that the fox touches. */
export const wicks = defineSystem({
  name: 'wicks',
  after: 'harm',
  setup(world) {
    const position = world.store(Position);
    const box = world.store(Box);
    const foxes = world.query(Player);
    const unlit = world.query(Wick);
    const touches = world.events(Touched);
    const bursts = world.events(Burst);
    const sounds = world.events(Sound);
    return () => {
      for (const { entity, other } of touches.list) {
        if (!unlit.has(entity) || !foxes.has(other)) continue;
        const { radius, sound } = world.get(entity, Wick);
        world.remove(entity, Wick);
        world.add(entity, Sprite({ animation: 'lit' }), Light({ radius, flicker: 3 }));
        world.add(entity, Emitter({ particles: 'embers', seconds: 0.4 }));
        const x = position.x[entity] + box.width[entity] / 2;
        bursts.emit({ name: 'flare', x, y: position.y[entity] + box.height[entity] - FLAME_HEIGHT });
        if (sound) sounds.emit({ name: sound });
      }
    };
  },
});
