import type { Input } from '../../core/input.js';
import { decodeRun, type ReplayData } from '../../saves/replay-format.js';
import type { PlayerPlace } from '../../testing/solver/scouting/hero.js';
import { playableScenarios } from '../../world/game.js';
import type { Host } from '../host.js';
import { solveButton } from '../search.js';
import { COLOURS } from '../theme.js';

const SECONDS = 180;

/** Searches for a route through the scenario as it is tuned now, and plays it. Any key takes the game back. */
export function addSolveButton(host: Host): void {
  const { session } = host;
  /** The input of the ticks still to play, last first. */
  let route: Input[] = [];
  let reached: readonly PlayerPlace[] = [];

  const trigger = solveButton(host, {
    tip: 'Search for a route through this scenario, and play it',
    seconds: SECONDS,
    notify: (message) => host.notify(message),
    begin() {
      const { world } = host;
      session.paused = true;
      return world.scenarioData.menu ? (playableScenarios(world.game)[0] ?? '') : world.scenario;
    },
    show({ scenario, replay, ...result }) {
      reached = result.reached;
      if (replay === undefined) return;
      host.start({ scenario });
      const { input } = JSON.parse(replay) as ReplayData;
      route = input.flatMap((run) => Array<Input>(run[0]).fill(decodeRun(run))).reverse();
      session.paused = false;
      host.notify(`Found a route of ${(route.length * host.world.dt).toFixed(1)} s. Press any key to take over.`);
    },
  });
  host.layout.dock.append(trigger);

  let routeTick = 0;
  host.on('world', () => {
    route = [];
    reached = [];
    routeTick = 0;
  });
  host.beforeTick((live) => {
    // A key or a rewind ends the demonstration.
    if (live.held?.length || host.world.tick !== routeTick++) route = [];
    return route.pop();
  });
  host.addOverlay(
    (context, { pixel }) => {
      context.fillStyle = COLOURS.accent;
      for (const { scenario, x, y } of reached) {
        if (scenario === host.world.scenario) context.fillRect(x - 2 * pixel, y - 2 * pixel, 4 * pixel, 4 * pixel);
      }
    },
    () => reached.length > 0,
  );
}
