import type { Input } from '../../core/input.js';
import { decodeRun, type ReplayData } from '../../saves/replay-format.js';
import type { PlayerPlace } from '../../testing/solver/survey.js';
import { playableScenarios } from '../../world/game.js';
import { button, setText } from '../dom.js';
import type { Host } from '../host.js';
import { COLOURS } from '../theme.js';
import { searchInBackground } from './background-search.js';

const SECONDS = 180;

/** Searches for a route through the scenario as it is tuned now, and plays it. Any key takes the game back. */
export function addSolveButton(host: Host): void {
  const { session } = host;
  let running: AbortController | undefined;
  /** The input of the ticks still to play, last first. */
  let route: Input[] = [];
  let reached: readonly PlayerPlace[] = [];

  async function solve(): Promise<void> {
    const { world } = host;
    const game = { ...world.game, content: world.content };
    const scenario = world.scenarioData.menu ? playableScenarios(game)[0] : world.scenario;
    const options = { scenario, seed: world.seed, params: world.parameters.overrides };
    running = new AbortController();
    session.paused = true;
    const { replay, ...result } = await searchInBackground(game, {
      ...options,
      seconds: SECONDS,
      signal: AbortSignal.any([running.signal, host.signal]),
      onProgress: (seconds) => setText(trigger, `Stop (${Math.floor(seconds)} s)`),
    });
    if (host.signal.aborted) return;
    if (replay === undefined) {
      reached = result.reached;
      host.notify('No route found. The dots show where the player got to.');
      return;
    }
    host.start(world.game, options);
    const { input } = JSON.parse(replay) as ReplayData;
    route = input.flatMap((run) => Array<Input>(run[0]).fill(decodeRun(run))).reverse();
    session.paused = false;
    host.notify(`Found a route of ${(route.length * world.dt).toFixed(1)} s. Press any key to take over.`);
  }

  const trigger = button({
    label: 'Solve',
    tip: 'Search for a route through this scenario, and play it',
    onClick() {
      if (running) return running.abort();
      solve()
        .catch((error: Error) => host.notify(error))
        .finally(() => {
          running = undefined;
          setText(trigger, 'Solve');
        });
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
