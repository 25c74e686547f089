import type { Rect } from '../../content/scenario.js';
import { COLOURS } from '../kit/theme.js';
import type { Grid, Point } from './model/level.js';
import type { Mark, Run } from './model/tiles.js';
import { pictureOf } from './pictures.js';
import type { Preview } from './preview.js';

/** Draws over the level, in the level's pixels, with lines and words that keep their size at any zoom. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly preview: Preview,
    /** The part of the level that is in view. */
    readonly view: Rect,
    /** One pixel of the screen. */
    readonly pixel: number,
  ) {}

  sees({ x, y, width, height }: Rect): boolean {
    const { view } = this;
    return x + width >= view.x && y + height >= view.y && x <= view.x + view.width && y <= view.y + view.height;
  }

  /** An outline, filled faintly if `fill` is above 0. */
  rect({ x, y, width, height }: Rect, colour: string, fill = 0, thickness = 1): void {
    const { context } = this;
    const line = thickness * this.pixel;
    Object.assign(context, { fillStyle: colour, strokeStyle: colour, lineWidth: line, globalAlpha: fill });
    if (fill) context.fillRect(x, y, width, height);
    context.globalAlpha = 1;
    context.strokeRect(x - line / 2, y - line / 2, width + line, height + line);
  }

  /** Outlines a rectangle of cells. */
  cells(grid: Grid, runs: readonly Run[], colour: string, isMeasured = false): void {
    if (runs.length === 0) return;
    const [{ column, row, last }] = runs;
    const [x, y] = [grid.x + column * grid.cellWidth, grid.y + row * grid.cellHeight];
    const width = (last - column + 1) * grid.cellWidth;
    this.rect({ x, y, width, height: runs.length * grid.cellHeight }, colour, 0.1);
    if (isMeasured) this.label(`${last - column + 1} × ${runs.length}`, x + width / 2, y, colour);
  }

  line(points: readonly Point[], colour: string, thickness = 1, isDashed = false): void {
    const { context, pixel } = this;
    Object.assign(context, { strokeStyle: colour, lineWidth: thickness * pixel, lineJoin: 'round' });
    context.setLineDash(isDashed ? [6 * pixel, 4 * pixel] : []);
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    context.stroke();
    context.setLineDash([]);
  }

  horizon(y: number, colour: string): void {
    const ends = [0, this.view.width].map((across) => ({ x: this.view.x + across, y }));
    this.line(ends, colour, 1.5, true);
  }

  /** A square, or a disc, of `size` pixels of the screen. */
  dot({ x, y }: Point, colour: string, size: number, isRound = false): void {
    const { context } = this;
    const side = size * this.pixel;
    Object.assign(context, { fillStyle: colour, strokeStyle: COLOURS.back, lineWidth: this.pixel });
    context.beginPath();
    context.roundRect(x - side / 2, y - side / 2, side, side, isRound ? side : 0);
    context.fill();
    context.stroke();
  }

  /** Words on a plate, centred above a point. */
  label(text: string, x: number, y: number, colour: string): void {
    const { context, pixel } = this;
    context.save();
    context.translate(x, y);
    context.scale(pixel, pixel);
    Object.assign(context, { font: '600 11px system-ui, sans-serif', textAlign: 'center', fillStyle: '#110e1bd8' });
    const width = context.measureText(text).width + 10;
    context.beginPath();
    context.roundRect(-width / 2, -25, width, 17, 4);
    context.fill();
    context.fillStyle = colour;
    context.fillText(text, 0, -12.5);
    context.restore();
  }

  /** What a press would put down. */
  ghost(mark: Mark, x: number, y: number): void {
    const picture = mark === '' ? undefined : pictureOf(this.preview, mark);
    this.context.globalAlpha = 0.75;
    if (picture) this.context.drawImage(picture.canvas, x + picture.x, y + picture.y);
    this.context.globalAlpha = 1;
  }
}
