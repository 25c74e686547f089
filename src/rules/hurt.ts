import { Player } from '../components/bodies/motion.js';
import { Energy, Hurt } from '../components/play/combat.js';
import { Sound } from '../components/sound/sound.js';
import type { Entity } from '../core/entities/entity.js';
import type { World } from '../world/world.js';
import { statusesOf } from './statuses.js';

/**
 * Whether a status protects the entity, or it is a player whose scenario is already decided.
 * @group Parts of systems
 */
export function isProtected(world: World, entity: Entity): boolean {
  return statusesOf(world).of(entity).invulnerable || (world.outcome !== 'running' && world.has(entity, Player));
}

/**
 * Hits an entity as a `Harm` of this strength would, without the knock-back. Gives false if it took
 * nothing: it has no `Energy`, is recovering or invulnerable, or its armour held. The `harm` system times the recovery.
 */
export function hurt(world: World, entity: Entity, strength: number, source: Entity = 0): boolean {
  const energy = world.store(Energy);
  const amount = strength - energy.armour[entity];
  const isAlive = world.has(entity, Energy) && energy.value[entity] > 0;
  if (!(isAlive && amount > 0) || energy.recovering[entity] > 0 || isProtected(world, entity)) return false;
  energy.max[entity] ||= energy.value[entity];
  energy.value[entity] = Math.max(0, energy.value[entity] - amount);
  energy.recovering[entity] = Math.round(energy.recovery[entity] / world.dt);
  world.events(Hurt).emit({ entity, source, amount });
  const name = world.textOf(energy.sound[entity]);
  if (name && energy.value[entity] > 0) world.events(Sound).emit({ name });
  return true;
}

/** Adds to an entity's energy, or takes from it, keeping it from 0 to its `max`. It does not raise the dead. */
export function heal(world: World, entity: Entity, amount: number): void {
  const { value, max } = world.store(Energy);
  if (!world.has(entity, Energy) || value[entity] <= 0) return;
  max[entity] ||= value[entity];
  value[entity] = Math.max(0, Math.min(value[entity] + amount, Math.max(max[entity], value[entity])));
}
