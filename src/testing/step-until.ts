import type { Input } from '../core/input/input.js';
import type { World } from '../world/world.js';
import { describeScene } from './scene-text.js';

/**
 * Steps until the condition holds, and returns how many ticks that took. After `limit` ticks
 * (default 600) it throws an error that shows the scene.
 */
export function stepUntil(
  world: World,
  condition: (world: World) => unknown,
  { input, limit = 600 }: { readonly input?: Input; readonly limit?: number } = {},
): number {
  for (let ticks = 0; ; ticks++) {
    if (condition(world)) return ticks;
    if (ticks >= limit) throw new Error(`Still false after ${limit} ticks: ${condition}\n\n${describeScene(world)}`);
    world.step(1, input);
  }
}
