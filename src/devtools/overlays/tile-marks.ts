import type { TileData } from '../../content/scenario.js';
import { HANGING, ONE_WAY, SLOPED, THICK_RIGHT } from '../../physics/rects.js';
import { piecesOf } from '../../physics/tiles.js';
import type { TileLayer } from '../../world/staging/tile-layer.js';

type CellSize = Pick<TileLayer, 'cellWidth' | 'cellHeight'>;

/** A line through points x, y, x, y…, in a cell that goes from -1 to 1 each way. */
type Line = readonly number[];

// biome-ignore format: a line of the picture on each
const MARKS = [
  ['climb', '#ffb454', [[-0.5, -1, -0.5, 1], [0.5, -1, 0.5, 1], [-0.5, -0.5, 0.5, -0.5], [-0.5, 0.5, 0.5, 0.5]]],
  ['water', '#4fc3ff', [[-1, -0.5, -0.5, -0.75, 0, -0.5, 0.5, -0.75, 1, -0.5]]],
  ['ice', '#d8fbff', [[-0.6, 0.2, 0.2, -0.6], [-0.2, 0.6, 0.6, -0.2]]],
] as const;
const CONVEYOR = '#ff8ad8';

function arrowOf(conveyor: NonNullable<TileData['conveyor']>): Line[] {
  const [across, down] = typeof conveyor === 'number' ? [conveyor, 0] : conveyor;
  const scale = 0.55 / (Math.hypot(across, down) || 1);
  const [x, y] = [across * scale, down * scale];
  return [
    [-x, -y, x, y],
    [(x - 2 * y) / 3, (y + 2 * x) / 3, x, y, (x + 2 * y) / 3, (y - 2 * x) / 3],
  ];
}

/** Marks a cell that is a ladder, water, ice or a conveyor. `x` and `y` are its top left corner, and `pixel` is one of the screen. */
export function markTile(
  context: CanvasRenderingContext2D,
  pixel: number,
  { cellWidth, cellHeight }: CellSize,
  tile: TileData | undefined,
  x: number,
  y: number,
): void {
  function stroke(colour: string, lines: readonly Line[]): void {
    const path = new Path2D();
    for (const line of lines) {
      for (let i = 0; i < line.length; i += 2) {
        path[i ? 'lineTo' : 'moveTo'](x + ((line[i] + 1) * cellWidth) / 2, y + ((line[i + 1] + 1) * cellHeight) / 2);
      }
    }
    context.save();
    // A dark edge shows it on light tiles too.
    for (const [style, width] of [['#0008', 4] as const, [colour, 2] as const]) {
      context.strokeStyle = style;
      context.lineWidth = width * pixel;
      context.stroke(path);
    }
    context.restore();
  }

  for (const [key, colour, lines] of MARKS) if (tile?.[key]) stroke(colour, lines);
  if (tile?.conveyor) stroke(CONVEYOR, arrowOf(tile.conveyor));
}

/** Adds the parts of a cell that collide to the context's path. A one-way part is a strip `thin` pixels deep. */
export function traceTile(
  context: CanvasRenderingContext2D,
  thin: number,
  { cellWidth, cellHeight }: CellSize,
  tile: TileData | undefined,
  x: number,
  y: number,
): void {
  for (const [left, top, right, bottom, kind] of piecesOf(tile, cellWidth, cellHeight)) {
    const [base, peak] = kind & HANGING ? [top, bottom] : [bottom, top];
    const atLeft = kind & SLOPED && kind & THICK_RIGHT ? base : peak;
    const atRight = kind & SLOPED && !(kind & THICK_RIGHT) ? base : peak;
    context.moveTo(x + left, y + atLeft);
    context.lineTo(x + right, y + atRight);
    context.lineTo(x + right, y + (kind & ONE_WAY ? atRight + thin : base));
    context.lineTo(x + left, y + (kind & ONE_WAY ? atLeft + thin : base));
    context.closePath();
  }
}
