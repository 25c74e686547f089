import type { TypeData } from '../../../content/content.js';
import type { ComponentValues } from '../../../content/scenario.js';
import { own } from '../../../core/json.js';
import { limits } from '../../files/limits.js';
import { quote } from '../../files/problem.js';
import { entriesOf } from '../records.js';
import { checkComponents, inherit } from './components.js';
import type { Context } from './context.js';

/** Each type's components, inherited ones included. */
export type ResolvedTypes = ReadonlyMap<string, ComponentValues>;

/** Checks the object database, and resolves `extends`. */
export function checkTypes(context: Context): ResolvedTypes {
  const types = context.content.types as Readonly<Record<string, TypeData | undefined>>;
  const resolved = new Map<string, ComponentValues>();
  const circling = new Set<string>();
  for (const [name, data] of entriesOf(types)) {
    const path = ['types', name];
    const line = [name];
    let base = data.extends;
    for (; base && !line.includes(base) && line.length <= limits.nesting; base = own(types, base)?.extends) {
      line.push(base);
    }
    if (base === name && !circling.has(name)) {
      for (const member of line) circling.add(member);
      const circle = [...line, name].map(quote).join(' → ');
      context.report.error([...path, 'extends'], `types extend each other in a cycle, ${circle}; remove one "extends"`);
    } else if (line.length > limits.nesting) {
      context.report.error(
        [...path, 'extends'],
        `"extends" goes deeper than the limit of ${limits.nesting}; flatten it`,
      );
    }
    context.refer([...path, 'extends'], data.extends, 'types');
    const all = line.reduceRight<ComponentValues>((values, member) => inherit(values, own(types, member) ?? {}), {});
    resolved.set(name, all);
    checkComponents(context, { path, data, all });
  }
  return resolved;
}
