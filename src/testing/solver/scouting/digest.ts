import { Mixer } from '../../../core/hasher.js';
import { memo } from '../memo.js';

const words = new Map<string, number>();
const wordOf = (name: string): number => new Mixer().string(name).low;

/**
 * A 44-bit hash of a name from the content and some whole numbers. Sums of hundreds are exact, so the sum of its
 * members' digests stands for a set, in whatever order they are met.
 */
export function digest(name: string, ...numbers: readonly number[]): number {
  const mixer = new Mixer().word(memo(words, name, wordOf));
  for (const number of numbers) mixer.word(number);
  return (mixer.high >>> 20) * 0x100000000 + (mixer.low >>> 0);
}
