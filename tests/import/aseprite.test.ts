import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readNative } from '../../src/node/import/aseprite/native.js';
import { Draft } from '../../src/node/import/draft.js';
import { project } from '../content/project.js';
import { asepriteFile, cel, layer, linkedCel, palette, slice, tag, tilemapCel, tileset } from './aseprite-file.js';
import * as fixtures from './fixtures.js';
import { letters, load, png, rowsOf, writeFiles } from './support.js';

const framesOf = (imported, name = 'hero') => imported.sprites[name].frames.map((frame) => rowsOf(imported, frame));
const drawn = (...file) => framesOf(load({ 'hero.aseprite': asepriteFile(...file) }));

describe('a .aseprite file', () => {
  const arm = [
    { x: 1, y: 0, w: 1, h: 2 },
    { x: 0, y: 2 },
  ];
  const hero = asepriteFile(2, 2, [
    [layer(), tag('Run', 0, 2, 2, 3), slice('arm', ...arm), cel(0, ['RG', 'BY'])],
    [cel(0, ['WW', 'WW'])],
    [cel(0, ['BB', 'BB'])],
  ]);
  const exported = fixtures.aseprite(
    [{ name: 'Run', from: 0, to: 2, direction: 'pingpong', repeat: '3' }],
    [{ name: 'arm', keys: [{ frame: 0, bounds: arm[0], pivot: arm[1] }] }],
  );

  test('gives what its exported sheet does', () => {
    const native = load({ 'hero.ASE': hero });
    expect(native.problems).toEqual([]);
    expect(native.content).toEqual(load({ 'hero.json': exported, 'tiles.png': fixtures.tiles }).content);
  });

  test('leaves out hidden layers, those in hidden groups and reference layers', () => {
    const layers = [{}, { flags: 0 }, { flags: 0, type: 1 }, { depth: 1 }, { flags: 65 }, { type: 1 }, { depth: 1 }];
    const cels = [0, 1, 3, 4, 6].map((index, x) => cel(index, ['R'], { x }));
    expect(drawn(5, 1, [[...layers.map(layer), ...cels]])).toEqual([['R...R']]);
  });

  test('clips cels to the canvas, follows links, and orders by z-index', () => {
    const first = [layer(), layer(), cel(0, ['RG', 'BY'], { x: -1, y: -1 })];
    const lifted = [cel(0, ['R'], { z: 1 }), cel(1, ['WW'])];
    expect(drawn(2, 1, [first, lifted, [linkedCel(1, 1)]])).toEqual([['Y.'], ['RW'], ['WW']]);
  });

  test('has a transparent index, but not in its background, and a palette for each frame', () => {
    const frames = (flags) => [
      [palette('RG'), layer({ flags }), cel(0, [[0, 1]])],
      [palette('RB'), linkedCel(0, 0)],
    ];
    expect(drawn(2, 1, frames(1), { depth: 8 })).toEqual([['.G'], ['.B']]);
    expect(drawn(2, 1, frames(9), { depth: 8 })).toEqual([['RG'], ['RB']]);
  });

  test('flips the tiles of a tilemap', () => {
    const cels = tilemapCel(0, [0, 1, 2 ** 31 + 1, 2 ** 30 + 1, 2 ** 29 + 1, 2 ** 31 + 2 ** 29 + 1]);
    expect(drawn(12, 2, [[tileset(['..', '..', 'RG', 'BY']), layer({ type: 2 }), cels]])).toEqual([
      ['..RGGRBYRBBR', '..BYYBRGGYYG'],
    ]);
  });

  const pixelOf = (chunks, options) => {
    const file = `${writeFiles({ 'a.ase': asepriteFile(1, 1, [chunks], options) })}/a.ase`;
    return readNative(new Draft(), file).frames[0].pixels[0].toString(16);
  };

  test.each([
    ['normal', 0, '4080ff'],
    ['multiply', 1, '332000'],
    ['screen', 2, 'd9a0ff'],
    ['overlay', 3, 'b34000'],
    ['darken', 4, '404000'],
    ['lighten', 5, 'cc80ff'],
    ['difference', 10, '8c40ff'],
    ['addition', 16, 'ffc0ff'],
    ['subtract', 17, '8c0000'],
    ['divide', 18, 'ff8000'],
  ])('blends by %s', (_, mode, expected) => {
    expect(pixelOf([layer(), layer({ mode }), cel(0, [['cc4000ff']]), cel(1, [['4080ffff']])])).toBe(`ff${expected}`);
    expect(pixelOf([layer({ mode }), cel(0, [['4080ffff']])])).toBe('ff4080ff');
  });

  test('blends by luminosity and by saturation', () => {
    const mixed = (mode, over) => pixelOf([layer(), layer({ mode }), cel(0, ['G']), cel(1, [over])]);
    expect([mixed(15, 'W'), mixed(15, 'K'), mixed(13, 'W')]).toEqual(['ffffffff', 'ff000000', 'ff969696']);
  });

  test("counts a group's opacity only if the file says so, and then once for all its layers", () => {
    const chunks = [
      layer({ type: 1, opacity: 128 }),
      layer({ depth: 1 }),
      layer({ depth: 1 }),
      cel(1, ['R']),
      cel(2, ['B']),
    ];
    expect([pixelOf(chunks), pixelOf(chunks, { flags: 3 })]).toEqual(['ff0000ff', '800000ff']);
  });

  test('is a tileset in Tiled, a sheet to cut, or the palette', () => {
    const map = fixtures.tmx(1, 1, fixtures.tileset().replace('tiles.png', 'hero.ase') + fixtures.layer('1'));
    expect(letters(load({ 'hero.ase': hero, 'map.tmx': map }))).toEqual(['RG', 'BY']);
    const cut = load({ 'a.ase': hero }, { sheets: { hero: { file: 'a.ase', cell: [2, 1] } } });
    expect(framesOf(cut).flat()).toEqual(['RG', 'BY', 'WW', 'WW', 'BB', 'BB']);
    expect(load({ 'palette.ase': asepriteFile(1, 1, [[palette('KR')]]) }).palette).toEqual(['#000000', '#ff0000']);
  });

  test.each([
    ['a sheet', { 'data/hero.json': JSON.stringify(exported), 'data/tiles.png': fixtures.tiles }, []],
    ['a PNG', { 'data/out/hero.png': png('R') }, []],
    ['a sprite of its name', { 'data/a.json': { sprites: { hero: ['1'] } } }, ['warning: there is another sprite']],
  ])('gives way to %s', (_, files, warnings) => {
    const site = project({ ...files, 'data/hero.aseprite': hero });
    expect(site.load().content).toEqual(project(files).load().content);
    expect(site.problems()).toEqual(warnings.map((warning) => expect.stringContaining(warning)));
  });

  test('warns when it was saved after the export that hides it', () => {
    const site = project({ 'data/hero.png': png('R'), 'data/hero.aseprite': hero });
    fs.utimesSync(site.at('data/hero.png'), 0, 0);
    expect(site.problems()).toEqual([expect.stringContaining('warning: the game shows its older export')]);
  });

  const wide = cel(0, ['R'], { size: [8000, 8000] });
  test.each([
    ['ends too soon', hero.subarray(0, -1)],
    ['ends too soon', Buffer.alloc(0)],
    ['not an Aseprite file', png('R')],
    ['9000×1 pixels, and the limit is 8192', asepriteFile(9000, 1, [[]])],
    ['the imported art passes the limit', asepriteFile(8192, 8192, Array(5).fill([]))],
    [
      'its frames and their layers pass the limit',
      asepriteFile(1, 1, [[layer(), wide], ...Array(9).fill([linkedCel(0, 0)])]),
    ],
    ['inflates past its declared size', asepriteFile(1, 1, [[layer(), cel(0, ['RRR'], { size: [1, 1] })]])],
    ['pixels are missing', asepriteFile(1, 1, [[layer(), cel(0, ['R'], { size: [2, 2] })]])],
    ['linked to one that is not there', asepriteFile(1, 1, [[layer(), linkedCel(0, 0)]])],
    ['has no tileset', asepriteFile(1, 1, [[layer({ type: 2 }), tilemapCel(0, [1])]])],
    ['groups nest deeper', asepriteFile(1, 1, [Array.from({ length: 70 }, (_, depth) => layer({ type: 1, depth }))])],
  ])('is refused: %s', (message, file) => {
    expect(load({ 'a.aseprite': file }).errors).toEqual([expect.stringMatching(`^a.aseprite:1:1: .*${message}`)]);
  });

  test('with any bytes changed gives a sprite or an error', () => {
    const shared = [
      palette('KRG'),
      tileset([
        [0, 1],
        [2, 1],
      ]),
      tag('a', 0, 1),
      slice('b', ...arm),
    ];
    const layers = [layer({ type: 1 }), layer({ depth: 1, mode: 3 }), layer({ type: 2 })];
    const frames = [[...shared, ...layers, cel(1, [[1, 2]]), tilemapCel(2, [0])], [linkedCel(1, 0)]];
    const original = asepriteFile(2, 2, frames, { depth: 8, flags: 3 });
    const change = fc.tuple(fc.noBias(fc.nat(original.length - 1)), fc.constantFrom(0, 1, 2, 3, 127, 128, 255));
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.array(change, { minLength: 1, maxLength: 4 }), (changes) => {
        const file = Buffer.from(original);
        for (const [at, value] of changes) file[at] = value;
        const { errors, sprites } = load({ 'a.ase': file });
        expect(errors).toEqual(sprites.a ? [] : [expect.not.stringMatching(/undefined|NaN/)]);
        outcomes.add(errors.length);
      }),
      { seed: 3, numRuns: 400 },
    );
    expect(outcomes.size).toBe(2);
  });
});

