import fs from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import fc from 'fast-check';
import { createWorld } from 'foxglow';
import { expect, test } from 'vitest';
import { isError, loadContent } from '../../src/node/content/load.js';
import { dataFile } from '../../src/node/content/shape/data.js';
import { scenarioFile } from '../../src/node/content/shape/scenario.js';
import { serialise } from '../../src/node/vite/serialise.js';
import { game, knowledge, project, sample } from './project.js';

test('content is what its files say, without their headers', () => {
  const [{ version: _a, ...data }, { version: _b, ...cave }] = Object.values(sample).map((text) => JSON.parse(text));
  expect(project(sample).load().content).toEqual({ ...data, scenarios: { cave } });
});

test('files as people save them give the same content', () => {
  const untidy = (text) => `\uFEFF// Mine.\n${text.replace(/\n}/, ', /* end */\n}')}`.replaceAll('\n', '\r\n');
  const { content, problems } = project({
    'data/mes données/THINGS.JSON': untidy(sample['data/things.json']),
    'scenarios/cave.Json': untidy(sample['scenarios/cave.json']),
    'data/.#lock.json': 'not JSON',
    'data/notes.txt': 'To do',
  }).load();
  expect(problems).toEqual([]);
  expect(content).toEqual(project(sample).load().content);
});

test('scenarios come in natural order, named as people type them', () => {
  const names = ['level10', 'level2', 'level', 'level-b', 'e\u0301te\u0301', 'constructor'];
  const { content } = project(Object.fromEntries(names.map((name) => [`scenarios/${name}.json`, {}]))).load();
  expect(Object.keys(content.scenarios)).toEqual(['constructor', 'été', 'level', 'level-b', 'level2', 'level10']);
});

test('a link back to a folder is not followed twice, and a file that is passed over gets a warning', () => {
  const site = project({ ...sample, 'data/more.yaml': '' });
  fs.symlinkSync(site.at('data'), site.at('data/again'));
  expect(site.problems()).toEqual([
    'data/more.yaml:1:1: warning: .yaml files are not read; write it as .json, which may have comments',
  ]);
});

test('a map of three layers of a million cells loads', () => {
  const rows = Array(1000).fill('#.'.repeat(500));
  const layers = ['a', 'b', 'c'].map((name) => ({ name, rows }));
  const { content, problems } = project({ ...sample, 'scenarios/big.json': { layers } }).load();
  expect(problems).toEqual([]);
  expect(content.scenarios.big).toEqual({ layers });
});

function pathsIn(value, path = []) {
  const inner = typeof value === 'object' ? Object.keys(value) : [];
  return [path, ...inner.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

test('a mutated file gives either placed errors or a game that runs and draws', () => {
  const site = project(sample);
  const words = ['', 'bat', 'cave', 'type', 'constructor', 'frames', 'file', 'pixels', 'x', 'é'];
  const oddity = fc.constantFrom(
    undefined,
    null,
    true,
    0,
    -1,
    0.5,
    300,
    1e9,
    [],
    {},
    [[]],
    [{}],
    { type: 'bat' },
    ...words,
  );
  const mutants = Object.entries(sample).map(([name, text]) => {
    const paths = fc.constantFrom(...pathsIn(JSON.parse(text)).slice(1));
    const changed = fc
      .tuple(paths, oddity, fc.option(fc.constantFrom(...words), { freq: 2 }))
      .map(([path, value, key]) => {
        const tree = JSON.parse(text);
        path.slice(0, -1).reduce((node, step) => node[step], tree)[key ?? path.at(-1)] = value;
        return JSON.stringify(tree);
      });
    const cut = fc
      .tuple(fc.nat(text.length), fc.nat(12), fc.constantFrom('', '"', ',', '}', '[', '\\', '/*', '9'))
      .map(([at, length, added]) => text.slice(0, at) + added + text.slice(at + length));
    return fc.tuple(fc.constant(site.at(name)), fc.oneof(changed, changed, cut));
  });
  let good = 0;
  const holds = fc.property(fc.oneof(...mutants), (mutant) => {
    const { content, problems } = loadContent(site.folders, knowledge, new Map([mutant]));
    for (const { file, line, column, message } of problems) {
      expect(`${file}:${line}:${column}`).toMatch(/\.json:[1-9]\d*:[1-9]\d*$/);
      expect(message).not.toMatch(/undefined|\[object|NaN|\n/);
    }
    if (problems.some(isError)) return;
    good++;
    const world = createWorld({ ...game, content });
    world.step(3);
    world.draw();
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
  expect(good).toBeGreaterThan(20);
});

test('content comes through a module unchanged, and flat pictures take little room', async () => {
  const runs = fc.array(fc.tuple(fc.nat(65_535), fc.integer({ min: 1, max: 40 })));
  const cells = fc
    .sample(runs, { seed: 1, numRuns: 50 })
    .map((list) => list.flatMap(([cell, n]) => Array(n).fill(cell)));
  const content = {
    arrays: cells.flatMap((list) => [Uint16Array.from(list), Uint8Array.from(list)]),
    worst: [Uint16Array.of(65_535, 65_534), Uint8Array.of(255, 254)],
    'odd "name"': [-0, '</script>\u2028', { url: 'x' }],
  };
  const { default: copy } = await import(
    `data:text/javascript;base64,${Buffer.from(serialise(content)).toString('base64')}`
  );
  expect(copy).toEqual(content);
  expect(serialise({ pixels: new Uint8Array(1e6).fill(130) }).length).toBeLessThan(600);
});

test.each([
  ['data', dataFile],
  ['scenario', scenarioFile],
])('schemas/%s.json is up to date (vitest -u rewrites it)', async (name, schema) => {
  const converted = toJsonSchema(schema, { ignoreActions: ['finite'] });
  const whole = { title: `A Foxglow ${name} file`, allowComments: true, allowTrailingCommas: true, ...converted };
  await expect(`${JSON.stringify(whole, null, 2)}\n`).toMatchFileSnapshot(`../../schemas/${name}.json`);
});
