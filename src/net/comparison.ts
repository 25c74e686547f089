import type { Audit } from './audit.js';
import type { Parts, Play, Trail } from './wire/packets.js';

/** Where two peers' states first differ. */
export interface Desync {
  /** The first tick after which they differ. */
  readonly tick: number;
  /** What differs there, such as `component position` or `resource score`. */
  readonly parts: readonly string[];
  /** The other peer. */
  readonly player: number;
}

/** For how many calls a difference is looked into, and the findings are repeated. */
const PATIENCE = 90;
/** The most ticks before a failed check that are looked through. */
const LOOK_BACK = 64;

/**
 * Compares the confirmed play with one peer's. When a check fails, each sends the hash of every tick since the last
 * that passed; whoever has both lists sends the parts of the first tick that differs.
 */
export class Comparison {
  desync: Desync | undefined;
  readonly #audit: Audit;
  readonly #player: number;
  #agreed = 0;
  #check: Play['check'] | undefined;
  #heard: Trail | Parts | undefined;
  #finding: Trail | Parts | undefined;
  #callsLeft = PATIENCE;

  constructor(audit: Audit, player: number) {
    this.#audit = audit;
    this.#player = player;
  }

  /** Only notes a packet, so that a flood of them costs no hashing. */
  hear(packet: Play | Trail | Parts): void {
    if (packet.kind !== 'play') this.#heard = this.#heard?.kind === 'parts' ? this.#heard : packet;
    // An older check goes first, unless this one is the peer's last.
    else if (packet.check[0] > this.#agreed && (!this.#check || packet.end)) this.#check = packet.check;
  }

  /** Works through what was heard about ticks up to this one, and gives what to tell the peer. Call it once a call. */
  update(upTo: number): Trail | Parts | undefined {
    if (this.#callsLeft === 0) return undefined;
    const heard = this.#heard;
    this.#heard = undefined;
    if (this.#check && this.#check[0] <= upTo && !this.#finding) this.#compare(...this.#check);
    if (heard?.kind === 'trail' && this.#finding?.kind !== 'parts') this.#follow(heard);
    if (heard?.kind === 'parts' && !this.desync) this.#conclude(heard);
    const finding = this.#finding;
    if (finding && --this.#callsLeft === 0) {
      // The peer never answered, so only this much is known.
      const tick = finding.kind === 'parts' ? finding.tick : finding.first + finding.hashes.length - 1;
      this.desync ??= { tick, parts: [], player: this.#player };
    }
    return finding;
  }

  #compare(tick: number, hash: number): void {
    const audit = this.#audit;
    const own = audit.at(tick);
    this.#check = undefined;
    if (own?.hash === hash) this.#agreed = tick;
    else if (own) {
      const first = Math.max(this.#agreed + 1, tick - LOOK_BACK);
      const hashes = Array.from({ length: tick - first + 1 }, (_, index) => audit.at(first + index)?.hash ?? 0);
      this.#finding = { kind: 'trail', first, hashes };
    }
  }

  #follow({ first, hashes }: Trail): void {
    const index = hashes.findIndex((hash, at) => hash && (this.#audit.at(first + at)?.hash ?? hash) !== hash);
    const own = index < 0 ? undefined : this.#audit.at(first + index);
    if (own) this.#finding = { kind: 'parts', tick: first + index, parts: own.parts };
  }

  #conclude({ tick, parts }: Parts): void {
    const own = this.#audit.at(tick)?.parts;
    if (!own) return;
    const [mine, theirs] = [new Map(own), new Map(parts)];
    const differing = [...new Set([...mine.keys(), ...theirs.keys()])].filter(
      (name) => mine.get(name) !== theirs.get(name),
    );
    this.#finding = { kind: 'parts', tick, parts: own };
    this.desync = { tick, parts: differing, player: this.#player };
  }
}
