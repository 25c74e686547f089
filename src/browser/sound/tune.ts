import type { TuneData } from '../../content/content.js';
import { DEVELOPING } from '../../core/developing.js';

/** Makes samples from ZzFX parameters. */
type Synthesiser = (parameters: readonly number[]) => readonly number[];

/** A note's pitch in Hz, with `A4` at 440. */
export function frequencyOf(note: string): number {
  const [, letter, accidental, octave] = /^([a-g])([#b]?)(\d)$/i.exec(note) ?? [];
  if (DEVELOPING && !letter)
    throw new Error(`"${note}" is not a note; write one such as C4, F#3 or Bb2, or . for none`);
  const semitone =
    'c d ef g a b'.indexOf(letter.toLowerCase()) + (accidental && accidental !== '#' ? -1 : accidental.length);
  return 440 * 2 ** ((semitone - 9) / 12 + Number(octave) - 4);
}

/** Mixes a tune, whose shorter voices repeat. With `loop`, notes that ring past the end wrap round to the start. */
export function mixTune(
  { tempo, voices }: TuneData,
  loop: boolean,
  sampleRate: number,
  synthesise: Synthesiser,
): Float32Array<ArrayBuffer> {
  const stepLength = (sampleRate * 60) / tempo;
  const scores = voices.map(({ notes }) => notes.trim().split(/\s+/));
  const steps = Math.max(...scores.map((score) => score.length));
  const played: [start: number, samples: readonly number[]][] = [];
  let length = Math.round(steps * stepLength);
  for (const [index, score] of scores.entries()) {
    const [volume = 1, , , ...shape] = voices[index].zzfx;
    const made = new Map<string, readonly number[]>();
    for (let step = 0; step < steps; step++) {
      const note = score[step % score.length];
      if (note === '.' || note === '') continue;
      const samples = made.get(note) ?? synthesise([volume, 0, frequencyOf(note), ...shape]);
      made.set(note, samples);
      const start = Math.round(step * stepLength);
      played.push([start, samples]);
      if (!loop) length = Math.max(length, start + samples.length);
    }
  }
  const mix = new Float32Array(length);
  for (const [start, samples] of played) {
    for (let at = 0; at < samples.length; at++) mix[(start + at) % length] += samples[at];
  }
  return mix;
}
