import { RandomStream } from '../../core/random.js';
import type { Game } from '../../world/definition/game.js';
import type { Snapshot } from '../../world/state/snapshot.js';
import { brief, type Counsel, type Reason } from './briefing.js';
import { Atlas, type Camp } from './charting/atlas.js';
import { Frontier } from './charting/frontier.js';
import { lagFor, lensesFor, ZEAL } from './charting/lenses.js';
import { Lookout } from './charting/lookout.js';
import { Lures } from './charting/lures.js';
import { Terrain } from './charting/terrain.js';
import { keysAlong, StateCache } from './charting/trails.js';
import { trapsIn } from './charting/traps.js';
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

/** The most states that an errand brings back. */
const MOST_KEPT = 6;
/** A round's routes to new ground: while a border is due them, after that, and while other work matters more. */
const SORTIES = { due: 12, zealous: 5, spare: 1 };
/** The share of the ticks after which a search ends as soon as it is complete. */
const LAST_CALL = 0.8;
/** When all ground has had so many times its due without a win, other entities' places begin to count, as a puzzle needs. */
const STUCK = 3;

/**
 * Searches the real simulation. It works in rounds: it chooses camps, which are states to go back to, has a scout play an
 * outing from each, and charts in the atlas what was seen. The frontier chooses the camps from which a route leads to new
 * ground, and the lenses those that are due more play at random. A round depends only on those before it, so a seed gives
 * the same search however many threads run the errands, and it never reads a clock.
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
  readonly #counsel: Counsel;
  readonly #budget: number;
  #isClose = false;

  /** With `seeksTraps` it is after every flaw, and not just a win. */
  constructor(game: Game, quest: Quest, budget: number, seeksTraps: boolean) {
    if (!(budget >= 0)) throw new Error(`ticks must be a number, 0 or more, not ${budget}`);
    this.#budget = budget;
    this.scout = new Scout(game, quest);
    this.atlas = new Atlas(this.scout.sightStart(), {
      isHinted: game.solver.progress !== undefined,
      seeksTraps,
    });
    this.#lookout = new Lookout(this.atlas);
    const terrain = new Terrain(this.scout.catalogue);
    this.lures = new Lures(this.scout.catalogue, terrain, seeksTraps);
    // Routes are followed by the standard moves.
    const frontier = game.solver.moves ? undefined : new Frontier(this.atlas, this.lures, terrain);
    this.#counsel = { random: new RandomStream('solver', quest.seed ?? 1), lures: this.lures, frontier, seeksTraps };
  }

  /** A place in each square that a player got to. */
  get reached(): PlayerPlace[] {
    return Array.from(this.atlas.squares.values(), ({ scenario, x, y }) => ({ scenario, x, y }));
  }

  /** A camp just inside each trap. */
  get traps(): Camp[] {
    return trapsIn(this.atlas, this.#counsel.frontier);
  }

  /** The next round; none once the ticks are used up, or there is nothing left to try. */
  plan(): Task<State>[] {
    const tasks: Task<State>[] = [];
    let ticksLeft = this.#budget - this.simulated;
    let allowance = this.#cache.allowance;
    for (const [camp, reason] of this.#choose()) {
      const way = this.#cache.wayTo(camp.trail);
      const manner = brief(camp, reason, this.#counsel);
      const limit = Math.min(manner.waits + MOST_TICKS, ticksLeft - way.approach.length);
      if (limit < 1) continue;
      const keeps = Math.min(MOST_KEPT, allowance);
      ticksLeft -= way.approach.length + limit;
      allowance -= keeps;
      const errand = { ...way, ...manner, keeps, limit, isClose: this.#isClose };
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
    }
    return tasks;
  }

  /** Shares a round among the frontier and the lenses. */
  #choose(): [Camp, Reason][] {
    const { atlas, lures } = this;
    const { frontier, random, seeksTraps } = this.#counsel;
    const needs = { lacksGround: !atlas.win || lures.unreached.length > 0, seeksTraps };
    const views = this.#lookout.views(lensesFor(atlas, lures, needs));
    const lagOf = lagFor(atlas, needs);
    const borderCoverage = frontier?.coverage(lagOf) ?? Infinity;
    const coverage = Math.min(borderCoverage, ...views.map((view) => view.coverage));
    this.isComplete = coverage > 1 && !atlas.hasForgotten;
    this.#isClose ||= !seeksTraps && coverage > STUCK;
    // With few ticks left, zeal could only turn up ground that there is no time to cover.
    if (seeksTraps && this.isComplete && this.simulated > this.#budget * LAST_CALL) return [];

    const isFighting = views.some(
      ({ lens, chosen, coverage }) => lens.name === 'deeds' && coverage <= 1 && chosen[0]?.sighting.wounds > 0,
    );
    const isBusy = atlas.win ? borderCoverage > 1 && coverage <= 1 : isFighting;
    const count = SORTIES[isBusy ? 'spare' : borderCoverage <= 1 ? 'due' : 'zealous'];
    const sorties = frontier?.plan(count, seeksTraps ? ZEAL : Infinity, lagOf, random) ?? [];
    const choices = sorties.map(({ camp, route }): [Camp, Reason] => [camp, route]);
    for (const view of views) {
      if (seeksTraps && view.coverage > view.lens.zeal) continue;
      // What has had its due makes room for what has not, but the way to a win comes first.
      const isSpare = view.coverage > 1 && coverage <= 1 && (atlas.win || view.lens.name === 'spread');
      for (const camp of view.chosen.slice(0, isSpare ? 1 : undefined)) choices.push([camp, view.lens.name]);
    }
    return choices;
  }

  #absorb(errand: Errand<State>, { trail, base, sighting }: Camp, outing: Outing<State>): void {
    this.simulated += errand.approach.length + outing.keys.length;
    for (const [link, keepsake] of this.atlas.absorb(trail, base, outing)) this.#cache.keep(link, keepsake);
    for (const { scenario } of outing.sightings) this.lures.enter(scenario);
    for (const key of outing.touched) this.lures.touch(key);
    this.#counsel.frontier?.absorb(sighting, outing);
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
