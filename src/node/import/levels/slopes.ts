import type { TileData } from '../../../content/scenario.js';
import type { Flips } from '../art/picture.js';
import type { Draft, Locator } from '../draft.js';
import type { Point, Traits } from './properties.js';

export type Slope = Pick<TileData, 'slope' | 'ceiling'>;

/** Without the setting, a slope is what it was before there were any: the rectangle around it. */
export function wantsSlopes(draft: Draft, at: Locator): boolean {
  if (draft.settings.slopes) return true;
  const message = 'this is not read as a slope; for that, put "import": { "slopes": true } in a data file';
  draft.warnOnce('slopes', at, message);
  return false;
}

/** How far, as a share of the cell, a point that is drawn by hand may miss an edge. */
const SLACK = 1 / 8;

/** A height as it was meant: slopes meet at the edges and the middles of cells, and else at whole pixels. */
function snapped(value: number, size: number): number {
  const [edge, middle] = [size, size / 2].map((step) => Math.round(value / step) * step);
  if (Math.abs(value - edge) <= size * SLACK) return edge + 0;
  return Math.abs(value - middle) <= (size * SLACK) / 2 ? middle : Math.round(value);
}

/**
 * The slope that an outline draws in a cell, if it reaches from side to side and has one slanting edge. Of a one-way
 * shape only the top counts.
 */
export function slopeOfOutline(outline: readonly Point[], [width, height]: Point, isOneWay = false): Slope | undefined {
  const sides = [0, width].map((side) => outline.filter(([x]) => Math.abs(x - side) <= width * SLACK));
  if (sides.some((side) => side.length === 0)) return undefined;
  const [tops, bottoms] = [Math.max, Math.min].map((pick): Point => {
    const [left, right] = sides.map((side) => side.map(([, y]) => height - y).reduce((a, b) => pick(a, b)));
    return [snapped(left, height), snapped(right, height)];
  });
  const isOnEdge = ([x, y]: Point): boolean =>
    [tops, bottoms].some(
      ([left, right]) => Math.abs(left + ((right - left) * x) / width - (height - y)) <= height * SLACK,
    );
  const inner = outline.filter(([x]) => Math.abs(x) > width * SLACK && Math.abs(x - width) > width * SLACK);
  if (!inner.every((point) => point[0] > 0 && point[0] < width && isOnEdge(point))) return undefined;
  const slants = ([left, right]: Point): boolean => left !== right && Math.min(left, right) >= 0;
  if (slants(tops) && (isOneWay || bottoms.every((end) => end === 0))) return { slope: tops };
  if (slants(bottoms) && !isOneWay && tops.every((end) => end === height)) return { slope: bottoms, ceiling: true };
  return undefined;
}

/** The slope that a name or a property asks for, in a cell of this height, on a tile with these flips. */
export function slopeOfWish(
  draft: Draft,
  { slope: wish, oneWay }: Traits,
  height: number,
  flips: Flips,
  at: Locator,
): Slope | undefined {
  if (!wish || !wantsSlopes(draft, at)) return undefined;
  let [left, right] = wish.heights.map((end) => (end === 'full' ? height : end));
  let ceiling = !!wish.ceiling;
  if (flips.diagonal) {
    // A rising diagonal is its own mirror image, and a falling one swaps its two halves.
    if (left + right !== height || left * right !== 0)
      draft.warnOnce('turned slope', at, 'only a slope from corner to corner can be turned; flip this one instead');
    else if (left > right) ceiling = !ceiling;
  }
  if (flips.horizontal) [left, right] = [right, left];
  if (flips.vertical) [left, right, ceiling] = [Math.max(0, height - left), Math.max(0, height - right), !ceiling];
  return { slope: [left, right], ...(ceiling && !oneWay && { ceiling }) };
}
