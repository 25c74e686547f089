import { own } from '../core/json.js';

/** Standard fields whose sliders' ends, or one of them, are hard limits. */
const RANGES: Readonly<Record<string, readonly [min: number, max: number]>> = {
  'box.width': [0, Infinity],
  'box.height': [0, Infinity],
  'sprite.colour': [-1, 31],
};

/** Why a field, such as `box.width`, cannot have a value that its kind would allow; or nothing if it can. */
export function limitProblem(name: string, value: unknown): string | undefined {
  const [min, max] = own(RANGES, name) ?? [-Infinity, Infinity];
  if (typeof value !== 'number' || (value >= min && value <= max)) return undefined;
  return `${name} must be ${max < Infinity ? `from ${min} to ${max}` : `${min} or more`}, not ${value}`;
}
