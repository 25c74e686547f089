import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseJson, readJson } from '../../src/node/files/json.js';
import { aseprite, cellBytes, layer, ldtk, project, tiles, tileset, tmx, zstd } from './fixtures.js';
import { colours, game, load, writeFiles } from './support.js';

describe('JSON', () => {
  test.each([
    ['{\r\n "a": 1,\r\n "a": 2 }', 'x.json:3:2: duplicate key "a"'],
    ['{ "a": { "__proto__": 1 } }', 'x.json:1:10: "__proto__" cannot be a name'],
    ['{ "a": [1, 2', 'x.json:1:13: the file ends too soon'],
    ['{ "a": 1 "b": 2 }', 'x.json:1:10: expected ","'],
    ['{ "a": "art\\hero.png" }', 'x.json:1:8: this text has a lone backslash'],
    [' ', 'the file is empty'],
    [`${'['.repeat(65)}${']'.repeat(65)}`, 'x.json:1:65: nesting is deeper than the limit of 64'],
  ])('refuses %j', (text, message) => {
    expect(() => parseJson('x.json', text)).toThrow(message);
  });

  test('places values and keys, after comments and huge arrays too', () => {
    const json = parseJson('x.json', `{ // note\n "cells": [${'0,\n'.repeat(5000)}0],\n "a": [1, { "b": 2, }] }`);
    expect(json.value.a).toEqual([1, { b: 2 }]);
    expect(json.locate(['a', 1, 'b'])).toMatchObject({ line: 5003, column: 18 });
    expect(json.locate(['a', 1, 'b'], 'key')).toMatchObject({ line: 5003, column: 13 });
    expect(json.locate(['a', 1, 'missing'])).toMatchObject({ line: 5003, column: 11 });
  });

  test('refuses a file past the limit without reading it', () => {
    const file = path.join(writeFiles({ 'big.json': '' }), 'big.json');
    fs.truncateSync(file, 65 * 1024 * 1024);
    expect(() => readJson(file)).toThrow('the file has 65 MB, and the limit is 64 MB');
  });
});

/** The fixture's PNG with another header, or with other pixel data. Checksums go stale, but sizes are checked first. */
function forgedPng({ side, pixels, interlace = 0 }) {
  const header = Buffer.from(tiles.subarray(0, 33));
  if (side) header.writeUInt32BE(side, 16);
  header[28] = interlace;
  const data = zlib.deflateSync(pixels ?? Buffer.alloc(0));
  return Buffer.concat([
    header,
    cellBytes([data.length]).reverse(),
    Buffer.from('IDAT'),
    data,
    Buffer.alloc(4),
    tiles.subarray(-12),
  ]);
}

const packed = (compression, bytes) =>
  tmx(1, 1, `<layer><data encoding="base64" compression="${compression}">${bytes.toString('base64')}</data></layer>`);
const farChunks =
  '<chunk x="0" y="0" width="1" height="1">0</chunk><chunk x="900000" y="0" width="1" height="1">0</chunk>';
const usesTemplate = tmx(1, 1, '<objectgroup><object template="a.tx"/></objectgroup>');

test.each([
  ['a.tmx:2:56: "isometric" maps are not supported', { 'a.tmx': tmx(1, 1, '', 'orientation="isometric"') }],
  ['a.tmx:2:56: "hexagonal" maps are not supported', { 'a.tmx': tmx(1, 1, '', 'orientation="hexagonal"') }],
  [
    'a.tmx:3:64: cannot find "tiles.png"; did you mean "tile.png"?',
    { 'a.tmx': tmx(1, 1, tileset()), 'tile.png': tiles },
  ],
  ['the file ends too soon', { 'a.tmx': tmx(1, 1, layer('0')).slice(0, -20) }],
  ['this is not valid XML (Duplicate attribute: width)', { 'a.tmx': tmx(1, 1, '', 'width="2"') }],
  [
    'a.tmj:4:2: "tilewidth" is missing; is "tilewidht" a misspelling of it?',
    { 'a.tmj': { width: 1, height: 1, tilewidht: 2, layers: [] } },
  ],
  ['a.tmx:3:23: this data has 1 cells, where 2×1 needs 2', { 'a.tmx': tmx(2, 1, layer('0')) }],
  ['cell 2 of this data is "x"', { 'a.tmx': tmx(2, 1, layer('0,x')) }],
  ['tile 4 lies past the end of the tileset "set"', { 'a.tmx': tmx(1, 1, tileset() + layer('4')), 'tiles.png': tiles }],
  [
    'a.tx:1:19: templates make a reference cycle (a.tx → a.tx)',
    { 'a.tmx': usesTemplate, 'a.tx': '<template><object template="a.tx"/></template>' },
  ],
  [
    'a.tsx:1:10: a tileset file that refers to a tileset makes a reference cycle',
    { 'a.tmx': tmx(1, 1, '<tileset firstgid="1" source="a.tsx"/>'), 'a.tsx': '<tileset source="a.tsx"/>' },
  ],
  ['as in a reference cycle', { 'a.ldtk': ldtk([{ identifier: 'A', externalRelPath: 'a.ldtk' }]) }],
  ['there is already a scenario "a", from a.tmx', { 'a.tmx': tmx(1, 1, ''), 'b/a.tmx': tmx(1, 1, '') }],
  ['"to" must be from 0 to 2, not 3', { 'a.json': aseprite([{ name: 'run', from: 0, to: 3 }]), 'tiles.png': tiles }],
  ['a.png:1:1: this PNG ends too soon', { 'a.png': tiles.subarray(0, 50) }],
  ['this is a JPEG image', { 'a.png': Buffer.of(0xff, 0xd8, 0xff, 0xe0) }],
  ['pixels are missing', { 'a.png': forgedPng({ pixels: Buffer.alloc(3) }) }],
  ['a.gpl:2:1: "1 2 300" is not a colour', { 'a.gpl': 'GIMP Palette\n1 2 300' }],
  ['the game already has a palette', { 'a.hex': 'ff0000', 'b.hex': '00ff00' }],
  ['this image is 8193×2 pixels, and the limit is 8192', { 'a.png': forgedPng({ side: 8193 }) }],
  ['it inflates past its declared size', { 'a.png': forgedPng({ pixels: Buffer.alloc(1e6), interlace: 1 }) }],
  ['a.tmx:2:6: this spans 4097×1 cells, and the limit is 4096×4096', { 'a.tmx': tmx(4097, 1, '') }],
  ['this spans 900001×1 cells', { 'a.tmx': tmx(1, 1, layer(farChunks), 'infinite="1"') }],
  ['this gzip data inflates past its declared size', { 'a.tmx': packed('gzip', zlib.gzipSync(Buffer.alloc(1e6))) }],
  ['this zstd data inflates past its declared size', { 'a.tmx': packed('zstd', zstd(cellBytes([0]), 100_000)) }],
  ['this zstd data is damaged or cut short', { 'a.tmx': packed('zstd', zstd(cellBytes([0])).subarray(0, -1)) }],
  [
    'this makes a picture of 90000×2 pixels',
    {
      'a.tmx': tmx(1, 1, `${tileset()}<objectgroup><object gid="1" width="90000"/></objectgroup>`),
      'tiles.png': tiles,
    },
  ],
  ['nesting is deeper than the limit of 64', { 'a.tmx': tmx(1, 1, `${'<group>'.repeat(64)}${'</group>'.repeat(64)}`) }],
  ['nesting is deeper than the limit of 64', { 'a.tmx': tmx(1, 1, '<group>'.repeat(100_000)) }],
])('%s', (message, files) => {
  expect(load(files).errors).toEqual([expect.stringContaining(message)]);
});

