import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { align } from './align.js';
import { format, LISTS, styleOf } from './format.js';
import { getIn, isSame, isTree, type Tree } from './tree.js';

/** A member of an array or object, with the spaces and comments that belong to it. */
interface Member {
  readonly lead: string;
  readonly body: string;
  /** Between the member and its comma. */
  readonly gap: string;
  /** Comments after it on its line. */
  readonly trail: string;
}

const COMMENT = String.raw`//[^\r\n]*|/\*[^]*?\*/`;
const UP_TO_COMMA = new RegExp(String.raw`\s+|${COMMENT}|,`, 'gy');
const TRAIL = new RegExp(String.raw`^(?:[ \t]*(?:${COMMENT}))*`);

const endOf = (node: Node): number => node.offset + node.length;

/** The white space that begins the line at an offset. */
export const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';

function treeOf(text: string): Node {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (root?.type === 'object' && errors.length === 0) return root;
  const line = text.slice(0, errors[0]?.offset ?? 0).split('\n').length;
  const cause = errors[0] ? printParseErrorCode(errors[0].error) : 'not an object';
  throw new Error(`The file is not valid JSON at line ${line} (${cause}); mend it in a text editor`);
}

/** The value of JSON with comments. Throws if it is malformed. */
export const parse = (text: string): unknown => getNodeValue(treeOf(text));

/** An object's keys as the file will have them: new settings go above the long lists. */
function keyOrder(old: readonly string[], value: Tree): string[] {
  const keys = old.filter((key) => getIn(value, [key]) !== undefined);
  const known = new Set(old);
  for (const key of Object.keys(value)) {
    if (known.has(key) || value[key] === undefined) continue;
    const later = keys.findIndex((other) => LISTS.indexOf(other) > LISTS.indexOf(key));
    keys.splice(later < 0 ? keys.length : later, 0, key);
  }
  return keys;
}

/**
 * The text of a JSON file with comments, changed just enough to hold another value. Comments stay, even those beside
 * what is removed. (jsonc-parser's `modify` lays out again the lines that it touches, and parses once for each edit.)
 */
function rewriteValue(text: string, wanted: unknown): string {
  const style = styleOf(text);

  function split(node: Node): { members: Member[]; tail: string; hasLastComma: boolean } {
    const children = node.children ?? [];
    let rest = text.slice(node.offset + 1, children[0]?.offset ?? endOf(node) - 1);
    let hasLastComma = false;
    const members = children.map((child, index) => {
      const lead = rest;
      rest = text.slice(endOf(child), children[index + 1]?.offset ?? endOf(node) - 1);
      const comma = [...rest.matchAll(UP_TO_COMMA)].find(([token]) => token === ',')?.index ?? -1;
      const gap = rest.slice(0, Math.max(0, comma));
      const trail = TRAIL.exec(rest.slice(comma + 1))?.[0] ?? '';
      rest = rest.slice(comma + 1 + trail.length);
      hasLastComma = comma >= 0;
      return { lead, body: text.slice(child.offset, endOf(child)), gap, trail };
    });
    return { members, tail: rest, hasLastComma };
  }

  function visit(node: Node, old: unknown, value: unknown, key: string): string {
    const source = text.slice(node.offset, endOf(node));
    if (isSame(old, value)) return source;
    const { children } = node;
    const isArray = Array.isArray(value);
    const indent = indentAt(text, node.offset);
    if (!children || !isTree(value) || isArray !== Array.isArray(old) || /^.\s*.$/.test(source)) {
      return format(value, key, indent, style);
    }
    const { members, tail, hasLastComma } = split(node);
    const oldKeys = isArray ? [] : children.map((property) => property.children?.[0].value as string);
    const keys = isArray ? [...value.keys()] : keyOrder(oldKeys, value);
    const sources = isArray ? align(old as unknown[], value) : keys.map((name) => oldKeys.lastIndexOf(name as string));
    const ownLine = members.findLastIndex(({ lead }) => lead.includes('\n'));
    const inner = ownLine < 0 ? indent + style.step : indentAt(text, children[ownLine].offset);
    const unfolds = isArray && ownLine < 0 && LISTS.includes(key) && sources.includes(-1);
    // In an empty list or object, comments that end their lines stay above what is added.
    const opening = members.length === 0 && tail.includes('\n') ? tail.trimEnd() : '';
    const isTall = unfolds || ownLine >= 0 || opening !== '';
    const kept = new Set(sources);
    let written = source[0];
    let isInComment = false;
    const write = (trivia: string, more = ''): void => {
      const startsLine = /^[ \t]*\r?\n/.test(trivia);
      if (trivia + more === '') return;
      written += (isInComment && !startsLine ? style.newline + inner : '') + trivia + more;
      isInComment = more === '' && /\/\/.*$/.test(trivia);
    };
    write(opening);
    let passed = 0;
    const keepComments = (until: number): void => {
      for (; passed < until; passed++) {
        const { lead, gap, trail } = members[passed];
        for (const trivia of kept.has(passed) ? [] : [lead, gap, trail]) write(trivia.trimEnd());
      }
    };
    sources.forEach((from, index) => {
      const name = keys[index];
      const isLast = index === keys.length - 1;
      const space = isArray && index === 0 ? '' : ' ';
      const freshLead = isTall ? style.newline + inner : space;
      const comma = isLast && !hasLastComma ? '' : ',';
      if (from < 0) {
        const label = isArray ? '' : `${JSON.stringify(name)}: `;
        write(freshLead, label + format(value[name], String(name), isTall ? inner : indent, style));
        write('', comma);
        return;
      }
      keepComments(from);
      const { lead, body, gap, trail } = members[from];
      const child = isArray ? children[from] : (children[from].children?.[1] as Node);
      const label = body.slice(0, child.offset - children[from].offset);
      const changed = visit(child, (old as Tree)[isArray ? from : name], value[name], String(name));
      write(unfolds && !lead.trim() ? freshLead : lead, label + changed + gap + comma);
      write(trail);
    });
    keepComments(members.length);
    write(unfolds && !tail.trim() ? style.newline + indent : tail.slice(opening.length), source.at(-1));
    return written;
  }

  const root = treeOf(text);
  return text.slice(0, root.offset) + visit(root, getNodeValue(root), wanted, '') + text.slice(endOf(root));
}

/** Moves a scenario's plain `rows` into a layer named `main`, as text, so that the comments among them go along. */
function rowsAsLayer(text: string): string {
  const root = treeOf(text);
  const rows = findNodeAtLocation(root, ['rows']);
  if (!rows) return text;
  const { rows: _, layers = [], ...rest } = getNodeValue(root) as { rows: unknown; layers?: unknown[] };
  const moved = rewriteValue(text, { ...rest, layers: [...layers, { name: 'main', rows: [''] }] });
  const place = findNodeAtLocation(treeOf(moved), ['layers', layers.length, 'rows']) as Node;
  const deeper = indentAt(moved, place.offset).slice(indentAt(text, rows.offset).length);
  const source = text.slice(rows.offset, endOf(rows)).replaceAll('\n', `\n${deeper}`);
  return moved.slice(0, place.offset) + source + moved.slice(endOf(place));
}

/** A content file's text, changed just enough to hold another value. */
export function rewrite(text: string, level: unknown): string {
  const mayHaveMoved = getIn(level, ['rows']) === undefined && getIn(level, ['layers']) !== undefined;
  return rewriteValue(mayHaveMoved ? rowsAsLayer(text) : text, level);
}
