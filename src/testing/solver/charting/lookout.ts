import type { Atlas, Camp } from './atlas.js';
import { effortAt, isEssential, type Lens } from './lenses.js';

/** What a lens shows in a round. */
export interface View {
  readonly lens: Lens;
  readonly chosen: readonly Camp[];
  readonly coverage: number;
}

/** A look at all camps serves one more round for each so many of them, up to a limit. */
const CAMPS_PER_ROUND = 500;
const MOST_ROUNDS = 64;

/** Chooses each round's camps. Now and then it looks at all, and between at the neediest of those and at new ones. */
export class Lookout {
  readonly #atlas: Atlas;
  #shortlist = new Set<Camp>();
  #coverages: readonly number[] = [];
  #roundsLeft = 0;
  /** What the dues hung on at the last look at all. */
  #premises: readonly unknown[] = [];

  constructor(atlas: Atlas) {
    this.#atlas = atlas;
  }

  views(lenses: readonly Lens[]): View[] {
    const { camps, settled, win, topRank } = this.#atlas;
    const premises = [camps, win, topRank, lenses.length];
    if (this.#roundsLeft-- <= 0 || premises.some((premise, at) => premise !== this.#premises[at])) {
      this.#roundsLeft = Math.min(MOST_ROUNDS, Math.floor(camps.length / CAMPS_PER_ROUND));
      const views = lenses.map((lens) => look(lens, camps, lens.share * (this.#roundsLeft + 1)));
      this.#shortlist = new Set(views.flatMap(({ chosen }) => chosen.toReversed()));
      this.#coverages = views.map(({ coverage }) => coverage);
      this.#premises = premises;
    } else for (const camp of settled) this.#shortlist.add(camp);
    settled.clear();
    const shortlist = [...this.#shortlist];
    return lenses.map((lens, at) => {
      const { chosen, coverage } = look(lens, shortlist, lens.share);
      return { lens, chosen, coverage: Math.min(coverage, this.#coverages[at]) };
    });
  }
}

/** The camps that have had least of their due, newest first among equals; and the least share of it that an essential one has had. */
function look({ due }: Lens, camps: readonly Camp[], count: number): Omit<View, 'lens'> {
  const chosen: Camp[] = [];
  const costs: number[] = [];
  let coverage = Infinity;
  for (let index = camps.length - 1; index >= 0; index--) {
    const camp = camps[index];
    const tries = due(camp);
    if (!(tries > 0)) continue;
    const cost = effortAt(camp) / tries;
    if (cost < coverage && isEssential(camp)) coverage = cost;
    if (costs.length === count && cost >= costs[count - 1]) continue;
    const at = costs.findLastIndex((other) => other <= cost) + 1;
    costs.splice(at, 0, cost);
    chosen.splice(at, 0, camp);
    costs.length = chosen.length = Math.min(costs.length, count);
  }
  return { chosen, coverage };
}
