import type { Game } from '../../world/game.js';
import type { WorldOptions } from '../../world/world.js';
import { Search, type SolveResult } from './search.js';

/** How a search runs. The scenario defaults to the game's first playable one. */
export interface SolveOptions extends WorldOptions {
  /** When to give up. Default 120. */
  readonly seconds?: number;
  /** Called about once a second. */
  onProgress?(progress: { readonly seconds: number; readonly states: number; readonly simulated: number }): void;
}

/** Searches the real simulation for input that wins a scenario. */
export function solve(game: Game, options: SolveOptions = {}): SolveResult {
  const { seconds: allowed = 120, onProgress } = options;
  const began = performance.now();
  const search = new Search(game, options);
  let nextReport = 1;
  for (let seconds = 0; !search.isDone && seconds < allowed; seconds = (performance.now() - began) / 1000) {
    search.advance();
    if (seconds < nextReport) continue;
    nextReport = seconds + 1;
    onProgress?.({ seconds, states: search.states, simulated: search.simulated });
  }
  return search.result();
}
