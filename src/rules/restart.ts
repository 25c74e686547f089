import { Score } from '../components/items.js';
import type { World } from '../world/world.js';
import { returnItems } from './items.js';

/** Begins the current scenario again at the end of the tick, and takes back the points and items of this try. */
export function restartScenario(world: World): void {
  if (world.uses(Score)) {
    const score = world.resource(Score);
    score.value = score.banked;
  }
  returnItems(world);
  world.goto(world.scenario);
}
