import { Player } from '../components/bodies/motion.js';
import { Team } from '../components/play/combat.js';
import type { Entity } from '../core/entities/entity.js';
import type { World } from '../world/world.js';

/**
 * Gives a function that tells an entity's team, as a store holds its name.
 *
 * @example
 * const teamOf = teamsOf(world);
 * const areFoes = teamOf(one) !== teamOf(other);
 */
export function teamsOf(world: World): (entity: Entity) => number {
  const team = world.store(Team);
  const players = world.query(Player);
  const members = world.query(Team);
  const playerTeam = world.textId('player');
  return (entity) => (players.has(entity) && !members.has(entity) ? playerTeam : team.name[entity]);
}
