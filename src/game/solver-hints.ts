import type { World } from './world.js';

/** What a game may tell the solver. Hints make the search quicker; they never hold a route. */
export interface SolverHints {
  /** The sets of held actions to try. */
  readonly moves?: readonly (readonly string[])[];
  /** Higher for a state that is nearer to winning. */
  progress?(world: World): number;
}
