import { DEVELOPING } from '../core/developing.js';
import { checkInput, type Input, mergePlayers, NO_INPUT } from '../core/input/input.js';
import { clamp } from '../core/math.js';
import type { Actions } from '../world/definition/actions.js';
import type { PeerWorld } from './peer-world.js';
import { AT_REST, type Controls, FURTHEST, isSameControls } from './wire/packets.js';

/** The most presses and releases of one action that wait for a tick. */
const MOST_WAITING = 4;

/** `jump` for `jump2` and `jump@3`. */
function firstPlayers(name: string, known: object): string {
  const stem = name.replace(/@?[2-4]$/, '');
  return Object.hasOwn(known, stem) ? stem : name;
}

/** The actions that cross the wire. Those of a further player do not, so that no peer can steer another's. */
export function actionsOf(actions: Actions): string[] {
  return Object.keys(actions)
    .filter((name) => firstPlayers(name, actions) === name)
    .sort();
}

/** Turns what this peer's devices do, whichever player they would steer alone, into its own player's controls. */
export class LocalInput {
  readonly #world: PeerWorld;
  readonly #actions: readonly string[];
  /** For each action, its state on the last tick and then each state that it has been in since. */
  readonly #states: boolean[][];
  #axes = NO_INPUT.axes;
  #pointer: Input['pointer'];
  #last = AT_REST;

  constructor(world: PeerWorld, actions: readonly string[]) {
    this.#world = world;
    this.#actions = actions;
    this.#states = actions.map(() => [false]);
  }

  /** Takes in one call's input, whether or not a tick follows. */
  note(input: Input): void {
    const { actions } = this.#world.game;
    if (DEVELOPING) checkInput(actions, input);
    const { held = [], axes = {}, pointer } = mergePlayers(input);
    const down = held.map((name) => firstPlayers(name, actions));
    this.#states.forEach((states, index) => {
      const isHeld = down.includes(this.#actions[index]);
      if (states.at(-1) !== isHeld && states.push(isHeld) > MOST_WAITING + 1) states.length -= 2;
    });
    this.#axes = axes;
    this.#pointer = pointer ?? this.#pointer;
  }

  /** The next tick's controls. Each action changes at most once, so a tap made while waiting counts. */
  next(): Controls {
    const held: number[] = [];
    this.#states.forEach((states, index) => {
      if (states.length > 1) states.shift();
      if (states[0]) held.push(index);
    });
    const tilts = Object.entries(this.#axes).filter(([, tilt]) => tilt);
    const tiltOf = (axis: string): number =>
      tilts.find(([name]) => firstPlayers(name, { x: 0, y: 0 }) === axis)?.[1] ?? 0;
    const place = this.#pointer ? this.#world.placeAt(this.#pointer) : [];
    const controls = {
      held,
      stick: [clamp(tiltOf('x'), -1, 1), clamp(tiltOf('y'), -1, 1)],
      pointer: place.map((value) => clamp(value || 0, -FURTHEST, FURTHEST)),
    };
    if (!isSameControls(controls, this.#last)) this.#last = controls;
    return this.#last;
  }
}
