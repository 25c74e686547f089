import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from '../../src/node/files/json.js';
import { setValue } from '../../src/node/workshop/set-value.js';
import { Workshop } from '../../src/node/workshop/workshop.js';
import { knowledge, project, sample } from './project.js';

const CAVE = 'scenarios/cave.json';
const EMPTY = '{ "version": 1 }';

function workshop(files = sample) {
  const site = project(files);
  const ask = (kind, fields = {}) => new Workshop(site.folders, knowledge).answer({ kind, ...fields });
  const tune = (name, value) => ask('tune', { values: [{ path: name.split('.'), value }] });
  return { ...site, ask, tune, revision: (file) => ask('read', { file }).revision };
}

test.each([
  ['{ "a": { "b": 1 /* px */ } }', '{ "a": { "b": 2 /* px */ } }'],
  ['{ "a": { "b": 2.0 } }', '{ "a": { "b": 2.0 } }'],
  ['{ "a": { "c": 1 } }', '{ "a": { "c": 1, "b": 2 } }'],
  ['{ "x": 1, }', '{ "x": 1, "a": { "b": 2 }, }'],
  ['{\n\t"x": 1 // one\n}', '{\n\t"x": 1, // one\n\t"a": { "b": 2 }\n}'],
  ['{\r\n  "x": 1,\r\n  // end\r\n}', '{\r\n  "x": 1,\r\n  "a": { "b": 2 },\r\n  // end\r\n}'],
  ['{\n  "a": {}\n}', '{\n  "a": {\n    "b": 2\n  }\n}'],
  ['{\n  "a": { // none\n  }\n}', '{\n  "a": { // none\n    "b": 2\n  }\n}'],
])('setting a.b in %j keeps the layout', (before, after) => {
  expect(setValue(before, ['a', 'b'], 2)).toBe(after);
});

