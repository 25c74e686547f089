import { limits } from '../../files/limits.js';
import { quote } from '../../files/problem.js';
import type { Draft } from '../draft.js';
import { type Entry, isRecord, toBoolean, toNumber } from '../entry.js';
import type { Property } from '../levels/properties.js';
import type { Project } from './project.js';

/** What a custom class may be used as. */
type ClassUse = 'property' | 'map' | 'layer' | 'object' | 'tile' | 'tileset';

/** Of those with one name, the last. */
export const overlaid = (properties: readonly Property[]): Property[] => [
  ...new Map(properties.map((property) => [property.name, property])).values(),
];

const inside = (name: string, members: readonly Property[]): Property[] =>
  overlaid(members).map((member) => ({ ...member, name: `${name}.${member.name}` }));

/** A value of one of Tiled's plain types, at `key` of an entry. */
function valueAt(entry: Entry, key: string, type: string): Property['value'] {
  const raw = entry.get(key) ?? '';
  if (type === 'list' || typeof raw === 'object') return undefined;
  if (raw === '' || (type === 'object' && toNumber(raw) === 0)) return '';
  if (type === 'object') return { object: String(entry.integer(key)) };
  if (type === 'int' || type === 'float') return entry.number(key, 0, [-Number.MAX_VALUE, Number.MAX_VALUE]);
  return (type === 'bool' ? toBoolean(raw) : undefined) ?? (raw as number | boolean | string);
}

/**
 * Reads custom properties, with the defaults that Tiled leaves out of a map. A member of a class is named
 * `property.member`. An empty value, or a reference to nothing, is the empty text.
 */
export class PropertyReader {
  private readonly defaultsByClass = new Map<Entry, readonly Property[]>();
  private depth = 0;

  constructor(
    private readonly draft: Draft,
    private readonly projectOf: (file: string) => Project | undefined,
  ) {}

  /** An entry's properties over the defaults of its class, without those that are empty. */
  of(entry: Entry, use: ClassUse, className = entry.text('class', ''), written = this.written(entry)): Property[] {
    const defaults = this.defaults(this.classOf(entry, className, use));
    return overlaid([...defaults, ...written]).filter(({ value }) => value !== '');
  }

  /** Only the properties that an entry lists. */
  written(entry: Entry | undefined): Property[] {
    if (!entry) return [];
    if (isRecord(entry.get('properties'))) return this.plain(entry.child('properties'));
    return entry.list('properties').flatMap((property) => this.read(property));
  }

  /** Members of a custom class, and properties before Tiled 1.2, are plain JSON. Only the class knows their types. */
  plain(entry: Entry, custom?: Entry): Property[] {
    const members = new Map(custom?.list('members').map((member) => [member.text('name'), member]));
    return Object.entries(entry.values).flatMap(([name, raw]): Property[] => {
      const member = members.get(name);
      if (isRecord(raw)) return inside(name, this.plain(entry.child(name), member && this.typeOf(member)));
      const value = valueAt(entry, name, member?.get('type') === 'object' ? 'object' : '');
      return [{ name, value, file: entry.file, at: () => entry.place(name), isUntyped: !member }];
    });
  }

  /** A property, or a member of a class with its default. */
  private read(property: Entry): Property[] {
    const [name, type] = [property.text('name'), property.text('type', 'string')];
    const isPlain = isRecord(property.get('value'));
    if (!isPlain && type !== 'class')
      return [{ name, value: valueAt(property, 'value', type), file: property.file, at: () => property.place() }];
    const custom = this.typeOf(property);
    const written = isPlain ? this.plain(property.child('value'), custom) : this.written(property);
    return inside(name, [...this.defaults(custom), ...written]);
  }

  /** Maps and projects spell the key differently. */
  private typeOf(property: Entry): Entry | undefined {
    return this.classOf(property, property.text('propertytype', property.text('propertyType', '')), 'property');
  }

  private classOf(user: Entry, name: string, use: ClassUse): Entry | undefined {
    const custom = name ? this.projectOf(user.file)?.classes.get(name) : undefined;
    const uses = custom?.get('useAs');
    return use === 'property' || !Array.isArray(uses) || uses.includes(use) ? custom : undefined;
  }

  private defaults(custom: Entry | undefined): readonly Property[] {
    if (!custom) return [];
    if (!this.defaultsByClass.has(custom)) {
      // A class that holds itself finds this.
      this.defaultsByClass.set(custom, []);
      this.depth++;
      this.defaultsByClass.set(custom, this.draft.leniently(() => this.readDefaults(custom)) ?? []);
      this.depth--;
    }
    return this.defaultsByClass.get(custom) ?? [];
  }

  private readDefaults(custom: Entry): Property[] {
    const name = quote(custom.text('name'));
    if (this.depth > limits.nesting)
      throw custom.error(undefined, `the class ${name} nests deeper than the limit of ${limits.nesting}; flatten it`);
    const members = custom.list('members').flatMap((member) => this.read(member));
    if (members.length > limits.classMembers)
      throw custom.error(
        undefined,
        `the class ${name} has more than the limit of ${limits.classMembers} members; split it`,
      );
    return members.map((member) => ({ ...member, isDefault: true }));
  }
}
