import { Touched } from '../../../components/bodies/contact.js';
import { Player } from '../../../components/bodies/motion.js';
import { Position } from '../../../components/bodies/space.js';
import { Energy, Harm } from '../../../components/play/combat.js';
import { without } from '../../../core/entities/query.js';
import { hypot } from '../../../core/math.js';
import { type Random, RandomStream } from '../../../core/random.js';
import { cellFinder } from '../../../space/cells.js';
import type { Game } from '../../../world/definition/game.js';
import type { Snapshot } from '../../../world/state/snapshot.js';
import type { World } from '../../../world/world.js';
import { standard } from '../../standard.js';
import { Catalogue } from '../catalogue.js';
import { beginQuest, type Quest } from '../quest.js';
import { Escort } from './escort.js';
import { Guide, type Waypoint } from './guide.js';
import { Hero } from './hero.js';
import { type Keepsake, keeperOf } from './keepsake.js';
import { Keyboard } from './keys.js';
import { pilotOf } from './pilot.js';
import { type Sighting, Survey } from './survey.js';

/** One outing, as plain data. What comes of it depends on nothing else, so any scout in any thread may run it. */
export interface Errand<State = Snapshot> {
  /** Default: the start. */
  readonly from: State | undefined;
  /** The keys that lead from there to where the outing begins. */
  readonly approach: Uint32Array;
  /** How many states it may bring back. */
  readonly keeps: number;
  /** The keys of the tick before the outing. */
  readonly lastKeys: number;
  readonly seed: number;
  /** The most ticks, after the approach. */
  readonly limit: number;
  /** The way to try, before it plays at random. */
  readonly route: readonly Waypoint[] | undefined;
  /** The ticks for which to stand still first. */
  readonly waits: number;
  /** What to make for: a place, the nearest thing that harms, or something near that can be hurt, the tougher the better. */
  readonly aim: { readonly x: number; readonly y: number } | 'harm' | 'foe' | undefined;
  /** Whether to go on through a death. */
  readonly retries: boolean;
  /** Whether all entities' places tell states apart, and no place is too far out. */
  readonly isClose: boolean;
}

/** What came of an errand. */
export interface Outing<State = Snapshot> {
  /** States to go back to, in order. */
  readonly kept: readonly Keepsake<State>[];
  /** Each tick's keys. */
  readonly keys: Uint32Array;
  readonly sightings: readonly Sighting[];
  /** The `key`s of the placed objects that a player touched. */
  readonly touched: readonly string[];
  /** Whether it ended with the player alive, free and at rest. */
  readonly isSettled: boolean;
  /** `over` is a game over, or an ending: a menu, or a loss that leads nowhere. */
  readonly end: 'won' | 'over' | undefined;
}

/** A state is looked at this often, in ticks. */
const STRIDE = 4;
/** An outing's ticks of free play: it ends on the ground after some of the first, and anywhere after the second. */
const LENGTHS = [24, 40, 56, 80];
const LONGEST = 240;
/** An outing goes on for this long after it has achieved something, to see what comes of that. */
const AFTERMATH = 32;
/** And for this long after the end of its route. */
const ENCORE = 8;
/** The most ticks of an outing, with dialogue and cut-scenes, after it has stood still. */
export const MOST_TICKS = 1200;
/** A loss that has lasted for so many ticks leads nowhere. */
const LAST_RITES = 900;
/** A shorter approach costs less than a snapshot. An outing keeps states too, so that later approaches are short. In ticks. */
const WORTH_KEEPING = 6;
const KEEP_EVERY = 48;
const FOE_RANGE = 200;

/** Runs errands in a world of its own. */
export class Scout {
  readonly world: World;
  readonly start: Snapshot;
  readonly catalogue: Catalogue;
  readonly keyboard: Keyboard;
  readonly #until: Quest['until'];
  readonly #hero: Hero;
  readonly #survey: Survey;
  readonly #escort: Escort;
  readonly #keep: (tick: number) => Keepsake<Snapshot>;
  readonly #isLadderAt: (x: number, y: number) => boolean;
  readonly #touched = new Set<string>();

