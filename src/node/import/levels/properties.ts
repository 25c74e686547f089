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

/** An object's id, and its scenario if that may be another. */
export interface Reference {
  readonly object: string;
  readonly scenario?: string;
}

/** A custom property of Tiled, or a field of LDtk. A value of none of these kinds is `undefined`. */
export interface Property {
  readonly name: string;
  readonly value?: number | boolean | string | Reference | Route;
  readonly file: string;
  readonly at: Locator;
  /** Whether it is the default of a class, and not written in the map. */
  readonly isDefault?: boolean;
  /** Whether its file does not say of which type it is. */
  readonly isUntyped?: boolean;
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

/** Applies a property. A class's default that does not fit only gets a warning, since nobody set it there. */
export function applying(draft: Draft, { isDefault }: Property, apply: () => void): void {
  if (isDefault) draft.leniently(apply);
  else apply();
}

/** A slope as a name gives it, before the size of its cell is known. */
export interface SlopeWish {
  readonly heights: readonly (number | 'full')[];
  readonly ceiling: boolean;
}

/** What a tile is to the systems for ladders, swimming and surfaces. */
export type Surface = Pick<TileData, 'climb' | 'water' | 'ice' | 'conveyor'>;

/** What a tile, or every tile of a layer, is besides a picture. */
export type Traits = Pick<TileData, 'solid' | 'oneWay' | 'tags'> & Surface & { readonly slope?: SlopeWish };

/** Those of the keys of `Surface` that are set. */
export const surfaceOf = ({ climb, water, ice, conveyor }: Surface): Surface =>
  Object.fromEntries(Object.entries({ climb, water, ice, conveyor }).filter(([, value]) => value));

/** The traits of both; where they differ, those of `over`. */
export function combine(under: Traits, over: Traits): Traits {
  const tags = [...new Set([...(under.tags ?? []), ...(over.tags ?? [])])];
  const { solid, oneWay } = { ...(over.solid === false ? {} : under), ...over };
  const slope = over.slope ?? under.slope;
  return {
    ...(solid !== undefined && { solid }),
    ...(oneWay && { oneWay }),
    ...(slope && { slope }),
    ...surfaceOf({ ...under, ...over }),
    ...(tags.length > 0 && { tags }),
  };
}

/** Reads `slope_up`, `slopeDown`, `slope 0,8` and `ceiling_slope_16_0`. */
function slopeOfWord(word: string): SlopeWish | undefined {
  const [, ceiling, way, left, right] =
    /^(ceiling[\s_-]?)?slope[\s_-]*(?:(up|down)|(\d{1,4})[\s,_-]+(\d{1,4}))$/.exec(word.toLowerCase()) ?? [];
  if (!way && !left) return undefined;
  return {
    heights: way === 'up' ? [0, 'full'] : way ? ['full', 0] : [Number(left), Number(right)],
    ceiling: !!ceiling,
  };
}

/** A word is always a tag, and some mean more. */
function taggedBy(word: string): Traits {
  const slope = slopeOfWord(word);
  const key = fold(word);
  const surface = surfaceOf({
    climb: /^(climb(able)?|ladders?)$/.test(key),
    water: key === 'water',
    ice: key === 'ice',
  });
  return { tags: [word], ...surface, ...(slope && { slope }) };
}

/** What a class, or the name of an IntGrid value, says: how it collides, or else a tag. */
export function traitsOfWord(word: string): Traits {
  if (/^solids?$/.test(fold(word))) return { solid: true };
  if (fold(word) === 'oneway') return { oneWay: true };
  if (/^(wall|collision)s?$/.test(fold(word))) return { solid: true, tags: [word] };
  return word ? taggedBy(word) : {};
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
    const slope =
      (key === 'slope' || key === 'ceilingslope') &&
      slopeOfWord(`${key} ${String(value).replace(/[[\]]/g, '').trim()}`);
    if (slope) traits = { ...traits, slope };
    else if (key === 'conveyor' && typeof value === 'number') traits = { ...traits, conveyor: value };
    else if (key === 'solid') traits = { ...traits, solid: flagOf(property) };
    else if (key === 'oneway') traits = { ...traits, oneWay: flagOf(property) };
    else if (key === 'tags' && typeof value === 'string')
      traits = combine(traits, { tags: value.match(/[^\s,]+/g) ?? [] });
    else if (key === 'plane') {
      plane = planes.find((other) => other === fold(String(value)));
      if (!plane) throw wrongValue(property, `one of ${planes.join(', ')}`);
    } else if (typeof value !== 'boolean' || didYouMean(name, ['solid', 'oneWay'])) rest.push(property);
    else if (value) traits = combine(traits, taggedBy(name));
  }
  return { traits, plane, rest };
}

/** Warns of the properties that `readTraits` had no use for. */
export function ignoreRest(draft: Draft, rest: readonly Property[]): void {
  for (const property of rest) {
    const hint = didYouMean(property.name, ['solid', 'oneWay', 'tags', 'plane']);
    ignore(
      draft,
      property,
      `tiles and layers take solid, oneWay, tags, plane, conveyor and a slope such as "0,16"${hint}`,
    );
  }
}
