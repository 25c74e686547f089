import type { Input } from '../core/input.js';
import type { Actions } from '../world/actions.js';

/** The most presses and releases of one action that wait for a tick. */
const MAX_WAITING = 8;

/** Turns controls that go down and up at any time into one input for each tick. */
export class Controls {
  readonly axes: Record<string, number> = {};
  readonly pointer = { x: 0, y: 0 };
  /** Takes the next control that goes down, in place of the game. */
  capture: ((control: string) => void) | undefined;
  /** The controls that are down, and whether each counts: a captured one does not. */
  readonly #down = new Map<string, boolean>();
  /** For each action, its state on the last tick and then each state that it has been in since. */
  readonly #states = new Map<string, boolean[]>();
  readonly #input = { held: [] as string[], axes: this.axes, pointer: this.pointer };

  constructor(public actions: Actions) {}

  /** Whether pressing the control does anything. */
  uses(control: string): boolean {
    return Object.values(this.actions).some((controls) => controls.includes(control));
  }

  /** Reports a control. `Touch:jump` is bound to the action `jump` without being listed. */
  set(control: string, isDown: boolean): void {
    const { capture } = this;
    const down = this.#down;
    if (down.has(control) === isDown) return;
    if (isDown) {
      down.set(control, !capture);
      this.capture = undefined;
      capture?.(control);
    } else down.delete(control);
    this.bind(this.actions);
  }

  /** Takes these bindings, and notes each action that they or a control have just changed. */
  bind(actions: Actions): void {
    const down = this.#down;
    this.actions = actions;
    for (const action in this.actions) {
      const isHeld = [`Touch:${action}`, ...this.actions[action]].some((bound) => down.get(bound));
      const states = this.#states.get(action) ?? [false];
      this.#states.set(action, states);
      if (states.at(-1) !== isHeld && states.push(isHeld) > MAX_WAITING) states.length -= 2;
    }
  }

  releaseAll(): void {
    for (const control of this.#down.keys()) this.set(control, false);
    for (const axis in this.axes) this.axes[axis] = 0;
  }

  /** Forgets taps that no tick has seen, as when they fall in a pause. */
  dropTaps(): void {
    for (const states of this.#states.values()) states.splice(0, states.length - 1);
  }

  /** The next tick's input. Each action changes at most once, so every tap counts exactly once. The object is reused. */
  next(): Input {
    const { held } = this.#input;
    held.length = 0;
    this.#states.forEach((states, action) => {
      if (states.length > 1) states.shift();
      if (states[0] && action in this.actions) held.push(action);
    });
    return this.#input;
  }
}
