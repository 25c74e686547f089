import { legendObject } from '../../../world/staging/stage.js';
import { COLOURS } from '../../kit/theme.js';
import type { Editor } from '../editor.js';
import { type Cell, cellAt, isInside, type Level } from '../model/level.js';
import { copyStamp, line, paint, type Run, rectangle, region, type Stamp } from '../model/tiles.js';
import type { Pen } from '../pen.js';
import { type Drag, type Pointer, repeating, type Tool } from './tool.js';

const NOTHING: Stamp = [['']];
/** A larger stamp is shown as an outline only. */
const MAX_GHOST_CELLS = 2500;

/** The cell under the pointer, or the nearest that the layer has. */
function nearestCell({ grid }: Editor, pointer: Pointer): Cell {
  const { column, row } = cellAt(grid, pointer);
  return { column: Math.max(0, Math.min(column, grid.columns - 1)), row: Math.max(0, Math.min(row, grid.rows - 1)) };
}

function checkLayer(editor: Editor): void {
  const layer = editor.layers[editor.layer];
  if (!layer) throw new Error('This scenario has no tile layer yet; add one with + in the list of layers');
  if (!editor.isVisible(layer)) throw new Error(`The layer "${layer.name}" is hidden; show it to work on it`);
}

/** A stamp is held by its middle cell. */
function footprint(stamp: Stamp, { column, row }: Cell): Run[] {
  const corner = { column: column - ((stamp[0].length - 1) >> 1), row: row - ((stamp.length - 1) >> 1) };
  return rectangle(corner, { column: corner.column + stamp[0].length - 1, row: corner.row + stamp.length - 1 });
}

function ghost(editor: Editor, pointer: Pointer, pen: Pen, stamp: Stamp): undefined {
  const { grid } = editor;
  const cell = cellAt(grid, pointer);
  const runs = footprint(stamp, cell);
  const isShown = isInside(grid, cell) && stamp.length * stamp[0].length <= MAX_GHOST_CELLS;
  for (const [down, marks] of isShown ? stamp.entries() : []) {
    marks.forEach((mark, across) => {
      const { column, row } = runs[down];
      pen.ghost(mark, grid.x + (column + across) * grid.cellWidth, grid.y + row * grid.cellHeight);
    });
  }
  pen.cells(grid, runs, isInside(grid, cell) ? COLOURS.text : COLOURS.bad);
}

const outline: Tool['hover'] = (editor, pointer, pen) => ghost(editor, pointer, pen, NOTHING);
const stampGhost: Tool['hover'] = (editor, pointer, pen) =>
  ghost(editor, pointer, pen, pointer.alt ? NOTHING : editor.stamp);

/** Takes the tile under the pointer from the chosen layer, or else from the top layer that has one. */
function pick(editor: Editor, pointer: Pointer): undefined {
  const { content, level, layers, preview } = editor;
  for (const index of [editor.layer, ...[...layers.keys()].reverse()]) {
    const mirror = preview.mirrors[index];
    const cell = mirror && { column: mirror.layer.columnAt(pointer.x), row: mirror.layer.rowAt(pointer.y) };
    if (!mirror || !editor.isVisible(layers[index]) || !isInside(mirror.grid, cell)) continue;
    const stamp = copyStamp(content, level, index, rectangle(cell, cell));
    if (stamp[0][0] === '') continue;
    Object.assign(editor, { stamp, layer: index });
    return;
  }
}

/** Alt picks a tile, and the right button erases, with every tool that paints. */
function painting(press: (editor: Editor, pointer: Pointer, stamp: Stamp) => Drag | undefined): Tool['press'] {
  return (editor, pointer) => {
    if (pointer.alt) return pick(editor, pointer);
    checkLayer(editor);
    editor.region = [];
    return press(editor, pointer, pointer.secondary ? NOTHING : editor.stamp);
  };
}

/** Fills an area, unless that would place more objects than the game can hold. */
function fillArea(editor: Editor, level: Level, runs: readonly Run[], stamp: Stamp, origin: Cell): void {
  const { content, layer, preview } = editor;
  const marks = stamp.flat();
  const share = marks.filter((mark) => mark !== '' && legendObject(content, '', mark)).length / marks.length;
  const count = Math.round(runs.reduce((sum, { column, last }) => sum + last - column + 1, 0) * share);
  const { capacity } = preview.game;
  if (count > capacity) throw new Error(`That would place ${count} objects, and the game's capacity is ${capacity}`);
  editor.draft(paint(content, level, layer, runs, stamp, origin));
}

