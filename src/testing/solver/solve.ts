import { record } from '../../saves/replays/replay-recording.js';
import type { Game } from '../../world/definition/game.js';
import type { World } from '../../world/world.js';
import { lengthOf, playUntil, type Script } from '../script.js';
import { shorten } from '../shorten.js';
import { keysAlong } from './charting/trails.js';
import { pace, type SearchOptions } from './pace.js';
import { beginQuest, NOT_REPEATED } from './quest.js';
import { type PlayerPlace, placeOf } from './scouting/hero.js';
import { runHere, Search } from './search.js';

/** How `solve` runs. Without `ticks`, `seconds` defaults to 120. */
export interface SolveOptions extends SearchOptions {
  /** What to reach in place of a win. It is asked after each tick, and the search goes on through wins and menus. */
  until?(world: World): boolean;
}

/** How a search ended. */
export interface SolveResult {
  /** False means that no route was found in the ticks or time given, not that there is none. */
  readonly won: boolean;
  /** Where it began. */
  readonly scenario: string;
  /** The winning replay, as JSON text. */
  readonly replay: string | undefined;
  /** The player's centre on each tick of the winning replay. */
  readonly route: readonly PlayerPlace[];
  /** A place in each 16 px square that the player got to. */
  readonly reached: readonly PlayerPlace[];
  /** How many ticks the search simulated. */
  readonly simulated: number;
}

/** The most ticks that go into making a route shorter. */
const TIDYING_TICKS = 20_000;

/** A search for a win, for a caller that takes its steps itself. */
export class Solver {
  readonly search: Search;
  /** Each is a few milliseconds of work. They end once a route is found and tidied, or the ticks are used up. */
  readonly steps = this.#run();
  readonly #game: Game;
  readonly #options: SolveOptions;
  #route: Script | undefined;

  constructor(game: Game, options: SolveOptions) {
    this.#game = game;
    this.#options = options;
    this.search = new Search(game, options, options.ticks ?? Infinity, false);
    if (this.search.scout.hasArrived()) this.#route = [];
  }

  /** What has been found so far. */
  result(): SolveResult {
    const { simulated, scout } = this.search;
    const found = { scenario: scout.start.state.scenario, reached: this.search.reached, simulated };
    if (!this.#route) return { won: false, replay: undefined, route: [], ...found };
    const world = beginQuest(this.#game, this.#options);
    const recorder = record(world);
    const route: PlayerPlace[] = [];
    playUntil(world, this.#route, () => {
      route.push(...[placeOf(world) ?? []].flat());
      return false;
    });
    const replay = recorder.replay();
    if (!(this.#options.until?.(world) ?? world.outcome === 'won')) throw new Error(NOT_REPEATED);
    return { won: true, replay, route, ...found };
  }

  *#run(): Generator<void> {
    const { search } = this;
    const { world, start, keyboard, hasArrived } = search.scout;
    for (const _ of runHere(search, () => this.#route !== undefined)) {
      if (search.atlas.win) this.#route = keyboard.scriptOf(keysAlong(search.atlas.win));
      yield;
    }
    if (!this.#route) return;
    // One try at a shorter route plays it twice at the most.
    const limit = Math.min(
      search.simulated + TIDYING_TICKS,
      (this.#options.ticks ?? Infinity) - 2 * lengthOf(this.#route),
    );
    if (search.simulated > limit) return;
    world.watchers.push({ afterTick: () => search.simulated++ });
    const reach = (runs: Script): Script | undefined => {
      const played = playUntil(world, runs, () => hasArrived() || world.outcome === 'lost');
      return hasArrived() ? played : undefined;
    };
    for (this.#route of shorten(world, start, this.#route, reach)) {
      if (search.simulated > limit) return;
      yield;
    }
  }
}

/** Searches the real simulation for input that wins a scenario. */
export function solve(game: Game, options: SolveOptions = {}): SolveResult {
  const solver = new Solver(game, options);
  const { ticks, seconds = ticks === undefined ? 120 : Infinity } = options;
  pace(solver.steps, solver.search, { ...options, seconds });
  return solver.result();
}
