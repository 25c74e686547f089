import { describe, expect, test } from 'vitest';
import { aseprite, tiles } from './fixtures.js';
import { load, png, rowsOf } from './support.js';

describe('PNG', () => {
  test('a picture that nothing uses is a sprite of its name', () => {
    const imported = load({ 'art/Été rouge.PNG': png('R.', 'KW') });
    expect(rowsOf(imported, imported.sprites['Été rouge'].frames[0])).toEqual(['R.', 'KW']);
  });

  test('a data file cuts a sheet with a margin and spacing', () => {
    const sheets = {
      bat: { file: 'sheet.png', cell: [2, 1], margin: 1, spacing: 1, animations: { fly: { frames: [0, 3] } } },
    };
    const imported = load({ 'sheet.png': png('WWWWWWW', 'WRRWGGW', 'WWWWWWW', 'WBBWYKW', 'WWWWWWW') }, { sheets });
    expect(imported.problems).toEqual([]);
    expect(Object.keys(imported.sprites)).toEqual(['bat']);
    expect(imported.sprites.bat.frames.flatMap((frame) => rowsOf(imported, frame))).toEqual(['RR', 'GG', 'BB', 'YK']);
  });

  test('art that the frames leave out gets a warning, and a frame that is not there an error', () => {
    expect(load({ 'tiles.png': tiles }, { sheets: { a: { file: 'tiles.png', cell: [4, 2] } } }).warnings).toEqual([
      expect.stringContaining('leave out art'),
    ]);
    const sheets = { a: { file: 'tiles.png', cell: 2, animations: { run: { frames: [3] } } } };
    expect(load({ 'tiles.png': tiles }, { sheets }).errors).toEqual([
      'sprites.json:9:7: "a" has no frame 3; its frames are 0 to 2',
    ]);
  });
});

describe('Aseprite', () => {
  const hero = (json, request) => load({ 'tiles.png': tiles, 'hero.json': json }, request);

  test.each([
    ['forward', undefined, [0, 1, 2]],
    ['reverse', undefined, [2, 1, 0]],
    ['pingpong', undefined, [0, 1, 2, 1]],
    ['pingpong_reverse', undefined, [2, 1, 0, 1]],
    ['forward', '2', [0, 1, 2, 0, 1, 2]],
    ['pingpong', '1', [0, 1, 2]],
    ['pingpong', '3', [0, 1, 2, 1, 0, 1, 2]],
  ])('a %s tag with repeat %s', (direction, repeat, frames) => {
    expect(hero(aseprite([{ name: 'spin', from: 0, to: 2, direction, repeat }])).sprites.hero.animations).toEqual({
      spin: { frames, seconds: frames.map((frame) => [0.1, 0.2, 0.3][frame]), loop: repeat ? false : undefined },
    });
  });

  test('an array gives what a hash gives, and the sheet is found beside the JSON', () => {
    const { frames, meta } = aseprite();
    const array = hero({ frames: Object.values(frames), meta: { ...meta, image: 'C:\\art\\tiles.png' } });
    expect(array.content).toEqual(hero(aseprite()).content);
    expect(array.sprites.hero.animations.idle.frames).toEqual([0, 1, 2]);
  });

  test('a tag also answers to the standard spelling of its name', () => {
    expect(Object.keys(hero(aseprite([{ name: 'Run Up', from: 0, to: 1 }])).sprites.hero.animations)).toEqual([
      'Run Up',
      'runUp',
    ]);
  });

  test('a trimmed frame keeps its place, with inner padding too', () => {
    const frames = [
      { frame: { x: 0, y: 0, w: 2, h: 2 }, spriteSourceSize: { x: 5, y: 6, w: 2, h: 2 } },
      { frame: { x: 0, y: 0, w: 4, h: 2 }, spriteSourceSize: { x: 5, y: 6, w: 2, h: 0 } },
    ];
    expect(hero({ frames, meta: { image: 'tiles.png' } }).sprites.hero.frames.map((frame) => frame.offset)).toEqual([
      [5, 6],
      [4, 5],
    ]);
  });

  test('a slice is a sprite drawn at its pivot, and its keys hold until the next', () => {
    const keys = [
      { frame: 0, bounds: { x: 1, y: 0, w: 1, h: 2 }, pivot: { x: 0, y: 2 } },
      { frame: 2, bounds: { x: 0, y: 0, w: 2, h: 1 }, pivot: { x: 1, y: 1 } },
    ];
    const imported = hero(aseprite([], [{ name: 'arm', keys }]));
    expect(imported.sprites['hero/arm'].frames.map((frame) => [rowsOf(imported, frame), frame.offset])).toEqual([
      [
        ['G', 'Y'],
        [0, -2],
      ],
      [
        ['W', 'W'],
        [0, -2],
      ],
      [['BB'], [-1, -1]],
    ]);
    expect(imported.sprites.hero.frames[0].offset).toEqual([-1, -2]);
  });

  test('a slice named box lies on the box, and a data file adds to an export', () => {
    const json = aseprite(
      [{ name: 'run', from: 0, to: 1 }],
      [{ name: 'box', keys: [{ frame: 0, bounds: { x: 1, y: 1, w: 1, h: 1 } }] }],
    );
    const { sprites } = hero(json, { sheets: { fox: { file: 'hero.json', animations: { jump: { frames: [2] } } } } });
    expect(Object.keys(sprites)).toEqual(['fox/box', 'fox']);
    expect(Object.keys(sprites.fox.animations)).toEqual(['run', 'jump']);
    expect(sprites.fox.frames[2].offset).toEqual([-1, -1]);
  });
});
