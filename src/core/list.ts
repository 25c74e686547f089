import { type Field, type FieldOptions, text } from './entities/field.js';
import type { Json } from './json.js';

/** A field that holds a list, as text. Read and change it through `listsOf`. */
export interface ListField<Item extends Json> extends Field<string> {
  /** The list that it starts with. */
  readonly items: readonly Item[];
}

/** A list of any length, of plain data. In a data file it is words with spaces between, or JSON in quotes. */
export function list(items?: readonly string[], options?: FieldOptions): ListField<string>;
/** A list of any numbers. */
export function list(items: readonly number[], options?: FieldOptions): ListField<number>;
/** A list of other plain data, or of a type that is named, as in `list<'rope' | 'key'>()`. */
export function list<Item extends Json>(items?: readonly Item[], options?: FieldOptions): ListField<Item>;
/* @__NO_SIDE_EFFECTS__ */
export function list<Item extends Json = string>(
  items: readonly Item[] = [],
  options: FieldOptions = {},
): ListField<Item> {
  return { ...text(JSON.stringify(items), options), items };
}
