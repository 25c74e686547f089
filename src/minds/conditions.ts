import { Body } from '../components/bodies/body.js';
import { Energy, Hurt } from '../components/play/combat.js';
import { Mind } from '../components/play/mind.js';
import type { Entity } from '../core/entities/entity.js';
import { hasStatus } from '../rules/statuses.js';
import { canSee } from '../space/sight.js';
import type { World } from '../world/world.js';
import { steering } from './steering.js';
import { type Condition, defineCondition, type Vocabulary } from './vocabulary.js';

function measure(setup: (world: World) => (entity: Entity, limit: number) => boolean): Condition {
  return defineCondition({ value: 0, setup });
}

/** A fact that a transition wants to be true or false. */
function fact(setup: (world: World) => (entity: Entity) => boolean): Condition {
  return defineCondition({
    value: true,
    setup(world) {
      const holds = setup(world);
      return (e, wanted) => holds(e) === wanted;
    },
  });
}

/** The built-in conditions. */
export const conditions: Vocabulary['conditions'] = {
  after: measure((world) => {
    const { ticks } = world.store(Mind);
    return (e, seconds) => ticks[e] >= Math.round(seconds / world.dt);
  }),
  chance: measure((world) => {
    const random = world.random('automaton');
    return (_, perSecond) => random.chance(perSecond * world.dt);
  }),
  near: measure((world) => steering(world).isWithin),
  far: measure((world) => {
    const { isWithin } = steering(world);
    return (e, pixels) => !isWithin(e, pixels);
  }),
  away: measure((world) => {
    const { fromHome } = steering(world);
    return (e, pixels) => fromHome(e) > pixels;
  }),
  home: measure((world) => {
    const { fromHome } = steering(world);
    return (e, pixels) => fromHome(e) <= pixels;
  }),
  energyBelow: measure((world) => {
    const { value, max } = world.store(Energy);
    return (e, share) => value[e] < max[e] * share;
  }),
  sees: fact((world) => {
    const { target } = world.store(Mind);
    return (e) => target[e] !== 0 && canSee(world, e, target[e]);
  }),
  bumped: fact((world) => {
    const { blockedX, blockedY } = world.store(Body);
    const { isWalker } = steering(world);
    return (e) => blockedX[e] !== 0 || (blockedY[e] !== 0 && !isWalker(e));
  }),
  grounded: fact((world) => {
    const { grounded } = world.store(Body);
    return (e) => grounded[e] === 1;
  }),
  hurt: fact((world) => {
    const hurts = world.events(Hurt);
    return (e) => {
      for (const { entity } of hurts.list) if (entity === e) return true;
      return false;
    };
  }),
  status: defineCondition({ value: '', setup: (world) => (e, name) => hasStatus(world, e, name) }),
};
