import type { NameTable } from '../names.js';
import type { AnyComponent, Part } from './component.js';
import { ARRAYS, decode, encode, type Field, type Fields, type Values } from './field.js';

/** One field of a table. */
export interface TableColumn {
  readonly name: string;
  readonly field: Field;
  readonly data: InstanceType<(typeof ARRAYS)[Field['kind']]>;
  /** The bytes in one value. */
  readonly size: number;
  /** The same memory, which is rounded up to whole words. */
  readonly words: Int32Array;
  /** The default, as stored. */
  readonly initial: number;
}

const BY_SIZE = { 1: Uint8Array, 2: Int16Array, 4: Int32Array, 8: Float64Array };

/** How many words hold so many bytes. */
export const wordsFor = (bytes: number): number => (bytes + 3) >> 2;

/** One component's data in one world. */
export class Table {
  readonly columns: readonly TableColumn[];
  readonly store: Record<string, TableColumn['data']>;
  /** 1 for each entity that has the component now. */
  readonly present: Uint8Array;
  /** The same memory, likewise rounded up. */
  readonly presentWords: Int32Array;
  /** No entity from this id up has the component. */
  end = 0;
  /** Entities that gained or lost the component since queries were last brought up to date. */
  readonly changed: number[] = [];
  /** `present` as bitecs has it. For a free id, that is as it was in its last life. */
  readonly told: Uint8Array;
  readonly needs: Table[] = [];
  /** Stands for the present set of holders, so that a restore can tell that it is unchanged without comparing. */
  stamp: object | undefined;
  /** Each column and its default as one of only four kinds of array: an engine slows down in a loop that meets more. */
  readonly #blanks: readonly { cells: Uint8Array | Int16Array | Int32Array | Float64Array; blank: number }[];
  readonly #names: NameTable;
  readonly #alive: Uint8Array | undefined;

  constructor(
    readonly component: AnyComponent,
    /** Its place among the world's tables. */
    readonly number: number,
    length: number,
    names: NameTable,
    /** 1 for each living entity. */
    alive?: Uint8Array,
  ) {
    this.#names = names;
    this.#alive = alive;
    this.presentWords = new Int32Array(wordsFor(length));
    this.present = new Uint8Array(this.presentWords.buffer, 0, length);
    this.told = new Uint8Array(length);
    this.columns = Object.entries(component.fields).map(([name, field]) => {
      const initial = encode(field, field.default, names);
      const size = ARRAYS[field.kind].BYTES_PER_ELEMENT;
      const words = new Int32Array(wordsFor(length * size));
      const data = new ARRAYS[field.kind](words.buffer, 0, length);
      if (initial !== 0) new ARRAYS[field.kind](words.buffer).fill(initial);
      return { name, field, data, size, words, initial };
    });
    this.store = Object.fromEntries(this.columns.map((column) => [column.name, column.data]));
    this.#blanks = this.columns.map(({ size, words }) => {
      const cells = new BY_SIZE[size as keyof typeof BY_SIZE](words.buffer as ArrayBuffer);
      return { cells, blank: cells[0] };
    });
  }

  reset(entity: number): void {
    for (const { cells, blank } of this.#blanks) cells[entity] = blank;
  }

  /** Writes values that were checked before. A reference to an entity that is gone becomes 0. */
  write(entity: number, values: Part['values']): void {
    for (const key in values) {
      const value = values[key];
      if (value === undefined) continue;
      const field = this.component.fields[key];
      const stored = typeof value === 'string' ? encode(field, value, this.#names) : +value;
      this.store[key][entity] = field.kind === 'entity' && !this.#alive?.[stored] ? 0 : stored;
    }
  }

  read(entity: number): Values<Fields> {
    const values: Values<Fields> = {};
    for (const { name, field, data } of this.columns) values[name] = decode(field, data[entity], this.#names);
    return values;
  }
}
