import { Crushed } from '../../components/body.js';
import { Died, Energy } from '../../components/combat.js';
import { Player } from '../../components/motion.js';
import type { Entity } from '../../core/entity.js';
import { tunable } from '../../core/params.js';
import { centres } from '../../rules/centres.js';
import { isProtected } from '../../rules/hurt.js';
import { destroyer } from '../../rules/remains.js';
import { defineSystem } from '../../world/system.js';
import type { World } from '../../world/world.js';

/** Less energy than this is what rounding leaves of none. */
const NONE = 1e-9;

/** Reports an entity's death, and despawns it, leaving its remains. */
export function killer(world: World): (entity: Entity) => void {
  const player = world.store(Player);
  const died = world.events(Died);
  const centre = centres(world);
  const destroy = destroyer(world);
  return (e) => {
    const number = world.has(e, Player) ? player.number[e] : 0;
    died.emit({ type: world.typeOf(e), x: centre.x(e), y: centre.y(e), player: number });
    destroy(e);
  };
}

/** Despawns whatever has run out of `Energy`, leaves its `Remains` and sends `Died`. */
export const death = defineSystem({
  name: 'death',
  params: { crushing: tunable(true, { doc: 'Being crushed by a moving block kills' }) },
  setup(world, params) {
    const { value, max } = world.store(Energy);
    const living = world.query(Energy);
    const crushed = world.events(Crushed);
    const kill = killer(world);
    world.onEnter.push(() => {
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
