import type { Column } from '../core/entity.js';

/** Ids are looked at in groups of 16. */
export const GROUP_BITS = 4;

/** A column, and the value that is usual in it if that is not 0. Its cells have one or four bytes. */
export type Watched = readonly [column: Column<number> | Uint8Array, usual?: number];

/**
 * Gives a function that marks with 1 each group of ids below `end` in which some column has an unusual value.
 * Reading whole words in a row costs a fraction of asking each entity for each field.
 */
export function watchForUnusual(columns: readonly Watched[]): (end: number) => Uint8Array {
  const wholeGroups = (columns[0][0] as Uint8Array).length >> GROUP_BITS;
  // The part of a group that is left over stays marked.
  const marks = new Uint8Array(wholeGroups + 1).fill(1);
  const watched = columns.map(([cells, usual = 0]) => {
    const column = cells as Uint8Array | Int32Array;
    const wordBits = column.BYTES_PER_ELEMENT > 1 ? GROUP_BITS : GROUP_BITS - 2;
    const words = new Int32Array(column.buffer, 0, wholeGroups << wordBits);
    return { words, wordBits, blank: wholeGroups && new Int32Array(column.slice(0, 4).fill(usual).buffer)[0] };
  });
  return (end) => {
    const groups = Math.min(wholeGroups, (end >> GROUP_BITS) + 1);
    marks.fill(0, 0, groups);
    for (const { words, wordBits, blank } of watched) {
      for (let at = 0; at < groups << wordBits; at += 4) {
        if ((words[at] ^ blank) | (words[at + 1] ^ blank) | (words[at + 2] ^ blank) | (words[at + 3] ^ blank)) {
          marks[at >> wordBits] = 1;
        }
      }
    }
    return marks;
  };
}
