import type { Input } from '../core/input/input.js';
import { restoreSnapshot, type Snapshot } from '../world/state/snapshot.js';
import type { Outcome, World } from '../world/world.js';
import { FreshEvents } from './fresh-events.js';
import type { PeerWorld } from './peer-world.js';
import { AT_REST, type Controls, isSameControls } from './wire/packets.js';

/** How many confirmed ticks are kept, to look back through for the start of a desync. */
const KEPT = 96;

/** The state after a tick. */
export interface Moment {
  readonly snapshot: Snapshot;
  readonly outcome: Outcome;
  /** Whether the match ends here. */
  readonly isLast: boolean;
}

/** Runs a world ahead on guesses of what players do, and again from the first tick at which a guess was wrong. */
export class Rollback {
  readonly events = new FreshEvents();
  /** Each player's known controls, by tick. */
  readonly inputs: Controls[][];
  /** All input before this tick is known, and has been played. */
  confirmed = 0;
  readonly #world: PeerWorld;
  readonly #actions: readonly string[];
  readonly #isOver: (world: World) => boolean;
  readonly #moments = new Map<number, Moment>();
  #firstWrong = Infinity;
  #hasQuit = false;

  constructor(world: PeerWorld, players: number, actions: readonly string[], isOver: (world: World) => boolean) {
    this.#world = world;
    this.#actions = actions;
    this.#isOver = isOver;
    this.inputs = Array.from({ length: players }, () => []);
    // `flow` leads from a quit to the title within the same step.
    world.watchers.push({
      afterSystems: () => {
        this.#hasQuit = world.outcome === 'quit';
      },
    });
    this.#keepMoment();
  }

  /** The state after a tick that is still kept. */
  at(tick: number): Moment | undefined {
    return this.#moments.get(tick);
  }

  /** Takes in a player's controls for their next tick. The guess for it was that nothing changed. */
  add(player: number, controls: Controls): void {
    const known = this.inputs[player - 1];
    const guess = known.at(-1) ?? AT_REST;
    const isRight = isSameControls(controls, guess);
    if (!isRight && known.length < this.#world.tick) this.#firstWrong = Math.min(this.#firstWrong, known.length);
    known.push(isRight ? guess : controls);
  }

  /** Plays again what was guessed wrong, and gives the number of ticks that this went back. */
  correct(): number {
    const world = this.#world;
    const present = world.tick;
    const depth = Math.max(0, present - this.#firstWrong);
    this.#firstWrong = Infinity;
    if (depth > 0) this.goBack(present - depth);
    while (world.tick < present && this.canStep) this.step();
    return depth;
  }

  /** Confirms one more tick, if it can. */
  confirm(): boolean {
    const { confirmed } = this;
    if (confirmed >= this.#world.tick || this.inputs.some(({ length }) => length <= confirmed)) return false;
    this.#moments.delete(confirmed - KEPT);
    this.events.settle(++this.confirmed);
    return true;
  }

  /** False at the end of the match, though that may be only a guess. */
  get canStep(): boolean {
    return !this.at(this.#world.tick)?.isLast;
  }

  step(): void {
    const world = this.#world;
    world.step(1, { players: this.inputs.map((known) => this.#inputOf(known[world.tick] ?? known.at(-1) ?? AT_REST)) });
    this.events.collect(world);
    this.#keepMoment();
  }

  /** Undoes the ticks after this one, which must not be before the confirmed one. */
  goBack(tick: number): void {
    const world = this.#world;
    restoreSnapshot(world, (this.at(tick) as Moment).snapshot);
    this.events.undo(tick);
    for (const watcher of world.watchers) watcher.rolledBack?.();
  }

  #inputOf({ held, stick: [x, y], pointer }: Controls): Input {
    return {
      held: held.map((index) => this.#actions[index]),
      axes: { x, y },
      pointer: pointer.length > 0 ? this.#world.pointAt(pointer) : undefined,
    };
  }

  #keepMoment(): void {
    const world = this.#world;
    const outcome = this.#hasQuit ? 'quit' : world.outcome;
    this.#moments.set(world.tick, {
      snapshot: world.snapshot(),
      outcome,
      isLast: this.#hasQuit || this.#isOver(world),
    });
  }
}
