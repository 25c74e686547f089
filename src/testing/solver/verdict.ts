import type { ExploreReport } from './explore.js';

/** A report in a sentence, which claims as proved only what a run has shown. */
export function verdictOf({ won, complete, simulated }: Pick<ExploreReport, 'won' | 'complete' | 'simulated'>): string {
  const ticks = simulated.toLocaleString('en');
  const ending = complete
    ? `no new ground was left after ${ticks} ticks`
    : `${ticks} ticks did not cover all the ground`;
  return `${won ? 'a run won' : 'no run won'}; ${ending}`;
}
