import { hypot } from '../../core/math.js';
import type { Game } from '../../world/definition/game.js';
import type { Snapshot } from '../../world/state/snapshot.js';
import { replayOf, type Script } from '../script.js';
import type { Camp } from './charting/atlas.js';
import { keysAlong, type Trail } from './charting/trails.js';
import { pace, type SearchOptions } from './pace.js';
import { beginQuest, NOT_REPEATED } from './quest.js';
import type { PlayerPlace } from './scouting/hero.js';
import { runHere, Search } from './search.js';

/** A pickup, goal or link that no run touched, where its scenario places its top left corner. */
export interface Unreached {
  /** The one that places it. */
  readonly scenario: string;
  /** Its object type. */
  readonly type: string;
  /** Its top left corner, in pixels. */
  readonly x: number;
  readonly y: number;
}

/** A region from which no run went on to win. The place is the player's centre at the end of the replay. */
export interface Trap extends PlayerPlace {
  /** Leads into it from the start. As JSON text. */
  readonly replay: string;
}

/** What `explore` found. What it got to is proved by a run; what it did not is only suspected to be out of reach. */
export interface ExploreReport {
  /** Whether any run won. */
  readonly won: boolean;
  /** Whether the search ran out of new ground, and not just of ticks. If not, more may be `unreached` than is out of reach. */
  readonly complete: boolean;
  /** The pickups, goals and links that no run touched. */
  readonly unreached: readonly Unreached[];
  /** If the game was not won, those from which no run even got back to the start. */
  readonly traps: readonly Trap[];
  /** Where it began. */
  readonly scenario: string;
  /** A replay that wins, as JSON text. */
  readonly replay: string | undefined;
  /** A place in each 16 px square that the player got to. */
  readonly reached: readonly PlayerPlace[];
  /** How many ticks the search simulated. */
  readonly simulated: number;
}

/** What `explore` simulates at the most, given neither `ticks` nor `seconds`. */
export const USUAL_TICKS = 5_000_000;

/** Whether a report has anything for an author to look at. */
export const hasFindings = ({ won, traps, unreached }: ExploreReport): boolean =>
  !won || traps.length + unreached.length > 0;

/** A search for every flaw, for a caller that has its errands run. */
export class Explorer<State> {
  readonly search: Search<State>;
  readonly #game: Game;
  readonly #options: SearchOptions;
  readonly #replays = new WeakMap<Trail, string>();

  constructor(game: Game, options: SearchOptions) {
    const { seconds, ticks = seconds === undefined ? USUAL_TICKS : Infinity } = options;
    this.#game = game;
    this.#options = options;
    this.search = new Search(game, options, ticks, true);
  }

  /** Whether there is a player at the start, or hints that do without one. */
  get isPlayable(): boolean {
    return this.search.atlas.root.sighting.hasPlayer || this.#game.solver.moves !== undefined;
  }

  /** The input of the run that came nearest to a place; nothing if none entered its scenario. */
  wayToward(place: PlayerPlace): Script | undefined {
    const { atlas, scout } = this.search;
    const away = ({ sighting: { x, y } }: Camp): number => hypot(x - place.x, y - place.y);
    const camps = atlas.camps.filter(({ sighting }) => sighting.scenario === place.scenario);
    if (camps.length === 0) return undefined;
    const nearest = camps.reduce((best, camp) => (away(camp) < away(best) ? camp : best));
    return scout.keyboard.scriptOf(keysAlong(nearest.trail));
  }

  /** What has been found so far. */
  report(): ExploreReport {
    const { atlas, lures, scout, isComplete, reached, simulated, traps } = this.search;
    return {
      won: atlas.win !== undefined,
      complete: isComplete,
      unreached: lures.unreached.map(({ scenario, type, x, y }) => ({ scenario, type, x, y })),
      traps: traps.flatMap(({ sighting: { scenario, x, y }, trail }) =>
        trail ? { scenario, x, y, replay: this.#replayOf(trail) } : [],
      ),
      scenario: scout.start.state.scenario,
      replay: atlas.win && this.#replayOf(atlas.win),
      reached,
      simulated,
    };
  }

  #replayOf(trail: Trail): string {
    const known = this.#replays.get(trail);
    if (known) return known;
    const world = beginQuest(this.#game, this.#options);
    const replay = replayOf(world, this.search.scout.keyboard.scriptOf(keysAlong(trail)));
    if (trail === this.search.atlas.win && world.outcome !== 'won') throw new Error(NOT_REPEATED);
    this.#replays.set(trail, replay);
    return replay;
  }
}

/**
 * Plays a game as a tester would, and reports whether it can be won, what cannot be reached, and where a player gets
 * stuck for good. Without `ticks` or `seconds` it simulates up to 5,000,000 ticks.
 */
export function explore(game: Game, options: SearchOptions = {}): ExploreReport {
  const explorer = new Explorer<Snapshot>(game, options);
  pace(runHere(explorer.search), explorer.search, options);
  return explorer.report();
}
