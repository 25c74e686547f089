import { clamp } from '../core/math.js';
import type { Comparison } from './comparison.js';
import type { Rollback } from './rollback.js';
import { MOST_TICKS, type Play } from './wire/packets.js';

/** The share of an average that each call's measure makes up. */
const SMOOTHING = 0.05;

/** What is known of another player's side of a match. Times are in calls of `advance`. */
export class Peer {
  /** Whether it is known to play on the same terms. */
  isGreeted = false;
  /** Its newest packet, by tick. */
  latest: Play | undefined;
  /** It has this side's input for all ticks before this one. */
  ack = 0;
  /** Its first packet that says it has stopped. */
  farewell: Play | undefined;
  /** Whether its last packet shows that it has yet to learn that this side has stopped. */
  isAsking = false;
  /** Since its last sound packet, and since its last new input. */
  silence = 0;
  standstill = 0;
  /** Averages, in ticks: how far this side runs ahead of it, and how long a packet takes there and back. */
  ahead = 0;
  roundTrip = 0;

  constructor(
    readonly player: number,
    readonly comparison: Comparison,
  ) {}

  /** Takes in a packet's input, unless it speaks of ticks that cannot have been reached. Says whether it did. */
  hear(packet: Play, rollback: Rollback, sent: number): boolean {
    const { tick, ack, first, inputs, check } = packet;
    const known = rollback.inputs[this.player - 1];
    const horizon = sent + MOST_TICKS;
    if (ack > sent || first > known.length || first + inputs.length > horizon || tick > horizon || check[0] > tick) {
      return false;
    }
    if (first + inputs.length > known.length) this.standstill = 0;
    for (const controls of inputs.slice(known.length - first)) rollback.add(this.player, controls);
    if (tick >= (this.latest?.tick ?? 0)) this.latest = packet;
    if (packet.end) this.farewell ??= packet;
    this.ack = Math.max(this.ack, ack);
    this.isAsking = !packet.knowsEnd;
    return true;
  }

  /** How far a tick is past the peer's present, as last heard. */
  leadAt(tick: number): number {
    return clamp(tick - (this.latest?.tick ?? 0), -MOST_TICKS, MOST_TICKS);
  }

  /** Each side's lead is the packets' time under way, plus or minus how far it is ahead. */
  measure(tick: number): void {
    const [mine, theirs] = [this.leadAt(tick), this.latest?.lead ?? 0];
    this.ahead += ((mine - theirs) / 2 - this.ahead) * SMOOTHING;
    this.roundTrip += (Math.max(0, mine + theirs) - this.roundTrip) * SMOOTHING;
  }
}
