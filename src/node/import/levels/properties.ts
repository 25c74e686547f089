import type { LayerData, TileData } from '../../../content/scenario.js';
import { didYouMean, FileError, quote } from '../../files/problem.js';
import type { Draft, Locator } from '../draft.js';
import { showValue, toBoolean } from '../entry.js';

/** A position or a step, in pixels. */
export type Point = readonly [x: number, y: number];

/** Steps from where an object starts. A closed route leads back there. */
export interface Route {
  readonly route: readonly Point[];
  readonly isClosed?: boolean;
}

/** A custom property of Tiled, or a field of LDtk. A value of none of these kinds is `undefined`. */
export interface Property {
  readonly name: string;
  readonly value?: number | boolean | string | { readonly object: string } | Route;
  readonly file: string;
  readonly at: Locator;
}

/** A name without what editors change or forbid in it: `Walk_speed` and `walk.speed` fold alike. */
export const fold = (name: string): string => name.toLowerCase().replace(/[\s._-]/g, '');

/** The one of `names` that is `name`, or else the first that folds like it. */
export function findName(name: string, names: readonly string[]): string | undefined {
  return names.includes(name) ? name : names.find((other) => fold(other) === fold(name));
}

/** The error for a property that holds the wrong kind of value. */
export function wrongValue({ name, value, at }: Property, wanted: string): FileError {
  const found = typeof value === 'object' || value === undefined ? '' : `, not ${showValue(value)}`;
  return new FileError(at(), `the property ${quote(name)} must be ${wanted}${found}`);
}

/** A property's value as true or false. */
export function flagOf(property: Property): boolean {
  const value = toBoolean(property.value);
  if (value === undefined) throw wrongValue(property, 'true or false');
  return value;
}

/** Warns, once in a file, that a property has no effect. */
export function ignore(draft: Draft, { name, file, at }: Property, reason: string): void {
  const message = `the property ${quote(name)} is ignored: ${reason}`;
  draft.warnOnce(`${file}\n${message}`, at, message);
}

/** What a tile, or every tile of a layer, is besides a picture. */
export type Traits = Pick<TileData, 'solid' | 'oneWay' | 'tags'>;

/** The traits of both; where they differ, those of `over`. */
export function combine(under: Traits, over: Traits): Traits {
  const tags = [...new Set([...(under.tags ?? []), ...(over.tags ?? [])])];
  const { solid, oneWay } = { ...(over.solid === false ? {} : under), ...over };
  return { ...(solid !== undefined && { solid }), ...(oneWay && { oneWay }), ...(tags.length > 0 && { tags }) };
}

/** What a class, or the name of an IntGrid value, says: how it collides, or else a tag. */
export function traitsOfWord(word: string): Traits {
  if (/^solids?$/.test(fold(word))) return { solid: true };
  if (fold(word) === 'oneway') return { oneWay: true };
  if (/^(wall|collision)s?$/.test(fold(word))) return { solid: true, tags: [word] };
  return word ? { tags: [word] } : {};
}

const planes = ['back', 'scenery', 'front'] as const;

/** Reads the properties of a tile or a layer. Any other one that is true becomes a tag; the rest are given back. */
export function readTraits(
  className: string,
  properties: readonly Property[],
): { traits: Traits; plane?: LayerData['plane']; rest: Property[] } {
  let traits = traitsOfWord(className);
  let plane: LayerData['plane'];
  const rest: Property[] = [];
  for (const property of properties) {
    const { name, value } = property;
    const key = fold(name);
    if (key === 'solid') traits = { ...traits, solid: flagOf(property) };
    else if (key === 'oneway') traits = { ...traits, oneWay: flagOf(property) };
    else if (key === 'tags' && typeof value === 'string')
      traits = combine(traits, { tags: value.match(/[^\s,]+/g) ?? [] });
    else if (key === 'plane') {
      plane = planes.find((other) => other === fold(String(value)));
      if (!plane) throw wrongValue(property, `one of ${planes.join(', ')}`);
    } else if (typeof value !== 'boolean' || didYouMean(name, ['solid', 'oneWay'])) rest.push(property);
    else if (value) traits = combine(traits, { tags: [name] });
  }
  return { traits, plane, rest };
}

/** Warns of the properties that `readTraits` had no use for. */
export function ignoreRest(draft: Draft, rest: readonly Property[]): void {
  for (const property of rest) {
    const hint = didYouMean(property.name, ['solid', 'oneWay', 'tags', 'plane']);
    ignore(draft, property, `tiles and layers take solid, oneWay, tags and plane${hint}`);
  }
}
