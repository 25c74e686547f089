import { figure } from './measure.js';
import { ROWS } from './rows.js';

const HEAD = ['Key', 'Result', 'Target', 'Work'];
const rows = Object.values(ROWS).flat();
const lineOf = (cells) => `| ${cells.join(' | ')} |`;

function cellsOf([key, work, { text, unit, isMet }], { value }) {
  return [`\`${key}\``, `${figure(value)}${unit}${isMet(value) ? '' : ' **missed**'}`, text, work];
}

/** The results with what was measured for each, as a Markdown table whose columns line up. */
export function table(results) {
  const head = [...HEAD, 'Measured'];
  const lines = rows
    .filter(([key]) => key in results)
    .map((row) => [...cellsOf(row, results[row[0]]), results[row[0]].detail]);
  const widths = head.map((_, column) => Math.max(...[head, ...lines].map((line) => line[column].length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...lines]
    .map((line) => lineOf(line.map((cell, column) => cell.padEnd(widths[column]))))
    .join('\n');
}

/** The manual's table with these results in it. Other rows stay as they are in `before`. */
export function updatedTable(before, results) {
  const old = (key) => before.split('\n').find((line) => line.startsWith(`| \`${key}\` `));
  const lines = rows.map((row) => (row[0] in results ? lineOf(cellsOf(row, results[row[0]])) : old(row[0])));
  return [lineOf(HEAD), lineOf(HEAD.map(() => '---')), ...lines.filter(Boolean)].join('\n');
}
