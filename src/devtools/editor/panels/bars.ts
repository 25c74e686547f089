import { ask } from '../../kit/dialog.js';
import { button, element, setText } from '../../kit/dom.js';
import type { Command } from '../commands.js';
import type { Editor } from '../editor.js';
import { cellAt, isInside } from '../model/level.js';
import type { Viewport } from '../viewport.js';

const SNAPS = { 'No snap': 0, 'Snap ¼': 0.25, 'Snap ½': 0.5, 'Snap 1': 1 };

const GESTURES = [
  ['Pan', 'Wheel', 'Space+drag'],
  ['Zoom', 'Ctrl+wheel'],
  ['Erase, remove', 'Right button'],
  ['Pick a tile or type', 'Alt+click'],
  ['Move by a pixel', 'Arrows'],
  ['Move by a cell', 'Shift+arrows'],
];

const keycaps = (keys: readonly string[]): HTMLElement[] => keys.map((key) => element('kbd', '', key));

/** A row of buttons that follow their commands' state. */
export function buttonsFor(editor: Editor, commands: readonly Command[], className = 'fg-group'): HTMLElement {
  const buttons = commands.map(({ label, icon, keys: [key] = [], run, isOn, isEnabled }) => {
    const made = button({ label, icon, tip: key ? `${label} (${key})` : label, onClick: () => editor.attempt(run) });
    if (key) made.dataset.key = key;
    editor.watch(
      () => [isOn?.(), isEnabled?.()],
      () => Object.assign(made, { ariaPressed: isOn ? String(isOn()) : null, disabled: isEnabled?.() === false }),
    );
    return made;
  });
  return element('div', className, ...buttons);
}

/** The list of scenarios. A dot marks unsaved work. */
export function scenarioList(editor: Editor, open: (name: string) => unknown): HTMLElement {
  const { workspace } = editor;
  const list = Object.assign(element('select', 'fg-button fe-scenarios'), { ariaLabel: 'Scenario' });
  const labels = (): string[] => {
    const unsaved = workspace.unsaved.map(({ name }) => name);
    return workspace.names.map((name) => (unsaved.includes(name) ? `${name} •` : name));
  };
  list.addEventListener('change', () => editor.attempt(() => open(list.value)));
  editor.watch(
    () => [editor.sheet.name, ...labels()],
    () => {
      const { names } = workspace;
      list.replaceChildren(...labels().map((label, index) => new Option(label, names[index])));
      list.value = editor.sheet.name;
    },
  );
  return list;
}

export function snapList(editor: Editor): HTMLElement {
  const options = Object.entries(SNAPS).map(
    ([label, share]) => new Option(label, `${share}`, false, share === editor.snap),
  );
  const list = element('select', 'fg-button', ...options);
  list.title = list.ariaLabel = 'The share of a cell that objects snap to';
  list.addEventListener('change', () => Object.assign(editor, { snap: Number(list.value) }));
  return list;
}

/** The tool's hint, and what is under the pointer. */
export function statusBar(editor: Editor, viewport: Viewport, ...controls: HTMLElement[]): HTMLElement {
  const [name, hint, place, zoom] = [element('b'), element('span'), element('output'), element('output')];
  editor.refreshers.push(() => {
    const { pointer } = viewport;
    const { grid, tool } = editor;
    const cell = pointer && cellAt(grid, pointer);
    const tile = cell && editor.preview.mirrors[editor.layer]?.layer.get(cell.column, cell.row)?.name;
    const inLayer = cell && isInside(grid, cell) ? `${tile ?? ''} [${cell.column}, ${cell.row}]` : '';
    setText(name, tool.name);
    setText(hint, tool.hint);
    setText(place, pointer ? `${inLayer}  ${Math.floor(pointer.x)}, ${Math.floor(pointer.y)} px` : '');
    setText(zoom, `${viewport.zoom * 100}%`);
  });
  return element('div', 'fe-status', name, hint, place, zoom, ...controls);
}

export function showShortcuts(parent: Element, commands: readonly Command[]): Promise<unknown> {
  const listed = commands.flatMap(({ label, keys = [] }) => (label && keys[0] ? [[label, keys[0]]] : []));
  const rows = [...listed, ...GESTURES].map(([label, ...keys]) =>
    element('div', '', element('span', '', label), ...keycaps(keys)),
  );
  return ask(parent, 'Shortcuts', [element('div', 'fe-shortcuts', ...rows)], []);
}
