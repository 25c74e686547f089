import { memo } from '../memo.js';
import { digest } from '../scouting/digest.js';
import type { Keepsake } from '../scouting/keepsake.js';
import type { Outing } from '../scouting/scout.js';
import type { Sighting } from '../scouting/survey.js';
import type { Trail } from './trails.js';

/** All the states with one key. */
export interface Spot {
  /** The first of them. */
  readonly sighting: Sighting;
  /** Whether it is the first spot with its pose: of all, and of those with its feats. */
  readonly isPioneer: boolean;
  readonly isFirstOfEra: boolean;
  /** An earlier spot that differs only in where platforms or others are, if there is one. */
  readonly twin: Spot | undefined;
  /** The highest merit with its feats in its scenario, and the highest rank in its scenario. */
  readonly best: Highest;
  readonly front: Highest;
  /** The spots at rest from which a run came here, with none between. Empty for one that is aloft. */
  readonly sources: Spot[];
  /** How often a run has come through here and gone on. */
  passes: number;
  /** Whether a run went from here to a win, and whether to a game over. */
  wins: boolean;
  ends: boolean;
  /** Whether runs lead from here to either. Until there is a win, getting back to the start does too. */
  isSafe: boolean;
  /** Its healthiest state, and another if that has more merit. */
  careful: Camp | undefined;
  keen: Camp | undefined;
  /** Its weakest state just after a blow, since a death may be the only way on. */
  frail: Camp | undefined;
}

interface Highest {
  value: number;
}

/** A state from which the search sets out. */
export interface Camp {
  readonly spot: Spot;
  sighting: Sighting;
  trail: Trail | undefined;
  /** The last spot at rest on its trail, which may be its own. */
  base: Spot;
  /** How often the search has set out from here, in all and when it got its present state. */
  tries: number;
  triesAtChange: number;
  /** How many of the tries followed a route. */
  guided: number;
}

interface AtlasOptions {
  /** With a hint for progress, merits compare across feats and scenarios. */
  readonly isHinted: boolean;
  readonly seeksTraps: boolean;
  readonly mostBytes?: number;
}

/** Less merit than this is no gain. */
export const MERIT_STEP = 0.9;
/** The most memory in spots and trails, and what a spot and an entry of a set take. */
const MOST_BYTES = 160 * 2 ** 20;
const SPOT_BYTES = 800;
const ENTRY_BYTES = 60;

const UNTRIED = { tries: 0, triesAtChange: 0, guided: 0 };

/** The first link of an outing counts for all of its keys. */
const bytesOf = ({ keys, from }: Trail): number => 80 + (from === 0 ? 200 + keys.byteLength : 0);

/**
 * The ground that a search has covered: a graph of coarse states, each with the trail to a real one. Only states at
 * rest are joined by edges, since two jumps through the same square may well end in different places.
 */
export class Atlas {
  /** Oldest first. */
  camps: Camp[] = [];
  /** The camps that have got a new state, until someone clears this. */
  readonly settled = new Set<Camp>();
  /** Whether it has had to forget spots at rest, and with them its edges. */
  hasForgotten = false;
  /** The first sighting in each square. */
  readonly squares = new Map<number, Sighting>();
  /** The squares in which some spot is safe, and the feats and situations with which one is. */
  readonly safeSquares = new Set<number>();
  readonly safeFeats = new Set<number>();
  readonly safeSituations = new Set<number>();
  readonly root: Spot;
  /** The first trail that won. */
  win: Trail | undefined;
  topRank = -Infinity;
  /** The highest rank for each number of open locks. */
  readonly topRanks: number[] = [];
  readonly #spots = new Map<number, Spot>();
  /** By pose and situation. */
  readonly #eldest = new Map<number, Spot>();
  readonly #seen = new Set<number>();
  readonly #highest = new Map<number, Highest>();
  readonly #options: Required<AtlasOptions>;
  /** The square in which the player first came to rest. */
  #home: number | undefined;
  #bytes = 0;

  constructor(start: Sighting, options: AtlasOptions) {
    this.#options = { mostBytes: MOST_BYTES, ...options };
    this.root = this.#add({ ...start, key: 0, footing: 'stands' });
    this.#offer(this.root, start, this.root, () => undefined, 0);
  }

  get spots(): Iterable<Spot> {
    return this.#spots.values();
  }

