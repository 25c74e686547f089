import { Body } from '../../../components/bodies/body.js';
import { Crouch, Dash, WallJump } from '../../../components/bodies/moves.js';
import { Weapon } from '../../../components/play/weapon.js';
import type { Random } from '../../../core/random.js';
import type { Hero } from './hero.js';
import { KEY, keysToward } from './keys.js';

/** What a place is to a player. */
export type Ground = 'wall' | 'hazard' | 'air' | 'floor' | 'ladder' | 'water';

/** Whether a player can stay there. */
export const isFooting = (ground: Ground): boolean => ground === 'floor' || ground === 'ladder' || ground === 'water';

/** A step of a route: the centre of a cell, in the pixels of the world of rooms if there is one. */
export interface Waypoint {
  readonly x: number;
  readonly y: number;
  readonly ground: Ground;
}

/** It gives up after so many ticks without getting on, or so many pixels from the route. */
const PATIENCE = 50;
const ASTRAY = 96;
/** How many waypoints ahead it may find itself. */
const SHORTCUT = 6;
/** In pixels: nearer than this is there, and a place so much higher or lower is on another level. */
const NEAR = 2;
const LEVEL = 9;
/** A step goes this far without a jump, in pixels, and further by half of any drop. */
const STRIDE = 20;
/** It jumps this many ticks after running off a ledge, when a jump may still count. */
const GRACE = 5;

/** The way from where the player is to the next footing. Distances are in pixels, to the right and down. */
interface Leg {
  readonly takeOff: Waypoint;
  readonly here: Waypoint;
  readonly ahead: Waypoint;
  readonly landing: Waypoint;
  /** How far it is to steer. */
  readonly across: number;
  /** Whether it leads through the air, and then whether to a higher level, and further than a step. */
  readonly isGap: boolean;
  readonly isHigh: boolean;
  readonly isFar: boolean;
}

/** Follows a route as a fair player would. Each has a timing of its own, so that one of many makes a hard jump. */
export class Guide {
  readonly #hero: Hero;
  readonly #random: Random;
  readonly #route: readonly Waypoint[];
  /** How far past the middle of a ledge's last cell it jumps, and how far before a step up, in pixels. */
  readonly #lateness: number;
  readonly #lead: number;
  /** How far before the foot of something in its way it jumps, in pixels. */
  readonly #runUp: number;
  /** Whether it makes straight for a higher ledge, and not first for the air beside it. */
  readonly #cutsCorners: boolean;
  /** The chance of a hop on any tick, and on one on which something is in the way. */
  readonly #whim: number;
  readonly #impatience: number;
  readonly #buttons: number;
  /** Whether it gets up high by wall jumps, and on which side the wall is that it makes for. */
  readonly #scalesWalls: boolean;
  #wall: number;
  #index = 0;
  #stuckFor = 0;
  /** The ticks since it was at rest, for which to go on holding a jump, and of falling before a move in the air. */
  #aloftFor = Infinity;
  #jumpFor = 0;
  #airMoveIn = 0;
  #last: number;

