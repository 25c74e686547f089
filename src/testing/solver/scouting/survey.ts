import { Block, Weight } from '../../../components/bodies/body.js';
import { Jump, Player, Walk } from '../../../components/bodies/motion.js';
import { Dash, WallJump } from '../../../components/bodies/moves.js';
import { Box, Position, Velocity } from '../../../components/bodies/space.js';
import { Speech, Story } from '../../../components/interface/story.js';
import { Energy } from '../../../components/play/combat.js';
import { Crate } from '../../../components/play/props.js';
import { Statuses } from '../../../components/play/statuses.js';
import { Weapon } from '../../../components/play/weapon.js';
import type { Entity } from '../../../core/entities/entity.js';
import { type Query, without } from '../../../core/entities/query.js';
import type { World } from '../../../world/world.js';
import { standard, standardResource } from '../../standard.js';
import { type Catalogue, SQUARE } from '../catalogue.js';
import { digest } from './digest.js';
import type { Gait, Hero, PlayerPlace } from './hero.js';
import { type Situation, situationReader, timeAt } from './situation.js';

/** How a player is held up: by the ground, by nothing that falls, not at all, or by a script or a clock. */
export type Footing = 'stands' | 'roams' | 'aloft' | 'waits';

/** A state, described coarsely. Its keys are digests, each of more than the one before. */
export interface Sighting extends PlayerPlace, Gait {
  /** The ticks into the outing. */
  readonly tick: number;
  /** Without one, the place means nothing. */
  readonly hasPlayer: boolean;
  /** As `Hero` has it. */
  readonly tread: number;
  readonly footing: Footing;
  /** Whether it is seen from above with no object beside it, so that there is nothing to do but walk on. */
  readonly isPlain: boolean;
  /** The player's square. */
  readonly square: number;
  /** That, and what moves it has left. */
  readonly pose: number;
  /** What it has of its own and what has been done, which is no part of those two. */
  readonly situation: number;
  /** The pose and the situation, and where platforms are. States with one key count as the same. */
  readonly key: number;
  /** What of the situation has been achieved or gained, and how much that is. */
  readonly feats: number;
  readonly rank: number;
  readonly locks: number;
  /** The share of its energy that the player has. */
  readonly health: number;
  /** How far a fight with a boss has got, in deeds. */
  readonly wounds: number;
  /** Its deeds and health as one number. */
  readonly merit: number;
}

/** How far past all that a scenario holds there is still new ground, in pixels. */
const OUTSKIRTS = 48;
/** A moving platform nearer than this counts, in steps of a third of it. In pixels. */
const PLATFORM_RANGE = 96;
/** An object whose box is nearer than this to the player's centre is beside it. In pixels. */
const BESIDE = 16;
/** The deeds that full health is worth. Against a boss, to trade blow for blow would end in a state too weak to win. */
const HEALTH = { usual: 30, withBoss: 100 };
/** The `progress` of a hint that counts as one deed. */
const PROGRESS_STEP = 20;
/** A wait is new ground each time that it has gone on for so many ticks, and so many times. */
const WAIT = { ticks: 300, times: 60 };

/** Describes a world's states coarsely, from the standard components and the game's hints. */
export class Survey {
  readonly #world: World;
  readonly #hero: Hero;
  readonly #catalogue: Catalogue;
  readonly #readSituation: () => Situation;
  readonly #platforms: Query;
  readonly #things: Query;
  /** The statuses that pickups give, which may be abilities. */
  readonly #boons: readonly string[];

  constructor(world: World, hero: Hero, catalogue: Catalogue) {
    this.#world = world;
    this.#hero = hero;
    this.#catalogue = catalogue;
    this.#readSituation = situationReader(world, catalogue);
    this.#platforms = world.query(standard(world, Block), standard(world, Velocity), without(standard(world, Crate)));
    this.#things = world.query(Position, standard(world, Box), without(standard(world, Player)));
    this.#boons = [...new Set(catalogue.joined.flatMap(({ status }) => status || []))];
  }

