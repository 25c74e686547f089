import { Score } from '../components/play/items.js';
import type { World } from '../world/world.js';
import { returnItems } from './items.js';

/** What brings the players back in a game with rooms or checkpoints. */
export interface Retrier {
  /** Tells whether it has seen to the restart. */
  restart(): boolean;
  /** A player is about to be despawned. */
  dying(): void;
}

export const retriers = /* @__PURE__ */ new WeakMap<World, Retrier>();

/**
 * Begins the current scenario again at the end of the tick, and takes back the points and items of this try. With
 * `checkpoints` it goes back to the last one instead.
 */
export function restartScenario(world: World): void {
  if (retriers.get(world)?.restart()) return;
  if (world.uses(Score)) {
    const score = world.resource(Score);
    score.value = score.banked;
  }
  returnItems(world);
  world.goto(world.scenario);
}