  constructor(hero: Hero, random: Random, route: readonly Waypoint[], keys: number) {
    [this.#hero, this.#random, this.#route, this.#last] = [hero, random, route, keys];
    this.#lateness = random.pick([random.int(-12, 8), random.int(4, 12), random.int(8, 20)]);
    this.#lead = random.int(4, 44);
    this.#runUp = random.pick([0, random.int(8, 24), random.int(12, 40)]);
    this.#cutsCorners = random.chance(0.5);
    this.#whim = random.pick([0, 0, 0, 0.02]);
    this.#impatience = random.pick([0.01, 0.3]);
    this.#scalesWalls = hero.has(WallJump) && random.chance(0.6);
    this.#wall = random.pick([-1, 1]);
    this.#buttons = hero.has(Weapon) && random.chance(0.8) ? KEY.fire : 0;
  }

  get hasArrived(): boolean {
    return this.#index === this.#route.length - 1;
  }

  /** The next tick's keys; nothing once it is at the end, or lost. */
  next(): number | undefined {
    const hero = this.#hero;
    const { x, y } = hero.inWorld;
    const route = this.#route;
    const away = (index: number): number => Math.abs(route[index].x - x) + Math.abs(route[index].y - y);
    const was = this.#index;
    for (let index = was + 1; index <= was + SHORTCUT && index < route.length; index++) {
      if (away(index) < away(this.#index)) this.#index = index;
    }
    this.#stuckFor = this.#index > was ? 0 : this.#stuckFor + 1;
    if (this.#stuckFor > PATIENCE || away(this.#index) > ASTRAY) return undefined;
    if (this.hasArrived && away(this.#index) < LEVEL) return undefined;
    const leg = this.#legFrom(x, y);
    this.#last = this.#buttons | (hero.falls ? this.#run(leg, x, y) : toward(leg.ahead.x - x, leg.ahead.y - y));
    return this.#last;
  }

  #legFrom(x: number, y: number): Leg {
    const [route, index] = [this.#route, this.#index];
    let end = Math.min(index + 1, route.length - 1);
    const [here, ahead] = [route[index], route[end]];
    while (end < route.length - 1 && !isFooting(route[end].ground)) end++;
    const landing = route[end];
    const takeOff = route.findLast(({ ground }, at) => at <= index && isFooting(ground)) ?? route[0];
    const isGap = !isFooting(ahead.ground) || !isFooting(here.ground);
    const isHigh = isGap && y - landing.y > LEVEL;
    const isFar = isGap && Math.abs(landing.x - x) > STRIDE + Math.max(landing.y - y, 0) / 2;
    const across = this.#turnBefore(isHigh && !this.#cutsCorners ? end - 1 : end) - x;
    return { takeOff, here, ahead, landing, across, isGap, isHigh, isFar };
  }

  /** The keys of one who is seen from the side. */
  #run(leg: Leg, x: number, y: number): number {
    const hero = this.#hero;
    const { isAtRest } = hero;
    this.#aloftFor = isAtRest ? 0 : this.#aloftFor + 1;
    if (isAtRest && !hero.isRising && this.#last & KEY.jump) this.#jumpFor = 0;
    const isScaling = this.#scalesWalls && this.#aloftFor > GRACE && leg.isHigh && y - leg.landing.y > this.#lead / 2;
    const move = this.#aloftFor <= GRACE ? this.#setOff(leg, x, y) : this.#fly(leg);
    const keys = isScaling ? this.#scale() : this.#steer(leg, x, y) | move;
    if (keys & KEY.jump) {
      this.#jumpFor = this.#random.chance(0.8) ? 60 : this.#random.int(2, 16);
      // The key must come up between two jumps.
      if (this.#last & KEY.jump) return keys & ~KEY.jump;
    }
    return this.#jumpFor-- > 0 ? keys | KEY.jump : keys;
  }

  #steer({ here, ahead, landing, across, isGap }: Leg, x: number, y: number): number {
    const isAtLanding = Math.abs(landing.x - x) < LEVEL;
    if (isGap && isAtLanding && landing.ground === 'ladder') return toward(across, -LEVEL);
    // One who steps off a ladder below its top falls.
    if (this.#hero.climbs && ahead.ground === 'floor' && y - ahead.y > 1) return KEY.up;
    const isByLadder = landing.ground !== 'floor' || here.ground === 'ladder';
    return toward(across, this.#hero.roams || (isByLadder && (!isGap || isAtLanding)) ? ahead.y - y : 0);
  }

  /** Jumps, crawls or drops through a ledge. */
  #setOff({ takeOff, here, ahead, across, isHigh, isFar }: Leg, x: number, y: number): number {
    const hero = this.#hero;
    if (hero.read(Body, 'canDrop') && ahead.y - y > LEVEL && Math.abs(ahead.x - x) < LEVEL) {
      return ahead.ground === 'ladder' || here.ground === 'ladder' ? KEY.down : KEY.down | KEY.jump;
    }
    const isPast = (x - takeOff.x) * Math.sign(across) >= this.#lateness || this.#aloftFor === GRACE;
    const isDue = isPast || (isHigh && Math.abs(across) < this.#lead);
    if ((isHigh || isFar) && isDue && this.#jumpFor <= 0) return KEY.jump;
    if (!hero.isGrounded) return 0;
    if (this.#jumpFor <= 0 && this.#isHurdleNear(x)) return KEY.jump;
    const isBlocked = hero.read(Body, 'blockedX') !== 0;
    if (isBlocked && hero.has(Crouch) && this.#cutsCorners) return KEY.down;
    return this.#random.chance(isBlocked ? this.#impatience : this.#whim) ? KEY.jump : 0;
  }

  /** Whether the route, a little way on along the floor, leaves it straight up. */
  #isHurdleNear(x: number): boolean {
    const route = this.#route;
    for (let at = this.#index; route[at + 1] && route[at].ground === 'floor'; at++) {
      if (Math.abs(route[at].x - x) > this.#runUp) return false;
      if (route[at + 1].ground === 'air') return route[at + 1].y < route[at].y;
    }
    return false;
  }

  /** Past the top of a jump that falls short, jumps again or dashes. */
  #fly({ isHigh, isFar }: Leg): number {
    const [hero, random] = [this.#hero, this.#random];
    if (hero.isRising) this.#airMoveIn = random.int(0, random.pick([2, 10, 24]));
    if (hero.isRising || this.#airMoveIn-- > 0 || !(isHigh || isFar)) return 0;
    this.#airMoveIn = random.int(6, 24);
    const hasJump = hero.hasAirJump || hero.read(WallJump, 'side') !== 0;
    const hasDash = hero.has(Dash) && !hero.read(Dash, 'used');
    if (!hasDash || (hasJump && !(isFar && random.chance(0.4)))) return KEY.jump;
    return isHigh && random.chance(0.5) ? KEY.dash | KEY.up : KEY.dash;
  }

  /** Makes for a wall, and jumps off it to the other, or back to the same. */
  #scale(): number {
    const side = this.#hero.read(WallJump, 'side');
    const jumps = side === this.#wall && this.#random.chance(this.#hero.isRising ? 0.1 : 0.5);
    const keys = keysToward(this.#wall, 0);
    if (jumps && !this.#cutsCorners) this.#wall = -side;
    return jumps ? keys | KEY.jump : keys;
  }

  /** The x of the last waypoint, up to `end`, before the route turns back. */
  #turnBefore(end: number): number {
    const route = this.#route;
    let way = 0;
    for (let at = this.#index; at < end; at++) {
      const step = Math.sign(route[at + 1].x - route[at].x);
      if (step * way < 0) return route[at].x;
      way ||= step;
    }
    return route[end].x;
  }
}

const toward = (across: number, down: number): number =>
  keysToward(Math.abs(across) > NEAR ? across : 0, Math.abs(down) > NEAR ? down : 0);
