import { isTree } from './tree.js';

/** How a file breaks and indents its lines. */
export interface Style {
  readonly newline: string;
  readonly step: string;
}

const PLAIN: Style = { newline: '\n', step: '  ' };

/** What these hold goes one to a line, so that a diff shows the row or the object that changed. */
export const LISTS: readonly string[] = ['params', 'legend', 'layers', 'rows', 'objects'];

export function styleOf(text: string): Style {
  return { newline: text.includes('\r\n') ? '\r\n' : '\n', step: /^[ \t]+(?=")/m.exec(text)?.[0] ?? PLAIN.step };
}

/** The text of a value that stands under `key`, on a line with this indent. */
export function format(value: unknown, key: string, indent: string, style: Style, isTall = false): string {
  if (!isTree(value)) return JSON.stringify(value);
  const isArray = Array.isArray(value);
  const inner = indent + style.step;
  const members = Object.entries(value)
    .filter(([, child]) => child !== undefined)
    .map(([name, child]) => (isArray ? '' : `${JSON.stringify(name)}: `) + format(child, name, inner, style));
  const [open, close] = isArray ? '[]' : '{}';
  if (members.length === 0) return open + close;
  const isLoneRow = key === 'rows' && members.length === 1 && members[0].length < 16;
  if (isTall || (LISTS.includes(key) && !isLoneRow) || members.some((member) => member.includes('\n'))) {
    return open + members.map((member) => style.newline + inner + member).join() + style.newline + indent + close;
  }
  return isArray ? `[${members.join(', ')}]` : `{ ${members.join(', ')} }`;
}

/** The text of a new file. */
export const formatFile = (value: unknown): string => `${format(value, '', '', PLAIN, true)}\n`;
