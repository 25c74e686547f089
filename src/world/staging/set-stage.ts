import type { World } from '../world.js';
import { buildStage, type Stage } from './stage.js';

/** Switches tiles, parameters and resources' starting values to a scenario's, and touches no entity. */
export function setStage(world: World, name: string): void {
  world.stages.set(name, world.stages.get(name) ?? buildStage(world.content, name));
  fitStage(world, name);
  const { resources = {}, params } = world.scenarioData;
  world.resources.starting = resources;
  world.parameters.rebuild([world.game.params, world.content.params, params]);
}

/** Adds to the stage what follows from the resources. Call it when they have jumped. */
export function fitStage(world: World, name = world.scenario): void {
  world.stage = world.stageFitters.reduce((stage, fit) => fit(stage), world.stages.get(name) as Stage);
}
