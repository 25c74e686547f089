import type { Move } from '../core/input/input.js';
import { decodeRun, type InputRun } from '../saves/replays/replay-format.js';
import { record } from '../saves/replays/replay-recording.js';
import type { World } from '../world/world.js';

/**
 * Input over time. Each entry is a number of ticks and the actions held meanwhile: `[30, 'right', 'jump']`.
 * It may also tilt sticks, as in `[30, { x: 0.5 }]`, and place the pointer: `[1, 'pointer', [120, 88]]` clicks.
 */
export type Script = readonly (readonly [ticks: number, ...input: Move])[];

/** Steps a world through a script. */
export function playScript(world: World, script: Script): void {
  for (const run of script) world.step(run[0], decodeRun(run));
}

/** Plays runs until the condition holds after a tick, and returns them up to there; nothing if it never does. */
export function playUntil(world: World, runs: Script, isDone: (world: World) => boolean): Script | undefined {
  for (const [index, run] of runs.entries()) {
    const input = decodeRun(run);
    for (let ticks = 1; ticks <= run[0]; ticks++) {
      world.step(1, input);
      if (isDone(world)) return [...runs.slice(0, index), withLength(run, ticks)];
    }
  }
  return undefined;
}

export function withLength([, ...input]: Readonly<InputRun>, ticks: number): InputRun {
  return [ticks, ...input];
}

export function lengthOf(runs: Script): number {
  return runs.reduce((sum, [ticks]) => sum + ticks, 0);
}

/** Plays runs on a world and returns their replay. If a system throws, the replay leads to that error. */
export function replayOf(world: World, runs: Script): string {
  const recorder = record(world);
  try {
    playUntil(world, runs, () => false);
  } catch {
    // The recording holds the input of the tick that threw.
  }
  return recorder.replay();
}
