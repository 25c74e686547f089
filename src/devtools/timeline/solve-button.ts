import type { ReplayData } from '../../saves/replays/replay-format.js';
import type { PlayerPlace } from '../../testing/solver/scouting/hero.js';
import { playableScenarios } from '../../world/definition/game.js';
import { demonstrator } from '../demonstration.js';
import type { Host } from '../host.js';
import { COLOURS } from '../kit/theme.js';
import { solveButton } from '../search.js';

const SECONDS = 180;

/** Searches for a route through the scenario as it is tuned now, and plays it. Any key takes the game back. */
export function addSolveButton(host: Host): void {
  const { session } = host;
  const demonstrate = demonstrator(host);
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
    show({ scenario, replay, route, ...result }) {
      reached = result.reached;
      if (replay === undefined) return;
      demonstrate(scenario, (JSON.parse(replay) as ReplayData).input);
      host.notify(`Found a route of ${(route.length * host.world.dt).toFixed(1)} s. Press any key to take over.`);
    },
  });
  host.layout.dock.append(trigger);

  host.on('world', () => {
    reached = [];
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
