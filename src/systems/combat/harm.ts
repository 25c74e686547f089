import { Weight } from '../../components/bodies/body.js';
import { Touching } from '../../components/bodies/contact.js';
import { Fly, Intent, Walk } from '../../components/bodies/motion.js';
import { Velocity } from '../../components/bodies/space.js';
import { Energy, Harm, Hurt, Projectile } from '../../components/play/combat.js';
import { Statuses } from '../../components/play/statuses.js';
import type { Entity } from '../../core/entities/entity.js';
import { hypot } from '../../core/math.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { centresOf } from '../../rules/centres.js';
import { hurt, isProtected } from '../../rules/hurt.js';
import { destroyer } from '../../rules/remains.js';
import { inflict, statusesOf } from '../../rules/statuses.js';
import { teamsOf } from '../../rules/teams.js';
import { defineSystem } from '../../world/definition/system.js';

/** Lets what has `Harm` hit whoever of another team it touches, and times the recovery from a hit. */
export const harm = defineSystem({
  name: 'harm',
  params: {
    stagger: tunable(0.2, { min: 0, max: 2, unit: 's', doc: tooltip('How long a knock takes away control') }),
    lift: tunable(1, { min: 0, max: 4, doc: tooltip('The upward share of a knock to what has weight') }),
  },
  setup(world, params) {
    const harms = world.store(Harm);
    const energy = world.store(Energy);
    const velocity = world.store(Velocity);
    const intent = world.store(Intent);
    const projectile = world.store(Projectile);
    const harmful = world.query(Harm);
    const living = world.query(Energy);
    const touching = world.events(Touching);
    const statuses = statusesOf(world);
    const teamOf = teamsOf(world);
    const centre = centresOf(world);
    const destroy = destroyer(world);
    world.events(Hurt);

    function knock(victim: Entity, source: Entity): void {
      const speed = harms.knockback[source];
      const flies = world.has(victim, Fly);
      // Only what steers itself would ever stop again.
      if (speed <= 0 || !(flies || world.has(victim, Walk))) return;
      const from = (projectile.held[source] && projectile.owner[source]) || source;
      const falls = !flies && world.has(victim, Weight);
      const dx = centre.x(victim) - centre.x(from);
      const dy = falls ? 0 : centre.y(victim) - centre.y(from);
      const length = hypot(dx, dy);
      velocity.x[victim] = length ? (speed * dx) / length : -speed * intent.facingX[victim];
      velocity.y[victim] = falls ? -speed * params.lift : length && (speed * dy) / length;
      intent.stagger[victim] = params.stagger;
    }

    function hit(victim: Entity, source: Entity): void {
      if (energy.recovering[victim] === 0 && !isProtected(world, victim)) {
        if (hurt(world, victim, harms.strength[source], source)) knock(victim, source);
        inflict(world, victim, world.textOf(harms.status[source]));
      }
      if (world.has(source, Projectile) && !projectile.pierces[source]) destroy(source);
    }

    return () => {
      for (let i = 0, { entities } = living; i < entities.length; i++) {
        const e = entities[i];
        if (energy.recovering[e] > 0) energy.recovering[e]--;
      }
      for (const { entity: source, other: victim } of touching.list) {
        if (!harmful.has(source) || teamOf(source) === teamOf(victim) || statuses.of(source).frozen) continue;
        if (world.exists(source) && (world.has(victim, Energy) || world.has(victim, Statuses))) hit(victim, source);
      }
    };
  },
});
