import { Position } from '../../components/bodies/space.js';
import type { Host } from '../host.js';
import { boundsOf, holdersOf } from '../overlays/picking.js';
import { solveButton } from '../search.js';
import type { Editor } from './editor.js';
import type { Point } from './model/level.js';

const SOLVER_SECONDS = 60;

/** Starts the level in a world of its own, so that play cannot change it; with the player at a point, if one is given. */
export function playLevel(host: Host, { sheet }: Editor, from: Point | undefined): void {
  host.start({ scenario: sheet.name }, (world) => {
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
export function solveLevelButton(host: Host, editor: Editor): HTMLButtonElement {
  let { sheet } = editor;
  return solveButton(host, {
    tip: 'Search for a winning route, and draw it',
    seconds: SOLVER_SECONDS,
    notify: editor.notify,
    isWanted: () => host.isCovered && editor.sheet === sheet,
    begin() {
      const { level, preview } = editor;
      if (level.menu) throw new Error('A menu cannot be won, so there is nothing to solve');
      if (!preview.items.some((item) => preview.has(item, 'player')))
        throw new Error('Set the player’s start first (S)');
      sheet = editor.sheet;
      return sheet.name;
    },
    show({ won, route, reached }) {
      editor.solution = won ? { route, reached: [] } : { route: [], reached };
      editor.update();
      if (won) editor.notify(`Found a route of ${(route.length * host.world.dt).toFixed(1)} s.`);
    },
  });
}
