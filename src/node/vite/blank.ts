import type { ESTree } from 'vite';

/** The code with spaces in place of a span. Nothing moves, so source maps stay right. */
export function blank(code: string, { start, end }: ESTree.Span): string {
  return code.slice(0, start) + code.slice(start, end).replace(/./g, ' ') + code.slice(end);
}
