import { loadWorld } from '../../saves/load.js';
import { type Game, playableScenarios } from '../../world/definition/game.js';
import { applyEdit } from '../../world/edit.js';
import { createWorld, type World, type WorldOptions } from '../../world/world.js';

/** Where a search begins, and where it is to end. */
export interface Quest extends WorldOptions {
  readonly from?: string;
  readonly without?: readonly string[];
  until?(world: World): boolean;
}

export const NOT_REPEATED = 'The route that won does not win again from the start: run checkDeterminism on the game';

/** A world in the state from which a search sets out. */
export function beginQuest(game: Game, quest: Quest): World {
  const { scenario = playableScenarios(game)[0] ?? '', seed, params, profile, from, without = [] } = quest;
  const world = createWorld(game, { scenario, seed, params, profile });
  if (from !== undefined) loadWorld(world, from);
  for (const type of without) applyEdit(world, { kind: 'without', type });
  return world;
}