test('whatever the layout, adding a value changes nothing else and keeps every comment', () => {
  const gap = fc.constantFrom('', ' ', '\n  ', '\r\n', ' // c,}\n', '/* c\n */');
  const layouts = ['{_"a"_:_{_}_}', '{_"a":{_"x":_[1]_,_}_}', '{_"a":{_"x":1_}_,_"y":"}"_}', '{_"y":1_}'];
  const holds = fc.property(fc.constantFrom(...layouts), fc.array(gap, { minLength: 8 }), (layout, gaps) => {
    const text = layout.replace(/_/g, () => gaps.pop());
    const { value } = parseJson('', text);
    const after = setValue(text, ['a', 'b'], 2);
    expect(parseJson('', after).value).toEqual({ ...value, a: { ...value.a, b: 2 } });
    expect(after.split(' c').length).toBe(text.split(' c').length);
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});

test('tuned values go to the files that they came from', () => {
  const { ask, tune, read } = workshop({ ...sample, [CAVE]: `\uFEFF${sample[CAVE]}` });
  tune('params.gravity.strength', 501);
  tune('types.bat.energy.value', 7);
  ask('tune', { values: [{ path: ['automata', 'flutter', 'states', 'rest', 'next', 0, 'to', 'fly'], value: 4 }] });
  expect(read('data/things.json')).toBe(
    sample['data/things.json']
      .replace('500', '501')
      .replace('"fly": 3', '"fly": 4')
      .replace('"dust" }\n', '"dust" },\n      "energy": { "value": 7 }\n'),
  );
  expect(tune('scenarios.cave.params.gravity.strength', 99)).toEqual([CAVE]);
  expect(read(CAVE)).toBe(`\uFEFF${sample[CAVE].replace('100', '99')}`);
});

test('a first parameter makes params.json, and a bad value changes nothing', () => {
  const { tune, read } = workshop({});
  const expected = '{\n  "version": 1,\n  "params": {\n    "gravity": { "strength": 5 }\n  }\n}\n';
  tune('params.gravity.strength', 5);
  expect(() => tune('params.gravity.strength', 'much')).toThrow('gravity.strength must be a number');
  expect(() => tune('types.ghost.box.width', 1)).toThrow('"types.ghost" is not in a content file');
  expect(read('data/params.json')).toBe(expected);
});

test('a write needs the revision that is on disk', () => {
  const { ask, revision, edit, read } = workshop();
  const old = revision(CAVE);
  edit(CAVE, '64', '65');
  const current = { text: read(CAVE), revision: revision(CAVE) };
  for (const stale of [old, null]) {
    expect(ask('write', { file: CAVE, text: EMPTY, revision: stale })).toEqual({ saved: false, current });
  }
  expect(ask('write', { file: 'scenarios/gone.json', text: EMPTY, revision: old })).toEqual({
    saved: false,
    current: null,
  });
  expect(ask('write', { file: CAVE, text: sample[CAVE], revision: current.revision })).toEqual({
    saved: true,
    revision: old,
  });
});

test('a write is refused if it has errors or causes some, but not for those already elsewhere', () => {
  const { ask, revision, at } = workshop({ ...sample, 'scenarios/bad.json': '{' });
  const write = (file, text, known = null) => ask('write', { file, text, revision: known });
  expect(() => write('scenarios/new.json', '{ "version": 1, "rows": ["?"] }')).toThrow('new.json:1:27: "?" is not in');
  expect(() => write('scenarios/new.json', '{ "type": "tileset" }')).toThrow('a file of another tool');
  expect(() => write('data/things.json', EMPTY, revision('data/things.json'))).toThrow('cave.json');
  expect(fs.readdirSync(at('scenarios'))).toEqual(['bad.json', 'cave.json']);
  const file = ask('name', { name: '<b>été & 2' });
  expect(write(file, EMPTY).saved).toBe(true);
  expect(ask('list')).toContainEqual({ name: '<b>été & 2', file: 'scenarios/<b>été & 2.json', editable: true });
});

test('links follow a renamed scenario, and no file is overwritten', () => {
  const { ask, revision, read, problems, at } = workshop({
    ...sample,
    'scenarios/hall.json': { title: 'cave', next: 'cave' },
  });
  const rename = (to) => ask('rename', { from: CAVE, to, revision: revision(CAVE) });
  expect(() => rename('scenarios/hall.json')).toThrow('There is already a file');
  expect(rename('scenarios/grotto.json').saved).toBe(true);
  expect(read('scenarios/grotto.json')).toBe(sample[CAVE].replaceAll('"cave"', '"grotto"'));
  expect(read('scenarios/hall.json')).toBe('{"version":1,"title":"cave","next":"grotto"}');
  expect(fs.existsSync(at(CAVE))).toBe(false);
  expect(problems()).toEqual([]);
});

test('nothing outside the content files can be read or written', () => {
  const { ask, at, read, revision } = workshop({ ...sample, 'other/secret.json': EMPTY });
  fs.symlinkSync(at('other'), at('scenarios/out'));
  fs.symlinkSync(at('other/secret.json'), at('data/link.json'));
  fs.symlinkSync(at('other/absent.json'), at('data/dead.json'));
  const names = [
    'package.json',
    'data/../package.json',
    at('data/x.json'),
    'data\\..\\x.json',
    'data/x.ts',
    'data/x\0.json',
  ];
  for (const file of [...names, 'database/x.json', 'scenarios/out/x.json', 'data/link.json', 'data/dead.json', '']) {
    expect(() => ask('read', { file }), file).toThrow();
    expect(() => ask('write', { file, text: EMPTY, revision: null }), file).toThrow();
    expect(() => ask('rename', { from: CAVE, to: file, revision: revision(CAVE) }), file).toThrow();
  }
  expect(() => ask('tune', { values: [{ path: ['scenarios', 'secret', 'title'], value: 'x' }] })).toThrow('leads out');
  expect(() => ask('name', { name: '../x' })).toThrow('cannot name a file');
  expect([fs.readdirSync(at('other')), read('other/secret.json')]).toEqual([['secret.json'], EMPTY]);
});
