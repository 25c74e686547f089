import type { SolveResult } from '../testing/solver/solve.js';
import type { WorldOptions } from '../world/world.js';
import { type Host, switchedOff } from './host.js';
import { button, setText } from './kit/dom.js';
import { type Variation, variedGame } from './workspace/variation.js';
import { levelsOf } from './workspace/worlds.js';

/** Short enough that input and drawing get their turn within a frame. */
export const SLICE_MS = 10;

/** What a Solve button searches, and what it does with the answer. */
export interface Searching {
  readonly tip: string;
  readonly seconds: number;
  /** Gives the scenario to search, or throws why there is none. */
  begin(): string;
  /** The search ends without a word once this gives false. */
  isWanted?(): boolean;
  /** Shows a route, or where the player got to. */
  show(result: SolveResult): void;
  notify(message: string | Error): void;
}

/** What a search needs to play a scenario as the session would now. */
export function trialOf({ workspace, world }: Host, scenario: string): { variation: Variation; options: WorldOptions } {
  return {
    variation: { levels: levelsOf(workspace), tuning: workspace.tuning, off: switchedOff(world) },
    options: { scenario, seed: world.seed, params: structuredClone(world.parameters.overrides) },
  };
}

/**
 * A button that runs the solver in short slices, so that the page stays alive.
 * Whenever the game is changed, the search begins again, so that its answer is about the game as it is then.
 */
export function solveButton(host: Host, { tip, seconds, begin, isWanted, show, notify }: Searching): HTMLButtonElement {
  let state: 'idle' | 'searching' | 'stopped' = 'idle';
  const version = (): string =>
    JSON.stringify([host.changes, switchedOff(host.world), host.world.seed, host.world.parameters.overrides]);

  async function solve(): Promise<void> {
    const scenario = begin();
    const { Solver } = await import('../testing/solver/solve.js');
    const start = () => {
      const { variation, options } = trialOf(host, scenario);
      return {
        solver: new Solver(variedGame(host.workspace.game, variation), options),
        version: version(),
        began: performance.now(),
      };
    };
    let run = start();
    const elapsed = (): number => (performance.now() - run.began) / 1000;
    for (let isDone = false; !isDone && state === 'searching' && elapsed() < seconds; ) {
      const sliceEnd = performance.now() + SLICE_MS;
      do isDone = run.solver.steps.next().done === true;
      while (!isDone && performance.now() < sliceEnd);
      setText(trigger, `Stop (${Math.floor(elapsed())} s)`);
      await new Promise((resume) => setTimeout(resume));
      if (host.signal.aborted || isWanted?.() === false) return;
      if (run.version !== version()) [run, isDone] = [start(), false];
    }
    const result = run.solver.result();
    show(result);
    const why = state === 'stopped' ? 'The search was stopped.' : 'No route found.';
    if (!result.won) notify(`${why} The dots show where the player got to.`);
  }

  async function onClick(): Promise<void> {
    state = state === 'idle' ? 'searching' : 'stopped';
    if (state === 'stopped') return;
    await solve().catch(notify);
    state = 'idle';
    setText(trigger, 'Solve');
  }

  const trigger = button({ label: 'Solve', tip, onClick });
  return trigger;
}
