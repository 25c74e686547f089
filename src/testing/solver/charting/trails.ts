import type { Keepsake } from '../scouting/keepsake.js';

/** The keys that led to a state, as a chain back to the start. Chains share their beginnings. */
export interface Trail {
  readonly before: Trail | undefined;
  /** An outing's keys, of which this link is the stretch from `from` up to `to`. */
  readonly keys: Uint32Array;
  readonly from: number;
  readonly to: number;
  /** The ticks since the start. */
  readonly ticks: number;
}

/** The keys of a trail's ticks, from the end of an earlier link or else from the start. */
export function keysAlong(trail: Trail | undefined, since?: Trail): Uint32Array {
  const keys = new Uint32Array((trail?.ticks ?? 0) - (since?.ticks ?? 0));
  let end = keys.length;
  for (let link = trail; link && link !== since; link = link.before) {
    end -= link.to - link.from;
    keys.set(link.keys.subarray(link.from, link.to), end);
  }
  return keys;
}

/** The most memory in kept states, and in those that one round may add. */
const MOST_BYTES = 96 * 2 ** 20;
const ROUND_BYTES = 24 * 2 ** 20;
/** The share of that memory which is left in use when room is made. */
const AFTER_CLEARING = 7 / 8;

interface Cached<State> extends Keepsake<State> {
  /** For how long it is kept after each use, and until when, on a clock that runs as states are dropped. */
  readonly lease: number;
  expiry: number;
}

/**
 * Keeps the states at the ends of some trails. Any other is played again from one before it. A state that passes a
 * round number of ticks is kept longer, so an old trail thins out evenly, and is never played from the very start.
 */
export class StateCache<State> {
  readonly #kept = new Map<Trail, Cached<State>>();
  #bytes = 0;
  #largest = 0;
  #clock = 0;

  /** How many states a round may bring back. */
  get allowance(): number {
    return this.#largest > MOST_BYTES / 2 ? 0 : Math.max(1, Math.floor(ROUND_BYTES / (this.#largest || Infinity)));
  }

  /** The last kept state on a trail, and the keys that lead on from it. */
  wayTo(trail: Trail | undefined): { from: State | undefined; approach: Uint32Array } {
    const link = this.#lastKeptOn(trail);
    const kept = link && this.#kept.get(link);
    if (kept) kept.expiry = this.#clock + kept.lease;
    return { from: kept?.state, approach: keysAlong(trail, link) };
  }

  keep(trail: Trail, keepsake: Keepsake<State>): void {
    if (this.#kept.has(trail)) return;
    // The highest power of two of which a multiple lies between the last kept state and this.
    const lease = 2 ** (31 - Math.clz32(trail.ticks ^ (this.#lastKeptOn(trail)?.ticks ?? 0)));
    this.#kept.set(trail, { ...keepsake, lease, expiry: this.#clock + lease });
    this.#bytes += keepsake.bytes;
    this.#largest = Math.max(this.#largest, keepsake.bytes);
    if (this.#bytes > MOST_BYTES) this.#makeRoom();
  }

  #lastKeptOn(trail: Trail | undefined): Trail | undefined {
    let link = trail;
    while (link && !this.#kept.has(link)) link = link.before;
    return link;
  }

  #makeRoom(): void {
    for (const [trail, { bytes, expiry }] of [...this.#kept].sort(([, one], [, other]) => one.expiry - other.expiry)) {
      if (this.#bytes <= MOST_BYTES * AFTER_CLEARING) return;
      this.#kept.delete(trail);
      this.#bytes -= bytes;
      this.#clock = expiry;
    }
  }
}
