import { Body } from '../../../components/bodies/body.js';
import { Fly, Jump, Walk } from '../../../components/bodies/motion.js';
import { Climb, Crouch, Dash, WallJump } from '../../../components/bodies/moves.js';
import { Box } from '../../../components/bodies/space.js';
import { Weapon } from '../../../components/play/weapon.js';
import type { Random } from '../../../core/random.js';
import type { Hero } from './hero.js';
import { FIRST_MOVE, KEY, keysToward } from './keys.js';

/** What a pilot knows besides the player. */
export interface Cockpit {
  readonly hero: Hero;
  readonly random: Random;
  /** How many `moves` the game's hints give. */
  readonly moves: number;
  /** The keys of the tick before. */
  readonly keys: number;
  /** Where to make for, if anywhere. */
  aim(): { readonly x: number; readonly y: number } | undefined;
  isLadderAt(x: number, y: number): boolean;
}

/** For how many ticks one of a list of moves is held. */
const HOLDS = [4, 4, 8, 8, 12, 16, 24, 36];
const JUMP_HOLDS = [2, 5, 9, 14, 60, 60, 60, 60, 60];
const WAYS = [-1, 0, 1];
const NEVER = -1;

/** Gives a function that chooses each tick's keys for one outing. */
export function pilotOf(cockpit: Cockpit): () => number {
  const { hero, moves } = cockpit;
  if (moves > 0 || !(hero.has(Walk) || hero.has(Fly))) return blindPilot(cockpit);
  const pilot = new Pilot(cockpit);
  return () => pilot.next();
}

/** Holds one move after another: the game's own, or else any direction and button. */
function blindPilot({ random, moves, keys: last }: Cockpit): () => number {
  let keys = last;
  let ticks = random.chance(0.5) ? random.pick(HOLDS) : 0;
  const anyKeys = (): number =>
    random.pick([0, 0, KEY.left, KEY.right, KEY.up, KEY.down, keysToward(random.pick(WAYS), random.pick(WAYS))]) |
    random.pick([0, 0, 0, KEY.jump, KEY.fire]);
  return () => {
    if (ticks === 0) [keys, ticks] = [moves ? random.int(1, moves) * FIRST_MOVE : anyKeys(), random.pick(HOLDS)];
    ticks--;
    return keys;
  };
}

/**
 * Plays at random, but as a player would: it keeps to a heading, and jumps, dashes and climbs at the moments when that
 * gets furthest, such as at a ledge, a wall or the top of a jump. Each outing has a temper of its own.
 */
class Pilot {
  readonly #cockpit: Cockpit;
  readonly #hero: Hero;
  readonly #random: Random;
  /** The most ticks between two changes of course. */
  readonly #steadiness: number;
  /** The chance of a jump on any tick, and that of taking a cue. */
  readonly #whim: number;
  readonly #eagerness: number;
  readonly #fierceness: number;
  #heading: { x: number; y: number };
  #x = 0;
  #y = 0;
  #buttons = 0;
  /** Each counts ticks down. */
  #courseFor = 0;
  #jumpFor = 0;
  #jumpIn = NEVER;
  #dashIn = NEVER;
  #was: { grounded: boolean; rising: boolean; blocked: boolean; atLadder: boolean };

