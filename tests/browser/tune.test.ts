import { expect, test } from 'vitest';
import { frequencyOf, mixTune } from '../../src/browser/sound/tune.js';

test('notes have their equal-tempered pitch', () => {
  expect(['A4', 'a5', 'C4', 'F#3', 'Bb2', 'b2'].map((note) => Math.round(frequencyOf(note)))).toEqual([
    440, 880, 262, 185, 117, 123,
  ]);
  expect(() => frequencyOf('H4')).toThrow('"H4" is not a note');
});

// Two samples a step; a note is three samples of its instrument's volume times its octave above A4.
const synthesise = ([volume, , frequency]) => Array(3).fill((volume * frequency) / 440);
const tune = {
  tempo: 60,
  voices: [
    { zzfx: [1], notes: ' A4 .\n. A5 ' },
    { zzfx: [10], notes: 'A4 .' },
  ],
};

test('voices add up, the shorter repeats, and the last note rings out', () => {
  expect([...mixTune(tune, false, 2, synthesise)]).toEqual([11, 11, 11, 0, 10, 10, 12, 2, 2]);
});

test('in a loop the last note rings into the start, so the seam is silent and in time', () => {
  expect([...mixTune(tune, true, 2, synthesise)]).toEqual([13, 11, 11, 0, 10, 10, 12, 2]);
});
