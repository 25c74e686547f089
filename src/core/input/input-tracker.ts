import { DEVELOPING } from '../developing.js';
import { own } from '../json.js';
import { checkInput, type FullInput, type Input, isMisshapen, mergePlayers, NO_INPUT, POINTER_AXIS } from './input.js';

/** One tick's input, with what changed in it. */
export interface InputView extends FullInput {
  readonly pressed: readonly string[];
  readonly released: readonly string[];
}

/** Follows a world's input from step to step. */
export class InputTracker {
  now = NO_INPUT;
  before = NO_INPUT;
  /** What the running system sees, where its clock has kept something for it. */
  override: InputView | undefined;
  /** The actions that a system has hidden from the rest of this step. */
  readonly consumed: string[] = [];
  #live = { now: NO_INPUT, before: NO_INPUT, view: { ...NO_INPUT, pressed: [], released: [] } as InputView };

  constructor(readonly actions: object) {}

  /** This step's own input. */
  get live(): InputView {
    const { now, before } = this;
    if (this.#live.now !== now || this.#live.before !== before) {
      const only = (one: FullInput, other: FullInput): string[] =>
        one.held.filter((name) => !other.held.includes(name));
      this.#live = { now, before, view: { ...now, pressed: only(now, before), released: only(before, now) } };
    }
    return this.#live.view;
  }

  get view(): InputView {
    return this.override ?? this.live;
  }

  /** The view, less what was consumed. */
  visible(): InputView {
    const { view, consumed } = this;
    if (consumed.length === 0) return view;
    const shown = (names: readonly string[]): string[] => names.filter((name) => !consumed.includes(name));
    return { ...view, held: shown(view.held), pressed: shown(view.pressed) };
  }

  /** Moves on to the next tick. While the input stays the same, so does the `now` object. */
  advance(given: Input): void {
    if (DEVELOPING && given.players) checkInput(this.actions, given);
    const input = given.players ? mergePlayers(given) : given;
    const isCurrent = this.#isCurrent(input);
    if (DEVELOPING && !isCurrent) checkInput(this.actions, input);
    const next = isCurrent ? this.now : this.#complete(input);
    this.before = this.now;
    this.now = next;
  }

  #isCurrent(input: Input): boolean {
    const { now } = this;
    const { held = NO_INPUT.held, axes, pointer = now.pointer } = input;
    if (DEVELOPING && isMisshapen(input)) return false;
    if (pointer.x !== now.pointer.x || pointer.y !== now.pointer.y) return false;
    for (const action of held) if (!now.held.includes(action)) return false;
    for (const action of now.held) if (!held.includes(action)) return false;
    for (const name in axes) if (axes[name] !== (own(now.axes, name) ?? 0)) return false;
    for (const name in now.axes) {
      if ((axes?.[name] ?? (name.startsWith(POINTER_AXIS) ? now.axes[name] : 0)) !== now.axes[name]) return false;
    }
    return true;
  }

  #complete({ held = [], axes = {}, pointer = this.now.pointer }: Input): FullInput {
    const isPointer = ([name]: [string, number]): boolean => name.startsWith(POINTER_AXIS);
    const given = Object.entries(axes).filter((axis) => axis[1] !== 0 || isPointer(axis));
    return {
      held: [...new Set(held)].sort(),
      axes: Object.fromEntries([...Object.entries(this.now.axes).filter(isPointer), ...given]),
      pointer: { x: pointer.x, y: pointer.y },
    };
  }
}
