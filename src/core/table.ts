import type { AnyComponent, Part } from './component.js';
import { ARRAYS, decode, encode, type Field, type Fields, type Values } from './field.js';
import type { NameTable } from './names.js';
import type { LiveQuery } from './query.js';

/** One field of a table. */
export interface TableColumn {
  readonly name: string;
  readonly field: Field;
  readonly data: InstanceType<(typeof ARRAYS)[Field['kind']]>;
  readonly bytes: Uint8Array;
  /** The default, as stored. */
  readonly initial: number;
}

/** One component's data in one world. */
export class Table {
  readonly columns: readonly TableColumn[];
  readonly store: Record<string, TableColumn['data']>;
  /** 1 for each entity that has the component now. */
  readonly present: Uint8Array;
  /** No entity from this id up has the component. */
  end = 0;
  /** Entities that gained or lost the component since queries were last brought up to date. */
  readonly changed: number[] = [];
  readonly needs: Table[] = [];
  readonly queries: LiveQuery[] = [];
  /** Stands for the present set of holders, so that a restore can tell that it is unchanged without comparing. */
  stamp: object | undefined;

  constructor(
    readonly component: AnyComponent,
    length: number,
    private readonly names: NameTable,
  ) {
    this.present = new Uint8Array(length);
    this.columns = Object.entries(component.fields).map(([name, field]) => {
      const initial = encode(field, field.default, names);
      const data = new ARRAYS[field.kind](length);
      if (initial !== 0) data.fill(initial);
      return { name, field, data, bytes: new Uint8Array(data.buffer), initial };
    });
    this.store = Object.fromEntries(this.columns.map((column) => [column.name, column.data]));
  }

  reset(entity: number): void {
    for (const column of this.columns) column.data[entity] = column.initial;
  }

  /** Writes values that were checked before. */
  write(entity: number, values: Part['values']): void {
    for (const key in values) {
      const value = values[key];
      if (value !== undefined) this.store[key][entity] = encode(this.component.fields[key], value, this.names);
    }
  }

  read(entity: number): Values<Fields> {
    const values: Values<Fields> = {};
    for (const { name, field, data } of this.columns) values[name] = decode(field, data[entity], this.names);
    return values;
  }
}
