import { Position } from '../../components/space.js';
import { button, setText } from '../dom.js';
import type { Host } from '../host.js';
import { boundsOf, holdersOf } from '../picking.js';
import { searchInBackground } from '../timeline/background-search.js';
import type { Editor } from './editor.js';
import type { Point } from './model/level.js';

const SOLVER_SECONDS = 60;

/** Starts the level in a world of its own, so that play cannot change it; with the player at a point, if one is given. */
export function playLevel(host: Host, { library, sheet }: Editor, from: Point | undefined): void {
  host.start(library.edited, { scenario: sheet.name }, (world) => {
    if (!from) return;
    for (const player of holdersOf(world, 'player').slice(0, 1)) {
      const { width, height } = boundsOf(world, player);
      const y = Math.min(Math.round(from.y - height / 2), (world.scenarioData.ground ?? Infinity) - height);
      world.add(player, Position({ x: Math.round(from.x - width / 2), y }));
    }
    for (const run of world.entryHooks) run();
  });
}

/** Runs the solver on the level as it is, and leaves its route, or the places that it reached, for the overlay. */
export function solveButton(host: Host, editor: Editor): HTMLButtonElement {
  let running: AbortController | undefined;

  async function solve(stop: AbortController): Promise<void> {
    const { level, sheet, library, preview } = editor;
    if (level.menu) throw new Error('A menu cannot be won, so there is nothing to solve');
    if (!preview.items.some((item) => preview.has(item, 'player'))) throw new Error('Set the player’s start first (S)');
    const { won, route, reached } = await searchInBackground(library.edited, {
      scenario: sheet.name,
      params: host.world.parameters.overrides,
      seconds: SOLVER_SECONDS,
      signal: AbortSignal.any([stop.signal, host.signal]),
      onProgress(seconds) {
        setText(trigger, `Stop (${Math.floor(seconds)} s)`);
        if (editor.level !== level || !trigger.isConnected) stop.abort();
      },
    });
    if (editor.level !== level) return;
    editor.solution = won ? { route, reached: [] } : { route: [], reached };
    const seconds = (route.length / library.game.tickRate).toFixed(1);
    editor.notify(won ? `Found a route of ${seconds} s.` : 'No route found. The dots show where the player got to.');
  }

  const trigger = button({
    label: 'Solve',
    tip: 'Search for a winning route, and draw it',
    async onClick() {
      if (running) return running.abort();
      const stop = new AbortController();
      running = stop;
      await editor.attempt(() => solve(stop));
      running = undefined;
      setText(trigger, 'Solve');
    },
  });
  return trigger;
}
