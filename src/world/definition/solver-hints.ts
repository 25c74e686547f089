import type { Move } from '../../core/input/input.js';
import type { World } from '../world.js';

/** What a game may tell the solver. Hints make the search quicker; they never hold a route. */
export interface SolverHints {
  /**
   * The inputs to try: held actions such as `['right', 'jump']`, or a click such as `['pointer', [120, 88]]`. Include
   * `[]`, which lets go. Default: walking and jumping, or eight directions, with and without `fire`.
   */
  readonly moves?: readonly Move[];
  /**
   * Higher for a state nearer to winning: about 1 for a pixel, so give 1,000 or more for a key.
   * Default: nearness to a goal, link or pickup, and items held.
   */
  progress?(world: World): number;
  /** What makes two states differ besides the player's place and the tiles, such as where crates stand. */
  state?(world: World): string | number;
}
