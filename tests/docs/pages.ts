import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const pages = [
  'README.md',
  ...readdirSync(join(root, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

const FENCE = /^```(\w*)\n([\s\S]*?)^```$/gm;

const read = (page) => readFileSync(join(root, page), 'utf8').replaceAll('\r\n', '\n');

/** A page's code blocks. `line` is that of the opening fence. */
export function blocksOf(page) {
  const text = read(page);
  return [...text.matchAll(FENCE)].map(({ 1: language, 2: code, index }) => ({
    page,
    language,
    code,
    line: text.slice(0, index).split('\n').length,
  }));
}

/** A page without its code blocks. */
export const proseOf = (page) => read(page).replace(FENCE, '');

/** The file of the tutorial's project that a block gives whole, if it does. */
export const tutorialFileOf = ({ page, code }) =>
  page === 'docs/tutorial.md' ? /^\/\/ (\S+\.\w+)\n/.exec(code)?.[1] : undefined;
