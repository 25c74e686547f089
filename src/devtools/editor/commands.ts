import { ICONS } from '../kit/dom.js';
import { Clipboard } from './clipboard.js';
import type { Editor } from './editor.js';
import type { Files } from './files.js';
import { movedBy } from './model/objects.js';
import { rectangle } from './model/tiles.js';
import type { Tool } from './tools/tool.js';
import type { Viewport } from './viewport.js';

/** Something that a key, a button or both can do. */
export interface Command {
  readonly label: string;
  /** As they are shown, such as `Ctrl+Shift+Z`. Ctrl is Command too. */
  readonly keys?: readonly string[];
  readonly icon?: string;
  run(): unknown;
  isOn?(): boolean;
  isEnabled?(): boolean;
}

/** Commands by the part of the page that has their buttons. */
export type Commands = Record<'tools' | 'file' | 'history' | 'view' | 'zoom' | 'keysOnly', readonly Command[]>;

const ARROWS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };

/** A key press in the words of `Command.keys`. Letters go by what they type, or by their place if that is not Latin. */
export function keyName({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  const isPlaced = /^Digit[0-9]/.test(code) ? /[^-+=?[\]]/.test(key) : /^Key/.test(code) && /^[^ -~]$/.test(key);
  const name = isPlaced ? code.slice(-1) : key.length === 1 ? key.toUpperCase() : key.replace('Arrow', '');
  const isSign = /^[^A-Z]$/.test(name);
  const modifiers = [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && !isSign && 'Shift'];
  return [...modifiers.filter(Boolean), name].join('+');
}

export function commandsOf(editor: Editor, viewport: Viewport, files: Files, tools: readonly Tool[]): Commands {
  const clipboard = new Clipboard(editor);
  const command = (label: string, keys: string, run: Command['run'], more: Partial<Command> = {}): Command => ({
    label,
    keys: keys ? keys.split(' ') : [],
    run,
    ...more,
  });
  const toggle = (label: string, keys: string, name: keyof Editor['shown'], icon: string): Command => {
    const isOn = (): boolean => editor.shown[name];
    return command(label, keys, () => Object.assign(editor.shown, { [name]: !isOn() }), { icon, isOn });
  };
  const stepLayer = (by: number): unknown => Object.assign(editor, { layer: editor.layer + by, region: [] });
  const selectAll = (): void => {
    const { columns, rows } = editor.grid;
    if (editor.tool.kind === 'objects') editor.selection = editor.preview.items.map(({ ref }) => ref);
    else if (rows) editor.region = rectangle({ column: 0, row: 0 }, { column: columns - 1, row: rows - 1 });
  };
  const nudge = ([x, y]: number[], isFar: boolean): void => {
    const { cellWidth, cellHeight } = editor.objectGrid;
    const { centre, zoom } = viewport;
    if (editor.selection.length === 0)
      viewport.centre = { x: centre.x + (x * 64) / zoom, y: centre.y + (y * 64) / zoom };
    else editor.commit(editor.changing((one) => movedBy(one, isFar ? x * cellWidth : x, isFar ? y * cellHeight : y)));
  };
  return {
    tools: tools.map((tool) =>
      command(tool.name, tool.key ?? '', () => editor.use(tool), {
        icon: tool.icon,
        isOn: () => editor.tool === tool,
      }),
    ),
    file: [
      command('New scenario', '', () => files.create(), { icon: 'M4 2h5l3.5 3.5V14H4zM8.2 7v4.5M6 9.2h4.5' }),
      command('Duplicate scenario', '', () => files.duplicate(), { icon: 'M5.5 5.5h8v8h-8zM2.5 10.5v-8h8' }),
      command('Rename scenario', '', () => files.rename(), { icon: 'M2.5 13.5l.7-3L11 2.7 13.3 5l-7.8 7.8z' }),
      command('Delete scenario', '', () => files.delete(), { icon: ICONS.bin }),
      command('Discard changes', '', () => files.revert(), {
        icon: ICONS.restart,
        isEnabled: () => editor.sheet.isDirty,
      }),
      command('List the changes', '', () => files.showChanges(), {
        icon: 'M2.5 4h1M2.5 8h1M2.5 12h1M6 4h7.5M6 8h7.5M6 12h7.5',
      }),
      command('Save', 'Ctrl+S', () => files.save(), { isOn: () => editor.workspace.work.size > 0 }),
    ],
    history: [
      command('Undo', 'Ctrl+Z', () => editor.travel('undo'), {
        icon: 'M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H6',
        isEnabled: () => editor.sheet.history.canUndo,
      }),
      command('Redo', 'Ctrl+Shift+Z Ctrl+Y', () => editor.travel('redo'), {
        icon: 'M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H10',
        isEnabled: () => editor.sheet.history.canRedo,
      }),
    ],
    view: [
      toggle('Grid', 'G', 'grid', 'M2 5.5h12M2 10.5h12M5.5 2v12M10.5 2v12'),
      toggle('Solidity', 'C', 'solids', 'M2 3h12v10H2zM2 8h12M8 3v5M5 8v5M11 8v5'),
      toggle('Dim other layers', 'D', 'dim', 'M8 2.5L14 6 8 9.5 2 6zM2 10l6 3.5 6-3.5'),
      toggle('Parallax', '', 'parallax', 'M1.5 13L6 5l3 5 2-3 3.5 6z'),
      toggle('Darkness', '', 'darkness', 'M13 10A5.5 5.5 0 0 1 6 3a5.5 5.5 0 1 0 7 7z'),
    ],
    zoom: [
      command('Zoom out', '-', () => viewport.zoomBy(-1), { icon: 'M4 8h8' }),
      command('Zoom in', '+ =', () => viewport.zoomBy(1), { icon: 'M4 8h8M8 4v8' }),
      command('Fit the level', '0', () => viewport.fit(), {
        icon: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
      }),
    ],
    keysOnly: [
      command('Copy', 'Ctrl+C', () => clipboard.copy()),
      command('Cut', 'Ctrl+X', () => [clipboard.copy(), clipboard.remove()]),
      command('Paste', 'Ctrl+V', () => clipboard.paste(viewport.pointer ?? viewport.centre)),
      command('Duplicate objects', 'Ctrl+D', () => clipboard.duplicate()),
      command('Delete', 'Delete Backspace', () => clipboard.remove()),
      command('Select all', 'Ctrl+A', selectAll),
      command('Select none', 'Escape', () => Object.assign(editor, { selection: [], region: [], solution: undefined })),
      command('Layer above', '] PageUp', () => stepLayer(1)),
      command('Layer below', '[ PageDown', () => stepLayer(-1)),
      ...Object.entries(ARROWS).flatMap(([key, way]) => [
        command('', key, () => nudge(way, false)),
        command('', `Shift+${key}`, () => nudge(way, true)),
      ]),
    ],
  };
}
