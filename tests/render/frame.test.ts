import { describe, expect, test } from 'vitest';
import { frameAt } from '../../src/render/animation.js';
import { Frame } from '../../src/render/frame.js';
import { defaultPalette, expandPalette, pixelOf } from '../../src/render/palette.js';
import { colours, levels } from './picture.js';

function blank(width, height, sprites = {}, palette = undefined) {
  const frame = new Frame({ width, height, sprites, palette });
  frame.clear();
  return frame;
}

function drawn(width, height, sprite, x, y, style = {}) {
  const frame = blank(width, height, { it: sprite });
  frame.sprite('it', x, y, style);
  return frame;
}

describe('the palette', () => {
  const rgba = expandPalette();
  const rgb = (byte, table = rgba) => [...table.subarray(byte * 4, byte * 4 + 3)];

  test('has 32 different colours, each black at level 0 and never darker at the next level', () => {
    expect(new Set(defaultPalette).size).toBe(32);
    for (let byte = 0; byte < 32; byte++) expect(rgb(byte)).toEqual([0, 0, 0]);
    for (let i = 0; i < 224 * 4; i++) expect(rgba[i + 128]).toBeGreaterThanOrEqual(rgba[i]);
  });

  test("shows a game's own colours exactly at the neutral level", () => {
    const own = expandPalette(['#0000FF', '#123456']);
    expect([0, 1, 2].map((colour) => rgb(pixelOf(colour), own))).toEqual([[0, 0, 255], [18, 52, 86], rgb(pixelOf(2))]);
    expect(() => expandPalette(['red'])).toThrow(/"red".*#rrggbb/);
  });
});

describe('a sprite', () => {
  const flag = ['89', 'a.', 'b'];

  test('is drawn at its offset, with short rows and dots transparent', () => {
    expect(colours(drawn(4, 3, { frames: [flag], offset: [-1, -2] }, 2.4, 1.6))).toEqual(['.89.', '.a..', '.b..']);
  });

  test('can be opaque black', () => {
    const frame = blank(2, 1, { ink: { frames: [['X.']], key: { X: [0, -4] } } });
    frame.clear(7);
    frame.sprite('ink', 0, 0);
    expect([...frame.toRgba().subarray(0, 5)]).toEqual([0, 0, 0, 255, 0xfd]);
  });

  test('flips, scales and turns', () => {
    expect(colours(drawn(2, 3, flag, 0, 0, { flipX: true, flipY: true }))).toEqual(['.b', '.a', '98']);
    expect(colours(drawn(5, 3, flag, 1, 0, { scale: 2 }))).toEqual(['.8899', '.8899', '.aa..']);
    expect(colours(drawn(3, 3, ['89a', 'b..', 'c..'], 0, 0, { angle: 90 }))).toEqual(['cb8', '..9', '..a']);
  });

  test('shifts or sets its brightness, stopping at the ends', () => {
    const ramp = { frames: [['DNL']], key: { D: [8, -3], N: 8, L: [8, 2] } };
    expect(levels(drawn(3, 1, ramp, 0, 0, { brightness: 2 }))).toEqual(['367']);
    expect(levels(drawn(3, 1, ramp, 0, 0, { brightness: -2 }))).toEqual(['02.']);
    expect(levels(drawn(3, 1, ramp, 0, 0, { brightness: 1, flat: true }))).toEqual(['555']);
    expect(colours(drawn(3, 1, ramp, 0, 0, { brightness: -4 }))).toEqual(['888']);
  });

  test('keeps its light and dark when recoloured', () => {
    const frame = drawn(4, 1, ['0497'], 0, 0, { colour: 17 });
    expect([colours(frame), levels(frame)]).toEqual([['hhhh'], ['13.5']]);
  });

  test('shades or lights what is under it without changing its colour', () => {
    const frame = blank(4, 1, { it: ['8.8'] });
    frame.clear(11);
    frame.sprite('it', 0, 0, { shade: -2 });
    frame.sprite('it', 1, 0, { shade: 1 });
    expect([colours(frame), levels(frame)]).toEqual([['bbbb'], ['2525']]);
  });

  test('that is see-through gives the colour nearest to the blend', () => {
    const glass = {
      width: 3,
      height: 1,
      pixels: new Uint8Array(3).fill(pixelOf(1)),
      alpha: Uint8Array.of(0, 128, 255),
    };
    const frame = blank(3, 1, { glass: { frames: [glass] } }, ['#0000c8', '#c80000', '#640064']);
    frame.sprite('glass', 0, 0);
    expect([colours(frame), levels(frame)]).toEqual([['.21'], ['...']]);
  });

  test('shows the frame of an animation that the time picks', () => {
    const walk = { frames: [4, 5, 6], seconds: [0.1, 0.3, 0.1] };
    expect([0, 0.1, 0.39, 0.4, 0.5, 50.2].map((time) => frameAt(walk, time))).toEqual([4, 5, 5, 6, 4, 5]);
    expect(frameAt({ ...walk, loop: false }, 9)).toBe(6);
    const blink = { frames: [['8'], ['9']], animations: { on: { frames: [0, 1] } } };
    expect(colours(drawn(1, 1, blink, 0, 0, { animation: 'on', time: 0.1 }))).toEqual(['9']);
  });

  test('that is missing or misdrawn is named', () => {
    expect(() => blank(1, 1).sprite('constructor', 0, 0)).toThrow('no sprite "constructor"');
    expect(() => drawn(1, 1, ['88', '8#'], 0, 0)).toThrow(/"it" has "#" in row 2/);
    expect(() => drawn(1, 1, flag, 0, 0, { animation: 'run' })).toThrow('no animation of "it" named "run"');
  });
});

describe('shapes', () => {
  test('have the expected pixels', () => {
    const frame = blank(16, 5);
    frame.rect(-2, -2, 4, 4, 8);
    frame.rect(3, 0, 3, 4, { colour: 9, hollow: true });
    frame.circle(8, 2, 2, { colour: 10, hollow: true });
    frame.line(15, 0, 12, 4, 11);
    expect(colours(frame)).toEqual([
      '88.999.aaa.....b',
      '88.9.9a...a...b.',
      '...9.9a...a...b.',
      '...999a...a..b..',
      '.......aaa..b...',
    ]);
  });

  test('shade each pixel once', () => {
    for (const hollow of [false, true]) {
      for (let size = 0; size < 12; size++) {
        const frame = blank(60, 30);
        frame.circle(15, 15, size, { shade: -1, hollow });
        frame.rect(30, 2, size, size, { shade: -1, hollow });
        frame.line(45, 20, 45 + size, 26, { shade: -1 });
        expect(levels(frame).join('')).toMatch(/^[.3]*3[.3]*$/);
      }
    }
  });
});

test('what is far away, vast or not a number costs nothing and harms nothing', () => {
  const frame = blank(4, 4, { it: ['88', '88'] });
  for (const far of [1e12, -1e12, 2 ** 32, Infinity, -Infinity, Number.NaN]) {
    for (const [x, y] of [
      [far, 1],
      [1, far],
    ]) {
      frame.sprite('it', x, y);
      frame.sprite('it', x, y, { angle: 10 });
      frame.rect(x, y, 2, 2);
      frame.circle(x, y, 2);
      frame.line(x, y, x + 1, y + 1);
      frame.text('A', x, y);
    }
  }
  frame.sprite('it', 1, 1, { scale: 0 });
  expect(colours(frame).join('')).toBe('.'.repeat(16));
  frame.circle(0, 0, 1e9, 9);
  frame.line(-1e12, 1, 1e12, 1, 8);
  frame.rect(-1e12, 3, 2e12, 1e12, 10);
  expect(colours(frame)).toEqual(['9999', '8888', '9999', 'aaaa']);
});

test('a frame of an impossible size is refused', () => {
  expect(() => new Frame({ width: 10.5, height: 0 })).toThrow(/whole number from 1 to 16384/);
});
