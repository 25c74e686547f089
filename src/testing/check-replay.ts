import type { Mismatch } from '../saves/replays/mismatch.js';
import { openReplay } from '../saves/replays/replay-playback.js';
import type { Game } from '../world/definition/game.js';
import type { Outcome } from '../world/world.js';

/** How a replay ended when it was played again. */
export interface ReplayResult {
  /** The world's `tick` at the end. */
  readonly tick: number;
  /** How the last scenario stood. */
  readonly outcome: Outcome;
  /** The world's `hash()` at the end. */
  readonly hash: string;
  /** Set if it went another way than its recording. It may have won all the same. */
  readonly mismatch: Mismatch | undefined;
}

/** Plays a replay's JSON text to its end. */
export function checkReplay(game: Game, text: string): ReplayResult {
  const playback = openReplay(game, text);
  playback.step();
  const { world, mismatch } = playback;
  return { tick: world.tick, outcome: world.outcome, hash: world.hash(), mismatch };
}
