import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { FOLDERS, projectRoot } from '../support/folders.js';

const src = join(projectRoot, 'src');

test('every folder of src has a place in the order', () => {
  const folders = readdirSync(src, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(FOLDERS).toEqual(expect.arrayContaining(folders.map(({ name }) => name)));
});

test.each(FOLDERS.filter((folder) => existsSync(join(src, folder))))('src/%s imports only from above', (folder) => {
  const allowed = FOLDERS.slice(0, FOLDERS.indexOf(folder) + 1);
  const files = readdirSync(join(src, folder), { recursive: true }).filter((file) => file.endsWith('.ts'));
  const strays = files.flatMap((name) => {
    const file = join(src, folder, name);
    return [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\.\.\/[^']+)'/g)]
      .map(([, specifier]) => relative(src, join(dirname(file), specifier)))
      .filter((target) => !allowed.includes(target.split(sep)[0]))
      .map((target) => `${name} imports ${target}`);
  });
  expect(strays).toEqual([]);
});