  constructor(cockpit: Cockpit) {
    const { hero, random, keys } = cockpit;
    [this.#cockpit, this.#hero, this.#random] = [cockpit, hero, random];
    this.#steadiness = random.pick([12, 30, 60, 120]);
    this.#whim = random.pick([0.003, 0.03, 0.12]);
    this.#eagerness = random.pick([0.3, 0.9, 0.9]);
    this.#fierceness = hero.has(Weapon) ? (cockpit.aim() ? 0.9 : random.pick([0, 0.9])) : 0.04;
    this.#was = { grounded: hero.isGrounded, rising: hero.isRising, blocked: false, atLadder: false };
    const x = +!!(keys & KEY.right) - +!!(keys & KEY.left);
    const y = +!!(keys & KEY.down) - +!!(keys & KEY.up);
    const goesOn = (x !== 0 || (y !== 0 && hero.roams)) && random.chance(0.6);
    this.#heading = goesOn ? { x, y } : this.#anyWay();
    if (keys & KEY.jump && random.chance(0.85)) this.#jumpFor = random.pick(JUMP_HOLDS);
    this.#setCourse(this.#heading.x, hero.roams ? this.#heading.y : 0);
  }

  next(): number {
    if (this.#courseFor-- <= 0) this.#steer();
    this.#watch();
    const keys = this.#buttons | this.#jump();
    if (this.#dashIn === NEVER || this.#dashIn-- > 0) return keys | keysToward(this.#x, this.#y);
    // A jump out of a dash on the ground goes far.
    if (this.#hero.isGrounded && this.#random.chance(0.6)) this.#jumpIn = this.#random.int(1, 8);
    const y = this.#hero.roams ? this.#y : this.#random.pick([0, 0, 0, 0, -1, -1, -1, 1]);
    return keys | KEY.dash | keysToward(y < 0 && this.#random.chance(0.4) ? 0 : this.#x, y);
  }

  #anyWay(): { x: number; y: number } {
    const random = this.#random;
    const y = this.#hero.roams ? random.pick(WAYS) : 0;
    return { x: y ? random.pick(WAYS) : random.pick([-1, 1]), y };
  }

  #setCourse(x: number, y: number, ticks = this.#random.int(1, this.#steadiness)): void {
    [this.#x, this.#y, this.#courseFor] = [x, y, ticks];
    this.#buttons = this.#random.chance(this.#fierceness) ? KEY.fire : 0;
  }

  #steer(): void {
    const hero = this.#hero;
    const random = this.#random;
    const aim = this.#cockpit.aim();
    if (aim && random.chance(0.75)) {
      const [across, down] = [aim.x - hero.x, aim.y - hero.y];
      const way = (along: number, other: number): number => (Math.abs(along) * 3 < Math.abs(other) ? 0 : along);
      const x = Math.sign(hero.roams ? way(across, down) : across);
      this.#heading = { x, y: hero.roams ? Math.sign(way(down, across)) : 0 };
      this.#setCourse(x, this.#heading.y, random.int(2, 16));
      return;
    }
    const way = random.chance(0.45) ? this.#heading : this.#anyWay();
    if (random.chance(0.3)) this.#heading = way;
    const y = hero.roams ? way.y : random.pick([0, 0, 0, 0, 0, 0, 0, 0, -1, 1]);
    if (random.chance(0.15)) this.#setCourse(0, 0, random.int(1, 24));
    else this.#setCourse(way.x, y);
  }

  /** Takes the cues for a jump, a dash or a climb. */
  #watch(): void {
    const hero = this.#hero;
    const random = this.#random;
    const was = this.#was;
    const takes = (): boolean => random.chance(this.#eagerness);
    const [grounded, rising] = [hero.isGrounded, hero.isRising];
    const blocked = hero.read(Body, 'blockedX') !== 0;
    const feet = hero.y + hero.read(Box, 'height') / 2;
    const { isLadderAt } = this.#cockpit;
    const atLadder = hero.has(Climb) && (isLadderAt(hero.x, hero.y) || isLadderAt(hero.x, feet + 1));
    this.#was = { grounded, rising, blocked, atLadder };

    if (hero.has(Dash) && random.chance(this.#whim / 6)) this.#dashIn = 0;
    if (!hero.falls) {
      if (hero.has(Jump) && random.chance(this.#whim / 4)) this.#jumpIn = 0;
      return;
    }
    if (atLadder && !was.atLadder && random.chance(0.5)) {
      this.#heading = { x: this.#heading.x, y: random.pick([-1, -1, 1]) };
      this.#setCourse(0, this.#heading.y, random.int(10, 90));
      this.#jumpIn = NEVER;
    } else if (was.grounded && !grounded && !rising) {
      if (random.chance(this.#eagerness * 0.8)) this.#jumpIn = random.int(0, 5);
      else if (random.chance(0.3)) this.#steer();
    } else if (was.rising && !rising && !grounded) this.#peak(takes);
    else if (blocked && (grounded ? !(was.blocked && was.grounded) : !was.blocked && hero.has(WallJump))) {
      if (grounded && hero.has(Crouch) && random.chance(0.3)) this.#setCourse(this.#x, 1, random.int(20, 90));
      else if (takes()) this.#jumpIn = random.int(0, grounded ? 2 : 10);
    } else if (
      this.#jumpIn === NEVER &&
      random.chance(this.#whim / (grounded ? 1 : atLadder || !hero.roams ? 12 : 2))
    ) {
      this.#jumpIn = 0;
      if (hero.read(Body, 'canDrop') && random.chance(0.3)) this.#setCourse(0, 1, 3);
    }
  }

  #peak(takes: () => boolean): void {
    const hero = this.#hero;
    const random = this.#random;
    const delay = (): number => random.int(0, random.pick([2, 10, 24]));
    const hasJump = hero.hasAirJump;
    const isAtWall = hero.has(WallJump) && this.#was.blocked;
    if (hasJump || isAtWall ? takes() : random.chance(0.05)) this.#jumpIn = delay();
    if (hero.has(Dash) && takes() && (!hasJump || random.chance(0.4))) this.#dashIn = delay();
    if (random.chance(0.2)) this.#steer();
  }

  #jump(): number {
    if (this.#jumpIn === 0 && this.#jumpFor > 0) {
      // The key must come up between two jumps.
      this.#jumpFor = 0;
      return 0;
    }
    if (this.#jumpIn !== NEVER && this.#jumpIn-- === 0) {
      this.#jumpFor = this.#random.pick(JUMP_HOLDS);
      const wall = this.#hero.read(WallJump, 'side');
      if (wall && this.#random.chance(0.7)) {
        this.#heading = { x: -wall, y: 0 };
        this.#setCourse(-wall, 0, 40);
      }
    }
    return this.#jumpFor > 0 && --this.#jumpFor > 0 ? KEY.jump : 0;
  }
}
