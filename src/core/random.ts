import { DEVELOPING } from './developing.js';
import { Mixer, scramble } from './hasher.js';

/** A stream of random numbers that depends only on the world's seed, its own name and how many it gave. */
export interface Random {
  /** From 0 up to but not including 1. */
  next(): number;
  /** From `min` up to but not including `max`. */
  range(min: number, max: number): number;
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** True with this probability, from 0 to 1. */
  chance(probability: number): boolean;
  /** One of the items, which must not be none. */
  pick<T>(items: readonly T[]): T;
}

/** Each number is a keyed hash of a counter, so the counter is the stream's whole state. */
export class RandomStream implements Random {
  draws = 0;
  #lowKey = 0;
  #highKey = 0;
  readonly #beforeDraw: (() => void) | undefined;

  constructor(
    readonly name: string,
    seed: number,
    public cosmetic = false,
    beforeDraw?: () => void,
  ) {
    this.#beforeDraw = beforeDraw;
    this.reseed(seed);
  }

  reseed(seed: number): void {
    const { low, high } = new Mixer().number(seed).string(this.name);
    this.#lowKey = low;
    this.#highKey = high;
  }

  next(): number {
    if (DEVELOPING) this.#beforeDraw?.();
    return (scramble(scramble(this.draws++ + this.#lowKey) ^ this.#highKey) >>> 0) / 0x100000000;
  }

  range(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  int(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(items: readonly T[]): T {
    if (DEVELOPING && items.length === 0) throw new Error('Cannot pick from an empty list');
    return items[this.int(0, items.length - 1)];
  }
}