function stroke(editor: Editor, pointer: Pointer, stamp: Stamp): Drag {
  const start = cellAt(editor.grid, pointer);
  const [origin] = footprint(stamp, start);
  const before = editor.level;
  let last = start;
  return {
    ...repeating(pointer, (at) => {
      const cell = cellAt(editor.grid, at);
      const runs = line(at.shift ? start : last, cell).flatMap((step) => footprint(stamp, step));
      editor.draft(paint(editor.content, at.shift ? before : editor.level, editor.layer, runs, stamp, origin));
      last = cell;
    }),
    end() {
      if (editor.level !== before || isInside(editor.grid, start) || stamp === NOTHING) return;
      editor.notify('That is outside the layer. Resize the map, under the list of layers, to paint there.');
    },
  };
}

export const brush: Tool = {
  name: 'Brush',
  key: 'B',
  kind: 'tiles',
  icon: 'M13.5 2.5L7 8l1.5 1.5zM6 9.5c-2.5 0-1.5 3-3.5 3.5 2.5 1 5 .2 4.8-2.2z',
  hint: 'Drag to paint · Shift: straight line · Right button: erase · Alt: pick a tile',
  press: painting(stroke),
  hover: stampGhost,
};

export const eraser: Tool = {
  name: 'Eraser',
  key: 'E',
  kind: 'tiles',
  icon: 'M6 13.5L2.5 10l7-7.5L14 7l-6.5 6.5zM5.5 7l4.5 4.5M6 13.5h7.5',
  hint: 'Drag to clear cells of this layer · Shift: straight line',
  press: painting((editor, pointer) => stroke(editor, pointer, NOTHING)),
  hover: outline,
};

export const box: Tool = {
  name: 'Rectangle',
  key: 'R',
  kind: 'tiles',
  icon: 'M2.5 3.5h11v9h-11z',
  hint: 'Drag to fill a rectangle · Right button: erase · Alt: pick a tile',
  press: painting((editor, pointer, stamp) => {
    const { level } = editor;
    const start = cellAt(editor.grid, pointer);
    let runs: Run[] = [];
    const drag = repeating(pointer, (at) => {
      runs = rectangle(start, cellAt(editor.grid, at));
      fillArea(editor, level, runs, stamp, runs[0]);
    });
    return { ...drag, draw: (pen) => pen.cells(editor.grid, runs, COLOURS.text, true) };
  }),
  hover: stampGhost,
};

export const fill: Tool = {
  name: 'Fill',
  key: 'F',
  kind: 'tiles',
  icon: 'M6 2l6 6-5 5-5-5 5-5M2 8h10M13.5 11c-1.3 2-1 3 0 3s1.3-1 0-3z',
  hint: 'Click to fill joined cells that are alike · Right button: erase · Alt: pick a tile',
  press: painting((editor, pointer, stamp): undefined => {
    const { content, level, layer, grid } = editor;
    const cell = cellAt(grid, pointer);
    if (!isInside(grid, cell)) return;
    fillArea(editor, level, region(content, level, layer, cell), stamp, cell);
  }),
  hover: stampGhost,
};

export const eyedropper: Tool = {
  name: 'Eyedropper',
  key: 'I',
  kind: 'tiles',
  icon: 'M8 4l4 4M9 5l2.5-2.5a1.4 1.4 0 0 1 2 2L11 7M9 5l-6 6-.5 2.5L5 13l6-6',
  hint: 'Click a tile to paint with it',
  press(editor, pointer): undefined {
    pick(editor, pointer);
    editor.tool = brush;
  },
  hover: outline,
};

export const marquee: Tool = {
  name: 'Select cells',
  key: 'M',
  kind: 'tiles',
  icon: 'M2.5 5V2.5H5M11 2.5h2.5V5M13.5 11v2.5H11M5 13.5H2.5V11M7.5 2.5h1M7.5 13.5h1M2.5 7.5v1M13.5 7.5v1',
  hint: 'Drag over cells · Ctrl+C or Ctrl+X, then Ctrl+V paints with them as a stamp · Delete clears them',
  press(editor, pointer) {
    checkLayer(editor);
    const start = nearestCell(editor, pointer);
    return repeating(pointer, (at) => {
      editor.region = rectangle(start, nearestCell(editor, at));
    });
  },
  hover: outline,
};
