import { tunable } from '../../core/params.js';
import { defineResource } from '../../core/resource.js';
import { defineDrawing } from '../../world/system.js';
import type { World } from '../../world/world.js';

const BLACK = -4;

/** The fade in progress. `tick` is -1 until `fadeTo` is called in a scenario. */
const Fading = defineResource('fade', { from: BLACK, to: 0, tick: -1, seconds: 0 }, { cosmetic: true });

function brightnessNow(world: World): number {
  const { from, to, tick, seconds } = world.resource(Fading);
  const length = tick < 0 ? Number(world.params.fade?.seconds) : seconds;
  const elapsed = (tick < 0 ? world.scenarioTicks : world.tick - tick) * world.dt;
  return elapsed < length ? from + ((to - from) * elapsed) / length : to;
}

/** Fades the picture from how it is now to a brightness: -4 is black, 0 normal, 3 a glare. It needs the `fade` system. */
export function fadeTo(world: World, brightness: number, seconds = 0.3): void {
  Object.assign(world.resource(Fading), { from: brightnessNow(world), to: brightness, tick: world.tick, seconds });
}

/** Fades each scenario in from black, and carries out `fadeTo`. It covers what the systems before it drew. */
export const fade = defineDrawing({
  name: 'fade',
  params: { seconds: tunable(0.3, { min: 0, slider: [0, 2], unit: 's', doc: 'How long a scenario takes to appear' }) },
  setup(world) {
    world.resource(Fading);
    return (frame) => {
      const shade = Math.round(brightnessNow(world));
      // Black is four levels below neutral, but seven below what glows.
      if (shade) frame.rect(0, 0, frame.width, frame.height, { shade: shade > BLACK ? shade : -7 });
    };
  },
});