  /** With `isClose`, or without a player, all entities' places count. */
  sight(tick: number, isWaiting: boolean, isClose: boolean): Sighting {
    const world = this.#world;
    const hero = this.#hero;
    const { scenario } = world;
    const { x, y } = hero;
    const footing = isWaiting ? 'waits' : hero.roams ? 'roams' : hero.isGrounded ? 'stands' : 'aloft';
    const { side } = this.#catalogue.of(scenario);
    const square = digest(scenario, Math.floor(x / side), Math.floor(y / side));
    const pose = square + digest(footing, footing === 'aloft' ? this.#flight() : isWaiting ? this.#wait() : 0);
    const { key, feats, rank, locks, deeds, wounds } = this.#readSituation();
    const kit = this.#kit();
    const situation = key + kit;
    const others = isClose || !hero.entity ? this.#everyone() : this.#nearPlatforms(x, y);
    const health = hero.read(Energy, 'value') / (hero.read(Energy, 'max') || hero.read(Energy, 'value') || 1);
    const progress = world.game.solver.progress?.(world);
    if (Number.isNaN(progress)) throw new Error(`The game's solver.progress gave NaN on tick ${world.tick}`);
    const merit =
      progress === undefined
        ? deeds + (wounds > 0 ? HEALTH.withBoss : HEALTH.usual) * health
        : progress / PROGRESS_STEP;
    return {
      tick,
      scenario,
      x,
      y,
      hasPlayer: hero.entity > 0,
      falls: hero.falls,
      scales: hero.has(WallJump),
      tread: hero.tread,
      footing,
      isPlain: footing === 'roams' && !hero.falls && !isClose && hero.has(Walk) && this.#isAlone(x, y),
      square,
      pose,
      situation,
      key: pose + situation + others,
      feats: feats + kit,
      rank,
      locks,
      health,
      wounds,
      merit,
    };
  }

  /** Whether the player has left all that the scenario holds, as on an endless ground line. */
  get isAstray(): boolean {
    const hero = this.#hero;
    if (!hero.entity || this.#world.game.solver.progress) return false;
    const { x, y, width, height } = this.#catalogue.of(this.#world.scenario).area;
    const isPast = (at: number, start: number, size: number): boolean =>
      at < start - OUTSKIRTS || at > start + size + OUTSKIRTS;
    return isPast(hero.x, x, width) || (!hero.falls && isPast(hero.y, y, height));
  }

  #flight(): number {
    const hero = this.#hero;
    return +hero.isRising + 2 * hero.read(Jump, 'airJumpsUsed') + 16 * hero.read(Dash, 'used');
  }

  /** Nothing may move in a wait, and yet sitting it out is progress. */
  #wait(): number {
    const world = this.#world;
    const [run] = standardResource(world, Story).runs;
    const { stood, frozen } = world.schedule.play.state;
    const { state, page } = standardResource(world, Speech);
    const ticks = state === 'open' ? 0 : run ? timeAt(run.cursor) : stood;
    return digest(world.outcome, page, Math.ceil(frozen / WAIT.ticks), Math.min(ticks / WAIT.ticks, WAIT.times));
  }

  /** What a game's own systems are likely to give the player. */
  #kit(): number {
    const hero = this.#hero;
    const active = this.#boons.length > 0 ? this.#world.textOf(hero.read(Statuses, 'active')).split(' ') : [];
    const boons = this.#boons.reduce((sum, name) => sum + (active.includes(name) ? digest(name, 8) : 0), 0);
    const gravity = hero.falls ? Math.sign(hero.read(Weight, 'scale')) : 0;
    const jumps = [hero.read(Jump, 'speed') / 16, hero.read(Jump, 'airJumps')];
    return boons + digest('kit', gravity, +hero.has(Weapon), hero.read(Box, 'width'), ...jumps);
  }

  #isAlone(heroX: number, heroY: number): boolean {
    const { x, y } = this.#world.store(Position);
    const { width, height } = this.#world.store(standard(this.#world, Box));
    const isBeside = (e: Entity): boolean =>
      Math.abs(x[e] + width[e] / 2 - heroX) < width[e] / 2 + BESIDE &&
      Math.abs(y[e] + height[e] / 2 - heroY) < height[e] / 2 + BESIDE;
    return !this.#things.entities.some(isBeside);
  }

  #nearPlatforms(heroX: number, heroY: number): number {
    const { x, y } = this.#world.store(Position);
    const step = PLATFORM_RANGE / 3;
    let sum = 0;
    for (const e of this.#platforms.entities) {
      const isNear = Math.abs(x[e] - heroX) < PLATFORM_RANGE && Math.abs(y[e] - heroY) < PLATFORM_RANGE;
      if (isNear) sum += digest('platform', Math.floor(x[e] / step), Math.floor(y[e] / step));
    }
    return sum;
  }

  #everyone(): number {
    const { x, y } = this.#world.store(Position);
    const add = (sum: number, e: Entity): number =>
      (sum + digest('entity', e, Math.floor(x[e] / SQUARE), Math.floor(y[e] / SQUARE))) % 2 ** 44;
    return this.#world.query(Position).entities.reduce(add, 0);
  }
}
