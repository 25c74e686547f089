import { Player } from '../components/bodies/motion.js';
import { Box } from '../components/bodies/space.js';
import { Died, Remains } from '../components/play/combat.js';
import { Score } from '../components/play/items.js';
import type { Entity } from '../core/entities/entity.js';
import type { World } from '../world/world.js';
import { announcer } from './announcer.js';
import { centresOf } from './centres.js';
import { retriers } from './restart.js';

/**
 * Gives a function that despawns an entity, and leaves what its `Remains` name. Unlike `killer`'s, it sends no `Died`.
 *
 * @example
 * const destroy = destroyer(world);
 * for (const { entity } of bumps.list) if (world.has(entity, Pot)) destroy(entity);
 */
export function destroyer(world: World): (entity: Entity) => void {
  const remains = world.store(Remains);
  const box = world.store(Box);
  const score = world.resource(Score);
  const random = world.random('drops');
  const centre = centresOf(world);
  const announce = announcer(world);
  return (entity) => {
    const type = world.textOf(remains.drop[entity]);
    if (type && random.chance(remains.chance[entity])) {
      const drop = world.spawn(type);
      // A taller drop rises rather than reach into the floor.
      const rise = Math.max(0, box.height[drop] - box.height[entity]) / 2;
      centre.place(drop, centre.x(entity), centre.y(entity) - rise);
    }
    score.value += remains.score[entity];
    announce(entity, remains.sound[entity], remains.particles[entity]);
    world.despawn(entity);
  };
}

/**
 * Gives a function that makes an entity die at once, whatever its energy: it sends `Died`, and leaves its `Remains`.
 *
 * @example
 * const kill = killer(world);
 * for (const e of swimmers.entities) if (air.left[e] <= 0) kill(e);
 */
export function killer(world: World): (entity: Entity) => void {
  const player = world.store(Player);
  const died = world.events(Died);
  const centre = centresOf(world);
  const destroy = destroyer(world);
  return (e) => {
    const number = world.has(e, Player) ? player.number[e] : 0;
    if (number) retriers.get(world)?.dying();
    died.emit({ type: world.typeOf(e), x: centre.x(e), y: centre.y(e), player: number });
    destroy(e);
  };
}
