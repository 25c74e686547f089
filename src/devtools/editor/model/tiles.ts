import type { Content } from '../../../content/content.js';
import type { Legend } from '../../../content/scenario.js';
import { isParts } from '../../../core/entities/component.js';
import { own } from '../../../core/json.js';
import { isSame, setIn } from '../../json/tree.js';
import { type Cell, charactersOf, EMPTY, type Level, legendOf, rowsOf, rowsPath, widthOf } from './level.js';

/** What a cell holds, as a legend would say it; '' is nothing. Unlike a character, it means the same in every level. */
export type Mark = Legend[string];

/** Marks by row and column. */
export type Stamp = readonly (readonly Mark[])[];

/** Cells side by side, from `column` up to and including `last`. */
export interface Run extends Cell {
  readonly last: number;
}

/** Letters and signs that need no escape in JSON, then ranges of letters that fonts tend to have. */
const SIGNS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789#@$%&*+=~^!?<>()[]{}|/:;_-';
const RANGES = [0xc0, 0x17e, 0x410, 0x44f, 0x4e00, 0x9fa5, 0x20000, 0x2a6d6];

/** The characters that a legend does not use, in the order in which they are given out. */
export function* freeCharacters(legend: Legend, name = ''): Generator<string, never> {
  const initials = (name.match(/[a-z]/i)?.[0] ?? '').replace(/./, (first) => first + first.toUpperCase());
  for (const sign of new Set(initials + SIGNS)) if (!Object.hasOwn(legend, sign)) yield sign;
  for (let range = 0; range < RANGES.length; range += 2) {
    for (let code = RANGES[range]; code <= RANGES[range + 1]; code++) {
      if (!Object.hasOwn(legend, String.fromCodePoint(code))) yield String.fromCodePoint(code);
    }
  }
  throw new Error('The legend has no character left; remove some of its entries');
}

/** The character for a mark, and the level, whose legend has gained it if it had none. */
export function characterFor(content: Content, level: Level, mark: Mark): [character: string, level: Level] {
  const legend = legendOf(content, level);
  if (mark === '') {
    const blank = [EMPTY, ' '].find((character) => !own(legend, character));
    return blank ? [blank, level] : characterFor(content, level, {});
  }
  const known = Object.keys(legend).find((character) => isSame(legend[character], mark));
  if (known) return [known, level];
  if (isParts(mark)) throw new Error("This scenario's legend lacks that object; choose it in the picker again");
  const { value } = freeCharacters(legend, typeof mark === 'string' ? mark : '').next();
  return [value, setIn(level, ['legend', value], mark)];
}

/** The marks in a rectangle of cells. */
export function copyStamp(content: Content, level: Level, layer: number, runs: readonly Run[]): Stamp {
  const legend = legendOf(content, level);
  const rows = rowsOf(level, layer);
  return runs.map(({ row, column, last }) => {
    const characters = charactersOf(rows[row]);
    return Array.from({ length: last - column + 1 }, (_, across) => own(legend, characters[column + across]) ?? '');
  });
}

/**
 * Fills runs of cells with a stamp, repeated from `origin`. The gaps in a stamp of several cells leave what is
 * there. Cells outside the layer are passed over. Only the rows that are painted on are made anew.
 */
export function paint(
  content: Content,
  level: Level,
  layer: number,
  runs: readonly Run[],
  stamp: Stamp,
  origin: Cell = { column: 0, row: 0 },
): Level {
  const before = rowsOf(level, layer);
  const columns = widthOf(before);
  const hasGaps = stamp.length > 1 || stamp[0].length > 1;
  const opened = new Map<number, string[]>();
  const characters = new Map<Mark, string>();
  let painted = level;
  const characterOf = (mark: Mark): string => {
    let character = characters.get(mark);
    if (character === undefined) [character, painted] = characterFor(content, painted, mark);
    characters.set(mark, character);
    return character;
  };
  const wrap = (index: number, length: number): number => ((index % length) + length) % length;
  for (const { row, column: first, last } of runs) {
    if (row < 0 || row >= before.length) continue;
    const cells = opened.get(row) ?? [...before[row]];
    const marks = stamp[wrap(row - origin.row, stamp.length)];
    opened.set(row, cells);
    for (let column = Math.max(0, first); column <= Math.min(last, columns - 1); column++) {
      const mark = marks[wrap(column - origin.column, marks.length)];
      if (mark === '' && (hasGaps || column >= cells.length)) continue;
      while (cells.length < column) cells.push(characterOf(''));
      cells[column] = characterOf(mark);
    }
  }
  const changed = [...opened].map(([row, cells]) => [row, cells.join('')] as const);
  if (changed.every(([row, text]) => text === before[row])) return level;
  const rows = before.slice();
  for (const [row, text] of changed) rows[row] = text;
  widthOf(rows, columns);
  return setIn(painted, rowsPath(level, layer), rows);
}

/** The cells between two corners. */
export function rectangle(a: Cell, b: Cell): Run[] {
  const [column, last] = [Math.min(a.column, b.column), Math.max(a.column, b.column)];
  const top = Math.min(a.row, b.row);
  return Array.from({ length: Math.abs(a.row - b.row) + 1 }, (_, down) => ({ row: top + down, column, last }));
}

/** The cells from one to another, with no gap however fast the pointer moved. */
export function line(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    column: Math.round(from.column + ((to.column - from.column) * step) / (steps || 1)),
    row: Math.round(from.row + ((to.row - from.row) * step) / (steps || 1)),
  }));
}

/** The cells that hold what this one does and are joined to it by their sides. */
export function region(content: Content, level: Level, layer: number, start: Cell): Run[] {
  const legend = legendOf(content, level);
  const rows = rowsOf(level, layer);
  const columns = widthOf(rows);
  const [[wanted]] = copyStamp(content, level, layer, rectangle(start, start));
  const alike = new Set(Object.keys(legend).filter((character) => isSame(legend[character], wanted)));
  /** By row: 1 for each cell that is alike and not yet taken. */
  const open: Uint8Array[] = [];
  const openIn = (row: number): Uint8Array => {
    if (open[row]) return open[row];
    const characters = charactersOf(rows[row]);
    open[row] = new Uint8Array(columns).map((_, column) =>
      Number(wanted === '' ? !Object.hasOwn(legend, characters[column]) : alike.has(characters[column])),
    );
    return open[row];
  };
  const runs: Run[] = [];
  const seeds: Run[] = rectangle(start, start);
  for (let seed = seeds.pop(); seed; seed = seeds.pop()) {
    const { row } = seed;
    if (row < 0 || row >= rows.length) continue;
    const cells = openIn(row);
    for (let last = seed.column; last <= seed.last; last++) {
      if (!cells[last]) continue;
      let column = last;
      while (cells[column - 1]) column--;
      while (cells[last + 1]) last++;
      cells.fill(0, column, last + 1);
      runs.push({ row, column, last });
      seeds.push({ row: row - 1, column, last }, { row: row + 1, column, last });
    }
  }
  return runs;
}
