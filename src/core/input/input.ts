import { show, unknown } from '../suggest.js';

/** What the players do during one tick. Live play, tests and replays all feed the world this. */
export interface Input {
  /** The actions that are down. */
  readonly held?: readonly string[];
  /** Sticks, from -1 to 1: `x` and `y`, and `x2` and `y2` for a second player. */
  readonly axes?: Readonly<Record<string, number>>;
  /** In logical pixels from the top left corner of the screen. Left out, it stays where it was. */
  readonly pointer?: { readonly x: number; readonly y: number };
  /** Each player's own input, from the first, for up to four. All of them use the first player's action names. */
  readonly players?: readonly (Omit<Input, 'players'> | undefined)[];
}

/** An input as a list: held actions, and perhaps the sticks and the pointer's place, as in `['pointer', [120, 88]]`. */
export type Move = readonly (string | Readonly<Record<string, number>> | readonly [x: number, y: number])[];

/** What one player does in the current tick. */
export interface PlayerInput {
  /** Whether the action is down. */
  held(action: string): boolean;
  /** Whether it went down on this tick. */
  pressed(action: string): boolean;
  /** Whether it came up on this tick. */
  released(action: string): boolean;
  /** Hides the action from all that runs later in this step, so that the key which opens a menu does nothing else. */
  consume(action: string): void;
  /** From -1 to 1; 0 at rest. */
  axis(name: string): number;
  /** In logical pixels from the top left corner of the screen. */
  readonly pointer: { readonly x: number; readonly y: number };
}

/** The current tick's input, as systems read it: the first player's, with the way to the others'. */
export interface InputState extends PlayerInput {
  /** A player's input, counting from 1. An action such as `jump2` is another name for `of(2)`'s `jump`. */
  of(player: number): PlayerInput;
  /** The first player and all in the tick's `players` as one, for menus. Its pointer is that of whoever holds it. */
  readonly any: PlayerInput;
}

/**
 * Input with nothing left out, its actions sorted and resting axes dropped. It is never changed, so it can be shared.
 * Further players are among its actions and axes, under the names that `nameFor` gives.
 */
export type FullInput = Required<Omit<Input, 'players'>>;

export const NO_INPUT: FullInput = { held: [], axes: {}, pointer: { x: 0, y: 0 } };

export const MOST_PLAYERS = 4;

/** Begins the names of the two axes that hold a further player's pointer. */
export const POINTER_AXIS = 'pointer';

/** The name under which a tick's input holds a player's action or axis, such as `jump@3`. */
export function nameFor(name: string, player: number): string {
  return player > 1 ? `${name}@${player}` : name;
}

/** The same input without `players`. */
export function mergePlayers({ held = [], axes, pointer, players = [] }: Input): Input {
  const merged = { held: [...held], axes: { ...axes }, pointer: players[0]?.pointer ?? pointer };
  players.forEach((input, index) => {
    const point = index > 0 && input?.pointer;
    const values: Record<string, number> = {
      ...input?.axes,
      ...(point && { [`${POINTER_AXIS}X`]: point.x, [`${POINTER_AXIS}Y`]: point.y }),
    };
    for (const action of input?.held ?? []) merged.held.push(nameFor(action, index + 1));
    for (const name in values) merged.axes[nameFor(name, index + 1)] = values[name];
  });
  return merged;
}

/** Whether the action is among these, or is a further player's. */
export function isAction(actions: object, action: string): boolean {
  return Object.hasOwn(actions, action) || Object.hasOwn(actions, String(action).replace(/@[2-4]$/, ''));
}

/** Throws unless the action is among these. */
export function checkAction(actions: object, action: string): void {
  if (!isAction(actions, action)) unknown('action', action, Object.keys(actions));
}

/** Throws unless the input is well formed and holds only these actions. */
export function checkInput(actions: object, input: Input): void {
  const { held = [], axes = {}, pointer = NO_INPUT.pointer, players = [] } = input;
  if (isMisshapen(input) || ![pointer.x, pointer.y, ...Object.values(axes)].every(Number.isFinite)) {
    throw new Error(`Input looks like { held: ['right'], axes: { x: 0.5 }, pointer: { x, y } }, not ${show(input)}`);
  }
  for (const action of held) checkAction(actions, action);
  if (!(players.length <= MOST_PLAYERS)) {
    throw new Error(
      `"players" is a list of up to ${MOST_PLAYERS} players' input, from the first, not ${show(players)}`,
    );
  }
  for (const player of players) checkInput(actions, player ?? {});
}

export function isMisshapen(input: Input): boolean {
  for (const key in input) if (!(key in NO_INPUT) && key !== 'players') return true;
  return false;
}
