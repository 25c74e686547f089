import { Recording } from '../saves/replays/replay-recording.js';
import { hashParts } from '../world/state/hash.js';
import type { World } from '../world/world.js';
import type { Moment, Rollback } from './rollback.js';
import { wordOf } from './terms.js';
import { type Hashes, MOST_NAMES, MOST_TICKS } from './wire/packets.js';

/** Ticks from one check to the next. A hash costs as much as ten ticks of a small game, so not every tick gets one. */
export const CHECK_EVERY = 16;

/** The hashes of a confirmed tick. */
interface Fingerprint {
  readonly hash: number;
  readonly parts: Hashes;
}

/** Hashes and records the confirmed play, in a second world that takes the state of whichever tick is asked about. */
export class Audit {
  /** The latest check, for the other peers to compare. */
  check: readonly [tick: number, hash: number] = [0, 0];
  readonly #world: World;
  readonly #rollback: Rollback;
  readonly #recording: Recording;
  readonly #fingerprints = new Map<number, Fingerprint>();

  /** The world must be a new one, like the match's. */
  constructor(world: World, rollback: Rollback) {
    this.#world = world;
    this.#rollback = rollback;
    this.#recording = new Recording(world);
  }

  /** Records the tick that has just been confirmed. */
  record(): void {
    const { confirmed } = this.#rollback;
    const recording = this.#recording;
    recording.addInput(confirmed - 1, (this.#rollback.at(confirmed) as Moment).snapshot.state.input[0]);
    if (recording.isCheckpoint(confirmed) && this.#visit(confirmed)) recording.afterTick();
  }

  /** Makes a confirmed tick the one to compare. */
  checkAt(tick: number): void {
    const print = this.at(tick);
    if (print) this.check = [tick, print.hash];
  }

  /** Nothing for a tick that is not confirmed yet, or is too long ago. */
  at(tick: number): Fingerprint | undefined {
    const prints = this.#fingerprints;
    if (!prints.has(tick) && this.#visit(tick)) {
      const all = Object.entries(hashParts(this.#world)).sort(([a], [b]) => (a < b ? -1 : 1));
      prints.set(tick, {
        hash: wordOf(all),
        parts: all.slice(0, MOST_NAMES).map(([name, hash]) => [name, wordOf(hash)]),
      });
      if (prints.size > MOST_TICKS) prints.delete(Math.min(...prints.keys()));
    }
    return prints.get(tick);
  }

  replay(): string {
    this.#visit(this.#rollback.confirmed);
    return this.#recording.toText();
  }

  #visit(tick: number): boolean {
    const moment = tick <= this.#rollback.confirmed ? this.#rollback.at(tick) : undefined;
    if (moment) this.#world.restore(moment.snapshot);
    return moment !== undefined;
  }
}