describe("the options of Aseprite's export", () => {
  /** Each item is its name, then its pixel in the sheet `RGBYW.`, then where that lies. */
  function sheet(items, meta = {}) {
    const frames = items.map(([filename, ink, x = 0]) => ({
      filename,
      frame: { x: 'RGBYW.'.indexOf(ink), y: 0, w: 1, h: 1 },
      spriteSourceSize: { x, y: 0, w: 1, h: 1 },
      sourceSize: { w: meta.width ?? 4, h: 1 },
    }));
    const imported = load({ 'hero.png': png('RGBYW.'), 'hero.json': { frames, meta } });
    expect(imported.errors).toEqual([]);
    const pictures = framesOf(imported).flat();
    const played = Object.values(imported.sprites.hero.animations).map((each) => each.frames.map((n) => pictures[n]));
    return [played.map((each) => each.join(' ')), imported.warnings.join('\n')];
  }
  const tags = (...ranges) => ({ frameTags: ranges.map(([name, from, to]) => ({ name, from, to })) });
  const naming = (option) => expect.stringContaining(option);

  test.each([
    [
      'Ignore Empty',
      [
        ['a 0.ase', 'R'],
        ['a 2.ase', 'G'],
        ['a 3.ase', 'B'],
      ],
      tags(['x', 2, 3], ['y', 0, 1]),
      ['G B', 'R .'],
      'Ignore Empty',
    ],
    [
      'Ignore Empty at both ends',
      [
        ['a 1.ase', 'R'],
        ['a 2.ase', 'G'],
      ],
      tags(['x', 0, 3]),
      ['. R G .'],
      'Ignore Empty',
    ],
    [
      'Ignore Empty with other names',
      [
        ['a_01', 'R'],
        ['a_03', 'G'],
      ],
      tags(['x', 2, 2]),
      ['G'],
      'Ignore Empty',
    ],
    [
      '{frame1}',
      [
        ['a 1.ase', 'R'],
        ['a 2.ase', 'G'],
      ],
      tags(['x', 0, 1]),
      ['R G'],
    ],
    [
      'Split Layers',
      [
        ['a (b) 0.ase', 'R'],
        ['a (b) 1.ase', 'G'],
        ['a (c) 0.ase', 'B', 1],
        ['a (c) 1.ase', 'W'],
      ],
      {},
      ['RB W'],
    ],
    [
      'Split Layers with a blend mode',
      [
        ['b-0', 'R'],
        ['b-1', 'G'],
        ['c-0', 'G'],
      ],
      { layers: [{ name: 'b' }, { name: 'c', blendMode: 'addition' }] },
      ['Y G'],
    ],
    [
      'Split Tags',
      [
        ['a #x 0.ase', 'R'],
        ['a #x 1.ase', 'G'],
        ['a #y.ase', 'G'],
      ],
      tags(['x', 0, 1], ['y', 1, 1]),
      ['R G', 'G'],
    ],
    [
      'one tag',
      [
        ['a #y 0.ase', 'R'],
        ['a #y 1.ase', 'G'],
      ],
      tags(['x', 0, 1], ['y', 2, 3]),
      ['R G'],
      'All frames',
    ],
    [
      'Sprite Grid',
      [
        ['a 0.ase', 'R'],
        ['a 0.ase', 'G', 1],
        ['a 1.ase', 'B'],
        ['a 1.ase', 'W', 1],
      ],
      { width: 1 },
      ['RG BW'],
      'Sprite Grid',
    ],
    [
      'Split Tags with other names',
      [
        ['y_0', 'R'],
        ['x_0', 'G'],
      ],
      tags(['x', 0, 0], ['y', 1, 1]),
      ['R', 'G'],
      'Split Tags',
    ],
    [
      'a title with a number sign',
      [
        ['a #2 0.ase', 'R'],
        ['a #2 1.ase', 'G'],
      ],
      tags(['x', 0, 1]),
      ['R G'],
    ],
    [
      "another tool's numbers",
      [
        ['a10.png', 'R'],
        ['a20.png', 'G'],
      ],
      {},
      ['R G'],
    ],
  ])('%s', (_, items, meta, played, option) => {
    expect(sheet(items, meta)).toEqual([played, option ? naming(option) : '']);
  });

  test('a hash in which Sprite Grid has repeated a name', () => {
    expect(load({ 'a.json': '{ "frames": { "a.ase": {}, "a.ase": {} } }' }).errors).toEqual([naming('Sprite Grid')]);
  });
});
