import fs from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { inject } from 'vitest';
import { parseJson } from '../../src/node/files/json.js';
import { attempt, formatProblem } from '../../src/node/files/problem.js';
import { foreignKind, importFiles } from '../../src/node/import/index.js';
import { drawRegion, worldShowing } from '../../src/node/import/showing/region.js';

export const inks = {
  R: 'ff0000ff',
  G: '00ff00ff',
  B: '0000ffff',
  Y: 'ffff00ff',
  W: 'ffffffff',
  M: 'ff00ffff',
  K: '000000ff',
  '.': '00000000',
};

/** A PNG from a function that gives each pixel as `rrggbbaa`. */
export function paintPng(width, height, colourAt) {
  const image = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) image.data.write(colourAt(i % width, Math.floor(i / width)), i * 4, 'hex');
  return PNG.sync.write(image);
}

/** A PNG drawn in the letters of `inks`. */
export const png = (...rows) => paintPng(rows[0].length, rows.length, (x, y) => inks[rows[y][x]]);

const scratch = inject('scratch');

/** Writes files into a new folder. An object is written as JSON. */
export function writeFiles(files) {
  const root = fs.mkdtempSync(path.join(scratch, 'case-'));
  for (const [name, data] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(
      path.join(root, name),
      typeof data === 'string' || Buffer.isBuffer(data) ? data : JSON.stringify(data, null, 1),
    );
  }
  return root;
}

/** Imports files as the loader would find them. `sheets` are the `sprites` of a data file. */
export function load(files, { sheets = {}, ...request } = {}) {
  const root = writeFiles(files);
  const early = [];
  const found = Object.keys(files).flatMap((name) => {
    const file = path.join(root, name);
    const json = name.endsWith('.json')
      ? attempt(early, () => parseJson(file, fs.readFileSync(file, 'utf8')))
      : undefined;
    return foreignKind(file, json?.value) ? [{ file, json }] : [];
  });
  const json = parseJson(path.join(root, 'sprites.json'), JSON.stringify({ sprites: sheets }, null, 1));
  const declared = Object.entries(sheets).map(([name, sheet]) => ({ name, sheet, json, path: ['sprites', name] }));
  const imported = importFiles({ files: found, sheets: declared, ...request });
  const problems = [...early, ...imported.problems];
  const lines = (severity) =>
    problems
      .filter((problem) => problem.severity === severity)
      .map((problem) => formatProblem(problem, root).replaceAll(`${root}/`, ''));
  return { ...imported, ...imported.content, problems, root, errors: lines('error'), warnings: lines('warning') };
}

/** The real renderer's picture of the first scenario, as `rrggbb` for each pixel. */
export function colours({ content }, region) {
  const frame = drawRegion(worldShowing(content, Object.keys(content.scenarios)[0]), region);
  const { width, height } = frame;
  const data = Buffer.from(frame.toRgba());
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => data.toString('hex', (y * width + x) * 4, (y * width + x) * 4 + 3)),
  );
}

/** That picture in the letters of `inks`; any other colour is a dot. */
export const letters = (imported, region) =>
  colours(imported, region).map((row) =>
    row.map((hex) => Object.keys(inks).find((ink) => inks[ink] === `${hex}ff`) ?? '.').join(''),
  );

/** A frame in the letters of `inks`. */
export function rowsOf({ palette }, { width, pixels }) {
  const text = [...pixels]
    .map((byte) => (byte ? Object.keys(inks).find((ink) => `#${inks[ink]}` === `${palette[byte & 31]}ff`) : '.'))
    .join('');
  return text.match(new RegExp(`.{${width}}`, 'g'));
}

/** A game's vocabulary, as the loader gives it. */
export const game = {
  components: {
    box: { width: 'number', height: 'number' },
    sprite: { image: 'text', colour: 'number', flipX: 'boolean', flipY: 'boolean' },
    walk: { speed: 'number' },
    jump: { speed: 'number' },
    energy: { value: 'number', most: 'number' },
    path: { points: 'text', speed: 'number', repeat: 'text' },
    lever: { opens: 'entity' },
    player: {},
  },
  params: ['gravity.strength'],
  content: {
    types: {
      actor: { box: { width: 2, height: 2 }, sprite: { image: 'hero' }, walk: {} },
      fox: { extends: 'actor', jump: {} },
      lift: { box: {}, path: {} },
      lever: { lever: {} },
    },
  },
};
