import { Entered, Persistent } from '../../components/identity.js';
import type { World } from '../world.js';
import { populate } from './populate.js';
import { fitStage, setStage } from './set-stage.js';

/** How to enter a scenario. */
export interface GotoOptions {
  /** The `id` of the object at which persistent entities arrive. */
  readonly at?: string;
  /** Drops what is persistent too, as for a new game. */
  readonly fresh?: boolean;
  /** Arrives at the end of this tick, with no transition. */
  readonly cut?: boolean;
}

/** A change of scenario that waits for the end of the tick. */
export interface Travel extends GotoOptions {
  readonly scenario: string;
}

/** Leaves the current scenario for another, keeping what is persistent. */
export function arrive(world: World): void {
  // A hook may choose another destination.
  for (const run of world.exitHooks) run(world.travel as Travel);
  const { scenario, at, fresh } = world.travel as Travel;
  world.travel = undefined;
  for (const entity of [...world.query().entities]) if (fresh || !world.has(entity, Persistent)) world.despawn(entity);
  for (const queue of world.schedule.queues) if (!queue.type.cosmetic) queue.clear();
  setStage(world, scenario);
  for (const layer of world.layers) layer.restore();
  world.resources.reset(!fresh);
  Object.assign(world, { outcome: 'running' });
  begin(world, at);
}

/** Starts the scenario whose stage is set. */
export function begin(world: World, at?: string): void {
  world.schedule.enteredAt = world.tick;
  for (const clock of world.schedule.clocks) clock.reset();
  world.epoch++;
  fitStage(world);
  populate(world, at);
  world.events(Entered).emit({ scenario: world.scenario });
  for (const run of world.entryHooks) run();
}
