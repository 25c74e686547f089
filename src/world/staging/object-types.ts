import type { Content, TypeData } from '../../content/content.js';
import type { Legend, ObjectData } from '../../content/scenario.js';
import { DEVELOPING } from '../../core/developing.js';
import { flattenParts, isParts, type Part, type Parts } from '../../core/entities/component.js';
import type { Entities } from '../../core/entities/entities.js';
import { own } from '../../core/json.js';
import { suggest, unknown } from '../../core/suggest.js';

/** Turns the object database into parts, for one world. */
export class ObjectTypes {
  readonly #resolved = new Map<TypeData | Parts, readonly Part[]>();
  readonly #entities: Entities;
  readonly #types: Content['types'];

  constructor(entities: Entities, types: Content['types']) {
    this.#entities = entities;
    this.#types = types;
  }

  /** A type's parts, those that it inherits first. A legend's character names the components that it lists. */
  partsOf(name: string, legend?: Legend, heirs: readonly string[] = []): readonly Part[] {
    const inline = own(legend, name);
    const type = own(this.#types, name) ?? (isParts(inline) ? inline : undefined);
    if (!type) return unknown('object type', name, Object.keys(this.#types ?? {}));
    let parts = this.#resolved.get(type);
    if (!parts) {
      // A replay tells the content that its run has used by the names that the world has met.
      this.#entities.names.idOf(name);
      if (DEVELOPING && heirs.includes(name))
        throw new Error(`Types extend each other in a circle: ${[...heirs, name].join(', ')}`);
      if (isParts(type)) parts = flattenParts(type);
      else {
        const inherited = type.extends ? this.partsOf(type.extends, legend, [...heirs, name]) : [];
        parts = flattenParts([inherited, this.namedParts(type)]);
      }
      this.#resolved.set(type, parts);
    }
    return parts;
  }

  /** The components that a type or an object names, with their values not yet checked. */
  namedParts(data: TypeData | ObjectData): Part[] {
    const { tables } = this.#entities;
    return Object.entries(data).flatMap(([name, values]) => {
      if (typeof values !== 'object') return [];
      const component = tables.get(name)?.component;
      if (component) return { component, values };
      if (!DEVELOPING) return unknown('component', name, []);
      const mend = `If no system uses it in its setup, list it in the game's "components"`;
      throw new Error(`There is no component "${name}"${suggest(name, tables.keys())}\n${mend}`);
    });
  }
}

/** The parts written inline in content, whose components the game therefore knows. */
export function inlineParts({ types, legend, scenarios = {} }: Content): Part[] {
  const legends = Object.values(scenarios).map((scenario) => ('legend' in scenario ? scenario.legend : undefined));
  const entries = [types, legend, ...legends].flatMap((record): unknown[] => Object.values(record ?? {}));
  return flattenParts(entries.filter(isParts));
}
