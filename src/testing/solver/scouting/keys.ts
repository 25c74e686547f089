import type { Input, Move } from '../../../core/input/input.js';
import { decodeRun, type InputRun } from '../../../saves/replays/replay-format.js';
import type { Script } from '../../script.js';
import { memo } from '../memo.js';

/** A tick's input is a number: these bits for actions, and above them which of the game's `moves`, from 1. */
export const KEY = {
  left: 1,
  right: 2,
  up: 4,
  down: 8,
  jump: 16,
  fire: 32,
  dash: 64,
  confirm: 128,
  skip: 256,
  menuBack: 512,
} as const;
export const FIRST_MOVE = 1024;

/** The keys that go a way, given as -1, 0 or 1 along each axis. */
export function keysToward(x: number, y: number): number {
  return (x < 0 ? KEY.left : x > 0 ? KEY.right : 0) | (y < 0 ? KEY.up : y > 0 ? KEY.down : 0);
}

/** Turns such numbers into what a world and a script take. */
export class Keyboard {
  readonly #moves: readonly Move[];
  readonly #inputs = new Map<number, Input>();

  constructor(moves: readonly Move[] = []) {
    this.#moves = moves;
  }

  inputOf(keys: number): Input {
    return memo(this.#inputs, keys, () => decodeRun(this.#runOf(keys)));
  }

  scriptOf(ticks: Iterable<number>): Script {
    const runs: InputRun[] = [];
    let last = -1;
    for (const keys of ticks) {
      if (keys === last) runs[runs.length - 1][0]++;
      else runs.push(this.#runOf(keys));
      last = keys;
    }
    return runs;
  }

  #runOf(keys: number): InputRun {
    const held = Object.entries(KEY).flatMap(([action, bit]) => (keys & bit ? action : []));
    return [1, ...(this.#moves[Math.floor(keys / FIRST_MOVE) - 1] ?? []), ...held];
  }
}
