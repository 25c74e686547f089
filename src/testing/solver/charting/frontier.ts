import type { Random } from '../../../core/random.js';
import { memo } from '../memo.js';
import { isFooting, type Waypoint } from '../scouting/guide.js';
import type { Gait } from '../scouting/hero.js';
import type { Outing } from '../scouting/scout.js';
import type { Sighting } from '../scouting/survey.js';
import type { Atlas, Camp } from './atlas.js';
import type { Lures } from './lures.js';
import type { Cell, Terrain } from './terrain.js';

/** All the states that have achieved the same. Each achievement may open any way, so the map is walked anew for it. */
interface Era extends Gait {
  readonly feats: number;
  readonly rank: number;
  readonly locks: number;
  /** The key of the healthiest spot at rest in each cell. */
  readonly keys: Map<Cell, number>;
  /** The footings that a run has been on or beside, and the cells of objects that it has got to. */
  readonly covered: Set<Cell>;
  readonly claimed: Set<Cell>;
  /** By their first cell. */
  readonly borders: Map<Cell, Border>;
  /** The border that has had least of its due. */
  next: Border | undefined;
  tries: number;
}

/** What is still to be got to in one district. */
interface Border {
  /** Each with the cost of the way from covered ground. */
  readonly targets: Map<Cell, number>;
  cost: number;
  tries: number;
}

/** A camp, and the way from it to new ground. */
export interface Sortie {
  readonly camp: Camp;
  readonly route: readonly Waypoint[];
}

/** How many times less than the foremost an era matters. */
export type Lag = (era: Pick<Era, 'feats' | 'rank' | 'locks'>) => number;

/** The side of a district, in cells. */
const DISTRICT = 4;
/**
 * In the costs of the terrain, how near a footing counts as covered. Easy ground need only be crossed: what is seen from
 * above, or another era has covered.
 */
const BESIDE = 2;
const BESIDE_EASY = 6;
/** How far off new ground is sought, and how far a route goes on over it. */
const RANGE = 30;
const ONWARD = 14;
/** What setting out at all is as hard as, in the same costs. */
const OUTSET = 7;
/** A border is due this many tries, divided by its cost. */
const DUE = 120;
/** An era counts as tried so often from the start, so that a new one does not take a whole round from its betters. */
const HANDICAP = 20;
/** The most cells in all eras, at about 100 bytes each, and how many an empty era counts as. */
const MOST_CELLS = 300_000;
const ERA_CELLS = 300;

/** Keeps track of where covered ground ends, and plans routes beyond it. */
export class Frontier {
  readonly #atlas: Atlas;
  readonly #lures: Lures;
  readonly #terrain: Terrain;
  readonly #eras = new Map<number, Era>();
  /** The footings that any era has covered. */
  readonly #known = new Set<Cell>();

  constructor(atlas: Atlas, lures: Lures, terrain: Terrain) {
    this.#atlas = atlas;
    this.#lures = lures;
    this.#terrain = terrain;
  }

