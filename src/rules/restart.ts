import { Score } from '../components/items.js';
import type { World } from '../world/world.js';

/** Begins the current scenario again at the end of the tick, and takes back the points of this try. */
export function restartScenario(world: World): void {
  if (world.uses(Score)) {
    const score = world.resource(Score);
    score.value = score.banked;
  }
  world.goto(world.scenario);
}
