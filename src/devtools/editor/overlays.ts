import { COLOURS } from '../kit/theme.js';
import { peek } from '../overlays/picking.js';
import { markTile, traceTile } from '../overlays/tile-marks.js';
import type { Editor } from './editor.js';
import type { Grid } from './model/level.js';
import type { Pen } from './pen.js';
import { centreOf, fieldsOf, handlesOf, routeOf } from './tools/handles.js';

const SOLID = '#ff405966';
const ONE_WAY = '#ffd84099';
/** A grid whose cells are smaller than this on the screen would hide the level. */
const FINEST_GRID = 7;

/** The first column and row in view, and those just past it. */
function cellsInView({ view }: Pen, { x, y, cellWidth, cellHeight, columns, rows }: Grid, isEndless = false): number[] {
  return [
    Math.max(isEndless ? -Infinity : 0, Math.floor((view.x - x) / cellWidth)),
    Math.max(isEndless ? -Infinity : 0, Math.floor((view.y - y) / cellHeight)),
    Math.min(isEndless ? Infinity : columns, Math.ceil((view.x + view.width - x) / cellWidth)),
    Math.min(isEndless ? Infinity : rows, Math.ceil((view.y + view.height - y) / cellHeight)),
  ];
}

function drawGrid(editor: Editor, pen: Pen): void {
  const { context, pixel } = pen;
  const isForObjects = editor.tool.kind === 'objects';
  const grid = isForObjects ? editor.objectGrid : editor.grid;
  const { x, y, cellWidth, cellHeight } = grid;
  const [left, top, right, bottom] = cellsInView(pen, grid, isForObjects);
  if (editor.shown.grid && Math.min(cellWidth, cellHeight) >= FINEST_GRID * pixel && left < right && top < bottom) {
    // A middle grey shows on light and on dark tiles.
    context.fillStyle = '#8884984d';
    for (let column = left; column <= right; column++) {
      context.fillRect(x + column * cellWidth, y + top * cellHeight, pixel, (bottom - top) * cellHeight);
    }
    for (let row = top; row <= bottom; row++) {
      context.fillRect(x + left * cellWidth, y + row * cellHeight, (right - left) * cellWidth, pixel);
    }
  }
  if (isForObjects || !grid.columns) return;
  pen.rect({ x, y, width: grid.columns * cellWidth, height: grid.rows * cellHeight }, `${COLOURS.accent}b0`);
}

function drawSolids({ preview, level }: Editor, pen: Pen): void {
  const { context, view } = pen;
  for (const { layer, grid, data } of preview.mirrors) {
    const [left, top, right, bottom] = data.parallax ? [0, 0, 0, 0] : cellsInView(pen, grid);
    const { cellWidth, cellHeight } = grid;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const tile = layer.get(column, row);
        const [x, y] = [grid.x + column * cellWidth, grid.y + row * cellHeight];
        if (!tile) continue;
        context.fillStyle = tile.oneWay ? ONE_WAY : SOLID;
        context.beginPath();
        traceTile(context, cellHeight / 4, grid, tile, x, y);
        context.fill();
        markTile(context, pen.pixel, grid, tile, x, y);
      }
    }
  }
  for (const { entity, box } of preview.items) {
    const oneWay = peek(preview.world, entity, 'block', 'oneWay');
    context.fillStyle = oneWay ? ONE_WAY : SOLID;
    if (oneWay !== undefined) context.fillRect(box.x, box.y, box.width, box.height);
  }
  context.fillStyle = SOLID;
  if (level.ground !== undefined)
    context.fillRect(view.x, level.ground, view.width, view.y + view.height - level.ground);
}

/** What the game does not show of objects: the unseen ones, paths, links and faults. */
function drawObjects(editor: Editor, pen: Pen): void {
  const { preview } = editor;
  for (const item of preview.items) {
    const { box, object, problem } = item;
    const centre = centreOf(item);
    const points = routeOf(editor, item)?.points.map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y })) ?? [];
    if (points.length > 1) {
      pen.line(points, `${COLOURS.back}b0`, 4);
      pen.line(points, COLOURS.cool, 2, true);
    }
    for (const point of points.slice(1)) pen.dot(point, COLOURS.cool, 5, true);
    if (!pen.sees(box)) continue;
    const isUnseen = !preview.has(item, 'sprite') || peek(preview.world, item.entity, 'sprite', 'hidden');
    const link = fieldsOf(editor, item, 'scenarios').find(([, to]) => to)?.[1];
    const colour = problem ? COLOURS.bad : COLOURS.cool;
    const words = link ? `→ ${link}` : isUnseen && editor.tool.kind === 'objects' && object.type;
    if (isUnseen) pen.rect(box, colour, 0.2);
    if (words && pen.pixel <= 1) pen.label(words, centre.x, box.y, colour);
    else if (preview.has(item, 'player')) pen.label('Start', centre.x, (item.picture ?? box).y, COLOURS.accent);
  }
}

/** Draws all that is not the level itself, nor the pointer. */
export function drawOverlays(editor: Editor, pen: Pen): void {
  const { level, solution, sheet } = editor;
  const { context, view } = pen;
  if (editor.shown.solids) drawSolids(editor, pen);
  drawGrid(editor, pen);
  if (level.bounds) {
    context.fillStyle = `${COLOURS.back}a8`;
    context.beginPath();
    for (const { x, y, width, height } of [view, level.bounds]) context.rect(x, y, width, height);
    context.fill('evenodd');
  }
  if (level.ground !== undefined) pen.horizon(level.ground, `${COLOURS.accent}b0`);
  drawObjects(editor, pen);
  const route = solution?.route.filter(({ scenario }) => scenario === sheet.name) ?? [];
  pen.line(route, COLOURS.back, 5);
  pen.line(route, COLOURS.accent, 2.5);
  for (const place of solution?.reached ?? [])
    if (place.scenario === sheet.name) pen.dot(place, COLOURS.accent, 6, true);
  pen.cells(editor.grid, editor.region, COLOURS.cool, true);
  for (const { box } of editor.selected) {
    pen.rect(box, COLOURS.back, 0, 3);
    pen.rect(box, COLOURS.text, 0.15, 1.5);
  }
  const handles = editor.tool.key === 'V' || editor.tool.key === 'P' ? handlesOf(editor, pen.pixel) : [];
  for (const handle of handles) pen.dot(handle, COLOURS.text, handle.isRound ? 10 : 6, handle.isRound);
}
