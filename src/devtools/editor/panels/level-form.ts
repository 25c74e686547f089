import type { ParamValue } from '../../../core/params.js';
import type { ControlShape } from '../../control.js';
import { getIn, isSame, type Path, setIn } from '../../json/tree.js';
import type { Form, Section } from '../../kit/form.js';
import type { Editor } from '../editor.js';
import { changeLayers } from '../model/layers.js';
import type { Level } from '../model/level.js';
import { addStartingValues } from './starting-form.js';

const PIXELS = { unit: 'px', step: 1 };

/** Fills a form with the settings of the scenario and of the chosen layer. A setting at its default is left out. */
export function fillLevelForm(editor: Editor, form: Form): void {
  const { content, workspace, grid } = editor;
  const readonly = editor.sheet.isLocked;

  function add(
    section: Section,
    label: string,
    shape: ControlShape,
    get: () => unknown,
    change: (value: ParamValue) => Level,
  ): void {
    const set = (value: ParamValue, last: boolean): void =>
      void editor.attempt(() => editor[last ? 'commit' : 'draft'](change(value)));
    form.add(section, { ...shape, label, readonly, get: get as () => ParamValue, set });
  }

  function addSetting(section: Section, path: Path, shape: ControlShape, usual?: ParamValue): void {
    const whole = (value: ParamValue): ParamValue =>
      shape.range ? Math.max(shape.range[0], Math.min(shape.range[1], Math.round(+value))) : value;
    const change = (value: ParamValue): Level => setIn(editor.level, path, value === usual ? undefined : whole(value));
    add(section, `${path.at(-1)}`, shape, () => getIn(editor.level, path) ?? usual ?? 0, change);
  }

  /** A setting that a level may lack, with a switch for that. */
  function addOptional(key: 'ground' | 'bounds' | 'room', label: string, doc: string, initial: unknown): boolean {
    const isOn = (): boolean => editor.level[key] !== undefined;
    add(form.root, label, { doc }, isOn, (on) => setIn(editor.level, [key], on ? initial : undefined));
    return isOn();
  }

  form.note('Scenario', 'heading');
  addSetting(form.root, ['title'], {}, '');
  addSetting(form.root, ['next'], { options: ['', ...workspace.names], doc: 'The scenario that follows a win' }, '');
  addSetting(form.root, ['music'], { options: ['', ...Object.keys(content.sounds ?? {})] }, '');
  addSetting(form.root, ['background'], { range: [0, 31], step: 1, doc: 'The colour behind everything' }, 0);
  addSetting(form.root, ['ambient'], { range: [-4, 3], step: 1, doc: '-4 is black, 0 is day' }, 0);
  addSetting(form.root, ['menu'], { doc: 'A menu is not playable' }, false);
  if (addOptional('ground', 'ground line', 'A floor without end', 0)) addSetting(form.root, ['ground'], PIXELS);
  const width = Math.max(grid.columns * grid.cellWidth, workspace.game.screen.width);
  const height = Math.max(grid.rows * grid.cellHeight, workspace.game.screen.height);
  if (
    addOptional('bounds', 'camera bounds', 'The area that the camera stays in', { x: grid.x, y: grid.y, width, height })
  ) {
    form.folder(form.root, 'bounds', 'bounds', false, (folder) => {
      for (const key of ['x', 'y', 'width', 'height']) addSetting(folder, ['bounds', key], PIXELS);
    });
  }
  if (addOptional('room', 'room', 'Has a place in a world, for the system rooms', { x: 0, y: 0 })) {
    form.folder(form.root, 'place in the world', 'room', false, (folder) => {
      for (const key of ['x', 'y']) addSetting(folder, ['room', key], PIXELS);
      addSetting(folder, ['room', 'world'], { doc: 'Only rooms of one world are neighbours' }, '');
    });
  }
  addStartingValues(editor, form);
  if (editor.layers.length === 0) return;

  const read = (key: string): unknown => getIn(editor.layers, [editor.layer, key]);
  const write = (key: string, value: unknown, usual?: unknown): Level =>
    changeLayers(editor.level, (layers) =>
      setIn(layers, [editor.layer, key], isSame(value, usual) ? undefined : value),
    );
  const addChoice = (key: string, shape: ControlShape, usual: ParamValue): void => {
    const get = (): unknown => read(key) ?? usual;
    add(form.root, key, shape, get, (value) => write(key, value, usual));
  };
  form.note('Layer', 'heading');
  const rename = (name: ParamValue): Level => {
    const isTaken = editor.layers.some((layer, index) => layer.name === name && index !== editor.layer);
    if (isTaken || name === '') throw new Error('Give the layer a name that no other has');
    return write('name', name);
  };
  add(form.root, 'name', { doc: 'Systems find the layer by it' }, () => read('name') ?? '', rename);
  addChoice('plane', { options: ['back', 'scenery', 'front'], doc: 'Behind objects, among them, or in front' }, 'back');
  addChoice('hidden', { doc: 'Unseen in the game; it still collides' }, false);
  addChoice('repeat', { options: ['', 'x', 'y', 'both'] }, '');
  const cell = editor.level.cell ?? content.cell ?? 16;
  const pairs = { cell: typeof cell === 'number' ? [cell, cell] : cell, offset: [0, 0], parallax: [1, 1] };
  form.folder(form.root, 'cell, offset and parallax', 'placing', false, (folder) => {
    for (const [key, usual] of Object.entries(pairs)) {
      const pair = (): number[] => [read(key) ?? usual, read(key) ?? usual].flat().slice(0, 2) as number[];
      ['x', 'y'].forEach((axis, index) => {
        const change = (value: ParamValue): Level =>
          write(key, pair().with(index, key === 'cell' ? Math.max(1, Math.round(+value)) : +value), usual);
        add(folder, `${key} ${axis}`, key === 'parallax' ? { range: [0, 2] } : PIXELS, () => pair()[index], change);
      });
    }
  });
}
