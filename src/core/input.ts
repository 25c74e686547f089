import { DEVELOPING } from './developing.js';
import { own } from './json.js';
import { show, unknown } from './suggest.js';

/** What the players do during one tick. Live play, tests and replays all feed the world this. */
export interface Input {
  /** The actions that are down. */
  readonly held?: readonly string[];
  /** Sticks, from -1 to 1: `x` and `y`, and `x2` and `y2` for a second player. */
  readonly axes?: Readonly<Record<string, number>>;
  /** In logical pixels from the top left corner of the screen. Left out, it stays where it was. */
  readonly pointer?: { readonly x: number; readonly y: number };
}

/** An input as a list: held actions, and perhaps the sticks and the pointer's place, as in `['pointer', [120, 88]]`. */
export type Move = readonly (string | Readonly<Record<string, number>> | readonly [x: number, y: number])[];

/** The current tick's input, as systems read it. */
export interface InputState {
  held(action: string): boolean;
  /** Whether it went down on this tick. */
  pressed(action: string): boolean;
  /** Whether it came up on this tick. */
  released(action: string): boolean;
  /** From -1 to 1; 0 at rest. */
  axis(name: string): number;
  /** In logical pixels from the top left corner of the screen. */
  readonly pointer: { readonly x: number; readonly y: number };
}

/** Input with nothing left out, its actions sorted and resting axes dropped. It is never changed, so it can be shared. */
export type FullInput = Required<Input>;

export const NO_INPUT: FullInput = { held: [], axes: {}, pointer: { x: 0, y: 0 } };

export class InputTracker implements InputState {
  now = NO_INPUT;
  before = NO_INPUT;
  readonly #actions: Readonly<Record<string, unknown>>;

  constructor(actions: Readonly<Record<string, unknown>>) {
    this.#actions = actions;
  }

  get pointer(): FullInput['pointer'] {
    return this.now.pointer;
  }

  held(action: string): boolean {
    if (DEVELOPING) checkAction(this.#actions, action);
    return this.now.held.includes(action);
  }

  pressed(action: string): boolean {
    return this.held(action) && !this.before.held.includes(action);
  }

  released(action: string): boolean {
    return !this.held(action) && this.before.held.includes(action);
  }

  axis(name: string): number {
    if (DEVELOPING && !/^[xy]\d*$/.test(name)) unknown('axis', name, ['x', 'y', 'x2', 'y2']);
    return own(this.now.axes, name) ?? 0;
  }

  /** Moves on to the next tick. While the input stays the same, so does the `now` object. */
  advance(input: Input): void {
    const isCurrent = this.#isCurrent(input);
    if (DEVELOPING && !isCurrent) checkInput(this.#actions, input);
    const next = isCurrent ? this.now : this.#complete(input);
    this.before = this.now;
    this.now = next;
  }

  #isCurrent(input: Input): boolean {
    const { held = NO_INPUT.held, axes, pointer = this.pointer } = input;
    const now = this.now;
    if (DEVELOPING && isMisshapen(input)) return false;
    if (pointer.x !== now.pointer.x || pointer.y !== now.pointer.y) return false;
    for (const action of held) if (!now.held.includes(action)) return false;
    for (const action of now.held) if (!held.includes(action)) return false;
    for (const name in axes) if (axes[name] !== (own(now.axes, name) ?? 0)) return false;
    for (const name in now.axes) if (axes?.[name] !== now.axes[name]) return false;
    return true;
  }

  #complete({ held = [], axes = {}, pointer = this.pointer }: Input): FullInput {
    return {
      held: [...new Set(held)].sort(),
      axes: Object.fromEntries(Object.entries(axes).filter(([, value]) => value !== 0)),
      pointer: { x: pointer.x, y: pointer.y },
    };
  }
}

/** Throws unless the action is among these. */
export function checkAction(actions: object, action: string): void {
  if (!Object.hasOwn(actions, action)) unknown('action', action, Object.keys(actions));
}

/** Throws unless the input is well formed and holds only these actions. */
export function checkInput(actions: object, input: Input): void {
  const { held = [], axes = {}, pointer = NO_INPUT.pointer } = input;
  if (isMisshapen(input) || ![pointer.x, pointer.y, ...Object.values(axes)].every(Number.isFinite)) {
    throw new Error(`Input looks like { held: ['right'], axes: { x: 0.5 }, pointer: { x, y } }, not ${show(input)}`);
  }
  for (const action of held) checkAction(actions, action);
}

function isMisshapen(input: Input): boolean {
  for (const key in input) if (!(key in NO_INPUT)) return true;
  return false;
}
