import fs from 'node:fs';
import fc from 'fast-check';
import { Box, createWorld, defineGame, platformer, Sprite } from 'foxglow';
import { expect, test } from 'vitest';
import { asLevel, blankLike } from '../../src/devtools/editor/model/copies.js';
import { addLayer, changeLayers, resize } from '../../src/devtools/editor/model/layers.js';
import { addObjects, changeObjects, movedBy, removeObjects } from '../../src/devtools/editor/model/objects.js';
import { copyStamp, line, paint, rectangle, region } from '../../src/devtools/editor/model/tiles.js';
import { Preview } from '../../src/devtools/editor/preview.js';
import { differences } from '../../src/devtools/json/differences.js';
import { formatFile } from '../../src/devtools/json/format.js';
import { CLASH, merge } from '../../src/devtools/json/merge.js';
import { parse, rewrite } from '../../src/devtools/json/rewrite.js';
import { setIn } from '../../src/devtools/json/tree.js';
import { History } from '../../src/devtools/workspace/undo.js';
import { Frame } from '../../src/render/frame.js';
import { setUpScene } from '../../src/scene/scene.js';
import { layersOf } from '../../src/world/staging/stage.js';

const content = {
  tiles: { wall: { colour: 5, solid: true }, water: { colour: 12 }, moss: { colour: 3 } },
  types: { crate: [Box(), Sprite({ colour: 4 })] },
  legend: { '#': 'wall', c: 'crate' },
};
const game = defineGame({ name: 'test', capacity: 256, systems: platformer, content });
const at = (column, row) => ({ column, row });
const plain = (value) => JSON.parse(JSON.stringify(value));

