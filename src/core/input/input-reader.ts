import { DEVELOPING } from '../developing.js';
import { own } from '../json.js';
import { unknown } from '../suggest.js';
import { checkAction, type InputState, MOST_PLAYERS, nameFor, type PlayerInput, POINTER_AXIS } from './input.js';
import type { InputTracker } from './input-tracker.js';

const pointing = (players: readonly number[], actions: readonly string[]): number | undefined =>
  players.find((player) => actions.includes(nameFor('pointer', player)));

/** Reads the input of some players as if they were one. */
class PlayersReader implements PlayerInput {
  /** For each action or axis that was asked for, the names under which a tick's input may hold it. */
  readonly #names = new Map<string, readonly string[]>();
  readonly #tracker: InputTracker;
  readonly #players: readonly number[];
  readonly #pointer = { x: 0, y: 0 };

  constructor(tracker: InputTracker, players: readonly number[]) {
    this.#tracker = tracker;
    this.#players = players;
  }

  get pointer(): PlayerInput['pointer'] {
    const { held, released, axes, pointer } = this.#tracker.view;
    const players = this.#players;
    // A click is acted on as it lifts, and must still be where it was made.
    const player = (players.length > 1 && (pointing(players, held) ?? pointing(players, released))) || players[0];
    if (player === 1) return pointer;
    this.#pointer.x = axes[nameFor(`${POINTER_AXIS}X`, player)] ?? 0;
    this.#pointer.y = axes[nameFor(`${POINTER_AXIS}Y`, player)] ?? 0;
    return this.#pointer;
  }

  held(action: string): boolean {
    return this.#isAmong(this.#tracker.view.held, action);
  }

  pressed(action: string): boolean {
    return this.#isAmong(this.#tracker.view.pressed, action);
  }

  released(action: string): boolean {
    return this.#isAmong(this.#tracker.view.released, action);
  }

  consume(action: string): void {
    this.#tracker.consumed.push(...this.#namesOf(action, true));
  }

  axis(axis: string): number {
    const { axes } = this.#tracker.view;
    let value = 0;
    for (const name of this.#namesOf(axis, false)) value ||= own(axes, name) ?? 0;
    return value;
  }

  #isAmong(actions: readonly string[], action: string): boolean {
    for (const name of this.#namesOf(action, true)) {
      if (actions.includes(name) && !this.#tracker.consumed.includes(name)) return true;
    }
    return false;
  }

  #namesOf(name: string, isAction: boolean): readonly string[] {
    const { actions } = this.#tracker;
    let names = this.#names.get(name);
    if (!names) {
      const [only] = this.#players;
      if (DEVELOPING && isAction && !(only > 1 && Object.hasOwn(actions, name + only))) checkAction(actions, name);
      if (DEVELOPING && !isAction && !/^[xy]\d*$/.test(name)) unknown('axis', name, ['x', 'y', 'x2', 'y2']);
      // `jump2` is another name for the second player's `jump`, whichever of the two is asked for.
      const numbered = /^(.+)([2-4])$/.exec(name);
      const alias = only > 1 ? [name + only] : numbered ? [nameFor(numbered[1], +numbered[2])] : [];
      names = [...this.#players.map((player) => nameFor(name, player)), ...alias];
      this.#names.set(name, names);
    }
    return names;
  }
}

/** What `world.input` is. */
export class InputReader extends PlayersReader implements InputState {
  readonly any: PlayerInput;
  readonly #each: PlayerInput[] = [];
  readonly #tracker: InputTracker;

  constructor(tracker: InputTracker) {
    super(tracker, [1]);
    this.#tracker = tracker;
    this.any = new PlayersReader(
      tracker,
      Array.from({ length: MOST_PLAYERS }, (_, index) => index + 1),
    );
  }

  of(player: number): PlayerInput {
    if (DEVELOPING && !(Number.isInteger(player) && player > 0)) throw new Error(`Players count from 1, not ${player}`);
    this.#each[player] ??= new PlayersReader(this.#tracker, [player]);
    return this.#each[player];
  }
}
