import { DEVELOPING } from '../developing.js';
import type { AnyComponent } from './component.js';
import type { Entities } from './entities.js';
import type { Table } from './table.js';

interface TableCopy {
  readonly component: AnyComponent;
  readonly stamp: object;
  readonly end: number;
  readonly offset: number;
}

/** All columns in one buffer: for each table that has holders, who they are and then each field. */
export interface EntitiesSnapshot {
  readonly bytes: Uint8Array;
  readonly tables: readonly TableCopy[];
  readonly texts: ReadonlyMap<number, string>;
}

export function snapshotEntities(entities: Entities): EntitiesSnapshot {
  entities.settle();
  const tables: TableCopy[] = [];
  let size = 0;
  for (const table of entities.tables.values()) {
    if (table.end === 0) continue;
    table.stamp ??= {};
    tables.push({ component: table.component, stamp: table.stamp, end: table.end, offset: size });
    size += table.end;
    for (const column of table.columns) size += table.end * column.data.BYTES_PER_ELEMENT;
  }
  const bytes = new Uint8Array(size);
  for (const { component, end, offset } of tables) {
    const table = entities.table(component);
    bytes.set(table.present.subarray(0, end), offset);
    let at = offset + end;
    for (const column of table.columns) {
      const length = end * column.data.BYTES_PER_ELEMENT;
      bytes.set(column.bytes.subarray(0, length), at);
      at += length;
    }
  }
  return { bytes, tables, texts: entities.names.texts };
}

/** Writes in place, since systems hold the columns and queries. */
export function restoreEntities(entities: Entities, snapshot: EntitiesSnapshot): void {
  entities.settle();
  if (DEVELOPING) {
    for (const { end } of snapshot.tables) {
      if (end > entities.capacity + 1) throw new Error(`The snapshot needs a capacity of ${end - 1}`);
    }
  }
  const copies = new Map(snapshot.tables.map((copy) => [entities.table(copy.component), copy]));
  for (const table of entities.tables.values()) {
    const copy = copies.get(table);
    if (copy ? copy.stamp !== table.stamp : table.end > 0) restoreHolders(entities, table, snapshot.bytes, copy);
    if (copy) restoreColumns(entities, table, snapshot, copy);
  }
  entities.settle();
}

function restoreHolders(entities: Entities, table: Table, bytes: Uint8Array, copy: TableCopy | undefined): void {
  const { end = 0, offset = 0 } = copy ?? {};
  table.end = Math.max(table.end, end);
  for (let entity = 1; entity < table.end; entity++) {
    const present = entity < end ? bytes[offset + entity] : 0;
    if (present === table.present[entity]) continue;
    table.present[entity] = present;
    entities.noteChange(entity, table);
  }
  table.stamp = copy?.stamp;
}

function restoreColumns(entities: Entities, table: Table, snapshot: EntitiesSnapshot, copy: TableCopy): void {
  let at = copy.offset + copy.end;
  for (const { field, data, bytes } of table.columns) {
    const length = copy.end * data.BYTES_PER_ELEMENT;
    bytes.set(snapshot.bytes.subarray(at, at + length));
    at += length;
    // Another world numbers its texts in its own order, and this one may have forgotten some since.
    if (field.kind === 'text' && snapshot.texts !== entities.names.texts) {
      for (let e = 0; e < copy.end; e++) data[e] = entities.names.idOf(snapshot.texts.get(data[e]) as string);
    }
  }
}
