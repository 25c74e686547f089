import { pathPoints } from '../../../content/path-points.js';
import type { PlacedObject } from '../../../content/scenario.js';
import type { AnyComponent } from '../../../core/entities/component.js';
import { fieldProblem } from '../../../core/entities/field.js';
import { own } from '../../../core/json.js';
import type { ParamValue } from '../../../core/params.js';
import { getIn, isTree, type Path, setIn } from '../../json/tree.js';
import type { Form, Section } from '../../kit/form.js';
import { checkLimits, shapeOfField } from '../../overlays/shapes.js';
import { linkField } from '../../workspace/links.js';
import type { Editor } from '../editor.js';
import { movedBy, objectAt } from '../model/objects.js';
import { isOverridden, overriding } from '../tools/handles.js';

/** An object's `x`, `y` and `type` stand for these. */
const IMPLIED = ['position', 'kind'];

const selectedObjects = ({ content, level, selection }: Editor): PlacedObject[] =>
  selection.flatMap((ref) => objectAt(content, level, ref) ?? []);

/** The components that all the selected objects have. */
export function sharedComponents(editor: Editor): AnyComponent[] {
  const { preview, selected } = editor;
  return [...preview.components.values()]
    .filter(({ name }) => !IMPLIED.includes(name))
    .filter(({ name }) => selected.every((item) => preview.has(item, name) || isOverridden(item.object, name)))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** The ids of a scenario's objects, unsaved ones included. */
function idsIn({ workspace }: Editor, name: unknown): string[] {
  const { objects = [], legend } = workspace.names.includes(`${name}`) ? workspace.open(`${name}`).level : {};
  return [...objects, ...Object.values(legend ?? {})].flatMap((entry) => (getIn(entry, ['id']) as string) ?? []);
}

/** A field of the first selected object: its own value, its type's, or the default. */
export function fieldValue(editor: Editor, { name, fields }: AnyComponent, key: string): ParamValue {
  const [object] = selectedObjects(editor);
  const value = getIn(object, [name, key]) ?? getIn(editor.preview.typeValues(object?.type), [name, key]);
  return (fields[key].kind === 'entity' ? value || '' : (value ?? fields[key].default)) as ParamValue;
}

/** The components and fields that the selected objects set, and the game's code no longer has. */
export function straysOf(editor: Editor): Path[] {
  const paths = selectedObjects(editor).flatMap((object) =>
    Object.entries(object).flatMap(([name, values]) => {
      const fields = editor.preview.components.get(name)?.fields;
      if (!isTree(values)) return [];
      return fields ? Object.keys(values).flatMap((key) => (own(fields, key) ? [] : [[name, key]])) : [[name]];
    }),
  );
  return [...new Map(paths.map((path) => [JSON.stringify(path), path])).values()];
}

/** Fills a form with controls for the selected objects, made from the schemas of their components. */
export function fillObjectForm(editor: Editor, form: Form): void {
  const { preview, selected } = editor;
  const [{ object, problem }] = selected;
  const readonly = editor.sheet.isLocked;
  const first = (): PlacedObject => selectedObjects(editor)[0] ?? object;
  const change = (how: (object: PlacedObject) => PlacedObject, last = true): void => {
    editor.attempt(() => editor[last ? 'commit' : 'draft'](editor.changing(how)));
  };

  function addField(section: Section, component: AnyComponent, key: string): void {
    const { name, fields } = component;
    const field = fields[key];
    const link = key === 'at' && field.kind === 'text' ? linkField(component) : undefined;
    const scenario = field.kind === 'entity' ? editor.sheet.name : link && fieldValue(editor, component, link);
    const shape =
      field.of === 'scenarios'
        ? { doc: field.doc, options: ['', ...editor.workspace.names] }
        : shapeOfField(field, editor.content);
    const reset = (one: PlacedObject): PlacedObject => {
      const inherited = getIn(preview.typeValues(one.type), [name, key]) ?? field.default;
      return overriding(editor, one, [name, key], inherited);
    };
    form.add(section, {
      ...(scenario === undefined ? shape : { doc: field.doc, options: ['', ...idsIn(editor, scenario)] }),
      label: key,
      name: `${name}.${key}`,
      readonly,
      get: () => fieldValue(editor, component, key),
      set: (value, last) =>
        change((one) => {
          if (field.kind === 'entity' && value === '') return reset(one);
          const fault = field.kind === 'entity' ? undefined : fieldProblem(field, value);
          if (fault) throw new Error(`${name}.${key} ${fault}`);
          checkLimits(`${name}.${key}`, value);
          if (field.of === 'path') pathPoints(`${value}`);
          return overriding(editor, one, [name, key], value);
        }, last),
      isChanged: () => selectedObjects(editor).some((one) => isOverridden(one, name, key)),
      reset: () => change(reset),
    });
  }

  form.note(selected.length > 1 ? `${selected.length} objects` : 'Object', 'heading');
  if (problem) form.note(problem).classList.add('fg-bad');
  for (const path of readonly ? [] : straysOf(editor)) {
    const remove = form.root.addButton({ title: `Remove ${path.join('.')}` });
    remove.on('click', () => change((one) => setIn(one, path, undefined)));
  }
  const setType = (type: ParamValue): void => change((one) => setIn(one, ['type'], type));
  form.add(form.root, { label: 'type', options: editor.types, readonly, get: () => first().type, set: setType });
  for (const axis of ['x', 'y'] as const) {
    const set = (value: ParamValue, last: boolean): void => {
      const by = Number(value) - first()[axis];
      change((one) => movedBy(one, axis === 'x' ? by : 0, axis === 'y' ? by : 0), last);
    };
    form.add(form.root, { label: axis, unit: 'px', step: 1, readonly, get: () => first()[axis], set });
  }
  if (selected.length === 1) {
    const set = (id: ParamValue): void =>
      change((one) => {
        const isTaken = id !== one.id && idsIn(editor, editor.sheet.name).includes(`${id}`);
        if (isTaken) throw new Error(`Another object has the id "${id}"; give each its own`);
        return setIn(one, ['id'], id || undefined);
      });
    const doc = 'Lets links and other objects refer to this one';
    form.add(form.root, { label: 'id', doc, readonly, get: () => first().id ?? '', set });
  }

  const shared = sharedComponents(editor);
  const flags: string[] = [];
  for (const component of shared) {
    const { name, fields } = component;
    const keys = Object.keys(fields).filter((key) => !fields[key].runtime);
    const isOwn = isOverridden(object, name);
    const isAdded = isOwn && !own(preview.typeValues(object.type), name);
    if (keys.length === 0 && !isAdded) {
      flags.push(name);
      continue;
    }
    const isOpen = isOwn || name === 'box' || Boolean(linkField(component));
    form.folder(form.root, name, `${name}:${isOpen}`, isOpen, (folder) => {
      for (const key of keys) addField(folder, component, key);
      if (!isAdded || readonly) return;
      folder.addButton({ title: `Remove ${name}` }).on('click', () => change((one) => setIn(one, [name], undefined)));
    });
  }
  const others = [...preview.components.values()].filter((one) => !shared.includes(one) && !IMPLIED.includes(one.name));
  form.add(form.root, {
    label: 'add component',
    options: ['', ...others.map(({ name }) => name).sort()],
    readonly,
    get: () => '',
    set: (name) => change((one) => setIn(one, [`${name}`], one[`${name}`] ?? {})),
  });
  if (flags.length > 0) form.note(`Also has: ${flags.join(', ')}`);
}