const TEXT = `// The first room
{
  "version": 1, /* by "me" */
  "mood": { "calm": [1.50, 2e1] },
  "legend": { "🌊": "water" },
  "layers": [
    // far
    { "name": "sky", "rows": ["#"], "cell": [32, 8], "offset": [-8, 4], "parallax": [0.5, 1] }
  ],
  "rows": [
    "#c..🌊", // top
    "#",
    // floor
    "##c##",
  ],
  "objects": [
    // first
    { "type": "crate", "x": 0, "y": 0, "note": "keep" }, // left
    { "type": "crate", "x": 16.0, "y": 0 } /* a, b */ ,
    { "type": "crate", "x": 32, "y": 0, "id": "last" } // right
  ]
}
`;
const COMMENTS = TEXT.match(/\/\/.*|\/\*.*?\*\//g);

const small = fc.integer({ min: -1, max: 6 });
const cell = fc.record({ column: small, row: small });
const edits = fc.array(
  fc.record({ kind: fc.nat(10), a: cell, b: cell, n: fc.nat(9), mark: fc.constantFrom('', 'wall', 'moss', 'crate') }),
  { maxLength: 14 },
);

/** One of every kind of edit that the editor makes. */
function edited(level, { kind, a, b, n, mark }) {
  const count = layersOf(level).length;
  const layer = n % count;
  const ref = n % 2 ? { layer: count - 1, ...a } : n % (level.objects.length || 1);
  const size = { columns: a.column + 2, rows: a.row + 2, anchor: { x: (n % 3) / 2, y: n % 2 } };
  return [
    () =>
      paint(
        content,
        level,
        layer,
        line(a, b).flatMap((step) => rectangle(step, step)),
        [[mark]],
      ),
    () => paint(content, level, layer, rectangle(a, b), copyStamp(content, level, 0, rectangle(at(0, 0), at(2, 1))), a),
    () => paint(content, level, layer, region(content, level, layer, at(0, 0)), [[mark]]),
    () => addObjects(content, level, [{ type: 'crate', x: a.column, y: a.row, id: 'last' }]).level,
    () => changeObjects(content, level, [ref], (object) => movedBy(object, b.column, b.row)).level,
    () => changeObjects(content, level, [ref], (object) => setIn(object, ['box', 'width'], n + 1)).level,
    () => removeObjects(content, level, [ref]),
    () => resize(content, level, layer, size),
    () => addLayer(content, level, layer, `layer ${JSON.stringify(level).length}`),
    () => changeLayers(level, (layers) => (n % 2 || count < 2 ? layers.toReversed() : layers.toSpliced(layer, 1))),
    () => setIn(level, ['ground'], n || undefined),
  ][kind]();
}

const check = (predicate, numRuns = 300) => fc.assert(fc.property(edits, predicate), { seed: 5, numRuns });

test('any edits followed by as many undos give the original, and as many redos the result', () => {
  check((steps) => {
    const history = new History(parse(TEXT));
    for (const step of steps) history.commit(edited(history.present, step));
    const result = plain(history.present);
    for (const _ of steps) history.undo();
    expect(history.canUndo).toBe(false);
    expect(rewrite(TEXT, history.present)).toBe(TEXT);
    for (const _ of steps) history.redo();
    expect(plain(history.present)).toEqual(result);
  });
});

test.each([
  ['LF', TEXT],
  ['CRLF and tabs', TEXT.replaceAll('\n', '\r\n').replaceAll('  ', '\t')],
  ['one line', JSON.stringify(parse(TEXT))],
])('after any edits, text with %s holds the level and keeps its comments, fields and line ends', (_, text) => {
  check((steps) => {
    const level = steps.reduce(edited, parse(text));
    const saved = rewrite(text, level);
    expect(plain(parse(saved))).toEqual(plain(level));
    if (!text.includes('//')) return;
    // Only a layer that is deleted takes the comments among its rows with it.
    const hasLostLayer = steps.some(({ kind, n }) => kind === 9 && n % 2 === 0);
    for (const comment of COMMENTS) if (!(hasLostLayer && /top|floor/.test(comment))) expect(saved).toContain(comment);
    expect(saved).toContain('"mood": { "calm": [1.50, 2e1] }');
    expect(saved).not.toMatch(text.includes('\r') ? /[^\r]\n/ : /\r/);
  });
});

test('after any edits, taking back the listed differences one by one, in any order, gives the original', () => {
  check((steps) => {
    const original = parse(TEXT);
    let level = steps.reduce(edited, original);
    for (let taken = 0, left = differences(original, level); left.length > 0; left = differences(original, level)) {
      level = left[(taken++ * 7) % left.length].undone();
      expect(taken).toBeLessThan(100);
    }
    expect(plain(level)).toEqual(plain(original));
  });
});

test('after any edits, the preview shows the tiles and objects that the game would have', () => {
  const [shown, real] = [0, 1].map(() => new Frame({ width: 128, height: 96 }));
  const preview = new Preview(game);
  const places = (objects) => objects.map(({ x, y, type }) => `${type} ${x} ${y}`).sort();
  check((steps) => {
    let level = parse(TEXT);
    for (const step of steps) {
      level = edited(level, step);
      preview.show(level);
      preview.draw(shown, { x: -16, y: -16 });
    }
    preview.show(level);
    preview.draw(shown, { x: -16, y: -16 });
    const world = createWorld({ ...game, content: { ...content, scenarios: { level } } });
    world.entities.settle();
    real.clear();
    setUpScene(world)(real, { x: -16, y: -16, flat: true });
    expect(Buffer.compare(shown.pixels, real.pixels)).toBe(0);
    expect(places(preview.items.map(({ object }) => object))).toEqual(places(world.stage.objects));
  }, 60);
});

test('an edit changes only its own lines', () => {
  let level = paint(content, parse(TEXT), 1, rectangle(at(2, 1), at(2, 1)), [['moss']]);
  level = changeObjects(content, level, [2], (object) => setIn(object, ['box', 'width'], 8)).level;
  level = addObjects(content, removeObjects(content, level, [1]), [{ type: 'crate', x: 1, y: 2, id: 'last' }]).level;
  expect(rewrite(TEXT, { ...level, ground: 48 })).toBe(
    TEXT.replace('"water" }', '"water", "m": "moss" }')
      .replace('  "legend"', '  "ground": 48,\n  "legend"')
      .replace('    "#",', '    "#.m",')
      .replace('\n    { "type": "crate", "x": 16.0, "y": 0 } /* a, b */ ,', '\n     /* a, b */')
      .replace(
        '"last" } // right',
        '"last", "box": { "width": 8 } }, // right\n    { "type": "crate", "x": 1, "y": 2, "id": "last-2" }',
      ),
  );
});

test("the demos' scenarios keep their bytes when saved unchanged, and read the same when written anew", () => {
  const folder = new URL('../../scenarios/', import.meta.url);
  const files = fs.readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.json'));
  expect(files.length).toBeGreaterThan(5);
  for (const file of files) {
    const text = fs.readFileSync(new URL(file, folder), 'utf8');
    expect(rewrite(text, plain(parse(text)))).toBe(text);
    expect(parse(formatFile(parse(text)))).toEqual(parse(text));
  }
});

test('two versions merge only where they changed different things', () => {
  const base = { rows: ['a', 'b'], ground: 1, objects: [{ type: 'a' }] };
  const ours = { rows: ['A', 'b'], objects: [{ type: 'a', x: 2 }] };
  const merged = { rows: ['A', 'B'], title: 't', objects: ours.objects };
  expect(merge(base, ours, { ...base, rows: ['a', 'B'], title: 't' })).toStrictEqual(merged);
  for (const clash of [{ rows: ['?', 'b'] }, { ground: 2 }, { objects: [] }, { objects: [{ type: 'b' }] }]) {
    expect(merge(base, ours, { ...base, ...clash })).toBe(CLASH);
  }
});

test('objects that two versions add, move and remove are merged', () => {
  const [a, b, c, mine, theirs] = [1, 2, 3, 4, 5].map((x) => ({ type: 'crate', x, y: 0 }));
  const merged = (...lists) => merge(...lists.map((objects) => (objects ? { objects } : {}))).objects;
  expect(merged(undefined, [mine], [theirs])).toEqual([mine, theirs]);
  expect(merged([a], [a, mine], [a, theirs])).toEqual([a, mine, theirs]);
  expect(merged([a, b, c], [a, c, mine], [{ ...a, y: 9 }, b, c, mine])).toEqual([{ ...a, y: 9 }, c, mine]);
});

test('fill stops at other tiles and at corners, and counts the end of a short row as empty', () => {
  const level = { rows: ['.#...', ' #.#.', '#.', '..#.#'] };
  const filled = paint(content, level, 0, region(content, level, 0, at(4, 0)), [['water']]);
  expect(filled).toEqual({ legend: { w: 'water' }, rows: ['.#www', ' #w#w', '#wwww', 'ww#w#'] });
});

test("a stamp's gaps leave what is under them, and it gives another level the characters that it lacks", () => {
  const stamp = copyStamp(content, { legend: { m: 'moss' }, rows: ['m.', '.c'] }, 0, rectangle(at(0, 0), at(1, 1)));
  const level = { legend: { m: 'water' }, rows: ['mmm', 'mmm'] };
  expect(paint(content, level, 0, rectangle(at(1, 0), at(2, 1)), stamp, at(1, 0))).toEqual({
    legend: { m: 'water', M: 'moss' },
    rows: ['mMm', 'mmc'],
  });
});

test('an object that a character placed moves into the list when it is changed', () => {
  const level = { rows: ['.c#'] };
  expect(changeObjects(content, level, [{ layer: 0, ...at(1, 0) }], (object) => movedBy(object, 3, 0))).toEqual({
    level: { rows: ['..#'], objects: [{ type: 'crate', x: 19, y: 0 }] },
    refs: [0],
  });
});

test('growing a map to the left and up keeps everything in its place on it', () => {
  const bounds = { x: 0, y: 0, width: 32, height: 16 };
  const level = { rows: ['#c'], ground: 16, bounds, objects: [{ type: 'crate', x: 4, y: 0 }] };
  expect(resize(content, level, 0, { columns: 3, rows: 2, anchor: { x: 1, y: 1 } })).toEqual({
    rows: ['...', '.#c'],
    ground: 32,
    bounds: { ...bounds, width: 48, height: 32 },
    objects: [{ type: 'crate', x: 20, y: 16 }],
  });
  expect(() => resize(content, level, 0, { columns: 5000, rows: 1, anchor: { x: 0, y: 0 } })).toThrow('1 to 4096');
});

test('the bounds follow a map that has a backdrop, which looks as it did from each place on the map', () => {
  const sky = { name: 'sky', rows: ['#'], parallax: [0.5, 0] };
  const level = { layers: [sky], rows: ['#c'], bounds: { x: 0, y: 0, width: 32, height: 16 } };
  expect(resize(content, level, 1, { columns: 4, rows: 2, anchor: { x: 1, y: 1 } })).toEqual({
    layers: [{ ...sky, offset: [16, 0] }],
    rows: ['....', '..#c'],
    bounds: { x: 0, y: 0, width: 64, height: 32 },
  });
  expect(resize(content, level, 0, { columns: 4, rows: 2, anchor: { x: 0, y: 0 } }).bounds).toBe(level.bounds);
});

test('an imported scenario becomes rows, and a new level keeps only the backdrop', () => {
  const grid = { columns: 2, rows: 2, tiles: ['moss', 'water'], cells: Uint16Array.of(1, 0, 2, 1) };
  const level = asLevel(content, {
    layers: [
      { name: 'a', grid, repeat: 'x' },
      { name: 'a', grid },
    ],
  });
  expect(level.legend).toEqual({ a: 'moss', b: 'water' });
  expect(blankLike(content, level, []).layers).toEqual([
    { name: 'a', repeat: 'x', rows: ['a.', 'ba'] },
    { name: 'a-2', rows: ['..', '..'] },
  ]);
});

test('on a map of 1,000 by 1,000, a stroke changes only the rows that it crosses', () => {
  const level = { rows: Array(1000).fill('.'.repeat(1000)) };
  const painted = paint(content, level, 0, rectangle(at(5, 500), at(9, 501)), [['wall']]);
  expect(differences(level, painted).map(({ path }) => path.join())).toEqual(['rows,500', 'rows,501']);
});
