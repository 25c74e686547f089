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
const MOST_BYTES = 192 * 2 ** 20;
const ROUND_BYTES = 32 * 2 ** 20;

/** Keeps the states at the ends of the trails that were last used. Any other is played again from one before it. */
export class Waypoints<State> {
  /** The least recently used first. */
  readonly #kept = new Map<Trail, Keepsake<State>>();
  #bytes = 0;
  #largest = 0;

  /** How many states a round may bring back. */
  get allowance(): number {
    return this.#largest > MOST_BYTES / 2 ? 0 : Math.max(1, Math.floor(ROUND_BYTES / (this.#largest || Infinity)));
  }

  /** The last kept state on a trail, and the keys that lead on from it. */
  wayTo(trail: Trail | undefined): { from: State | undefined; approach: Uint32Array } {
    let link = trail;
    while (link && !this.#kept.has(link)) link = link.before;
    const kept = link && this.#kept.get(link);
    if (link && kept && this.#kept.delete(link)) this.#kept.set(link, kept);
    return { from: kept?.state, approach: keysAlong(trail, link) };
  }

  keep(trail: Trail, keepsake: Keepsake<State>): void {
    if (this.#kept.has(trail)) return;
    this.#kept.set(trail, keepsake);
    this.#bytes += keepsake.bytes;
    this.#largest = Math.max(this.#largest, keepsake.bytes);
    for (const [oldest, { bytes }] of this.#kept) {
      if (this.#bytes <= MOST_BYTES) break;
      this.#kept.delete(oldest);
      this.#bytes -= bytes;
    }
  }
}
