/**
 * Makes a tile choose its frame by its neighbours in the layer. Only the picture changes: the cell holds the one tile,
 * which collides alike everywhere. Frames count from the tile's `frame`, or from each frame of its `animation`.
 */
export interface TerrainData {
  /**
   * What the pieces differ in: `sides` (16 pieces), `corners` (16) or `both` (47). A corner counts where all three cells
   * around it join.
   */
  readonly match: 'sides' | 'corners' | 'both';
  /**
   * Each piece's frame, by the directions in which it joins: `{ "e se s": 0 }` is a top left corner. The most alike
   * stands in for one that is missing. Default: all pieces, ordered by the sum of n 1, ne 2, e 4, se 8, s 16, sw 32,
   * w 64 and nw 128.
   */
  readonly pieces?: Readonly<Record<string, number>>;
  /** For a piece's frame, the weights of the frames to choose among: `{ "46": { "46": 9, "47": 1 } }`. The place decides. */
  readonly variants?: Readonly<Record<number, Readonly<Record<number, number>>>>;
  /** Other tiles that it joins, such as its slopes. */
  readonly joins?: readonly string[];
  /** Whether it ends at the edge of its layer. By default it looks as if it went on. */
  readonly bordered?: boolean;
}

/** Clockwise. A mask has bit `i` for `DIRECTIONS[i]`. */
export const DIRECTIONS = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'];

const SIDES = 0b01010101;
const CORNERS = 0b10101010;

/** The words of a key of `pieces`. */
export const directionsIn = (key: string): string[] => key.toLowerCase().match(/[^\s,]+/g) ?? [];

/** The mask of the piece for a cell whose neighbours in `mask` join it. */
export function pieceMask(match: TerrainData['match'], mask: number): number {
  const enclosed = mask & CORNERS & (mask << 1) & ((mask >> 1) | (mask << 7));
  return (match === 'corners' ? 0 : mask & SIDES) | (match === 'sides' ? 0 : enclosed);
}

/** The mask and the frame of each of a terrain's pieces. */
export function piecesOf({ match, pieces }: TerrainData): (readonly [mask: number, frame: number])[] {
  if (pieces) {
    return Object.entries(pieces).map(([key, frame]) => [
      directionsIn(key).reduce((mask, word) => mask | (1 << DIRECTIONS.indexOf(word)), 0),
      frame,
    ]);
  }
  const masks = new Set(Array.from({ length: 256 }, (_, mask) => pieceMask(match, mask)));
  return [...masks].sort((a, b) => a - b).map((mask, frame) => [mask, frame]);
}
