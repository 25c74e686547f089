import { own } from '../../../core/json.js';
import { unknown } from '../../../core/suggest.js';
import type { EditorTool, LevelEditing } from '../api.js';
import type { Editor } from '../editor.js';
import { cellAt, gridOf, isInside } from '../model/level.js';
import { addObjects } from '../model/objects.js';
import { line, paint, rectangle } from '../model/tiles.js';
import { eraser } from './tiles.js';
import type { Tool } from './tool.js';

const WAND = 'M2.5 13.5l7-7M11.5 2v2M14 4.5h-2M13 8l-1-1M8 3l1 1';

function editingOf(editor: Editor): LevelEditing {
  const { content } = editor;
  const layers = editor.layers.map(({ name }) => name);
  const indexOf = (name: string): number =>
    layers.includes(name) ? layers.indexOf(name) : unknown('layer', name, layers);
  return {
    layers,
    cellAt: (layer, x, y) => cellAt(gridOf(content, editor.level, indexOf(layer)), { x, y }),
    tileAt(name, column, row) {
      const { layer, grid } = editor.preview.mirrors[indexOf(name)];
      return isInside(grid, { column, row }) ? (layer.get(column, row)?.name ?? '') : undefined;
    },
    setTile(layer, column, row, tile) {
      if (tile !== '' && !own(content.tiles, tile)) unknown('tile', tile, Object.keys(content.tiles ?? {}));
      if (!Number.isInteger(column) || !Number.isInteger(row)) throw new Error(`There is no cell ${column}, ${row}`);
      editor.draft(paint(content, editor.level, indexOf(layer), rectangle({ column, row }, { column, row }), [[tile]]));
    },
    place(object) {
      if (!editor.types.includes(object.type)) unknown('object type', object.type, editor.types);
      editor.draft(addObjects(content, editor.level, [structuredClone(object)]).level);
    },
  };
}

/** Makes a game's tool one of the editor's. The first nine are chosen by the digits. */
export function customTool(tool: EditorTool, index: number): Tool {
  return {
    name: tool.name,
    key: index < 9 ? `${index + 1}` : undefined,
    kind: 'custom',
    icon: tool.icon ?? WAND,
    hint: tool.hint ?? '',
    press(editor, { x, y, secondary }) {
      const level = editingOf(editor);
      const grid = editor.objectGrid;
      let last = cellAt(grid, { x, y });
      tool.apply(level, { x, y, secondary, first: true });
      return {
        move(pointer) {
          for (const cell of line(last, cellAt(grid, pointer)).slice(1)) {
            const [x, y] = [grid.x + (cell.column + 0.5) * grid.cellWidth, grid.y + (cell.row + 0.5) * grid.cellHeight];
            tool.apply(level, { x, y, secondary, first: false });
            last = cell;
          }
        },
      };
    },
    hover: eraser.hover,
  };
}
