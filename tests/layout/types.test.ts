// A user who meets a type in a signature can import it. This reads the declarations that `npm run compile` made.
// The site's build checks this too, but TypeDoc does not look into the arguments of an inferred `import('…').Type<…>`.
import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { parseSync } from 'vite';
import { expect, test } from 'vitest';
import { projectRoot } from '../support/folders.js';

const modules = new Map();

/** A declaration file's own declarations by name, and where each name that it imports or passes on comes from. */
function moduleAt(file) {
  if (modules.has(file)) return modules.get(file);
  const module = { declared: new Map(), borrowed: new Map(), exported: [] };
  modules.set(file, module);
  for (const node of parseSync(file, readFileSync(file, 'utf8')).program.body) {
    if (node.source) {
      if (!node.source.value.startsWith('.')) continue;
      const from = fileOf(file, node.source.value);
      const names = node.specifiers?.map((name) => [
        (name.exported ?? name.local).name,
        (name.imported ?? name.local).name,
      ]);
      for (const [here, there] of names ?? moduleAt(from).exported.map((name) => [name, name])) {
        module.borrowed.set(here, [from, there]);
        if (node.type !== 'ImportDeclaration') module.exported.push(here);
      }
    } else {
      const declaration = node.declaration ?? node;
      for (const part of declaration.declarations ?? (declaration.id ? [declaration] : [])) {
        module.declared.set(part.id.name, [...(module.declared.get(part.id.name) ?? []), part]);
        if (node.declaration) module.exported.push(part.id.name);
      }
    }
  }
  return module;
}

const fileOf = (importer, specifier) => join(dirname(importer), specifier.replace(/\.js$/, '.d.ts'));

/** The file and name of a declaration; nothing for a type parameter, a global or another package's type. */
function origin(file, name) {
  const { declared, borrowed } = moduleAt(file);
  return declared.has(name) ? [file, name] : borrowed.has(name) ? origin(...borrowed.get(name)) : undefined;
}

function typesNamedIn(node, file) {
  if (typeof node !== 'object' || node === null) return [];
  const name = node.typeName ?? node.superClass ?? (node.type === 'TSInterfaceHeritage' ? node.expression : undefined);
  const named = node.qualifier
    ? origin(fileOf(file, node.source.value), node.qualifier.name)
    : origin(file, name?.name);
  return [...(named ? [named] : []), ...Object.values(node).flatMap((child) => typesNamedIn(child, file))];
}

test('every type that a public signature names is exported', () => {
  const { exports } = JSON.parse(readFileSync(join(projectRoot, 'package.json'), 'utf8'));
  const entries = Object.values(exports).flatMap(({ types }) => (types ? join(projectRoot, types) : []));
  const published = entries.flatMap((file) => moduleAt(file).exported.map((name) => origin(file, name)));
  const label = ([file, name]) => `${name} in ${relative(projectRoot, file)}`;
  const named = new Map(published.map((place) => [label(place), place]));
  for (const [file, name] of named.values()) {
    for (const place of typesNamedIn(moduleAt(file).declared.get(name), file)) named.set(label(place), place);
  }
  expect(published.length).toBeGreaterThan(200);
  const known = published.map(label);
  expect([...named.keys()].filter((name) => !known.includes(name))).toEqual([]);
});
