import { Speech, Story } from '../../../components/interface/story.js';
import { OpenMenus } from '../../../components/interface/widgets.js';
import type { Random } from '../../../core/random.js';
import { type Scripts, scriptsOf } from '../../../minds/scripts/scripts.js';
import type { World } from '../../../world/world.js';
import { standardResource } from '../../standard.js';
import type { Hero } from './hero.js';
import { KEY } from './keys.js';

/** After so many ticks of a hold that is the game's own, keys other than `confirm` are tried too. */
const PATIENT_TICKS = 60;

/** Sees a search through all in which the player is not free: dialogue, cut-scenes, banners, menus and freezes. */
export class Escort {
  readonly #world: World;
  readonly #hero: Hero;
  readonly #scripts: Scripts | undefined;
  /** Whether the game is played through a player, so that nothing can be done without one. */
  readonly #needsHero: boolean;

  constructor(world: World, hero: Hero, needsHero: boolean) {
    this.#world = world;
    this.#hero = hero;
    this.#needsHero = needsHero;
    this.#scripts = world.uses(Story) ? scriptsOf(world) : undefined;
  }

  get isNeeded(): boolean {
    const { outcome, scenarioData, schedule } = this.#world;
    // A clock that is only `paused` is the game's own, which may advance it turn by turn.
    const { holds, frozen } = schedule.play.state;
    if (outcome !== 'running' || scenarioData.menu || frozen > 0 || holds.length > 0) return true;
    return (this.#needsHero && !this.#hero.entity) || this.#scripts?.waitsFor !== undefined;
  }

  /** An ending may be a menu in which a script wins the game. */
  get isAtMenu(): boolean {
    return this.#world.scenarioData.menu === true && !this.#scripts?.isRunning();
  }

  get isAsked(): boolean {
    return this.#scripts?.waitsFor === 'choice';
  }

  /** The key that starts a talk, now and then where one can begin. */
  greet(random: Random): number {
    const chance = this.#scripts?.talkerNear(this.#hero.entity) ? 0.06 : 0.002;
    return random.chance(chance) ? KEY.confirm : 0;
  }

  /** The keys for a tick on which it is needed. `last` were those of the tick before, and `play` gives a pilot's. */
  next(random: Random, last: number, play: () => number): number {
    const world = this.#world;
    const { holds, frozen, stood } = world.schedule.play.state;
    const { stack } = standardResource(world, OpenMenus);
    const tap = (key: number): number => (last & (key | KEY.down) ? 0 : key);
    if (this.isAsked) {
      return tap(random.chance(1 / standardResource(world, Speech).choices.length) ? KEY.confirm : KEY.down);
    }
    if (this.#scripts?.waitsFor) return tap(this.#scripts.canSkip && random.chance(0.5) ? KEY.skip : KEY.confirm);
    if (world.outcome !== 'running' || world.scenarioData.menu || (this.#needsHero && !this.#hero.entity))
      return tap(KEY.confirm);
    // A save may have been made in the pause menu.
    if (stack.some(({ name }) => name === 'pause')) return tap(KEY.menuBack);
    if (stack.length > 0) return tap(random.pick([KEY.confirm, KEY.down, KEY.menuBack]));
    // A jump that is let go in a freeze, or as the room changes, would be cut short.
    const kept = last & ~KEY.confirm;
    if (frozen > 0 && holds.length === 0) return kept;
    return (stood < PATIENT_TICKS ? kept : play()) | (~last & KEY.confirm);
  }
}
