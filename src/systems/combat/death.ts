import { Crushed } from '../../components/bodies/body.js';
import { Energy } from '../../components/play/combat.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { isProtected } from '../../rules/hurt.js';
import { killer } from '../../rules/remains.js';
import { defineSystem } from '../../world/definition/system.js';

/** Less energy than this is what rounding leaves of none. */
const NONE = 1e-9;

/** Despawns whatever has run out of `Energy`, leaves its `Remains` and sends `Died`. */
export const death = defineSystem({
  name: 'death',
  params: { crushing: tunable(true, { doc: tooltip('Being crushed by a moving block kills') }) },
  setup(world, params) {
    const { value, max } = world.store(Energy);
    const living = world.query(Energy);
    const crushed = world.events(Crushed);
    const kill = killer(world);
    world.onEnter(() => {
      for (const e of living.entities) max[e] ||= value[e];
    });
    return () => {
      for (const { entity } of crushed.list) {
        if (params.crushing && living.has(entity) && !isProtected(world, entity)) value[entity] = 0;
      }
      for (let i = 0, { entities } = living; i < entities.length; i++) {
        const e = entities[i];
        max[e] ||= value[e];
        if (value[e] < NONE) kill(e);
      }
    };
  },
});
