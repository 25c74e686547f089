import type { Easing, EasingCurve } from '../content/tween.js';
import { own } from '../core/json.js';
import { cos, pow, sin } from '../core/math.js';
import { unknown } from '../core/suggest.js';

/** Makes `back` overshoot by a tenth. */
const PULL = 1.70158;

/** Four parabolas of one steepness, each a quarter as high as the last. `t` counts in elevenths from the drop. */
function bounce(share: number): number {
  const t = (1 - share) * 11;
  const [middle, reach] = t < 4 ? [0, 4] : t < 8 ? [6, 2] : t < 10 ? [9, 1] : [10.5, 0.5];
  return (reach * reach - (t - middle) * (t - middle)) / 16;
}

/** Each as it eases in. */
const CURVES: Readonly<Record<EasingCurve, (t: number) => number>> = {
  quad: (t) => t * t,
  cubic: (t) => t * t * t,
  quart: (t) => pow(t, 4),
  quint: (t) => pow(t, 5),
  sine: (t) => 1 - cos((t * Math.PI) / 2),
  expo: (t) => pow(2, 10 * t - 10),
  circ: (t) => 1 - Math.sqrt(1 - t * t),
  back: (t) => t * t * ((PULL + 1) * t - PULL),
  elastic: (t) => -pow(2, 10 * t - 10) * sin(((10 * t - 10.75) * 2 * Math.PI) / 3),
  bounce,
};

function allEasings(): Record<string, (t: number) => number> {
  const all: Record<string, (t: number) => number> = { linear: (t) => t };
  for (const [name, curve] of Object.entries(CURVES)) {
    all[`${name}In`] = curve;
    all[`${name}Out`] = (t) => 1 - curve(1 - t);
    all[`${name}InOut`] = (t) => (t < 0.5 ? curve(2 * t) / 2 : 1 - curve(2 - 2 * t) / 2);
  }
  return all;
}

export const EASINGS = /* @__PURE__ */ allEasings();

/** How much of the way is done when a share of the time is: exactly 0 up to 0 and 1 from 1, and the same in every engine. */
export function ease(easing: Easing, share: number): number {
  const curve = own(EASINGS, easing) ?? unknown('easing', easing, Object.keys(EASINGS));
  return share <= 0 ? 0 : share >= 1 ? 1 : curve(share);
}
