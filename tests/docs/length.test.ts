import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pages, root } from './pages.js';

test('the manual is short enough to read: tables of fields belong in doc comments', () => {
  const words = pages.flatMap((page) => readFileSync(join(root, page), 'utf8').match(/\S+/g));
  expect(words.length).toBeLessThan(26_000);
});
