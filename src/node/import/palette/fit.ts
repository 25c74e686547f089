import { defaultPalette, expandPalette } from '../../../render/palette.js';
import { channelOf, distance, fromHex, type Histogram, nearestIndex, shadesOf, toHex } from './colours.js';

type Sample = readonly [colour: number, weight: number];

const mostSamples = 2048;
const candidatesTried = 12;
const refinements = 16;
const commonShare = 0.015;

/** Merges near colours until few enough are left, heaviest first. Each group is stood for by its heaviest. */
function toSamples(histogram: Histogram): Sample[] {
  let samples: Sample[] = [...histogram].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  for (let bits = 2; samples.length > mostSamples; bits++) {
    const mask = ((255 << bits) & 255) * 0x010101;
    const groups = new Map<number, Sample>();
    for (const [colour, weight] of samples) {
      const [first, sum] = groups.get(colour & mask) ?? [colour, 0];
      groups.set(colour & mask, [first, sum + weight]);
    }
    samples = [...groups.values()];
  }
  // The root keeps a small hero from being outvoted by a large sky.
  return samples.map(([colour, weight]) => [colour, Math.sqrt(weight)]);
}

/** Adds colours one by one, each time the one that takes away the most error. */
function seed(palette: number[], samples: readonly Sample[], size: number): void {
  const errorsWith = (colours: readonly number[], before: readonly number[]): number[] => {
    const shades = shadesOf(colours).colours;
    return samples.map(([colour, weight], i) =>
      Math.min(before[i], weight * distance(colour, shades[nearestIndex(shades, colour)])),
    );
  };
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
  let errors = errorsWith(
    palette,
    samples.map(() => Infinity),
  );
  while (palette.length < size && sum(errors) > 0) {
    const worst = [...errors.keys()].sort((a, b) => errors[b] - errors[a]).slice(0, candidatesTried);
    const trials = worst.map((i) => ({ colour: samples[i][0], errors: errorsWith([samples[i][0]], errors) }));
    const best = trials.reduce((a, b) => (sum(b.errors) < sum(a.errors) ? b : a));
    palette.push(best.colour);
    errors = best.errors;
  }
}

/** Gives what a channel's value becomes at each level. The renderer shades each channel on its own. */
function shadeTable(): (value: number, level: number, channel: number) => number {
  const tables = Array.from({ length: 8 }, (_, block) =>
    expandPalette(Array.from({ length: 32 }, (_, i) => toHex((block * 32 + i) * 0x010101))),
  );
  return (value, level, channel) => tables[value >> 5][((value & 31) | (level << 5)) * 4 + channel];
}

/** K-means in which a centre is a colour with all its shades. The first `fixed` colours stay. */
function refine(palette: number[], samples: readonly Sample[], fixed: number): void {
  const shade = shadeTable();
  for (let round = 0, hasMoved = true; round < refinements && hasMoved; round++) {
    const { bytes, colours } = shadesOf(palette);
    const weights = new Float64Array(256);
    const sums = new Float64Array(256 * 3);
    for (const [colour, weight] of samples) {
      const byte = bytes[nearestIndex(colours, colour)];
      weights[byte] += weight;
      for (let channel = 0; channel < 3; channel++) sums[byte * 3 + channel] += weight * channelOf(colour, channel);
    }
    hasMoved = false;
    for (let slot = fixed; slot < palette.length; slot++) {
      const errorOf = (value: number, channel: number): number => {
        let error = 0;
        for (let level = 1; level < 8; level++) {
          const byte = slot | (level << 5);
          const shown = shade(value, level, channel);
          error += shown * (weights[byte] * shown - 2 * sums[byte * 3 + channel]);
        }
        return error;
      };
      let colour = 0;
      for (let channel = 0; channel < 3; channel++) {
        let best = channelOf(palette[slot], channel);
        for (const step of [-1, 1]) {
          while (((best + step) & 255) === best + step && errorOf(best + step, channel) < errorOf(best, channel))
            best += step;
        }
        colour = (colour << 8) | best;
      }
      hasMoved ||= colour !== palette[slot];
      palette[slot] = colour;
    }
  }
}

/** Puts each colour in the free slot whose default is most like it, so that colour 7 in a game's code stays whitish. */
function arrange(colours: readonly number[], kept: ReadonlySet<number>): number[] {
  const palette = defaultPalette.map(fromHex);
  const pairs = colours.flatMap((colour, index) =>
    palette.map((usual, slot) => ({ index, slot, gap: distance(colour, usual) })),
  );
  const taken = new Set(kept);
  const placed = new Set<number>();
  for (const { index, slot } of pairs.sort((a, b) => a.gap - b.gap)) {
    if (taken.has(slot) || placed.has(index)) continue;
    palette[slot] = colours[index];
    taken.add(slot);
    placed.add(index);
  }
  return palette;
}

/**
 * Chooses 32 colours for the art. The `kept` slots stay as the default palette has them. Each set in
 * `exact`, in order, is taken unchanged if there is room for all of it; the rest is fitted to `weights`.
 */
export function fitPalette(weights: Histogram, exact: readonly Histogram[], kept: ReadonlySet<number>): number[] {
  const palette = [...kept].map((slot) => fromHex(defaultPalette[slot]));
  for (const histogram of exact) {
    const missing = [...histogram.keys()].filter((colour) => !palette.includes(colour));
    if (palette.length + missing.length <= 32) palette.push(...missing.sort((a, b) => a - b));
  }
  // A tinge is easiest to see on a large, flat area, so the commonest colours get up to half of the room unchanged.
  const total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  const common = [...weights].filter(([colour, weight]) => weight > total * commonShare && !palette.includes(colour));
  common.sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  palette.push(...common.slice(0, (32 - palette.length) >> 1).map(([colour]) => colour));
  const fixed = palette.length;
  if (fixed < 32 && [...weights.keys()].some((colour) => !palette.includes(colour))) {
    const samples = toSamples(weights);
    seed(palette, samples, 32);
    refine(palette, samples, fixed);
  }
  return arrange(palette.slice(kept.size), kept);
}
