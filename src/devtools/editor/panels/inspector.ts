import { element } from '../../kit/dom.js';
import { Form } from '../../kit/form.js';
import { linkField } from '../../workspace/links.js';
import type { Editor } from '../editor.js';
import { fillLevelForm } from './level-form.js';
import { fieldValue, fillObjectForm, sharedComponents, straysOf } from './object-form.js';

/** What decides which controls there are. The form is not made anew for less, which would end a slider's drag. */
function structureOf(editor: Editor): unknown[] {
  const { level, selected } = editor;
  if (selected.length === 0)
    return [editor.layer, editor.layers.length, level.ground === undefined, !level.bounds, !level.room];
  const components = sharedComponents(editor).map((component) => {
    const link = linkField(component);
    return [component.name, link && fieldValue(editor, component, link)];
  });
  return [
    selected.length,
    selected[0].object.type,
    selected[0].problem,
    JSON.stringify([components, straysOf(editor)]),
  ];
}

/** The controls for the selected objects; or, with none selected, for the scenario and the layer. */
export function inspector(editor: Editor, signal: AbortSignal): HTMLElement {
  const form = new Form(element('div', 'fe-inspector'), editor.notify);
  editor.watch(
    () => [editor.sheet, editor.preview, editor.workspace.names.join(), ...structureOf(editor)],
    () => {
      form.clear();
      (editor.selection.length > 0 ? fillObjectForm : fillLevelForm)(editor, form);
    },
  );
  editor.watch(
    () => [editor.level, JSON.stringify(editor.selection)],
    () => form.refresh(),
  );
  signal.addEventListener('abort', () => form.clear());
  return form.container;
}
