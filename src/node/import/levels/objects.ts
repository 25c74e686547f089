import { Box } from '../../../components/bodies/space.js';
import type { PlacedObject } from '../../../content/scenario.js';
import type { JsonPath } from '../../files/json.js';
import { didYouMean, quote } from '../../files/problem.js';
import type { Draft, Locator } from '../draft.js';
import { type Entry, toColour, toNumber } from '../entry.js';
import {
  applying,
  findName,
  flagOf,
  fold,
  ignore,
  type Point,
  type Property,
  type Route,
  wrongValue,
} from './properties.js';
import type { Target, Vocabulary } from './vocabulary.js';

type Values = Record<string, number | boolean | string>;

/** An object of a type, as an editor has it. */
export interface Thing {
  readonly type: string;
  readonly id: string;
  readonly x: number;
  readonly y: number;
  /** The point of its box that lies at `x`, `y`, in shares of the box's size. Default: the top left corner. */
  readonly pivot?: Point;
  /** What its shape and picture say, by `component.field`. A field that the game lacks is passed over. */
  readonly implied: Readonly<Record<string, number | boolean | string | undefined>>;
  readonly properties: readonly Property[];
  readonly at: Locator;
}

/** The game's object type for a class. One that the game lacks gets a warning that ends with `consequence`. */
export function typeOf(
  draft: Draft,
  game: Vocabulary,
  className: string,
  entry: Entry,
  consequence: string,
): string | undefined {
  const type = findName(className, game.types);
  if (type === undefined) {
    const mend = didYouMean(className, game.types) || '; add it to "types" in a data file';
    draft.warn(entry, undefined, `the game has no object type ${quote(className)}, so ${consequence}${mend}`);
  }
  return type;
}

/** A route as the `path` component takes it: steps from where the object starts. */
const spellRoute = ({ route }: Route): string =>
  route.map((point) => point.map((value) => Math.round(value * 1000) / 1000).join(',')).join(' ');

/** The fields of a `link` to what a property refers to. */
const wayOf = ({ value }: Property): Values | undefined =>
  typeof value === 'object' && 'object' in value && value.scenario
    ? { to: value.scenario, at: value.object }
    : undefined;

function setField(
  draft: Draft,
  game: Vocabulary,
  values: Values,
  component: string,
  field: string,
  property: Property,
): void {
  const { value } = property;
  const kind = game.components[component][field];
  const colour = typeof value === 'string' && value.startsWith('#') ? toColour(value) : undefined;
  if (kind === 'boolean') values[field] = flagOf(property);
  else if (kind === 'number' && colour !== undefined) {
    draft.wishes.push({ colour: colour & 0xffffff, grant: (number) => Object.assign(values, { [field]: number }) });
  } else if (kind === 'number') {
    values[field] = toNumber(value);
    if (!Number.isFinite(values[field])) throw wrongValue(property, 'a number');
  } else if (
    typeof value === 'object' &&
    'route' in value &&
    kind === 'text' &&
    (component === 'path' || !('object' in value))
  ) {
    values[field] = spellRoute(value);
    if (value.isClosed && component === 'path') values.repeat ??= 'loop';
  } else if (typeof value === 'object' && 'object' in value) values[field] = value.object;
  else if (typeof value === 'string' || (kind === 'text' && value !== undefined)) values[field] = String(value);
  else throw wrongValue(property, kind === 'text' ? 'text' : 'a reference to an object');
}

/** Turns a thing's properties into overrides of its components. `ids` has the objects of its scenario. */
export function placeThing(
  draft: Draft,
  game: Vocabulary,
  thing: Thing,
  path: JsonPath,
  ids: ReadonlySet<string>,
): PlacedObject {
  const { type, id, pivot = [0, 0] } = thing;
  const components = new Map<string, Values>();
  const valuesOf = (component: string): Values => {
    const values = components.get(component) ?? {};
    components.set(component, values);
    return values;
  };
  draft.setOrigin(path, thing.at);
  for (const [name, value] of Object.entries(thing.implied)) {
    const [component, field] = name.split('.');
    if (value !== undefined && game.has(component, field)) valuesOf(component)[field] = value;
  }
  // A reference that no field is named for says where a link leads, unless something else does.
  const isForLink = ({ name }: Property, target: Target | string): boolean => {
    if (typeof target !== 'string') return target.component === 'link' && ['to', 'at'].includes(target.field ?? '');
    const link = game.valuesOf(type).get('link');
    return game.has('link', 'at') && (fold(name) === 'link' || (!!link && !link.to && !components.get('link')?.to));
  };
  const apply = (property: Property): void => {
    const { value } = property;
    const target = game.targetOf(type, property);
    const way = wayOf(property);
    if (way && isForLink(property, target)) Object.assign(valuesOf('link'), way);
    else if (typeof target === 'string') ignore(draft, property, target);
    else if (value === undefined) ignore(draft, property, 'a field cannot hold this kind of value');
    else if (target.field === undefined) {
      if (flagOf(property)) valuesOf(target.component);
      else if (game.valuesOf(type).has(target.component))
        ignore(draft, property, `an object cannot lose a component of ${quote(type)}; make another type`);
    } else if (
      game.components[target.component][target.field] === 'entity' &&
      typeof value === 'object' &&
      'object' in value &&
      !ids.has(value.object)
    ) {
      ignore(draft, property, 'what it refers to is not an object of a type in this scenario');
    } else {
      setField(draft, game, valuesOf(target.component), target.component, target.field, property);
      draft.setOrigin([...path, target.component, target.field], property.at);
    }
  };
  for (const property of thing.properties) applying(draft, property, () => apply(property));
  const [width, height] = (['width', 'height'] as const).map((side) => {
    const size =
      components.get('box')?.[side] ?? thing.implied[`box.${side}`] ?? game.valuesOf(type).get('box')?.[side];
    return typeof size === 'number' ? size : Box.fields[side].default;
  });
  return { type, id, x: thing.x - pivot[0] * width, y: thing.y - pivot[1] * height, ...Object.fromEntries(components) };
}
