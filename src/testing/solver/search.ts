import { RandomStream } from '../../core/random.js';
import type { Game } from '../../world/definition/game.js';
import type { Snapshot } from '../../world/state/snapshot.js';
import { Atlas, type Camp, type Spot } from './charting/atlas.js';
import { type Lens, lensesFor, look } from './charting/lenses.js';
import { Lures } from './charting/lures.js';
import { keysAlong, type Trail, Waypoints } from './charting/trails.js';
import type { Quest } from './quest.js';
import type { PlayerPlace } from './scouting/hero.js';
import { type Errand, MOST_TICKS, type Outing, Scout } from './scouting/scout.js';

/** An errand, and what to call with its outing. A round's calls must come in the order of its tasks. */
export interface Task<State> {
  readonly errand: Errand<State>;
  /** The same errand, by way of all the keys from the start. */
  fromStart(): Errand<State>;
  absorb(outing: Outing<State>): void;
}

/** A shorter approach costs less than a snapshot. In ticks. */
const WORTH_KEEPING = 6;
/** A round grows by its first size with each so many camps, which keeps the cost of choosing among them small. */
const CAMPS_PER_GROWTH = 30_000;
/** From this try on, a camp's outings go on through a death, which may be the way forward. */
const DESPERATE = 12;
/** When all ground has had so many times its due without a win, other entities' places begin to count, as a puzzle needs. */
const STUCK = 3;

/**
 * Searches the real simulation. It works in rounds: it chooses states to go back to, has random moves played from each,
 * and charts what was seen. A round depends only on those before it, so a seed gives the same search however many
 * threads run the errands, and it never reads a clock.
 */
export class Search<State = Snapshot> {
  readonly scout: Scout;
  readonly atlas: Atlas;
  readonly lures: Lures;
  /** The ticks played so far. */
  simulated = 0;
  /** Whether all ground had been given its due when the last round began. */
  isComplete = false;

  readonly #waypoints = new Waypoints<State>();
  readonly #random: RandomStream;
  readonly #budget: number;
  /** Whether it is after every flaw, and not just a win. */
  readonly #isThorough: boolean;
  #isClose = false;

  constructor(game: Game, quest: Quest, budget: number, isThorough: boolean) {
    if (!(budget >= 0)) throw new Error(`ticks must be a number, 0 or more, not ${budget}`);
    this.#budget = budget;
    this.#isThorough = isThorough;
    this.#random = new RandomStream('solver', quest.seed ?? 1);
    this.scout = new Scout(game, quest);
    this.atlas = new Atlas(this.scout.sightStart(), game.solver.progress !== undefined);
    this.lures = new Lures(this.scout.catalogue, isThorough);
  }

  /** A place in each square that a player got to. */
  get reached(): PlayerPlace[] {
    return Array.from(this.atlas.squares.values(), ({ scenario, x, y }) => ({ scenario, x, y }));
  }

  /** The next round; none once the ticks are used up, or there is nothing left to try. */
  plan(): Task<State>[] {
    const { atlas, lures } = this;
    const lacksGround = !atlas.win || lures.unreached.length > 0;
    const growth = 1 + Math.floor(atlas.camps.length / CAMPS_PER_GROWTH);
    const views = lensesFor(atlas, lures, { lacksGround, seeksTraps: this.#isThorough }).map((lens) => ({
      lens,
      ...look(lens, atlas.camps, lens.share * growth),
    }));
    const coverage = Math.min(...views.map((view) => view.coverage));
    this.isComplete = coverage > 1 && !atlas.hasForgotten;
    this.#isClose ||= !this.#isThorough && coverage > STUCK;

    const tasks: Task<State>[] = [];
    let ticksLeft = this.#budget - this.simulated;
    let allowance = this.#waypoints.allowance;
    for (const view of views) {
      if (this.#isThorough && view.coverage > view.lens.zeal) continue;
      // What has had its due makes room for what has not, but the way to a win comes first.
      const isSpare = view.coverage > 1 && coverage <= 1 && (atlas.win || view.lens.name === 'spread');
      for (const camp of view.chosen.slice(0, isSpare ? growth : undefined)) {
        const way = this.#waypoints.wayTo(camp.trail);
        const limit = Math.min(MOST_TICKS, ticksLeft - way.approach.length);
        if (limit < 1) continue;
        ticksLeft -= way.approach.length + limit;
        const keeps = way.approach.length >= WORTH_KEEPING && allowance-- > 0;
        const errand = { ...way, keeps, limit, ...this.#brief(camp, view.lens) };
        const { trail, base } = camp;
        tasks.push({
          errand,
          fromStart: () => ({ ...errand, from: undefined, approach: keysAlong(trail) }),
          absorb: (outing) => this.#absorb(errand, trail, base, outing),
        });
        camp.tries++;
      }
    }
    return tasks;
  }

  #brief(camp: Camp, lens: Lens): Omit<Errand, 'from' | 'approach' | 'keeps' | 'limit'> {
    const random = this.#random;
    const { trail, sighting, spot, base, tries } = camp;
    const lure = random.chance(0.4) ? this.lures.near(sighting) : undefined;
    const fights = (lens.name === 'deeds' || camp === spot.keen) && random.chance(0.7);
    const isByPlatform = sighting.key !== sighting.pose + sighting.situation;
    const waits = sighting.footing !== 'aloft' && random.chance(isByPlatform ? 0.3 : tries > 2 ? 0.06 : 0);
    const opening = !waits && random.chance(0.7) ? this.atlas.ways.onward(sighting) : undefined;
    return {
      opening: opening?.slice(),
      seed: random.int(0, 2 ** 32 - 1),
      lastKeys: trail?.keys[trail.to - 1] ?? 0,
      waits: waits ? random.int(10, random.pick([60, 120, 400])) : 0,
      aim: lure ? { x: lure.x + 8, y: lure.y + 8 } : fights ? 'foe' : undefined,
      retries: tries >= DESPERATE || (this.#isThorough && !base.isSafe && tries > 0),
      isClose: this.#isClose,
    };
  }

  #absorb(errand: Errand<State>, trail: Trail | undefined, base: Spot, outing: Outing<State>): void {
    this.simulated += errand.approach.length + outing.keys.length;
    if (trail && outing.kept) this.#waypoints.keep(trail, outing.kept);
    this.atlas.absorb(trail, base, outing);
    for (const { scenario } of outing.sightings) this.lures.enter(scenario);
    for (const key of outing.touched) this.lures.touch(key);
  }
}

/** Runs a search's errands in this thread, one for each step, until it has none left or `isDone`. */
export function* runHere(search: Search, isDone: () => boolean = () => false): Generator<void> {
  for (let tasks = search.plan(); tasks.length > 0; tasks = search.plan()) {
    for (const { errand, absorb } of tasks) {
      if (isDone()) return;
      absorb(search.scout.run(errand));
      yield;
    }
  }
}
