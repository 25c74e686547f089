import { DEVELOPING } from '../developing.js';
import type { NameTable } from '../names.js';
import { show, suggest } from '../suggest.js';
import type { Entity } from './entity.js';

/** What the panel and the editor need to show a field, and how the hash treats it. */
export interface FieldOptions {
  /** The range of its slider. */
  readonly min?: number;
  readonly max?: number;
  /** Shown beside its value, such as `px/s`. */
  readonly unit?: string;
  /** One line for the tooltip. */
  readonly doc?: string;
  /** Affects only looks, so the hash leaves it out. */
  readonly cosmetic?: boolean;
  /** Systems keep it up, so the editor does not offer it. */
  readonly runtime?: boolean;
}

/** What a text field holds: the name of a piece of content, or a path such as `0,0 64,0`. */
export type TextKind =
  'sprites' | 'types' | 'automata' | 'scripts' | 'tweens' | 'statuses' | 'particles' | 'sounds' | 'scenarios' | 'path';

/** One field of a component or an event. `Value` is what `get` gives; a store holds it as a number. */
export interface Field<Value = number | boolean | string> extends FieldOptions {
  /** The function that declared it, which decides its column's type. */
  readonly kind: 'f32' | 'f64' | 'i8' | 'u8' | 'i16' | 'u16' | 'i32' | 'u32' | 'bool' | 'choice' | 'entity' | 'text';
  /** Its value where none is given. */
  readonly default: Value;
  /** A choice's names. A store holds the index into them. */
  readonly options?: readonly string[];
  /** For a text: what it names, for the editor to offer and `foxglow check` to check. */
  readonly of?: TextKind;
}

/** A field that holds one of a few names. */
export interface ChoiceField<Name extends string> extends Field<Name> {
  /** The number that a store holds for each name. */
  readonly codes: Readonly<Record<Name, number>>;
}

/** Fields by name. */
export type Fields = Readonly<Record<string, Field>>;

/** The plain values of some fields. */
export type Values<F extends Fields> = { -readonly [K in keyof F]: F[K]['default'] };

/** Declares a field that holds a number, with its default. */
export type NumberField = (initial?: number, options?: FieldOptions) => Field<number>;

function numeric(kind: Field['kind'], initial = 0, options?: FieldOptions): Field<number> {
  return { ...options, kind, default: initial };
}

/** A 32-bit float. */
/* @__NO_SIDE_EFFECTS__ */
export const f32: NumberField = (...given) => numeric('f32', ...given);
/** A 64-bit float. */
/* @__NO_SIDE_EFFECTS__ */
export const f64: NumberField = (...given) => numeric('f64', ...given);
/** A whole number from -128 to 127. */
/* @__NO_SIDE_EFFECTS__ */
export const i8: NumberField = (...given) => numeric('i8', ...given);
/** A whole number from 0 to 255. */
/* @__NO_SIDE_EFFECTS__ */
export const u8: NumberField = (...given) => numeric('u8', ...given);
/** A whole number from -32,768 to 32,767. */
/* @__NO_SIDE_EFFECTS__ */
export const i16: NumberField = (...given) => numeric('i16', ...given);
/** A whole number from 0 to 65,535. */
/* @__NO_SIDE_EFFECTS__ */
export const u16: NumberField = (...given) => numeric('u16', ...given);
/** A 32-bit whole number. */
/* @__NO_SIDE_EFFECTS__ */
export const i32: NumberField = (...given) => numeric('i32', ...given);
/** A 32-bit whole number without sign. */
/* @__NO_SIDE_EFFECTS__ */
export const u32: NumberField = (...given) => numeric('u32', ...given);

/** True or false. A store holds 1 or 0. */
/* @__NO_SIDE_EFFECTS__ */
export function bool(initial = false, options: FieldOptions = {}): Field<boolean> {
  return { ...options, kind: 'bool', default: initial };
}

/** One of up to 256 names; the first is the default. Saves hold the name, so the list can be reordered. */
/* @__NO_SIDE_EFFECTS__ */
export function choice<const Name extends string>(
  names: readonly [Name, ...Name[]],
  options: FieldOptions = {},
): ChoiceField<Name> {
  if (DEVELOPING && names.length > 256) throw new Error('A choice has at most 256 names; use a text field for more');
  const codes = Object.fromEntries(names.map((name, code) => [name, code])) as Record<Name, number>;
  return { ...options, kind: 'choice', default: names[0], options: names, codes };
}

/** A reference to an entity. It becomes 0 when that entity is gone, so it never points at a recycled id. */
/* @__NO_SIDE_EFFECTS__ */
export function entity(options: FieldOptions = {}): Field<Entity> {
  return { ...options, kind: 'entity', default: 0 };
}

/** Text, such as a sprite's name. A store holds a number for it: see `world.textId` and `world.textOf`. */
/* @__NO_SIDE_EFFECTS__ */
export function text(initial = '', options: FieldOptions & { readonly of?: TextKind } = {}): Field<string> {
  return { ...options, kind: 'text', default: initial };
}

/** The array type that stores each kind. */
export const ARRAYS = {
  f32: Float32Array,
  f64: Float64Array,
  i8: Int8Array,
  u8: Uint8Array,
  i16: Int16Array,
  u16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
  bool: Uint8Array,
  choice: Uint8Array,
  entity: Int32Array,
  text: Int32Array,
} as const;

export const WHOLE_RANGES: Partial<Record<Field['kind'], readonly [number, number]>> = {
  i8: [-128, 127],
  u8: [0, 255],
  i16: [-0x8000, 0x7fff],
  u16: [0, 0xffff],
  i32: [-0x80000000, 0x7fffffff],
  u32: [0, 0xffffffff],
  entity: [0, 0x7fffffff],
};

/** Why the field cannot hold the value, as the rest of a sentence about the field; or nothing if it can. */
export function fieldProblem(field: Field, value: unknown): string | undefined {
  if (typeof value !== typeof field.default || Number.isNaN(value)) {
    const wanted = { boolean: 'true or false', string: 'text in quotes' }[typeof field.default as string];
    return `must be ${wanted ?? 'a number'}, not ${show(value)}`;
  }
  if (field.options && !field.options.includes(value as string)) {
    return `cannot be ${show(value)}${suggest(value as string, field.options)}`;
  }
  const range = WHOLE_RANGES[field.kind];
  if (range && !(Number.isInteger(value) && (value as number) >= range[0] && (value as number) <= range[1])) {
    return `must be a whole number from ${range[0]} to ${range[1]}, not ${value}`;
  }
  return undefined;
}

/** The number that a store holds for a valid value. */
export function encode(field: Field, value: Field['default'], names: NameTable): number {
  if (typeof value !== 'string') return field.kind === 'f32' ? Math.fround(+value) : +value;
  return field.options ? field.options.indexOf(value) : names.idOf(value);
}

/** The plain value of a stored number. */
export function decode(field: Field, stored: number, names: NameTable): Field['default'] {
  if (field.kind === 'bool') return stored !== 0;
  return field.kind === 'text' ? (names.texts.get(stored) as string) : (field.options?.[stored] ?? stored);
}
