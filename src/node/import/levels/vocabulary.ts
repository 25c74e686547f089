import { isParts, type Part } from '../../../core/entities/component.js';
import { didYouMean, FileError, quote } from '../../files/problem.js';
import { isRecord, toBoolean } from '../entry.js';
import type { ComponentFields, ImportRequest } from '../request.js';
import { findName, fold, type Property } from './properties.js';

/** The values that an object type gives, by component and field. */
export type TypeValues = ReadonlyMap<string, Readonly<Record<string, unknown>>>;

/** What a property sets: a field, or with no field, just the component. */
export interface Target {
  readonly component: string;
  readonly field?: string;
}

/** The names that a game gives meaning to, found however an editor spells them. */
export class Vocabulary {
  readonly components: ComponentFields;
  readonly types: readonly string[];
  readonly tiles: readonly string[];
  readonly params: readonly string[];
  readonly hasRooms: boolean;
  private readonly request: ImportRequest;
  private readonly fields = new Map<string, Required<Target>>();
  private readonly resolved = new Map<string, TypeValues>();

  constructor(request: ImportRequest) {
    this.request = request;
    this.components = request.components ?? {};
    this.types = Object.keys(request.content?.types ?? {});
    this.tiles = Object.keys(request.content?.tiles ?? {});
    this.hasRooms = !!request.hasRooms;
    this.params = request.params ?? [];
    for (const [component, fields] of Object.entries(this.components)) {
      for (const field of Object.keys(fields)) this.fields.set(fold(component + field), { component, field });
    }
  }

  has(component: string, field: string): boolean {
    return this.fields.has(fold(component + field));
  }

  /** The game's own tile of a name. */
  tile(name: string) {
    return this.request.content?.tiles?.[findName(name, this.tiles) ?? ''];
  }

  /**
   * A type's components, with those that it inherits. The loader reports broken types; here they give what they
   * can.
   */
  valuesOf(name: string): TypeValues {
    const known = this.resolved.get(name);
    if (known) return known;
    const values = new Map<string, Record<string, unknown>>();
    this.resolved.set(name, values);
    const add = (component: string, fields: object): unknown =>
      values.set(component, { ...values.get(component), ...fields });
    const type: unknown = this.request.content?.types?.[name];
    if (isParts(type)) {
      for (const part of [type as unknown].flat(32) as Part[]) add(part.component.name, part.values);
    } else if (isRecord(type)) {
      if (typeof type.extends === 'string')
        for (const [component, fields] of this.valuesOf(type.extends)) add(component, fields);
      for (const [component, fields] of Object.entries(type)) if (isRecord(fields)) add(component, fields);
    }
    return values;
  }

  /** What a property of an object of a type sets, or why it sets nothing. */
  targetOf(type: string, { name, value, at }: Property): Target | string {
    const full = this.fields.get(fold(name));
    const isRoute = typeof value === 'object' && !('object' in value);
    if (isRoute && !full && this.valuesOf(type).has('path') && this.has('path', 'points'))
      return { component: 'path', field: 'points' };
    if (full && name.includes('.')) return full;
    const own = [...this.valuesOf(type).keys()].filter((component) => Object.hasOwn(this.components, component));
    const named = (components: readonly string[]): Required<Target>[] =>
      components.flatMap((component) => {
        const field = findName(name, Object.keys(this.components[component]));
        return field === undefined ? [] : [{ component, field }];
      });
    const spell = ({ component, field }: Required<Target>): string => `${component}.${field}`;
    const bare = named(own);
    if (bare.length === 1) return bare[0];
    if (bare.length > 1)
      throw new FileError(
        at(),
        `${quote(name)} is ambiguous for ${quote(type)}; write ${bare.map(spell).join(' or ')}`,
      );
    if (full) return full;

    const component = findName(name.split('.')[0], Object.keys(this.components));
    if (component !== undefined) {
      const fields = Object.keys(this.components[component]);
      if (name.includes('.')) {
        const field = name.slice(name.indexOf('.') + 1);
        const mend = didYouMean(field, fields) || `; it has ${fields.join(', ') || 'none'}`;
        throw new FileError(at(), `${quote(component)} has no field ${quote(field)}${mend}`);
      }
      if (typeof value === 'boolean') return { component };
      if (fields.length === 0)
        return toBoolean(value) === undefined ? `${quote(component)} has no fields` : { component };
      const main = fields.length === 1 ? fields[0] : fields.find((field) => field === 'value' || field === 'points');
      return main ? { component, field: main } : `name one of its fields, such as ${component}.${fields[0]}`;
    }
    const elsewhere = named(Object.keys(this.components)).map(spell);
    if (elsewhere.length > 0) return `${quote(type)} has no such field; to add one, write ${elsewhere.join(' or ')}`;
    const near = [
      ...own.flatMap((other) => Object.keys(this.components[other])),
      ...[...this.fields.values()].map(spell),
    ];
    return `${quote(type)} has no such field${didYouMean(name, near)}`;
  }
}
