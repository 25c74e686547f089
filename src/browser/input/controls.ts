import { type Input, nameFor } from '../../core/input/input.js';
import type { Actions } from '../../world/definition/actions.js';
import type { Device } from '../../world/page.js';
import { forAllPlayers } from './players.js';

/** The most presses and releases of one action that wait for a tick. */
const MAX_WAITING = 8;

/** In the standard layout, the d-pad is the four buttons from this one on. */
export const DPAD = 12;
/** In the order of the d-pad's buttons. */
const DIRECTIONS = ['up', 'down', 'left', 'right'];

/** Turns controls that go down and up at any time into one input for each tick. */
export class Controls {
  /** Unknown until the pointer has been over the picture, so that the world keeps the place that a save gave it. */
  pointer: Input['pointer'];
  /** Takes the next control that goes down, in place of the game. */
  capture: ((control: string) => void) | undefined;
  /** Is offered each typed key first, and says whether it takes it. */
  typing: ((key: string) => boolean) | undefined;
  /** The one that was used last. */
  device: Device = 'keyboard';
  /** The controls that are down, and whether each counts: a captured one does not. */
  readonly #down = new Map<string, boolean>();
  /** For each action, its state on the last tick and then each state that it has been in since. */
  readonly #states = new Map<string, boolean[]>();
  /** The tilt of each player's stick. */
  readonly #sticks = new Map<number, readonly [x: number, y: number]>();

  #bindings: Actions;

  constructor(public actions: Actions) {
    this.#bindings = forAllPlayers(actions);
  }

  /** Whether pressing the control does anything. */
  uses(control: string): boolean {
    return Object.values(this.actions).some((controls) => controls.includes(control));
  }

  isDown(control: string): boolean {
    return this.#down.has(control);
  }

  /** Reports a control. `Touch:jump` is bound to the action `jump` without being listed. */
  set(control: string, isDown: boolean): void {
    const { capture } = this;
    const down = this.#down;
    if (down.has(control) === isDown) return;
    if (isDown) {
      // A press on the picture may be a finger's or a mouse's, which `Devices` knows.
      if (!/^(Mouse|Touch)/.test(control)) this.device = /^(Pad|Stick)/.test(control) ? 'gamepad' : 'keyboard';
      down.set(control, !capture);
      this.capture = undefined;
      capture?.(control.replace('Stick', 'Pad'));
    } else down.delete(control);
    this.bind(this.actions);
  }

  /** Holds or releases an action for the page itself. */
  answer(action: string, isHeld: boolean): void {
    if (this.#down.get(`Page:${action}`) === isHeld) return;
    this.#down.set(`Page:${action}`, isHeld);
    this.bind(this.actions);
  }

  /** Reports the stick of a player, counted from 0. Past half way it stands for the d-pad too. */
  tilt(player: number, x: number, y: number): void {
    this.#sticks.set(player, [x, y]);
    for (const [way, tilt] of [-y, y, -x, x].entries()) this.set(`Stick${player}:${DPAD + way}`, tilt > 0.5);
  }

  /** Takes these bindings, and notes each action that they or a control have just changed. */
  bind(actions: Actions): void {
    const down = this.#down;
    if (actions !== this.actions) this.#bindings = forAllPlayers(actions);
    this.actions = actions;
    for (const [action, controls] of Object.entries(this.#bindings)) {
      const isHeld = [`Touch:${action}`, `Page:${action}`, ...controls].some((bound) => down.get(bound));
      const states = this.#states.get(action) ?? [false];
      this.#states.set(action, states);
      if (states.at(-1) !== isHeld && states.push(isHeld) > MAX_WAITING) states.length -= 2;
    }
  }

  releaseAll(): void {
    // The page's answers stay true, whoever has the focus.
    for (const control of this.#down.keys()) if (!control.startsWith('Page:')) this.set(control, false);
    this.#sticks.clear();
  }

  /** Makes what is down count for nothing until it is pressed anew, so that one press does not act on two screens. */
  ignoreHeld(): void {
    for (const control of this.#down.keys()) this.#down.set(control, false);
    this.bind(this.actions);
    this.dropTaps();
  }

  /** Forgets taps that no tick has seen, as when they fall in a pause. */
  dropTaps(): void {
    for (const states of this.#states.values()) states.splice(0, states.length - 1);
  }

  /** The next tick's input. Each action changes at most once, so every tap counts exactly once. */
  next(): Input {
    const bindings = this.#bindings;
    const keyed: string[] = [];
    this.#states.forEach((states, action) => {
      if (states.length > 1) states.shift();
      if (states[0] && action in bindings) keyed.push(action);
    });
    const held = new Set(keyed);
    const axes: Record<string, number> = {};
    for (const [player, [x, y]] of this.#sticks) {
      const own = (name: string): string => nameFor(name, player + 1);
      const [up, down, left, right] = DIRECTIONS.map((direction) => keyed.includes(own(direction)));
      // Keys and the d-pad win along their axis. Across it, only a firm push counts, and not a stick that rests askew.
      const beside = (isAlong: boolean, isAcross: boolean, tilt: number): number =>
        isAlong || (isAcross && Math.abs(tilt) <= 0.5) ? 0 : tilt;
      axes[own('x')] = beside(left || right, up || down, x);
      axes[own('y')] = beside(up || down, left || right, y);
      for (let way = 0; way < DIRECTIONS.length; way++) {
        const button = `${player}:${DPAD + way}`;
        if (!this.#down.get(`Stick${button}`) || (way < 2 ? up || down : left || right)) continue;
        for (const action in bindings) if (bindings[action].includes(`Pad${button}`)) held.add(action);
      }
    }
    return { held: [...held], axes, pointer: this.pointer };
  }
}
