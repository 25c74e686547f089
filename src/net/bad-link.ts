import { RandomStream } from '../core/random.js';

/** How a link treats each packet. */
export interface LinkFaults {
  /** The least and the most milliseconds that one takes. Default `[0, 0]`. */
  latency?: readonly [least: number, most: number];
  /** The share of them that never arrives. Default 0. */
  loss?: number;
  /** The share of them that arrives twice. Default 0. */
  doubling?: number;
}

/** A network that delays, loses, doubles and reorders packets, the same way for the same seed. */
export class BadLink {
  /** They may be changed at any time. */
  readonly faults: LinkFaults;
  readonly #random: RandomStream;
  #underWay: { readonly due: number; readonly arrive: () => void }[] = [];
  #now = 0;

  /** @internal */
  constructor(faults: LinkFaults, seed: number) {
    this.faults = faults;
    this.#random = new RandomStream('link', seed);
  }

  /** Sends a packet, given as the function that delivers it. */
  carry(arrive: () => void): void {
    const { latency = [0, 0], loss = 0, doubling = 0 } = this.faults;
    const random = this.#random;
    const copies = random.chance(loss) ? 0 : random.chance(doubling) ? 2 : 1;
    for (let copy = 0; copy < copies; copy++)
      this.#underWay.push({ due: this.#now + random.range(...latency), arrive });
  }

  /** Lets some milliseconds go by, and delivers what is due. */
  pass(milliseconds: number): void {
    this.#now += milliseconds;
    // Sums of a tick's length fall a hair short of round numbers.
    const now = this.#now + 1e-6;
    const arrivals = this.#underWay.filter(({ due }) => due <= now).sort((a, b) => a.due - b.due);
    this.#underWay = this.#underWay.filter(({ due }) => due > now);
    for (const { arrive } of arrivals) arrive();
  }
}

/** Makes a seeded bad link, to put between matches. The default seed is 1. */
export function badLink({ seed = 1, ...faults }: LinkFaults & { readonly seed?: number } = {}): BadLink {
  return new BadLink(faults, seed);
}
