// `Math.sin` and its kin differ in their last bits between engines. These use only + - * /, square
// roots and rounding, which IEEE 754 fixes. Replays depend on every bit, so the results must never change.

const HALF_PI = Math.PI / 2;
// π/2 and ln 2, each as a short head whose multiples are exact, and the rest.
const HALF_PI_HEAD = 1.5707963267341256;
const HALF_PI_TAIL = 6.077100506506192e-11;
const LN2_HEAD = 0.6931471803691238;
const LN2_TAIL = 1.9082149292705877e-10;

/** The sine of `angle` plus a number of quarter turns. */
function wave(angle: number, quarterTurns: number): number {
  const nearest = Math.round(angle / HALF_PI);
  const rest = angle - nearest * HALF_PI_HEAD - nearest * HALF_PI_TAIL;
  const quadrant = (nearest + quarterTurns) & 3;
  const isCosine = quadrant & 1;
  let sum = 1;
  for (let n = 17 - isCosine; n > 1; n -= 2) sum = 1 - (sum * rest * rest) / (n * (n - 1));
  if (!isCosine) sum *= rest;
  return quadrant < 2 ? sum : -sum;
}

/** The sine of an angle in radians; the same in every engine. */
export function sin(angle: number): number {
  return wave(angle, 0);
}

/** The cosine of an angle in radians; the same in every engine. */
export function cos(angle: number): number {
  return wave(angle, 1);
}

/** x + s·x³/3 + s²·x⁵/5 + …, for small x: the arctangent when s is -1, the inverse hyperbolic tangent when it is 1. */
function oddSeries(x: number, sign: number): number {
  let sum = 0;
  for (let n = 23; n > 0; n -= 2) sum = 1 / n + sign * x * x * sum;
  return x * sum;
}

/** The angle of the vector (x, y) in radians, from -π to π; the same in every engine. */
export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  const isSteep = Math.abs(y) > Math.abs(x);
  let slope = Math.abs(isSteep ? x / y : y / x);
  // Halving the angle twice lets the series converge.
  slope /= 1 + Math.sqrt(1 + slope * slope);
  slope /= 1 + Math.sqrt(1 + slope * slope);
  let angle = 4 * oddSeries(slope, -1);
  if (isSteep) angle = HALF_PI - angle;
  if (x < 0) angle = Math.PI - angle;
  return y < 0 ? -angle : angle;
}

function wholePower(base: number, exponent: number): number {
  let result = 1;
  let square = base;
  for (let rest = Math.abs(exponent); rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2) result *= square;
    square *= square;
  }
  return exponent < 0 ? 1 / result : result;
}

/** e to the power of `x`; the same in every engine. */
export function exp(x: number): number {
  if (Math.abs(x) > 709) return x > 0 ? Infinity : 0;
  const doublings = Math.round(x / Math.LN2);
  const rest = x - doublings * LN2_HEAD - doublings * LN2_TAIL;
  let sum = 1;
  for (let n = 14; n > 0; n--) sum = 1 + (sum * rest) / n;
  return sum * wholePower(2, doublings);
}

/** The natural logarithm; the same in every engine. */
export function log(x: number): number {
  if (!(x > 0)) return x === 0 ? -Infinity : NaN;
  if (x === Infinity) return x;
  let rest = x;
  let doublings = 0;
  for (; rest > Math.SQRT2; rest /= 2) doublings++;
  for (; rest < Math.SQRT1_2; rest *= 2) doublings--;
  return doublings * LN2_HEAD + (doublings * LN2_TAIL + 2 * oddSeries((rest - 1) / (rest + 1), 1));
}

/** `base` to the power of `exponent`; the same in every engine. */
export function pow(base: number, exponent: number): number {
  return Number.isInteger(exponent) ? wholePower(base, exponent) : exp(exponent * log(base));
}

/** The length of the vector (x, y); the same in every engine. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The value, or the nearer of `min` and `max` if it lies outside them. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}
