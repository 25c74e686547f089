import type { AnimationData } from './sprite-data.js';

/**
 * How many frames an animation has finished `time` seconds after its start, over all its rounds. One that does not
 * loop stops counting at its length.
 */
export function framesPlayed({ frames, seconds = 0.1, loop = true }: AnimationData, time: number): number {
  const even = typeof seconds === 'number';
  let total = 0;
  for (let i = 0; i < frames.length; i++) total += even ? seconds : seconds[i];
  // A time summed from ticks may fall a rounding error short of the frame's start.
  let left = time + 1e-6;
  const rounds = loop ? Math.floor(left / total) : 0;
  left -= rounds * total;
  let played = 0;
  for (; played < frames.length; played++) {
    left -= even ? seconds : seconds[played];
    if (left < 0) break;
  }
  return rounds * frames.length + played;
}

/** The number of the frame that an animation shows `time` seconds after its start. */
export function frameAt(animation: AnimationData, time: number): number {
  const { frames, loop = true } = animation;
  const played = framesPlayed(animation, time);
  const last = frames.length - 1;
  return (
    frames[loop ? played - Math.floor(played / frames.length) * frames.length : Math.min(played, last)] ?? frames[last]
  );
}

/** Whether `animationEvents` reports on an animation: it has `events` or `hitBoxes`, or it ends. */
export function decidesPlay({ events, hitBoxes, loop }: AnimationData): boolean {
  return !!events || !!hitBoxes || loop === false;
}
