import { Touched, Touching } from '../../components/bodies/contact.js';
import { Intent } from '../../components/bodies/motion.js';
import { Energy, Hurt } from '../../components/play/combat.js';
import { Statuses } from '../../components/play/statuses.js';
import { Sound } from '../../components/sound/sound.js';
import type { Entity } from '../../core/entities/entity.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { heal, isProtected } from '../../rules/hurt.js';
import { cure, hasStatus, inflict, statusesOf } from '../../rules/statuses.js';
import { defineSystem } from '../../world/definition/system.js';

/** Times each status, applies it to energy and pace, and spreads it. A hit inflicts the status `hurt`. */
export const effect = defineSystem({
  name: 'effect',
  params: {
    spreadDelay: tunable(0.3, {
      min: 0.1,
      max: 5,
      unit: 's',
      doc: tooltip('When a new status passes to those already touching its holder'),
    }),
  },
  setup(world, params) {
    const { pace } = world.store(Intent);
    const { recovering } = world.store(Energy);
    const holders = world.query(Statuses);
    const steered = world.query(Intent);
    const hurts = world.events(Hurt);
    const touched = world.events(Touched);
    const touching = world.events(Touching);
    const { of, ages } = statusesOf(world);
    world.events(Sound);

    /** A lasting touch passes a status only once, or two neighbours would relight each other for ever. */
    function spread(from: Entity, to: Entity, atAge?: number): void {
      const { names, list } = of(from);
      for (let index = 0; index < list.length; index++) {
        const isDue = list[index].spreads && (atAge === undefined || ages[index][from] === atAge);
        if (isDue && !hasStatus(world, to, names[index])) inflict(world, to, names[index]);
      }
    }

    function apply(e: Entity): void {
      const { names, list } = of(e);
      if (list.length > ages.length) throw new Error(`An entity has at most ${ages.length} statuses, not "${names}"`);
      let speed = 1;
      // From the last, since a cure moves the ages after it.
      for (let index = list.length - 1; index >= 0; index--) {
        const status = list[index];
        const lingers = recovering[e] > 0 && names[index] === 'hurt';
        if (++ages[index][e] > Math.round((status.seconds ?? Infinity) / world.dt) && !lingers) {
          cure(world, e, names[index]);
          continue;
        }
        speed *= status.frozen ? 0 : (status.speed ?? 1);
        if (status.energy && (status.energy > 0 || !isProtected(world, e))) heal(world, e, status.energy * world.dt);
      }
      if (steered.has(e)) pace[e] = speed;
    }

    return () => {
      const delay = Math.max(1, Math.round(params.spreadDelay / world.dt));
      for (const { entity } of hurts.list) inflict(world, entity, 'hurt');
      for (const { entity, other } of touched.list) spread(entity, other);
      for (const { entity, other } of touching.list) spread(entity, other, delay);
      for (let i = 0, { entities } = holders; i < entities.length; i++) apply(entities[i]);
    };
  },
});