  spotOf(key: number): Spot | undefined {
    return this.#spots.get(key);
  }

  get size(): number {
    return this.#spots.size;
  }

  /** Takes in an outing that began at the end of a trail. Gives those of its kept states that a camp's trail leads through. */
  absorb<State>(start: Trail | undefined, base: Spot, outing: Outing<State>): Map<Trail, Keepsake<State>> {
    const { keys, sightings, end, kept } = outing;
    if (this.#bytes > this.#options.mostBytes) this.#thin();
    const began = start?.ticks ?? 0;
    let trail = start;
    const linkTo = (to: number): Trail => {
      const from = (trail?.ticks ?? 0) - began;
      if (trail && from === to) return trail;
      trail = { before: trail, keys, from, to, ticks: began + to };
      this.#bytes += bytesOf(trail);
      return trail;
    };
    const passed = new Map<Trail, Keepsake<State>>();
    const trailTo = (to: number): Trail => {
      for (const keepsake of kept.slice(passed.size))
        if (keepsake.tick <= to) passed.set(linkTo(keepsake.tick), keepsake);
      return linkTo(to);
    };
    if (start) trailTo(0);
    let last = base;
    for (const [index, sighting] of sightings.entries()) {
      const spot = this.#spots.get(sighting.key) ?? this.#add(sighting);
      if (sighting.footing !== 'aloft') {
        if (last !== spot && last !== base) last.passes++;
        this.#join(last, spot);
        last = spot;
      }
      this.#offer(spot, sighting, last, () => trailTo(sighting.tick), began + sighting.tick);
      const weakest = Math.min(sightings[index - 1]?.health ?? 0, spot.frail?.sighting.health ?? 1);
      if (this.#options.seeksTraps && !last.isSafe && sighting.health < weakest) {
        const state = { spot, sighting, base: last, trail: trailTo(sighting.tick) };
        spot.frail = Object.assign(this.#settle(spot.frail, state), UNTRIED);
      }
    }
    if (end === 'won') last.wins = true;
    if (end === 'over') last.ends = true;
    if (end === 'won' && !this.win) {
      this.win = trailTo(keys.length);
      for (const safe of [this.safeSquares, this.safeFeats, this.safeSituations]) safe.clear();
      for (const spot of this.spots) spot.isSafe = false;
      for (const spot of this.spots) if (spot.wins || spot.ends) this.#secure(spot);
    } else if (end) this.#secure(last);
    return passed;
  }

  /** Forgets spots, those that matter least first, until there is room again. */
  #thin(): void {
    const isOutdated = ({ isPioneer, isFirstOfEra, sighting, front }: Spot): boolean =>
      !isPioneer && (!isFirstOfEra || sighting.rank < front.value);
    const hasRoom = (): boolean => this.#bytes < this.#options.mostBytes * 0.7;
    this.#forget((spot) => spot.sighting.footing === 'aloft' && isOutdated(spot));
    if (hasRoom()) return;
    this.hasForgotten = true;
    for (const spot of this.spots) spot.sources.length = 0;
    this.#forget(isOutdated);
    while (!hasRoom() && this.size > 2) {
      for (const known of [this.#seen, this.#highest, this.squares]) known.clear();
      let left = this.size / 2;
      this.#forget(() => left-- > 0);
    }
  }

  /** `isSpare` is asked about each spot but the root, oldest first. */
  #forget(isSpare: (spot: Spot) => boolean): void {
    for (const [key, spot] of this.#spots) {
      if (spot === this.root || !isSpare(spot)) continue;
      this.#spots.delete(key);
      this.#eldest.delete(spot.sighting.pose + spot.sighting.situation);
      spot.careful = spot.keen = spot.frail = undefined;
    }
    this.camps = this.camps.filter(({ spot }) => spot.careful);
    const trails = new Set<Trail>();
    for (const camp of this.camps)
      for (let link = camp.trail; link && !trails.has(link); link = link.before) trails.add(link);
    this.#bytes = this.size * SPOT_BYTES + (this.#seen.size + this.#highest.size) * ENTRY_BYTES;
    for (const link of trails) this.#bytes += bytesOf(link);
  }

  #add(sighting: Sighting): Spot {
    const { scenario, square, pose, situation, footing } = sighting;
    const isFirst = (key: number): boolean => this.#seen.size < this.#seen.add(key).size;
    const highest = (key: number): Highest => memo(this.#highest, key, () => ({ value: -Infinity }));
    const isAtRest = footing !== 'aloft';
    const spot: Spot = {
      sighting,
      isPioneer: isFirst(pose),
      twin: this.#eldest.get(pose + situation),
      isFirstOfEra: isFirst(pose + sighting.feats + 1),
      best: highest(this.#options.isHinted ? 0 : digest(scenario) + sighting.feats),
      front: highest(digest(scenario)),
      sources: [],
      passes: 0,
      wins: false,
      ends: false,
      isSafe: false,
      careful: undefined,
      keen: undefined,
      frail: undefined,
    };
    spot.front.value = Math.max(spot.front.value, sighting.rank);
    this.topRank = Math.max(this.topRank, sighting.rank);
    this.topRanks[sighting.locks] = Math.max(this.topRanks[sighting.locks] ?? -Infinity, sighting.rank);
    this.#spots.set(sighting.key, spot);
    if (!spot.twin) this.#eldest.set(pose + situation, spot);
    this.#bytes += SPOT_BYTES;
    if (sighting.hasPlayer && !this.squares.has(square)) this.squares.set(square, sighting);
    if (spot.twin && isAtRest) {
      // Platforms come round again, so waiting leads from either to the other.
      this.#join(spot, spot.twin);
      this.#join(spot.twin, spot);
    }
    if (this.size > 1 && isAtRest) this.#home ??= square;
    if (!this.win && isAtRest && square === this.#home) this.#secure(spot);
    return spot;
  }

  #join(from: Spot, to: Spot): void {
    if (this.hasForgotten || from === to || to.sources.includes(from)) return;
    to.sources.push(from);
    this.#bytes += 16;
    if (to.isSafe) this.#secure(from);
  }

  /** Marks a spot as safe, with all that lead to it. */
  #secure(first: Spot): void {
    for (let open = [first], spot = open.pop(); spot; spot = open.pop()) {
      if (spot.isSafe) continue;
      spot.isSafe = true;
      this.safeSquares.add(spot.sighting.square);
      this.safeFeats.add(spot.sighting.feats);
      this.safeSituations.add(spot.sighting.situation);
      for (const source of spot.sources) open.push(source);
    }
  }

  /** Keeps a state, `ticks` from the start, if it is better than what its spot has. */
  #offer(spot: Spot, sighting: Sighting, base: Spot, makeTrail: () => Trail | undefined, ticks: number): void {
    const { careful, keen } = spot;
    const settle = (camp: Camp | undefined): Camp => this.#settle(camp, { spot, sighting, base, trail: makeTrail() });
    if (!careful) spot.careful = settle(undefined);
    else if (sighting.merit > Math.max(careful.sighting.merit, keen?.sighting.merit ?? -Infinity) + MERIT_STEP) {
      const isHealing = sighting.health > careful.sighting.health && !this.#options.isHinted;
      if (isHealing && !keen) settle(careful);
      else if (sighting.footing !== 'aloft') spot.keen = Object.assign(settle(keen), UNTRIED);
    } else if (sighting.health > careful.sighting.health || isAsGood(sighting, careful, ticks)) settle(careful);
  }

  /** Gives a camp, or else a new one, another state. */
  #settle(camp: Camp | undefined, state: Pick<Camp, 'spot' | 'sighting' | 'base' | 'trail'>): Camp {
    const { spot, sighting } = state;
    if (sighting.footing !== 'aloft') spot.best.value = Math.max(spot.best.value, sighting.merit);
    const settled = camp ? Object.assign(camp, state, { triesAtChange: camp.tries }) : { ...state, ...UNTRIED };
    if (!camp) this.camps.push(settled);
    this.settled.add(settled);
    return settled;
  }
}

/**
 * A quicker way is taken while that wastes no kept state. And a state that has been tried for long gives way to any
 * that is as healthy, since a monster or a platform may be better placed in that.
 */
function isAsGood(sighting: Sighting, { sighting: held, trail, tries, triesAtChange }: Camp, ticks: number): boolean {
  if (sighting.health < held.health) return false;
  return tries === 0 ? ticks < (trail?.ticks ?? 0) - 16 : tries > 3 + 1.5 * triesAtChange;
}
