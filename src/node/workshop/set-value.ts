import { createScanner, findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import type { ParamValue } from '../../core/params.js';
import { indentAt } from '../../devtools/editor/model/rewrite.js';
import type { JsonPath } from '../files/json.js';

const splice = (text: string, at: number, removed: number, added: string): string =>
  text.slice(0, at) + added + text.slice(at + removed);

/** `"a": { "b": 1 }` for the keys a and b. */
function memberText([key, ...rest]: JsonPath, value: ParamValue): string {
  return `${JSON.stringify(key)}: ${rest.length > 0 ? `{ ${memberText(rest, value)} }` : JSON.stringify(value)}`;
}

/** Adds a member at the end of an object, on a line of its own if the last one has. */
function append(text: string, object: Node, member: string, isTable: boolean): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const close = object.offset + object.length - 1;
  const last = object.children?.at(-1);
  const outer = indentAt(text, object.offset);
  if (!last) {
    const line = newline + outer + (/^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ') + member;
    const inside = text.slice(object.offset + 1, close);
    if (inside.includes('\n')) return splice(text, object.offset + 1 + inside.trimEnd().length, 0, line);
    const added = isTable ? line + newline + outer : ` ${member} `;
    return splice(text, object.offset + 1, inside.length, inside.trimEnd() + added);
  }
  const end = last.offset + last.length;
  const hasOwnLine = text.slice(text.lastIndexOf('\n', last.offset) + 1, last.offset).trim() === '';
  // What follows the last member on its line, a comma or a comment, stays with it.
  const scanner = createScanner(text.slice(0, close));
  let hasComma = false;
  let at = end;
  scanner.setPosition(end);
  for (scanner.scan(); scanner.getTokenOffset() < close; scanner.scan()) {
    const first = text[scanner.getTokenOffset()];
    if (first === '\r' || first === '\n') break;
    if (first === ',') hasComma = true;
    if (first.trim() !== '') at = scanner.getPosition();
  }
  if (!hasOwnLine || scanner.getTokenOffset() >= close) return splice(text, end, 0, `, ${member}`);
  // A comma on a later line would come after the new member, and so is a trailing one still.
  const line = `${newline}${indentAt(text, last.offset)}${member}${hasComma ? ',' : ''}`;
  return splice(splice(text, at, 0, line), end, 0, hasComma ? '' : ',');
}

/**
 * Sets one value in JSON with comments, adding the objects on its way, and leaves every other byte alone.
 * (jsonc-parser's `modify` lays out again the lines that it adds to.)
 */
export function setValue(text: string, path: JsonPath, value: ParamValue): string {
  const root = parseTree(text, [], { allowTrailingComma: true });
  for (let known = path.length; root && known >= 0; known--) {
    const node = findNodeAtLocation(root, path.slice(0, known));
    if (!node) continue;
    if (known === path.length) {
      if (node.children) break;
      return node.value === value ? text : splice(text, node.offset, node.length, JSON.stringify(value));
    }
    const rest = path.slice(known);
    if (node.type !== 'object' || rest.some((step) => typeof step === 'number')) break;
    return append(text, node, memberText(rest, value), known === 1);
  }
  throw new Error(`The file has no place for ${path.join('.')}; it may have changed, so reload the page`);
}
