import type { WorldOptions } from '../../world/world.js';

/** What `solve` and `explore` both take. The scenario defaults to the game's first playable one. */
export interface SearchOptions extends WorldOptions {
  /** The most ticks to simulate. A search that this ends gives the same result on every machine. */
  readonly ticks?: number;
  /** The most time to take. */
  readonly seconds?: number;
  /** What `saveWorld` wrote, to begin there instead of at a scenario. */
  readonly from?: string;
  /** Object types to do without: no such object is placed or spawned, in the search or in its replays. */
  readonly without?: readonly string[];
  /** Called about once a second. */
  onProgress?(progress: { readonly seconds: number; readonly states: number; readonly simulated: number }): void;
}

/** Takes a search's steps until they end or its `seconds` are over, and tells `onProgress` how it stands. */
export function pace(
  steps: Iterator<void>,
  search: { readonly atlas: { readonly size: number }; readonly simulated: number },
  { seconds: allowed = Infinity, onProgress }: SearchOptions,
): void {
  const began = performance.now();
  let nextReport = 1;
  for (let seconds = 0; seconds < allowed && !steps.next().done; ) {
    seconds = (performance.now() - began) / 1000;
    if (seconds < nextReport) continue;
    nextReport = seconds + 1;
    onProgress?.({ seconds, states: search.atlas.size, simulated: search.simulated });
  }
}
