import { type Field, type FieldOptions, text } from './field.js';
import type { Json } from './json.js';

/** A field that holds a list, as text. Read and change it through `listsOf`. */
export interface ListField<Item extends Json> extends Field<string> {
  /** The list that it starts with. */
  readonly items: readonly Item[];
}

/** A list of any length, of plain data. In a data file it is words with spaces between, or JSON in quotes. */
/* @__NO_SIDE_EFFECTS__ */
export function list<Item extends Json = string>(
  items: readonly Item[] = [],
  options: FieldOptions = {},
): ListField<Item> {
  return { ...text(JSON.stringify(items), options), items };
}