  constructor(game: Game, quest: Quest) {
    const world = beginQuest(game, quest);
    this.world = world;
    this.start = world.snapshot();
    this.#until = quest.until;
    this.#keep = keeperOf(world);
    this.catalogue = new Catalogue(world, quest.without ?? []);
    this.keyboard = new Keyboard(game.solver.moves);
    this.#hero = new Hero(world);
    this.#survey = new Survey(world, this.#hero, this.catalogue);
    this.#escort = new Escort(
      world,
      this.#hero,
      this.catalogue.scenarios.some((name) => this.catalogue.of(name).hasPlayer),
    );
    const ladderAt = cellFinder(world, (tile) => tile.climb);
    this.#isLadderAt = (x, y) => ladderAt(x, y) !== undefined;
    if (world.uses(Touched) && world.uses(Player)) this.#watchTouches();
  }

  /** Whether the world has got to where the search is to end. */
  readonly hasArrived = (): boolean => (this.#until ? this.#until(this.world) : this.world.outcome === 'won');

  /** The start, as a sighting. */
  sightStart(): Sighting {
    this.world.restore(this.start);
    return this.#survey.sight(0, false, false);
  }

  run(errand: Errand): Outing {
    const { world, keyboard } = this;
    world.restore(errand.from ?? this.start);
    for (const keys of errand.approach) world.step(1, keyboard.inputOf(keys));
    this.#touched.clear();
    const kept = errand.keeps > 0 && errand.approach.length >= WORTH_KEEPING ? [this.#keep(0)] : [];
    const keys: number[] = [];
    const sightings: Sighting[] = [];
    const end = this.#roam(errand, keys, sightings, kept);
    const isSettled = !this.#escort.isNeeded && this.#hero.isAtRest;
    return { kept, isSettled, keys: Uint32Array.from(keys), sightings, touched: [...this.#touched], end };
  }

  #roam(errand: Errand, played: number[], sightings: Sighting[], kept: Keepsake<Snapshot>[]): Outing['end'] {
    const { world } = this;
    const [hero, escort, survey] = [this.#hero, this.#escort, this.#survey];
    const random = new RandomStream('outing', errand.seed);
    const passesMenus = this.#until !== undefined || world.scenarioData.menu;
    let length = errand.waits + random.pick(LENGTHS);
    let deadline = errand.waits + LONGEST;
    let keys = errand.lastKeys;
    let guide = errand.route && new Guide(hero, random, errand.route, keys);
    let pilot: (() => number) | undefined;
    const play = (): number => {
      const guided = guide?.next();
      if (guide) length = free + (guide.hasArrived ? ENCORE : 1);
      if (guided !== undefined) return guided;
      guide = undefined;
      pilot ??= this.#pilotFor(errand.aim, keys, random);
      return pilot();
    };
    let isWaiting = escort.isNeeded;
    const sight = (): void => {
      const [last, now] = [sightings.at(-1), survey.sight(played.length, isWaiting, errand.isClose)];
      if (last?.key === now.key && last.merit >= now.merit && last.health <= now.health) return;
      if (last && (now.rank > last.rank || now.merit > last.merit + 2)) length = Math.max(length, free + AFTERMATH);
      if (last && now.rank > last.rank) deadline = Math.max(deadline, free + 2 * AFTERMATH);
      sightings.push(now);
      const isFarOn = now.tick >= (kept.at(-1)?.tick ?? 0) + KEEP_EVERY;
      if (isFarOn && kept.length < errand.keeps) kept.push(this.#keep(now.tick));
    };
    let free = 0;
    for (let lostFor = 0; played.length < errand.limit; ) {
      const [wasGrounded, wasAsked] = [hero.isGrounded, isWaiting && escort.isAsked];
      if (isWaiting) keys = escort.next(random, keys, play);
      else if (free++ < errand.waits) keys = 0;
      else keys = play() | escort.greet(random);
      world.step(1, this.keyboard.inputOf(keys));
      played.push(keys);
      if (this.hasArrived()) return 'won';
      lostFor = world.outcome === 'lost' || world.outcome === 'quit' ? lostFor + 1 : 0;
      if (lostFor > LAST_RITES || (escort.isAtMenu && !passesMenus)) return 'over';
      if (lostFor > 0 && !errand.retries) return undefined;
      isWaiting = escort.isNeeded;
      if (isWaiting) {
        if (escort.isAsked && !wasAsked) sight();
      } else if (free % STRIDE === 0 || (hero.isGrounded && !wasGrounded)) {
        if (!errand.isClose && survey.isAstray) return undefined;
        sight();
        if (free >= deadline || (free >= length && hero.isAtRest)) return undefined;
      }
    }
    if (isWaiting && played.length >= MOST_TICKS && world.outcome !== 'lost') sight();
    return undefined;
  }

  #pilotFor(aim: Errand['aim'], keys: number, random: Random): () => number {
    const { scenario } = this.world;
    return pilotOf({
      random,
      hero: this.#hero,
      keys,
      moves: this.world.game.solver.moves?.length ?? 0,
      aim: () => (typeof aim === 'string' ? this.#nearest(aim) : this.world.scenario === scenario ? aim : undefined),
      isLadderAt: this.#isLadderAt,
    });
  }

  #nearest(kind: 'harm' | 'foe'): { x: number; y: number } | undefined {
    const { world } = this;
    const { x, y } = world.store(Position);
    const { max } = world.store(standard(world, Energy));
    const sought = kind === 'foe' ? standard(world, Energy) : standard(world, Harm);
    let nearest: { x: number; y: number } | undefined;
    let least = Infinity;
    for (const e of world.query(sought, without(standard(world, Player))).entities) {
      const distance = hypot(x[e] - this.#hero.x, y[e] - this.#hero.y);
      const cost = kind === 'foe' ? distance / this.catalogue.worthOf(max[e]) : distance;
      if (distance < FOE_RANGE && cost < least) [nearest, least] = [{ x: x[e] + 6, y: y[e] + 6 }, cost];
    }
    return nearest;
  }

  /** Looks before each system, since what is touched may be gone by the end of the tick. */
  #watchTouches(): void {
    const { world } = this;
    const touches = world.events(Touched);
    const players = world.query(Player);
    world.schedule.around = (_, run) => {
      for (const { entity, other } of touches.list) {
        if (players.has(entity) && world.idOf(other)) this.#touched.add(`${world.scenario}/${world.idOf(other)}`);
      }
      run();
    };
  }
}
