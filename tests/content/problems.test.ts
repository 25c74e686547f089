import { expect, test } from 'vitest';
import { project, sample } from './project.js';

const DATA = 'data/things.json';
const CAVE = 'scenarios/cave.json';

test('the sample has no problems', () => {
  expect(project(sample).problems()).toEqual([]);
});

// In the replacement, ^ marks where the one problem must point.
test.each([
  [DATA, '"version": 1', '"version": ^2', 'has version 2, and this Foxglow reads up to version 1; update'],
  [DATA, '"version": 1', '"version": ^"1"', '"1" is no version; write "version": 1'],
  [CAVE, '{\n  "version": 1,', '^{', 'has no version; add "version": 1'],
  [DATA, '"cell"', '^"cells"', 'unknown field "cells"; did you mean "cell"?'],
  [DATA, '"solid"', '^"Solid"', 'did you mean "solid"?'],
  [DATA, '"count"', '^"cuont"', 'did you mean "count"?'],
  [DATA, '"solid": true', '"solid": ^"true"', '"solid" must be true or false, not "true"; remove the quotes'],
  [DATA, '"#ff8800"', '^"orange"', 'item 2 of "palette" must be a colour such as "#ff8800"'],
  [DATA, '[16, 8]', '^[16]', '"cell" must be [width, height], not a list of 1'],
  [DATA, '"colours": [1]', '"colours": [^32]', 'a colour number from 0 to 31, not 32'],
  [DATA, '"body": {}', '"body": ^[]', 'or {} for the defaults, not an empty list'],
  [DATA, '"body": {}', '"body": {}, ^"body": {}', 'duplicate key "body"'],
  [DATA, '"body"', '^"bodi"', 'there is no component "bodi"; did you mean "body"? If not, fetch it in'],
  [DATA, '"body"', '^"menuItem"', 'add the system "menu"'],
  [DATA, '"body"', '^"constructor"', 'there is no component "constructor"; fetch it in the setup of'],
  [DATA, '"value": 2', '^"valeu": 2', '"energy" has no field "valeu"; did you mean "value"?'],
  [DATA, '"value": 2', '"value": ^true', 'energy.value must be a number'],
  [DATA, '"value": 2', '"value": ^1e999', 'must be a finite number'],
  [DATA, '"box": {}', '"box": { "width": ^-1 }', 'box.width must be 0 or more'],
  [DATA, '"box": {}', '"leash": { "to": ^"boss" }', 'set it on an object that a scenario places'],
  [
    DATA,
    '"automaton": "flutter"',
    '"automaton": ^"flutte"',
    '"bat" has no automaton "flutte"; did you mean "flutter"?',
  ],
  [DATA, '"image": "bat"', '"image": ^"cat"', 'no sprite "cat"; did you mean "bat"?'],
  [DATA, '"animation": "flap" }', '"animation": ^"flip" }', 'sprite "bat" has no animation "flip"'],
  [DATA, '"animation": "flap" }', '"frame": ^2 }', 'has no frame 2; its frames are 0 to 1'],
  [DATA, '"frames": [0, 1]', '"frames": [0, ^7]', 'has no frame 7'],
  [DATA, '[0.1, 0.2]', '^[0.1]', '1 times for 2 frames'],
  [DATA, '[0.1, 0.2]', '0.1, "events": { "beat": ^[0, 2] }', 'no place 2 in "frames"; count its entries from 0 to 1'],
  [DATA, '[0.1, 0.2]', '0.1, "hitBoxes": ^[null, [0, 0, 4, 4], null]', '3 boxes for 2 frames'],
  [DATA, '[0.1, 0.2]', '0.1, "hitType": ^"cat"', 'no object type "cat"'],
  [DATA, '[0.1, 0.2]', '0.1, "hitBoxes": [null, ^[0, 0, 4]]', 'must be [x, y, width, height] or null'],
  [DATA, '"55"', '"\\u0035^z"', '"z" is not a colour'],
  [DATA, '"status": "dizzy"', '"status": ^"dizy"', 'no status "dizy"'],
  [DATA, '"particles": "dust"', '"particles": ^"rust"', 'did you mean "dust"?'],
  [DATA, '"overlay": "bat"', '"overlay": ^"stars"', 'no sprite "stars"; choose from "wall", "bat", or add it'],
  [DATA, '"0,0 32,0"', '^"0,0 32"', 'not a point'],
  [DATA, 'F#3', '^H3', '"H3" is not a note'],
  [DATA, '"zzfx": [1, 0, 900]', '"file": ^"squeak.ogg"', 'cannot find'],
  [DATA, '"extends": "actor"', '"extends": ^"bat"', 'cycle, "bat" → "bat"'],
  [DATA, '"extends": "actor"', '"extends": ^"acter"', 'did you mean "actor"?'],
  [DATA, '"wander"', '^"wonder"', 'there is no action "wonder"; did you mean "wander"?'],
  [DATA, '"pace"', '^"pase"', 'has no argument "pase"'],
  [DATA, '"after"', '^"afterr"', 'there is no condition "afterr"'],
  [DATA, '"hurt": true', '"hurt": ^1', 'must be true or false, not 1'],
  [DATA, '"fly": 3', '^"flu": 3', 'has no state "flu"; did you mean "fly"?'],
  [DATA, '"fly": {', '^"sulk": {}, "fly": {', 'the state "sulk" is unreachable from "rest"'],
  [DATA, '"gravity"', '^"gravty"', 'there is no system "gravty"'],
  [DATA, '"b": "bat"', '"b": "bat", ^"bb": "bat"', 'not one character'],
  [CAVE, '"strength": 100', '"strength": ^1e30', 'gravity.strength must be from'],
  [CAVE, '"strength"', '^"strenght"', 'did you mean "strength"?'],
  [CAVE, '"next": "cave"', '"next": ^"Cave"', 'there is no scenario "Cave"; did you mean "cave"?'],
  [CAVE, '"theme"', '^"them"', 'no sound "them"'],
  [CAVE, '"####"', '"#^?#?"', '"?", used 2 times, is not in the legend'],
  [CAVE, '"####"', '"#^\u00a0"', 'the invisible character U+00A0'],
  [CAVE, '"repeat": "x"', '"repeat": ^"z"', 'one of "x", "y", "both"'],
  [CAVE, '"name": "sky"', '"name": ^"main"', 'two layers are named "main"'],
  [CAVE, '{ "type": "actor", "x": 40,', '^{ "type": "actor",', 'item 2 of "objects" has no "x"'],
  [CAVE, '"type": "actor"', '^"typ": "actor"', 'did you mean "type"?'],
  [CAVE, '"type": "actor"', '"type": ^"toString"', 'no object type "toString"'],
  [CAVE, '"x": 40', '"id": ^"boss", "x": 40', 'two objects have the id "boss"'],
  [CAVE, '"x": 40', '^"width": 9, "x": 40', '"width" is a field; write "box": {'],
  [CAVE, '"to": "boss"', '"to": ^"bos"', 'no object here has the id "bos"'],
  [CAVE, '"at": "boss"', '"at": ^"door"', 'no object in "cave" has the id "door"'],
  [CAVE, '"chain"', '^"chian"', 'did you mean "chain"?'],
  [CAVE, '"score"', '^"scores"', 'there is no resource "scores"; did you mean "score"? If not, fetch it'],
  [CAVE, '"value": 3', '"value": ^"3"', 'score.value must be a number'],
  [CAVE, '"ground"', '^"groud"', 'unknown field "groud"; did you mean "ground"?'],
  [CAVE, '"ground"', '^"author": "me", "ground"', 'warning: "author" means nothing to the game'],
])('in %s, %s written as %s', (file, good, bad, message) => {
  const marked = sample[file].replace(good, bad);
  const lines = marked.slice(0, marked.indexOf('^')).split('\n');
  const problems = project({ ...sample, [file]: marked.replace('^', '') }).problems();
  expect(problems).toEqual([expect.stringContaining(message)]);
  expect(problems[0].split(': ')[0]).toBe(`${file}:${lines.length}:${lines.at(-1).length + 1}`);
});

