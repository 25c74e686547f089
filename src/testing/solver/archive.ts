import { pow } from '../../core/math.js';
import type { Random } from '../../core/random.js';
import type { Snapshot } from '../../world/snapshot.js';

/** The moves that led to a state, as a chain back to the start. Chains share their beginnings. */
export interface Trail {
  readonly before: Trail | undefined;
  readonly move: number;
  readonly ticks: number;
}

/** How good a state is. */
export interface Standing {
  readonly progress: number;
  readonly energy: number;
  readonly tick: number;
}

/** The best state found so far among those with one coarse description. */
export interface Cell extends Standing {
  readonly key: string;
  readonly snapshot: Snapshot;
  readonly trail: Trail | undefined;
  /** How often the search set out from here. */
  tries: number;
}

/** Differences in progress below this come from where in its cell the player stands, and mean nothing. */
const NOISE = 24;
/** After this many tries a cell may take any equal state, since a platform or monster may be better placed in it. */
const STALE_TRIES = 6;
const CONTESTANTS = 3;
const MAX_BYTES = 512 * 1024 * 1024;
const BYTES_BESIDE_COLUMNS = 6000;

const sizeOf = (cell: Cell): number => cell.snapshot.state.entities.bytes.length + BYTES_BESIDE_COLUMNS;

/** The states that a search has reached, one for each coarse description, in bounded memory. */
export class Archive {
  private readonly cells = new Map<string, Cell>();
  /** By falling progress; of equals, the newest first. */
  private readonly ranked: Cell[] = [];
  private bytes = 0;

  constructor(private readonly random: Random) {}

  get size(): number {
    return this.cells.size;
  }

  /** Keeps a state if it is new or better than the one in its cell. Returns whether it opens new ground. */
  offer(key: string, standing: Standing, trail: Trail | undefined, takeSnapshot: () => Snapshot): boolean {
    const held = this.cells.get(key);
    const isAdvance = !held || standing.progress > held.progress + NOISE;
    if (held && !isAdvance && !this.isBetter(standing, held)) return false;
    if (held) this.remove(held);
    const cell = { ...standing, key, trail, snapshot: takeSnapshot(), tries: held && !isAdvance ? held.tries : 0 };
    this.cells.set(key, cell);
    this.ranked.splice(this.rankOf(cell.progress), 0, cell);
    this.bytes += sizeOf(cell);
    while (this.bytes > MAX_BYTES && this.size > 2)
      this.remove(this.ranked[this.random.int(this.size >> 1, this.size - 1)]);
    return isAdvance;
  }

  /**
   * A state to go on from: the least tried of a few. Half the time their ranks are log-uniform, which
   * presses on at the front; else uniform, which finds the way round when the front is a dead end.
   */
  choose(): Cell {
    const { random, ranked } = this;
    const isGreedy = random.chance(0.5);
    let chosen: Cell | undefined;
    for (let count = 0; count < (isGreedy ? CONTESTANTS : 8 * CONTESTANTS); count++) {
      const rank = isGreedy ? pow(ranked.length + 1, random.next()) - 1 : random.next() * ranked.length;
      const cell = ranked[Math.min(Math.floor(rank), ranked.length - 1)];
      if (!chosen || cell.tries < chosen.tries) chosen = cell;
    }
    return chosen ?? ranked[0];
  }

  private isBetter(standing: Standing, held: Cell): boolean {
    if (standing.progress < held.progress - NOISE) return false;
    if (standing.energy !== held.energy) return standing.energy > held.energy;
    return standing.tick < held.tick - NOISE || (held.tries > STALE_TRIES && this.random.chance(0.05));
  }

  private remove(cell: Cell): void {
    this.cells.delete(cell.key);
    this.ranked.splice(this.ranked.indexOf(cell, this.rankOf(cell.progress)), 1);
    this.bytes -= sizeOf(cell);
  }

  /** The first rank whose cell has no more progress than this. */
  private rankOf(progress: number): number {
    let low = 0;
    for (let high = this.ranked.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.ranked[middle].progress > progress) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
