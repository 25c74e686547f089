import { DEVELOPING } from '../developing.js';
import type { InputTracker, InputView } from '../input/input-tracker.js';

/**
 * The time that some systems run on. They cannot tell that it stood still: `world.tick` is then theirs, and their
 * events and presses wait for them. All of it is state, and a change counts from the next step.
 */
export interface Clock {
  /** What `world.clock` and a system's `clock` call it. */
  readonly name: string;
  /** The number of its ticks that are complete. */
  readonly tick: number;
  /** Likewise, since the current scenario began. */
  readonly scenarioTicks: number;
  /** The game's own switch. Standard systems leave it alone, and use holds. */
  paused: boolean;
  /** Slow motion, from 0 to 1: at 0.25 it has one tick in four steps, each of full length. */
  rate: number;
  /** The names of the holds that are on. */
  readonly holds: readonly string[];
  /** Stops it until `release` is called with the same name. Holding twice is the same as once. */
  hold(name: string): void;
  /** Lifts the hold of this name. The clock stands while any other is left. */
  release(name: string): void;
  /** Hit-stop: stops it for some steps. Of two freezes the longer stands, and none runs down in a pause. */
  freeze(ticks: number): void;
  /** Gives it one tick even if it stands, with the input of the system that asks. Several come one a step. */
  advance(): void;
}

/** All that a clock is. Its lists are replaced and never changed, so a shallow copy is a whole one. */
export interface ClockState {
  paused: boolean;
  holds: readonly string[];
  rate: number;
  /** Steps of freeze left. */
  frozen: number;
  /** How much of its next tick slow motion has earned. */
  phase: number;
  /** The input of each tick that `advance` asked for; `null` if that was outside any system. */
  asked: readonly (InputView | null)[];
  /** The steps in which it stood: in all, before this scenario, and since its last tick. */
  lag: number;
  lagAtEntry: number;
  stood: number;
  /** Actions that went down, or came up, and that its next tick is to see. */
  presses: readonly string[];
  releases: readonly string[];
  /** Actions that went down in a pause, whose release means nothing to it. */
  dropped: readonly string[];
}

/** What a clock needs of its schedule. */
export interface ClockHost {
  readonly tick: number;
  readonly enteredAt: number;
  readonly inputs: InputTracker;
  /** The clock of the system that is running, if one is. */
  readonly current: WorldClock | undefined;
  forbidDrawing(): void;
}

const NONE: readonly never[] = [];
/** Lets ten steps at a rate of 0.1 add up to a tick. */
const ROUNDING = 1e-9;

const both = (some: readonly string[], others: readonly string[]): readonly string[] =>
  others.length > 0 ? [...new Set([...some, ...others])].sort() : some;
const less = (some: readonly string[], others: readonly string[]): readonly string[] =>
  some.length > 0 && others.length > 0 ? some.filter((name) => !others.includes(name)) : some;

export class WorldClock implements Clock {
  readonly declared: Readonly<ClockState>;
  state: ClockState;
  /** Whether it has a tick in the present step; between steps, whether it had one in the last. */
  runs = true;
  /** What its systems see in this step, where that is not the live input. */
  view: InputView | undefined;
  /** Whether it misses this step's live input, and if so what becomes of a press. */
  #missing: 'keep' | 'drop' | undefined;
  readonly #host: ClockHost;

  constructor(
    readonly name: string,
    paused: boolean,
    host: ClockHost,
  ) {
    const lists = { holds: NONE, asked: NONE, presses: NONE, releases: NONE, dropped: NONE };
    this.declared = { paused, rate: 1, frozen: 0, phase: 0, lag: 0, lagAtEntry: 0, stood: 0, ...lists };
    this.state = { ...this.declared };
    this.#host = host;
  }

  get tick(): number {
    return this.#host.tick - this.state.lag;
  }

