import type { AnyComponent } from '../../core/entities/component.js';
import { own } from '../../core/json.js';
import { partsAsData } from '../../world/edit.js';
import type { World } from '../../world/world.js';
import type { Level } from '../editor/model/level.js';
import { getIn, isTree, type Path } from '../json/tree.js';

/** A scenario, or with an `id` one of its objects. */
export interface Target {
  readonly scenario: string;
  readonly id?: string;
}

/** The field that names the scenario which a component leads to. Beside it, `at` names an object there. */
export const linkField = ({ fields }: AnyComponent): string | undefined =>
  Object.keys(fields).find((key) => fields[key].of === 'scenarios');

/** The places that name a target, in the level `home` or in the content's types and legend. `world` knows the fields. */
export function linksTo({ scenario, id }: Target, tree: object, world: World, home?: string): Path[] {
  function leadsThere(component: AnyComponent, key: string, values: unknown, type: string): boolean {
    const field = own(component.fields, key);
    if (id === undefined) return field?.of === 'scenarios';
    if (field?.kind === 'entity') return home === scenario;
    const to = key === 'at' && linkField(component);
    const inherited = own(world.content.types, type) && partsAsData(world.types.partsOf(type))[component.name];
    return Boolean(to && (getIn(values, [to]) ?? getIn(inherited, [to])) === scenario);
  }

  const entriesOf = (value: unknown): [string, unknown][] => (isTree(value) ? Object.entries(value) : []);
  const paths: Path[] = id === undefined && getIn(tree, ['next']) === scenario ? [['next']] : [];
  for (const section of ['types', 'legend', 'objects']) {
    for (const [name, holder] of entriesOf(getIn(tree, [section]))) {
      for (const [part, values] of entriesOf(holder)) {
        const component = world.entities.tables.get(part)?.component;
        for (const [key, value] of entriesOf(values)) {
          if (value !== (id ?? scenario) || !component) continue;
          const type = String(getIn(holder, ['type']) ?? name);
          if (leadsThere(component, key, values, type)) paths.push([section, name, part, key]);
        }
      }
    }
  }
  return paths;
}

/** The objects whose ids differ between two versions of a level, as `[former id, new id]`. */
export function renamedIds({ objects: before = [] }: Level, { objects: after = [] }: Level): [string, string][] {
  if (before === after || before.length !== after.length) return [];
  return before.flatMap(({ id }, index): [string, string][] => {
    const now = after[index].id;
    return id && now && id !== now && !after.some((object) => object.id === id) ? [[id, now]] : [];
  });
}
