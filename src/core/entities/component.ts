import { DEVELOPING } from '../developing.js';
import { own } from '../json.js';
import { unknown } from '../suggest.js';
import type { Column, Entity } from './entity.js';
import { type Fields, fieldProblem, type Values } from './field.js';

/** Any component, where its fields do not matter. */
export interface AnyComponent {
  /** What files and saves call it. It is unique in a game. */
  readonly name: string;
  /** Its declared fields, by name. */
  readonly fields: Fields;
  /** Whether the hash leaves it out. */
  readonly cosmetic: boolean;
  /** The components that an entity gets with it. */
  readonly needs: readonly AnyComponent[];
}

/** A kind of data that entities can have. Call it to make a part for `spawn` or `add`. */
export interface Component<F extends Fields = Fields> extends AnyComponent {
  (values?: Partial<Values<F>>): Part;
  /** Its declared fields, by name, each with its `default`. */
  readonly fields: F;
}

/** A component with values for some of its fields. */
export interface Part {
  /** The component that it gives. */
  readonly component: AnyComponent;
  /** Fields that are left out keep their values, or start as their defaults. */
  readonly values: Readonly<Partial<Values<Fields>>>;
}

/** A part, or lists of them to any depth. Of two values for one field, the later wins. */
export type Parts = Part | readonly Parts[];

/** A component's columns in one world, indexed by entity. An entity without the component reads as the defaults. */
export type Store<F extends Fields> = { readonly [K in keyof F]: Column<Stored<F[K]['default']>> };

// Any number is assignable to an enum, so `Entity` is told from `number` by the digits that it allows.
/** What a column holds for a field's value: an entity stays one, and all else is a number. */
export type Stored<Value> = Value extends number ? (`${Value}` extends '0' | '1' ? Entity : number) : number;

/** Keys that sit beside component names in object types and placed objects. */
const RESERVED_NAMES = ['type', 'id', 'x', 'y', 'extends'];

/** How a component behaves. */
export interface ComponentOptions {
  /** Affects only looks, so the hash leaves it out. */
  readonly cosmetic?: boolean;
  /** An entity that is given this component gets these too, with their defaults, unless it has them. */
  readonly needs?: readonly AnyComponent[];
}

/**
 * Declares a component. The name is how files and saves refer to it. It holds no data itself: each
 * world has its own columns.
 */
/* @__NO_SIDE_EFFECTS__ */
export function defineComponent<F extends Fields = Record<never, never>>(
  name: string,
  fields: F = {} as F,
  options: ComponentOptions = {},
): Component<F> {
  if (DEVELOPING) checkDeclaration(name, fields);
  return defineReserved(name, fields, options);
}

/** Declares a component without checks, so that the core can use a name that games cannot. */
/* @__NO_SIDE_EFFECTS__ */
export function defineReserved<F extends Fields>(
  name: string,
  fields: F,
  { cosmetic = false, needs = [] }: ComponentOptions,
): Component<F> {
  const component = Object.assign((values = {}): Part => ({ component, values }), {
    fields,
    cosmetic,
    needs,
  }) as Component<F>;
  return Object.defineProperty(component, 'name', { value: name });
}

function checkDeclaration(name: string, fields: Fields): void {
  if (RESERVED_NAMES.includes(name)) throw new Error(`"${name}" has a meaning in scenarios; rename the component`);
  for (const [key, field] of Object.entries(fields)) {
    const problem = field?.kind ? fieldProblem(field, field.default) : 'must be a field, such as f32(0) or bool()';
    if (problem) throw new Error(`${name}.${key} ${problem}`);
  }
}

/** Throws unless every value suits a field of the component or event. `undefined` counts as left out. */
export function checkValues(owner: Pick<AnyComponent, 'name' | 'fields'>, values: Part['values']): void {
  for (const key in values) {
    const field = own(owner.fields, key) ?? unknown(`field of "${owner.name}" named`, key, Object.keys(owner.fields));
    const problem = values[key] === undefined ? undefined : fieldProblem(field, values[key]);
    if (problem) throw new Error(`${owner.name}.${key} ${problem}`);
  }
}

/** Whether a value is a part or a list, rather than data that names its components. */
export function isParts(value: unknown): value is Parts {
  return Array.isArray(value) || typeof (value as Part | undefined)?.component === 'function';
}

/** Lists nested parts in order, and checks their values. */
export function flattenParts(parts: Parts, into: Part[] = []): Part[] {
  if (Array.isArray(parts)) for (const inner of parts) flattenParts(inner, into);
  else {
    if (DEVELOPING) checkPart(parts as Part);
    into.push(parts as Part);
  }
  return into;
}

function checkPart(part: Part): void {
  if (!isParts(part))
    throw new Error('Expected a component with its values, such as Body(); is a pair of brackets missing?');
  checkValues(part.component, part.values);
}