  get scenarioTicks(): number {
    return this.tick - (this.#host.enteredAt - this.state.lagAtEntry);
  }

  /** The step of its last complete tick. */
  get lastStep(): number {
    return this.#host.tick - 1 - this.state.stood;
  }

  /** Whether the next step is one that slow motion leaves out. */
  get skipsNext(): boolean {
    const { paused, holds, frozen, asked, phase, rate } = this.state;
    return !paused && holds.length + frozen + asked.length === 0 && phase + rate < 1 - ROUNDING;
  }

  get paused(): boolean {
    return this.state.paused;
  }

  set paused(paused: boolean) {
    this.#changed.paused = !!paused;
  }

  get rate(): number {
    return this.state.rate;
  }

  set rate(rate: number) {
    if (DEVELOPING && !(rate >= 0 && rate <= 1)) throw new Error(`A clock's rate must be from 0 to 1, not ${rate}`);
    this.#changed.rate = rate;
  }

  get holds(): readonly string[] {
    return this.state.holds;
  }

  hold(name: string): void {
    if (!this.holds.includes(name)) this.#changed.holds = both(this.holds, [name]);
  }

  release(name: string): void {
    if (this.holds.includes(name)) this.#changed.holds = less(this.holds, [name]);
  }

  freeze(ticks: number): void {
    if (DEVELOPING && !(Number.isInteger(ticks) && ticks >= 0))
      throw new Error(`Cannot freeze for ${ticks} ticks; give a whole number`);
    this.#changed.frozen = Math.max(this.state.frozen, ticks);
  }

  advance(): void {
    const { current, inputs } = this.#host;
    this.#changed.asked = [...this.state.asked, current ? inputs.visible() : null];
  }

  /** The parts of the state that differ from the declared, which is nothing for a clock that never stood. */
  changes(): Partial<ClockState> | undefined {
    const changed = Object.entries(this.state).filter(([key, value]) =>
      Array.isArray(value) ? value.length > 0 : value !== this.declared[key as keyof ClockState],
    );
    return changed.length > 0 ? Object.fromEntries(changed) : undefined;
  }

  /** Goes back to how it was declared, for a new scenario. Its ticks count on. */
  reset(): void {
    const { lag, stood, releases } = this.state;
    this.state = { ...this.declared, lag, lagAtEntry: lag, stood, releases };
  }

  /** Decides whether it has a tick in the step that begins, and with what input. */
  beginStep(isForced: boolean): void {
    const { state } = this;
    const isStopped = state.paused || state.holds.length > 0;
    const asked = state.asked[0];
    this.runs = (!isStopped && this.#earnsTick()) || isForced || asked !== undefined;
    if (asked !== undefined) state.asked = state.asked.slice(1);
    this.#missing = this.runs && !asked ? undefined : isStopped ? 'drop' : 'keep';
    this.view = this.runs ? this.#takeInput(asked) : undefined;
  }

  /** Counts the step, and notes what it missed of the input. */
  endStep(): void {
    const { state } = this;
    state.stood = this.runs ? 0 : state.stood + 1;
    if (!this.runs) state.lag++;
    if (!this.#missing) return;
    const { pressed, released } = this.#host.inputs.visible();
    state.releases = both(state.releases, less(less(released, state.presses), state.dropped));
    state.dropped = less(state.dropped, released);
    if (this.#missing === 'keep') state.presses = both(state.presses, pressed);
    else state.dropped = both(state.dropped, pressed);
  }

  get #changed(): ClockState {
    if (DEVELOPING) this.#host.forbidDrawing();
    return this.state;
  }

  #earnsTick(): boolean {
    const { state } = this;
    if (state.frozen > 0) {
      state.frozen--;
      return false;
    }
    state.phase += state.rate;
    if (state.phase < 1 - ROUNDING) return false;
    state.phase = state.rate < 1 && state.phase > 1 + ROUNDING ? state.phase - 1 : 0;
    return true;
  }

  #takeInput(asked: InputView | null | undefined): InputView | undefined {
    const { state } = this;
    const { presses, releases, dropped } = state;
    if (!asked && presses.length + releases.length + dropped.length === 0) return undefined;
    const seen = asked ?? this.#host.inputs.live;
    state.presses = state.dropped = NONE;
    // A kept tap shows as held for this tick, and as released on the next.
    state.releases = less(presses, seen.held);
    return {
      ...seen,
      held: both(seen.held, presses),
      pressed: both(seen.pressed, presses),
      released: asked
        ? both(seen.released, less(releases, seen.held))
        : both(releases, less(less(seen.released, presses), dropped)),
    };
  }
}
