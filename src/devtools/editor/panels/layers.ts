import { ask, labelled, textInput } from '../../kit/dialog.js';
import { type ButtonOptions, button, element, ICONS } from '../../kit/dom.js';
import type { Editor } from '../editor.js';
import { addLayer, changeLayers, isBackdrop, layersAlike, resize } from '../model/layers.js';
import { freeName, gridOf } from '../model/level.js';

const EYE =
  'M1.5 8C3 5 5.3 3.5 8 3.5S13 5 14.5 8C13 11 10.7 12.5 8 12.5S3 11 1.5 8zM8 6.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3';
const SHUT = 'M2 6.5C3.5 9 5.5 10 8 10s4.5-1 6-3.5M8 10v2.5M4.5 9L3 11.5M11.5 9l1.5 2.5';
const ANCHORS = ['top', 'middle', 'bottom'].flatMap((down) => ['left', 'centre', 'right'].map((at) => `${down} ${at}`));

async function askSize(editor: Editor, parent: Element): Promise<void> {
  const { content, level, layer, layers, grid } = editor;
  const [columns, rows] = [textInput(grid.columns), textInput(grid.rows)];
  const anchors = ANCHORS.map((ariaLabel, index) =>
    Object.assign(element('input'), { type: 'radio', name: 'anchor', ariaLabel, checked: index === 0 }),
  );
  const names = layersAlike(content, level, layer).map((index) => layers[index].name);
  const body = [
    labelled('Columns', columns),
    labelled('Rows', rows),
    element('div', 'fe-field', element('span', '', 'Keep the map at'), element('div', 'fe-anchors', ...anchors)),
    `Changes the layers on this grid: ${names.join(', ')}.`,
  ];
  if (!(await ask(parent, 'Resize the map', body, ['Resize']))) return;
  const at = anchors.findIndex(({ checked }) => checked);
  const anchor = { x: (at % 3) / 2, y: Math.floor(at / 3) / 2 };
  editor.region = [];
  editor.commit(resize(content, editor.level, layer, { columns: +columns.value, rows: +rows.value, anchor }));
}

/** The list of layers, front first, with the buttons that change it. */
export function layerList(editor: Editor): HTMLElement {
  const list = element('div', 'fe-layers');
  const action = (label: string, icon: ButtonOptions['icon'], run: () => unknown): HTMLButtonElement =>
    button({ label, icon, onClick: () => editor.attempt(run) });
  const shift = (by: number): void => {
    const from = editor.layer;
    editor.commit(changeLayers(editor.level, (all) => all.with(from, all[from + by]).with(from + by, all[from])));
    Object.assign(editor, { layer: from + by, selection: [] });
  };
  const add = action('Add a layer', 'M8 3v10M3 8h10', () => {
    const { content, level, layers } = editor;
    const after = Math.min(editor.layer, layers.length - 1);
    const names = layers.map(({ name }) => name);
    editor.commit(addLayer(content, level, after, freeName('layer', names)));
    Object.assign(editor, { layer: after + 1, selection: [] });
  });
  const raise = action('Raise the layer', 'M4 10l4-4 4 4', () => shift(1));
  const lower = action('Lower the layer', 'M4 6l4 4 4-4', () => shift(-1));
  const remove = action('Delete the layer', ICONS.bin, () =>
    editor.commit({ level: changeLayers(editor.level, (all) => all.toSpliced(editor.layer, 1)), refs: [] }),
  );
  const size = action('Resize…', undefined, () => askSize(editor, panel));
  const panel = element('section', '', element('h3', 'fg-heading', 'Layers'), list);
  panel.append(element('div', 'fe-row', add, raise, lower, remove, size));

  const describe = (): string[][] =>
    editor.layers.map((layer, index) => {
      const { columns, rows } = gridOf(editor.content, editor.level, index);
      const kind = layer.parallax ? 'parallax' : isBackdrop(layer) ? 'repeats' : `${columns} × ${rows}`;
      return [layer.name, layer.plane && layer.plane !== 'back' ? `${layer.plane} · ${kind}` : kind];
    });
  editor.watch(
    () => [editor.layer, editor.sheet, JSON.stringify([describe(), editor.layers.map((one) => editor.isVisible(one))])],
    () => {
      const rows = describe().map(([name, detail], index) => {
        const isShown = editor.isVisible(editor.layers[index]);
        const eye = action(`${isShown ? 'Hide' : 'Show'} ${name}`, isShown ? EYE : SHUT, () => {
          editor.visible.set(name, !isShown);
        });
        const choose = element('button', 'fe-layer', element('span', '', name), element('small', '', detail));
        choose.ariaLabel = `Layer ${name}`;
        choose.ariaPressed = String(index === editor.layer);
        choose.addEventListener('click', () => {
          editor.attempt(() => Object.assign(editor, { layer: index, region: [], selection: [] }));
        });
        return element('div', isShown ? '' : 'fe-hidden', eye, choose);
      });
      const { isLocked } = editor.sheet;
      list.replaceChildren(...rows.toReversed());
      rows[editor.layer]?.scrollIntoView({ block: 'nearest' });
      add.disabled = isLocked;
      raise.disabled = isLocked || editor.layer >= rows.length - 1;
      lower.disabled = isLocked || editor.layer === 0;
      remove.disabled = size.disabled = isLocked || rows.length === 0;
    },
  );
  return panel;
}