test('all problems come at once, in order, and an unreadable file causes none elsewhere', () => {
  const problems = project({
    'data/a.json': '{ "version": 1, "types": { "ghost": {} ] }',
    'data/b.json': { types: { rat: { box: { width: 'wide', hight: 1 }, sprite: 3, wlak: {} } }, tile: {}, sonds: {} },
    'scenarios/one.json': { ambient: 9, objects: [{ type: 'ghost', x: 0, y: 0 }, 7, { type: 'yeti', x: 0, y: 0 }] },
  }).problems();
  const expected = ['a.json', '"wide"', 'hight', '"sprite"', 'wlak', '"tile"', 'sonds', 'ambient', 'not 7', 'yeti'];
  expect(problems).toEqual(expected.map((part) => expect.stringContaining(part)));
});

test('a name that two files define is reported with both places', () => {
  const twice = { types: { rat: {} }, params: { gravity: { strength: 1 } } };
  const files = { 'data/a.json': twice, 'data/b.json': twice, 'scenarios/x.json': {}, 'scenarios/old/x.json': {} };
  expect(project(files).problems()).toEqual([
    'data/b.json:1:23: "rat" is already defined at data/a.json:1:23; remove or rename one of the two',
    expect.stringContaining('"gravity.strength" is already defined at data/a.json'),
    expect.stringContaining('scenarios/x.json:1:1: "x" is already defined at scenarios/old/x.json'),
  ]);
});

test('a cycle of types is reported once', () => {
  const types = { heir: { extends: 'a' }, a: { extends: 'b' }, b: { extends: 'a' } };
  expect(project({ 'data/a.json': { types } }).problems()).toEqual([expect.stringContaining('"a" → "b" → "a"')]);
});

test.each([
  [{ rows: ['#'.repeat(4097)] }, 'longer than the limit of 4096'],
  [{ rows: Array(4097).fill('') }, '4097 rows, and the limit is 4096'],
  [{ rows: ['b'.repeat(101)] }, "it places 101 objects, and the game's capacity is 100"],
])('a scenario past a limit is refused: %#', (scenario, message) => {
  expect(project({ ...sample, 'scenarios/big.json': scenario }).problems()).toEqual([expect.stringContaining(message)]);
});

test('a flood of problems is cut short, and warnings in it hide no error', () => {
  const notes = Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`remark${index}`, 'a']));
  const objects = [
    { type: 'bat', x: 0, y: 0, ...notes },
    { type: 'yeti', x: 0, y: 0 },
  ];
  const problems = project({ ...sample, 'scenarios/big.json': { ...notes, objects } }).problems();
  expect(problems.length).toBeLessThan(1010);
  expect(problems.at(-1)).toContain('no object type "yeti"');
});
