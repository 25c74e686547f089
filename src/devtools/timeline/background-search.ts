import type { SolveResult } from '../../testing/solver/search.js';
import type { Game } from '../../world/game.js';
import type { WorldOptions } from '../../world/world.js';

/** Short enough that input and drawing get their turn within a frame. */
const SLICE_MS = 10;

/** How a search on the page runs. */
export interface PageSearchOptions extends WorldOptions {
  readonly seconds: number;
  /** Ends the search early, with what it has found. */
  readonly signal: AbortSignal;
  onProgress(seconds: number): void;
}

/** Runs the solver in short slices, so that the page stays alive. A worker could not be given the game's code. */
export async function searchInBackground(game: Game, options: PageSearchOptions): Promise<SolveResult> {
  const { Search } = await import('../../testing/solver/search.js');
  const search = new Search(game, options);
  const began = performance.now();
  const elapsed = (): number => (performance.now() - began) / 1000;
  while (!search.isDone && !options.signal.aborted && elapsed() < options.seconds) {
    const sliceEnd = performance.now() + SLICE_MS;
    do search.advance();
    while (!search.isDone && performance.now() < sliceEnd);
    options.onProgress(elapsed());
    await new Promise((resume) => setTimeout(resume));
  }
  return search.result();
}