  /** Takes in an outing that the atlas has, and the state from which it set out. */
  absorb(start: Sighting, { sightings, touched, isSettled, end }: Outing<unknown>): void {
    const fresh = new Map<Era, Cell[]>();
    const first = memo(this.#eras, start.feats, () => eraOf(start));
    const passed = new Set([first]);
    // A run that touches a key or a link never gets to its cell within the era. One that dies of it has to try again.
    for (const key of isSettled || end ? touched : []) this.#claim(first, this.#lures.cellOf(key));
    for (const sighting of sightings) {
      const cell = this.#cellOf(sighting);
      if (cell === undefined || sighting.footing === 'waits') continue;
      const era = memo(this.#eras, sighting.feats, () => eraOf(sighting));
      passed.add(era);
      if (this.#lures.at(cell)) this.#claim(era, cell);
      if (sighting.footing === 'aloft') continue;
      const camp = this.#campAt(era, cell);
      if (!camp) memo(fresh, era, () => []).push(cell);
      if (!camp || isBetter(sighting, camp)) era.keys.set(cell, sighting.key);
    }
    for (const [era, cells] of fresh) this.#lookAround(era, cells);
    for (const era of passed) era.next = least(era.borders.values(), strainOf);
  }

  /** At most so many routes, to borders that have not had `zeal` times their due. Eras that lag get fewer. */
  plan(count: number, zeal: number, lagOf: Lag, random: Random): Sortie[] {
    this.#makeRoom();
    const needOf = (era: Era): number => strainOf(era.next) * lagOf(era);
    const sorties: Sortie[] = [];
    while (sorties.length < count) {
      const eras = [...this.#eras.values()].filter((era) => needOf(era) < zeal);
      // An era's share shrinks with its strain, so that a dead end that ranks high does not starve the others.
      const era = least(eras, (each) => (each.tries + HANDICAP) * (lagOf(each) + needOf(each)));
      const border = era?.next;
      if (!era || !border) break;
      era.tries++;
      border.tries++;
      const [target] = least(border.targets, ([, cost]) => cost * random.range(1, 3)) as [Cell, number];
      const sortie = this.#routeTo(era, target, random);
      if (sortie) sorties.push(sortie);
      else this.#reach(era, era.claimed, target);
      era.next = least(era.borders.values(), strainOf);
    }
    return sorties;
  }

  /** The least share of its due that any border has had. */
  coverage(lagOf: Lag): number {
    let lowest = Infinity;
    for (const era of this.#eras.values()) lowest = Math.min(lowest, strainOf(era.next) * lagOf(era));
    return lowest;
  }

  /** Whether an era has a border that is still due a try. */
  isOpen(feats: number): boolean {
    return strainOf(this.#eras.get(feats)?.next) <= 1;
  }

  /** A route to near ground that is known to be safe after the same feats. */
  wayToSafety({ sighting }: Camp, random: Random): Waypoint[] | undefined {
    const [era, cell] = [this.#eras.get(sighting.feats), this.#cellOf(sighting)];
    if (!era || cell === undefined || !this.#atlas.safeFeats.has(era.feats)) return undefined;
    let haven: Cell | undefined;
    const sources = this.#terrain.flood([cell], era, { range: RANGE }, (next) => {
      if (!haven && next !== cell && this.#campAt(era, next)?.spot.isSafe && random.chance(0.5)) haven = next;
      return !haven;
    });
    if (haven === undefined) return undefined;
    const cells = chain(sources, haven).reverse();
    return cells.map((next) => this.#terrain.waypointAt(next, era));
  }

  /** Forgets the eras that have achieved least. */
  #makeRoom(): void {
    const sizeOf = ({ keys, covered, borders }: Era): number => ERA_CELLS + keys.size + covered.size + 8 * borders.size;
    let cells = this.#known.size;
    for (const era of this.#eras.values()) cells += sizeOf(era);
    if (cells <= MOST_CELLS) return;
    this.#known.clear();
    for (const [feats, era] of [...this.#eras].sort(([, one], [, other]) => one.rank - other.rank)) {
      if (cells <= MOST_CELLS * 0.7) return;
      this.#eras.delete(feats);
      cells -= sizeOf(era);
    }
  }

  /** From a camp that is near, healthy and little tried, to the target and on over new ground. */
  #routeTo(era: Era, target: Cell, random: Random): Sortie | undefined {
    const terrain = this.#terrain;
    let best: { camp: Camp; cell: Cell; price: number } | undefined;
    const toward = terrain.flood([target], era, { range: RANGE + 10, inward: true }, (cell, cost) => {
      const camp = this.#campAt(era, cell);
      const effort = cost + OUTSET;
      if (camp) {
        const price = effort * Math.min(1 + camp.tries * 0.3, 3) * (2 - camp.sighting.health) * random.range(1, 1.5);
        if (!best || price < best.price) best = { camp, cell, price };
      }
      return !best || effort < best.price;
    });
    if (!best) return undefined;
    let farthest = target;
    const back = terrain.flood([target], era, { range: ONWARD }, (cell, _, ground) => {
      const isNew = isFooting(ground) && !era.covered.has(cell);
      if (isNew) farthest = cell;
      return isNew;
    });
    const cells = [...chain(toward, best.cell), ...chain(back, farthest).reverse().slice(1)];
    return { camp: best.camp, route: cells.map((cell) => terrain.waypointAt(cell, era)) };
  }

  /** Covers the ground beside cells that are new to an era, and finds the nearest that is not covered. */
  #lookAround(era: Era, cells: readonly Cell[]): void {
    const { falls, covered, claimed, borders } = era;
    this.#terrain.flood(cells, era, { range: RANGE }, (cell, cost, ground) => {
      const isBeside = cost <= (!falls || this.#known.has(cell) ? BESIDE_EASY : BESIDE);
      if (isBeside && !covered.has(cell)) {
        this.#reach(era, covered, cell);
        this.#known.add(cell);
      }
      const isNew = isFooting(ground) && !covered.has(cell);
      const isPrize = this.#lures.at(cell) && !claimed.has(cell);
      if (isNew || isPrize) {
        const corner = this.#terrain.cornerOf(cell, DISTRICT);
        const border = memo(borders, corner, () => ({ targets: new Map(), cost: Infinity, tries: 0 }));
        // Ground that another era has covered is known to be within some reach.
        const worth = isPrize || this.#known.has(cell) ? 2 : 1;
        border.targets.set(cell, Math.min((cost + OUTSET) / worth, border.targets.get(cell) ?? Infinity));
        const lowest = Math.min(...border.targets.values());
        // What failed from afar says little of a try from nearer.
        if (lowest < border.cost) border.tries = Math.floor(border.tries / 2);
        border.cost = lowest;
      }
      return !isNew && (cost <= BESIDE || !era.keys.has(cell));
    });
  }

  /** To be in a prize's cell is not yet to have touched it. */
  #claim(era: Era, cell: Cell | undefined): void {
    if (cell !== undefined && !this.#lures.isUnreached(cell)) this.#reach(era, era.claimed, cell);
  }

  /** Adds a cell to what an era has covered or claimed, and takes it off its border unless a prize is left there. */
  #reach(era: Era, reached: Set<Cell>, cell: Cell): void {
    reached.add(cell);
    if (reached === era.covered && this.#lures.at(cell) && !era.claimed.has(cell)) return;
    const corner = this.#terrain.cornerOf(cell, DISTRICT);
    const border = era.borders.get(corner);
    if (!border?.targets.delete(cell)) return;
    border.cost = Math.min(...border.targets.values());
    if (border.targets.size === 0) era.borders.delete(corner);
  }

  #campAt(era: Era, cell: Cell): Camp | undefined {
    const key = era.keys.get(cell);
    return key === undefined ? undefined : this.#atlas.spotOf(key)?.careful;
  }

  #cellOf({ hasPlayer, scenario, x, tread }: Sighting): Cell | undefined {
    return hasPlayer ? this.#terrain.cellAt(scenario, x, tread) : undefined;
  }
}

/** The share of its due that a border will have had after one more try. */
const strainOf = (border: Border | undefined): number => (border ? ((border.tries + 1) * border.cost) / DUE : Infinity);

/** A state that has led nowhere for long gives way to any that is as healthy. */
const isBetter = ({ health }: Sighting, { sighting, guided }: Camp): boolean =>
  guided > 1 ? health >= sighting.health : health > sighting.health;

function eraOf({ feats, rank, locks, falls, scales }: Sighting): Era {
  return {
    feats,
    rank,
    locks,
    falls,
    scales,
    keys: new Map(),
    covered: new Set(),
    claimed: new Set(),
    borders: new Map(),
    next: undefined,
    tries: 0,
  };
}

/** The last of the cheapest. */
function least<T>(items: Iterable<T>, costOf: (item: T) => number): T | undefined {
  let [best, lowest]: [T | undefined, number] = [undefined, Infinity];
  for (const item of items) {
    const cost = costOf(item);
    if (cost <= lowest) [best, lowest] = [item, cost];
  }
  return best;
}

function chain(sources: ReadonlyMap<Cell, Cell>, last: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let cell: Cell | undefined = last; cell !== undefined; cell = sources.get(cell)) cells.push(cell);
  return cells;
}
