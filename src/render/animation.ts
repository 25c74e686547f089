import type { AnimationData } from './sprite-data.js';

/**
 * How many frames an animation has finished `time` seconds after its start, over all its rounds. One that does not
 * loop stops counting at its length.
 * @group Parts of systems
 */
export function framesPlayed({ frames, seconds = 0.1, loop = true }: AnimationData, time: number): number {
  // A time summed from ticks may fall a rounding error short of the frame's start.
  const elapsed = time + 1e-6;
  const played =
    typeof seconds === 'number' ? Math.floor(elapsed / seconds) : unevenlyPlayed(seconds, frames.length, elapsed);
  return loop ? played : Math.max(0, Math.min(played, frames.length));
}

function unevenlyPlayed(seconds: readonly number[], length: number, time: number): number {
  let total = 0;
  for (let i = 0; i < length; i++) total += seconds[i];
  const rounds = Math.floor(time / total);
  let left = time - rounds * total;
  let played = 0;
  while (played < length - 1 && left >= seconds[played]) left -= seconds[played++];
  return rounds * length + played;
}

/** The number of the frame that an animation shows `time` seconds after its start. */
export function frameAt(animation: AnimationData, time: number): number {
  const { frames } = animation;
  const played = framesPlayed(animation, time);
  const place = animation.loop === false ? played : played % frames.length;
  return frames[place] ?? frames.at(place < 0 ? place : -1);
}

/**
 * Whether `animationEvents` reports on an animation: it has `events` or `hitBoxes`, or it ends.
 * @group Parts of systems
 */
export function decidesPlay({ events, hitBoxes, loop }: AnimationData): boolean {
  return !!events || !!hitBoxes || loop === false;
}
