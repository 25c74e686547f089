import fs from 'node:fs';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parse, rewrite } from '../../src/devtools/json/rewrite.js';
import { setIn } from '../../src/devtools/json/tree.js';
import { parseJson } from '../../src/node/files/json.js';
import { sourcesOf } from '../../src/node/workshop/sources.js';
import { Workshop } from '../../src/node/workshop/workshop.js';
import { knowledge, project, sample } from './project.js';

const CAVE = 'scenarios/cave.json';
const THINGS = 'data/things.json';
const EMPTY = '{ "version": 1 }';

const setValue = (text, path, value) => rewrite(text, setIn(parse(text), path, value));

function workshop(files = sample) {
  const site = project(files);
  const save = (...writes) => new Workshop(site.folders, knowledge).save(writes);
  const change = (file, text) => ({ file, was: site.read(file).replace('\uFEFF', ''), text });
  const first = () => Object.keys(site.load().content.scenarios)[0];
  return { ...site, save, change, first, add: (file, text = EMPTY) => ({ file, was: null, text }) };
}

test.each([
  ['{ "a": { "b": 1 /* px */ } }', '{ "a": { "b": 2 /* px */ } }'],
  ['{ "a": { "b": 2.0 } }', '{ "a": { "b": 2.0 } }'],
  ['{ "a": { "c": 1 } }', '{ "a": { "c": 1, "b": 2 } }'],
  ['{ "x": 1, }', '{ "x": 1, "a": { "b": 2 }, }'],
  ['{\n\t"x": 1 // one\n}', '{\n\t"x": 1, // one\n\t"a": { "b": 2 }\n}'],
  ['{\r\n  "x": 1,\r\n  // end\r\n}', '{\r\n  "x": 1,\r\n  "a": { "b": 2 },\r\n  // end\r\n}'],
  ['{\n  "a": {}\n}', '{\n  "a": { "b": 2 }\n}'],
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

test('a file keeps its byte order mark, also under a new name, and no other file is overwritten', () => {
  const { save, change, read, at } = workshop({ 'scenarios/a.json': `\uFEFF${EMPTY}`, 'scenarios/z.json': EMPTY });
  const moved = (to) => ({ ...change('scenarios/a.json', `${EMPTY}\n`), to });
  expect(() => save(moved('scenarios/z.json'))).toThrow('There is already a file');
  expect(save(moved('scenarios/b.json')).written).toEqual(['scenarios/b.json']);
  expect([read('scenarios/b.json'), fs.existsSync(at('scenarios/a.json'))]).toEqual([`\uFEFF${EMPTY}\n`, false]);
});

test('nothing is written unless every file is as the page knew it', () => {
  const { save, add, change, edit, read, at } = workshop();
  const stale = change(CAVE, EMPTY);
  edit(CAVE, '64', '65');
  for (const write of [stale, add(CAVE), { ...stale, file: 'scenarios/gone.json' }]) {
    const { written, sources } = save(add('scenarios/new.json'), write);
    expect(written).toBeNull();
    expect(sources.files).toContainEqual({ file: CAVE, scenario: 'cave', text: read(CAVE) });
  }
  expect(fs.readdirSync(at('scenarios'))).toEqual(['cave.json']);
});

test('writes are checked as one set, and refused for errors that they cause but not for those already elsewhere', () => {
  const { save, add, change, at } = workshop({ ...sample, 'scenarios/bad.json': '{' });
  const [east, west] = ['east', 'west'].map((name, index) =>
    add(`scenarios/${name}.json`, `{ "version": 1, "next": "${index ? 'east' : 'west'}" }`),
  );
  expect(() => save(east)).toThrow('east.json:1:25: there is no scenario "west"');
  expect(() => save(add('scenarios/new.json', '{ "type": "tileset" }'))).toThrow('a file of another tool');
  expect(() => save(east, west, change(THINGS, EMPTY))).toThrow('cave.json');
  expect(fs.readdirSync(at('scenarios'))).toEqual(['bad.json', 'cave.json']);
  expect(save(east, west).written).toEqual([east.file, west.file]);
});

test('when the disk fails halfway, what was written is taken back', () => {
  const { save, add, change, read, at } = workshop({ ...sample, 'scenarios/old.json': EMPTY });
  const rename = fs.renameSync;
  const failing = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (to === at(CAVE)) throw new Error('no space left on device');
    rename(from, to);
  });
  onTestFinished(() => failing.mockRestore());
  const touched = (file) => change(file, `${read(file)} `);
  expect(() =>
    save(touched(THINGS), add('scenarios/new.json'), change('scenarios/old.json', null), touched(CAVE)),
  ).toThrow('Nothing was saved, since scenarios/cave.json cannot be written: no space left');
  expect([read(THINGS), fs.readdirSync(at('scenarios'))]).toEqual([sample[THINGS], ['cave.json', 'old.json']]);
});

test('the game starts where it did, whatever is added or renamed', () => {
  const { save, add, change, first, read, problems } = workshop({ 'scenarios/one.json': EMPTY });
  expect(save(add('scenarios/two.json')).written).toEqual(['scenarios/two.json']);
  expect(save(add('scenarios/level.json')).written).toEqual(['scenarios/level.json', 'data/start.json']);
  expect(first()).toBe('one');
  expect(() => save(add('scenarios/7.json'))).toThrow('the game would start in "7"');
  save({ ...change('scenarios/one.json', EMPTY), to: 'scenarios/zero.json' });
  expect([first(), parse(read('data/start.json')).start]).toEqual(['zero', 'zero']);
  save(change('scenarios/zero.json', null));
  expect([first(), problems()]).toEqual(['level', []]);
});

test('a start that names no scenario is an error', () => {
  const { problems } = project({ 'scenarios/one.json': EMPTY, 'data/start.json': { start: 'onne' } });
  expect(problems()).toEqual(['data/start.json:1:22: there is no scenario "onne"; did you mean "one"?']);
});

test('a file is broken only if its syntax or its shape is, and is never taken for that of another tool', () => {
  const { folders } = project({
    'scenarios/a.json': '{ "version": 1,, }',
    'scenarios/b.json': { rows: 5 },
    'scenarios/c.json': { next: 'nowhere' },
  });
  const { files } = sourcesOf(folders, knowledge);
  expect(files.map(({ text, isBroken = false }) => [typeof text, isBroken])).toEqual([
    ['string', true],
    ['string', true],
    ['string', false],
  ]);
});

test('nothing outside the content files can be read or written', () => {
  const { save, add, change, at, read } = workshop({ ...sample, 'other/secret.json': EMPTY });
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
    expect(() => save(add(file)), file).toThrow();
    expect(() => save({ file, was: EMPTY, text: null }), file).toThrow();
    expect(() => save({ ...change(CAVE, EMPTY), to: file }), file).toThrow();
  }
  expect([fs.readdirSync(at('other')), read('other/secret.json')]).toEqual([['secret.json'], EMPTY]);
});
