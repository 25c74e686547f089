import { defineResource } from '../core/resource.js';
import type { World } from '../world/world.js';

const BLACK = -4;

/** The fade in progress. `tick` is -1 until `fadeTo` is called in a scenario. */
export const Fading = defineResource('fade', { from: BLACK, to: 0, tick: -1, seconds: 0 }, { cosmetic: true });

/**
 * The brightness to which the picture is faded now: -4 is black, 0 normal, 3 a glare.
 * @group Parts of systems
 */
export function fadeLevel(world: World): number {
  const { from, to, tick, seconds } = world.resource(Fading);
  const length = tick < 0 ? Number(world.params.fade?.seconds) : seconds;
  const clock = world.clockOf('fade');
  const elapsed = (tick < 0 ? clock.scenarioTicks : clock.tick - tick) * world.dt;
  return elapsed < length ? from + ((to - from) * elapsed) / length : to;
}

/** Fades the picture from how it is now to a brightness: -4 is black, 0 normal, 3 a glare. It needs the `fade` system. */
export function fadeTo(world: World, brightness: number, seconds = 0.3): void {
  const { tick } = world.clockOf('fade');
  Object.assign(world.resource(Fading), { from: fadeLevel(world), to: brightness, tick, seconds });
}
