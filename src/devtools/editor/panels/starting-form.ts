import type { ParamValue } from '../../../core/params.js';
import { paramProblem } from '../../../core/params.js';
import { declaredParams } from '../../../world/definition/game.js';
import type { ControlShape } from '../../control.js';
import { getIn, isSame, isTree, setIn } from '../../json/tree.js';
import type { Form, Section } from '../../kit/form.js';
import { shapeOfParam } from '../../overlays/shapes.js';
import type { Editor } from '../editor.js';
import type { Level } from '../model/level.js';

type Place = readonly [section: 'params' | 'resources', owner: string, name: string];

/** Removes a value, and the objects round it that this leaves empty. */
function without(level: Level, place: Place): Level {
  let rest = setIn(level, place, undefined);
  for (const path of [place.slice(0, 2), place.slice(0, 1)]) {
    if (isSame(getIn(rest, path), {})) rest = setIn(rest, path, undefined);
  }
  return rest;
}

/** Adds folders for the parameters and the resources' starting values that a scenario can set for itself. */
export function addStartingValues(editor: Editor, form: Form): void {
  const { game, world } = editor.preview;
  const declared = declaredParams(game.systems);

  function add(folder: Section, place: Place, usual: ParamValue, shape: ControlShape): void {
    const [section, owner, name] = place;
    const set = (value: ParamValue, last = true): void =>
      void editor.attempt(() => {
        const problem = section === 'params' && paramProblem(declared, owner, name, value);
        if (problem) throw new Error(problem);
        editor[last ? 'commit' : 'draft'](
          value === usual ? without(editor.level, place) : setIn(editor.level, place, value),
        );
      });
    form.add(folder, {
      ...shape,
      label: name,
      name: `${owner}.${name}`,
      readonly: editor.sheet.isLocked,
      get: () => (getIn(editor.level, place) ?? usual) as ParamValue,
      set,
      isChanged: () => getIn(editor.level, place) !== undefined,
      reset: () => set(usual),
    });
  }

  function addSection(section: Place[0], owners: [string, [string, unknown][]][]): void {
    form.folder(form.root, section, section, false, (outer) => {
      for (const [owner, values] of owners) {
        const plain = values.filter(([, value]) => value !== null && !isTree(value));
        if (plain.length === 0) continue;
        form.folder(outer, owner, `${section}.${owner}`, Boolean(getIn(editor.level, [section, owner])), (folder) => {
          for (const [name, value] of plain) {
            const shape = section === 'params' ? shapeOfParam(declared[owner][name]) : {};
            add(folder, [section, owner, name], value as ParamValue, shape);
          }
        });
      }
    });
  }

  // The preview's world is in no scenario, so it holds the values that this one would override.
  addSection(
    'params',
    Object.entries(world.params).map(([system, values]) => [system, Object.entries(values)]),
  );
  const resources = [...world.resources.entries.values()].filter(({ resource }) => !resource.cosmetic);
  addSection(
    'resources',
    resources.map(({ resource, value }) => [resource.name, Object.entries(value)]),
  );
}
