import { DEVELOPING } from '../developing.js';
import type { AnyComponent } from './component.js';
import type { Entities } from './entities.js';
import { type Table, wordsFor } from './table.js';

interface TableCopy {
  readonly component: AnyComponent;
  readonly stamp: object;
  readonly end: number;
  /** In words. */
  readonly offset: number;
}

/** All columns in one buffer: for each table that has holders, who they are and then each field. */
export interface EntitiesSnapshot {
  readonly bytes: Uint8Array;
  /** The same memory. */
  readonly words: Int32Array;
  readonly tables: readonly TableCopy[];
  readonly texts: ReadonlyMap<number, string>;
}

/** For fewer words than this, a loop is quicker than the view that `set` needs. */
const FEW_WORDS = 64;

function copyWords(from: Int32Array, start: number, to: Int32Array, at: number, count: number): void {
  if (count < FEW_WORDS) for (let i = 0; i < count; i++) to[at + i] = from[start + i];
  else to.set(from.subarray(start, start + count), at);
}

export function snapshotEntities(entities: Entities): EntitiesSnapshot {
  entities.settle();
  const tables: TableCopy[] = [];
  let length = 0;
  for (const table of entities.tables.values()) {
    if (table.end === 0) continue;
    table.stamp ??= {};
    tables.push({ component: table.component, stamp: table.stamp, end: table.end, offset: length });
    length += wordsFor(table.end);
    for (const { size } of table.columns) length += wordsFor(table.end * size);
  }
  const words = new Int32Array(length);
  let at = 0;
  for (const { end, presentWords, columns } of entities.tables.values()) {
    copyWords(presentWords, 0, words, at, wordsFor(end));
    at += wordsFor(end);
    for (const column of columns) {
      copyWords(column.words, 0, words, at, wordsFor(end * column.size));
      at += wordsFor(end * column.size);
    }
  }
  return { bytes: new Uint8Array(words.buffer), words, tables, texts: entities.names.texts };
}

/** Writes in place, since systems hold the columns and queries. */
export function restoreEntities(entities: Entities, snapshot: EntitiesSnapshot): void {
  entities.settle();
  if (DEVELOPING) {
    for (const { end } of snapshot.tables) {
      if (end > entities.capacity + 1) throw new Error(`The snapshot needs a capacity of ${end - 1}`);
    }
  }
  const copies = new Array<TableCopy | undefined>(entities.tables.size);
  for (const copy of snapshot.tables) copies[entities.table(copy.component).number] = copy;
  for (const table of entities.tables.values()) {
    const copy = copies[table.number];
    if (copy ? copy.stamp !== table.stamp : table.end > 0) restoreHolders(entities, table, snapshot.bytes, copy);
    if (copy) restoreColumns(entities, table, snapshot, copy);
  }
  entities.settle();
}

function restoreHolders(entities: Entities, table: Table, bytes: Uint8Array, copy: TableCopy | undefined): void {
  const { end = 0, offset = 0 } = copy ?? {};
  table.end = Math.max(table.end, end);
  for (let entity = 1; entity < table.end; entity++) {
    const present = entity < end ? bytes[offset * 4 + entity] : 0;
    if (present === table.present[entity]) continue;
    table.present[entity] = present;
    entities.noteChange(entity, table);
  }
  table.stamp = copy?.stamp;
}

function restoreColumns(entities: Entities, table: Table, snapshot: EntitiesSnapshot, copy: TableCopy): void {
  let at = copy.offset + wordsFor(copy.end);
  const isForeign = snapshot.texts !== entities.names.texts;
  for (const { field, data, size, words } of table.columns) {
    copyWords(snapshot.words, at, words, 0, wordsFor(copy.end * size));
    at += wordsFor(copy.end * size);
    // Another world numbers its texts in its own order, and this one may have forgotten some since.
    if (isForeign && field.kind === 'text') {
      for (let e = 0; e < copy.end; e++) data[e] = entities.names.idOf(snapshot.texts.get(data[e]) as string);
    }
  }
}
