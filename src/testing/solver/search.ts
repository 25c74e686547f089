import { RandomStream } from '../../core/random.js';
import type { Game } from '../../world/definition/game.js';
import type { Snapshot } from '../../world/state/snapshot.js';
import { Atlas, type Camp } from './charting/atlas.js';
import { Frontier, type Lag } from './charting/frontier.js';
import { type Lens, lensesFor, ZEAL } from './charting/lenses.js';
import { Lookout } from './charting/lookout.js';
import { Lures } from './charting/lures.js';
import { Terrain } from './charting/terrain.js';
import { keysAlong, StateCache } from './charting/trails.js';
import type { Quest } from './quest.js';
import type { Waypoint } from './scouting/guide.js';
import type { PlayerPlace } from './scouting/hero.js';
import { type Errand, MOST_TICKS, type Outing, Scout } from './scouting/scout.js';

/** An errand, and what to call with its outing. A round's calls must come in the order of its tasks. */
export interface Task<State> {
  readonly errand: Errand<State>;
  /** The same errand, by way of all the keys from the start. */
  fromStart(): Errand<State>;
  absorb(outing: Outing<State>): void;
}

/** The most states that an errand brings back. */
const MOST_KEPT = 6;
/** The errands of a round that follow a route to new ground, while a border is due them, after, and while other ground is due them more. */
const SORTIES = { due: 12, zealous: 5, spare: 1 };
/** The share of the ticks after which a search ends as soon as it is complete. */
const LAST_CALL = 0.8;
/** Slow platforms may come together only once in a long while. In ticks. */
const LONGEST_WAIT = 3600;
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

  readonly #cache = new StateCache<State>();
  readonly #lookout: Lookout;
  readonly #frontier: Frontier | undefined;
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
    this.atlas = new Atlas(this.scout.sightStart(), {
      isHinted: game.solver.progress !== undefined,
      seeksTraps: isThorough,
    });
    this.#lookout = new Lookout(this.atlas);
    const terrain = new Terrain(this.scout.catalogue);
    this.lures = new Lures(this.scout.catalogue, terrain, isThorough);
    this.#frontier = game.solver.moves ? undefined : new Frontier(this.atlas, this.lures, terrain);
  }

  /** A place in each square that a player got to. */
  get reached(): PlayerPlace[] {
    return Array.from(this.atlas.squares.values(), ({ scenario, x, y }) => ({ scenario, x, y }));
  }

  /** The next round; none once the ticks are used up, or there is nothing left to try. */
  plan(): Task<State>[] {
    const { atlas, lures } = this;
    const lacksGround = !atlas.win || lures.unreached.length > 0;
    const views = this.#lookout.views(lensesFor(atlas, lures, { lacksGround, seeksTraps: this.#isThorough }));
    const frontier = this.#frontier;
    const lagOf: Lag = ({ feats, rank, locks }) => {
      const lag = 1 + 3 * (atlas.topRanks[locks] - rank);
      if (this.#isThorough && atlas.win && !atlas.safeFeats.has(feats)) return 1;
      return lacksGround ? lag * lag * (1 + 2 * (atlas.topRanks.length - 1 - locks)) : Infinity;
    };
    const borderCoverage = frontier?.coverage(lagOf) ?? Infinity;
    const coverage = Math.min(borderCoverage, ...views.map((view) => view.coverage));
    this.isComplete = coverage > 1 && !atlas.hasForgotten;
    this.#isClose ||= !this.#isThorough && coverage > STUCK;
    // With few ticks left, zeal could only turn up ground that there is no time to cover.
    if (this.#isThorough && this.isComplete && this.simulated > this.#budget * LAST_CALL) return [];

    const tasks: Task<State>[] = [];
    let ticksLeft = this.#budget - this.simulated;
    let allowance = this.#cache.allowance;
    const send = (camp: Camp, reason: Lens['name'] | readonly Waypoint[]): void => {
      const way = this.#cache.wayTo(camp.trail);
      const brief = this.#brief(camp, reason);
      const limit = Math.min(brief.waits + MOST_TICKS, ticksLeft - way.approach.length);
      if (limit < 1) return;
      ticksLeft -= way.approach.length + limit;
      const keeps = Math.min(MOST_KEPT, allowance);
      allowance -= keeps;
      const errand = { ...way, keeps, limit, ...brief };
      // Another outing of the round may give the camp a better state.
      const start = { ...camp };
      tasks.push({
        errand,
        fromStart: () => ({ ...errand, from: undefined, approach: keysAlong(start.trail) }),
        absorb: (outing) => {
          camp.tries++;
          if (errand.route) camp.guided++;
          this.#absorb(errand, start, outing);
        },
      });
    };
    const sorties = SORTIES[borderCoverage <= 1 ? 'due' : atlas.win && coverage <= 1 ? 'spare' : 'zealous'];
    for (const { camp, route } of frontier?.plan(sorties, this.#isThorough ? ZEAL : Infinity, lagOf, this.#random) ??
      []) {
      send(camp, route);
    }
    for (const view of views) {
      if (this.#isThorough && view.coverage > view.lens.zeal) continue;
      // What has had its due makes room for what has not, but the way to a win comes first.
      const isSpare = view.coverage > 1 && coverage <= 1 && (atlas.win || view.lens.name === 'spread');
      for (const camp of view.chosen.slice(0, isSpare ? 1 : undefined)) send(camp, view.lens.name);
    }
    return tasks;
  }

  #brief(
    camp: Camp,
    reason: Lens['name'] | readonly Waypoint[],
  ): Omit<Errand, 'from' | 'approach' | 'keeps' | 'limit'> {
    const random = this.#random;
    const { trail, sighting, spot, base, tries } = camp;
    const isInDoubt = reason === 'pits' || reason === 'doubts';
    const courtsDeath = isInDoubt && (camp === spot.frail || tries % 4 === 3);
    const seeksSafety = isInDoubt && !courtsDeath && tries % 2 === 0;
    const lure = random.chance(0.4) ? this.lures.near(sighting) : undefined;
    const fights = (reason === 'deeds' || camp === spot.keen) && random.chance(0.7);
    const isByPlatform = sighting.key !== sighting.pose + sighting.situation;
    const waits = sighting.footing !== 'aloft' && random.chance(isByPlatform ? 0.3 : tries > 2 ? 0.06 : 0);
    return {
      route: typeof reason !== 'string' ? reason : seeksSafety ? this.#frontier?.wayToSafety(camp, random) : undefined,
      seed: random.int(0, 2 ** 32 - 1),
      lastKeys: trail?.keys[trail.to - 1] ?? 0,
      waits: waits ? random.int(10, random.pick([60, 120, 400, Math.min(LONGEST_WAIT, 200 * (tries + 1))])) : 0,
      aim: courtsDeath ? 'harm' : lure ? { x: lure.x + 8, y: lure.y + 8 } : fights ? 'foe' : undefined,
      retries: courtsDeath || tries >= DESPERATE || (this.#isThorough && !base.isSafe && tries > 0),
      isClose: this.#isClose,
    };
  }

  #absorb(errand: Errand<State>, { trail, base, sighting }: Camp, outing: Outing<State>): void {
    this.simulated += errand.approach.length + outing.keys.length;
    for (const [link, keepsake] of this.atlas.absorb(trail, base, outing)) this.#cache.keep(link, keepsake);
    for (const { scenario } of outing.sightings) this.lures.enter(scenario);
    for (const key of outing.touched) this.lures.touch(key);
    this.#frontier?.absorb(sighting, outing);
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
