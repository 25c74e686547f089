import type { Snapshot } from '../world/state/snapshot.js';
import type { World } from '../world/world.js';
import { lengthOf, playUntil, type Script } from './script.js';

/**
 * Cuts stretches out of some input for as long as it still reaches its end, longest stretches first.
 * `reach` plays runs from where the world is, and returns them up to the end if they get there.
 * It yields the best so far after each try, so that the caller decides how long to go on.
 */
export function* shorten(
  world: World,
  start: Snapshot,
  runs: Script,
  reach: (runs: Script) => Script | undefined,
): Generator<Script> {
  let best = runs;
  for (let size = best.length; size >= 1; size = size > 1 ? Math.ceil(size / 2) : 0) {
    let before = start;
    for (let at = 0; at < best.length; ) {
      world.restore(before);
      const rest = reach(best.slice(at + size));
      const candidate = rest && [...best.slice(0, at), ...rest];
      if (candidate && lengthOf(candidate) < lengthOf(best)) best = candidate;
      else if (at + size >= best.length) break;
      else {
        world.restore(before);
        playUntil(world, best.slice(at, at + size), () => false);
        before = world.snapshot();
        at += size;
      }
      yield best;
    }
  }
}