test('a bad file does not hide the others, and a missing file is watched', () => {
  const imported = load({ 'a.tmx': tmx(1, 1, tileset()), 'b.png': Buffer.from('no'), 'c.png': tiles });
  expect(imported.errors).toHaveLength(2);
  expect(Object.keys(imported.sprites)).toEqual(['c']);
  expect(imported.files).toContain(path.join(imported.root, 'tiles.png'));
});

describe('mutated files', () => {
  const oddValues = [
    '',
    '0',
    '-1',
    '0.5',
    '1e999',
    '4294967295',
    '99999999999',
    '5000',
    'null',
    'true',
    '[]',
    '{}',
    '[null]',
    '"x"',
    '"__proto__"',
    '"constructor"',
    '"."',
    '"one.tmx"',
  ];

  /** Cuts the file, or changes a byte, or drops or replaces one of its words. */
  function mutate(original, { kind, at, value }) {
    const bytes = Buffer.from(original);
    if (kind === 0) return bytes.subarray(0, at % bytes.length);
    if (kind === 1 || typeof original !== 'string')
      return bytes.fill(at >> 8, at % bytes.length, (at % bytes.length) + 1);
    const isXml = original.startsWith('<');
    const words = [
      ...original.matchAll(
        isXml ? /(?<==)"[^"]*"|(?<=<)\w+(?=[^>]*\/>)|\w+(?==)/g : /"[^"]*"|[-\d.]+|\[[^[\]{}]*\]|\{[^[\]{}]*\}/g,
      ),
    ];
    const { 0: word, index } = words[at % words.length];
    const replacement = isXml
      ? word.startsWith('"')
        ? `"${value.replaceAll('"', '')}"`
        : value.replaceAll('"', '')
      : value;
    return original.slice(0, index) + replacement + original.slice(index + word.length);
  }

  test('the fixtures are sound', () => {
    const imported = load(project, game);
    expect(imported.errors).toEqual([]);
    expect(Object.keys(imported.scenarios)).toEqual(['one', 'two', 'Cave']);
  });

  test('give content that draws, or an error with a place', () => {
    const mutations = fc.record({
      name: fc.constantFrom(...Object.keys(project)),
      kind: fc.nat(9),
      at: fc.noBias(fc.nat(1e6)),
      value: fc.constantFrom(...oddValues),
    });
    let loaded = 0;
    fc.assert(
      fc.property(mutations, (mutation) => {
        const imported = load({ ...project, [mutation.name]: mutate(project[mutation.name], mutation) }, game);
        for (const { file, line, column, message } of imported.problems) {
          expect(fs.existsSync(file) && line >= 1 && column >= 1).toBe(true);
          expect(message).not.toMatch(/undefined|\[object|\n/);
        }
        if (imported.errors.length > 0) return;
        for (const [name, scenario] of Object.entries(imported.scenarios)) {
          const content = { ...imported.content, scenarios: { [name]: { ...scenario, objects: [], params: {} } } };
          expect(colours({ content }, { x: 0, y: 0, width: 4, height: 2 })).toHaveLength(2);
        }
        loaded++;
      }),
      { seed: 6, numRuns: 150 },
    );
    expect(loaded).toBeGreaterThan(20);
  });
});
