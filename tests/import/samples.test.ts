import fs from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { piecesOf } from '../../src/content/terrain.js';
import { openPng } from '../../src/node/import/art/png.js';
import { readNative } from '../../src/node/import/aseprite/native.js';
import { Draft } from '../../src/node/import/draft.js';
import { importFiles } from '../../src/node/import/index.js';
import { findForeign, showcase, wholeWorld } from '../../src/node/import/showing/alone.js';
import { drawRegion, worldShowing } from '../../src/node/import/showing/region.js';
import { roomsIn, roomsOverlap } from '../../src/world/staging/room-layout.js';
import { project } from '../content/project.js';
import { writeFiles } from './support.js';

// Real files with their own tools' pictures. Their licences keep them out of this repository.
const samples = path.resolve(import.meta.dirname, '../../../shared/samples');
const isPresent = fs.existsSync(path.join(samples, 'cases.json'));
const read = (name) => fs.readFileSync(path.join(samples, name));
const all = isPresent ? ['cases.json', 'cases-next.json'].flatMap((name) => JSON.parse(read(name))) : [];
const casesOf = (...kinds) => all.filter(({ kind }) => kinds.includes(kind)).map((sample) => [sample.file, sample]);

/**
 * LDtk shows a level's background scaled, as its JSON says and as Foxglow draws it, but the pictures that it
 * exported for these samples have it at its own size. To compare all the rest, a copy of the project says so too.
 */
function withUnscaledBackgrounds(file) {
  const copy = writeFiles({});
  fs.cpSync(path.dirname(file), copy, { recursive: true });
  for (const name of fs.readdirSync(copy, { recursive: true }).filter((other) => other.endsWith('.ldtkl'))) {
    const text = fs.readFileSync(path.join(copy, name), 'utf8');
    fs.rmSync(path.join(copy, name));
    fs.writeFileSync(path.join(copy, name), text.replace(/"scale": \[.*?\]/, '"scale": [1,1]'));
  }
  return path.join(copy, path.basename(file));
}

/** The shares of the reference's opaque pixels that are exact, and within 24/255. */
function compare(content, scenario, reference, [x, y] = [0, 0]) {
  const { width, height, data } = PNG.sync.read(read(reference));
  const drawn = drawRegion(worldShowing(content, scenario), { x: -x, y: -y, width, height }).toRgba();
  let [opaque, exact, close] = [0, 0, 0];
  for (let i = 0; i < data.length; i += 4) {
    if (data[i + 3] < 255) continue;
    const error = Math.max(
      Math.abs(data[i] - drawn[i]),
      Math.abs(data[i + 1] - drawn[i + 1]),
      Math.abs(data[i + 2] - drawn[i + 2]),
    );
    opaque++;
    if (error === 0) exact++;
    if (error <= 24) close++;
  }
  return { exact: exact / opaque, close: close / opaque };
}

function pixelsOf(reference) {
  const { width, height, data } = PNG.sync.read(read(reference));
  return new Uint32Array(width * height).map(
    (_, i) => data[i * 4 + 3] && (data[i * 4 + 3] << 24) | data.readUIntBE(i * 4, 3),
  );
}

describe('files from ../shared/samples', () => {
  if (!isPresent) test.skip('are not there', () => {});

  test.each(casesOf('tiled', 'ldtk', 'aseprite', 'png'))(
    '%s',
    (_, { kind, file, expected, refuse, features, colours, levels, origin, frames }) => {
      const original = path.join(samples, file);
      const source = features.includes('level-background-image') ? withUnscaledBackgrounds(original) : original;
      const { content, problems } = importFiles({ files: [findForeign(source)] });
      const errors = problems.filter(({ severity }) => severity === 'error').map(({ message }) => message);
      expect(errors).toEqual(
        refuse ? [expect.stringContaining(features.find((name) => /^(isometric|hexagonal)$/.test(name)))] : [],
      );
      if (kind === 'aseprite') expect(content.sprites[path.basename(file, '.json')].frames).toHaveLength(frames);
      if (kind === 'png') {
        const { pixels } = openPng(file, read(file)).decode();
        expect(pixels).toEqual(pixelsOf(expected));
        const shown = showcase(file, content);
        const { exact } = compare({ ...content, ...shown }, 'shown', expected);
        if (colours <= 31) expect(exact).toBe(1);
      } else if (expected) {
        for (const [scenario, reference] of Object.entries(
          levels ?? { [Object.keys(content.scenarios)[0]]: expected },
        )) {
          const { exact, close } = compare(content, scenario, reference, origin);
          if (colours <= 31) expect(exact).toBe(1);
          else expect(close).toBeGreaterThan(0.95);
        }
      }
    },
  );

  test.each(casesOf('aseprite-native'))(
    '%s',
    (_, { file, expected, expectedFrames = [expected], frames, features, colours }) => {
      const source = path.join(samples, file);
      const drawing = readNative(new Draft(), source);
      expect(drawing.frames).toHaveLength(frames);
      const { content } = importFiles({ files: [findForeign(source)] });
      expect(Object.keys(content.sprites).length > 1).toBe(features.includes('slices'));
      if (!expected) return;
      for (const [i, reference] of expectedFrames.entries())
        expect(drawing.frames[i].pixels).toEqual(pixelsOf(reference));
      if (colours <= 31 && !features.includes('cel-opacity'))
        expect(compare({ ...content, ...showcase(file, content) }, 'shown', expected).exact).toBe(1);
    },
  );

  const importOf = (files, request) =>
    importFiles({ files: files.map((file) => ({ file: path.join(samples, file) })), ...request }).content;
  const having = (feature) =>
    all.filter(({ features }) => features.includes(feature)).map((sample) => [sample.file, sample]);

  test.each(casesOf('tiled-world'))('%s', (_, { file, maps }) => {
    const content = importOf([file], { hasRooms: true });
    const rooms = roomsIn(content);
    expect(rooms).toHaveLength(maps);
    const { width, height } = wholeWorld(content).bounds;
    expect(rooms.reduce((area, room) => area + room.width * room.height, 0)).toBe(width * height);
  });

  test.each(casesOf('ldtk').filter(([file]) => file.includes('gridvania')))(
    '%s has the neighbours that LDtk lists',
    (file) => {
      const { levels } = JSON.parse(read(file));
      const content = importOf([file], {
        hasRooms: true,
        components: { link: { to: 'text', at: 'text' } },
        content: { types: { teleport: { link: {} } } },
      });
      const rooms = new Map(roomsIn(content).map((room, i) => [levels[i].iid, room]));
      for (const { iid, __neighbours } of levels) {
        const room = rooms.get(iid);
        const eastern = [...rooms].filter(([, other]) =>
          roomsOverlap({ ...room, x: room.x + room.width, width: 1 }, other),
        );
        const listed = __neighbours.filter(({ dir }) => dir === 'e');
        expect(eastern.map(([id]) => id).sort()).toEqual(listed.map(({ levelIid }) => levelIid).sort());
      }
      const links = Object.values(content.scenarios).flatMap(({ objects }) =>
        objects.flatMap(({ link }) => link ?? []),
      );
      expect(links).not.toEqual([]);
      for (const { to, at } of links) expect(content.scenarios[to].objects.map(({ id }) => id)).toContain(at);
    },
  );

  test.each(casesOf('tiled-tileset'))('%s', (_, { file }) => {
    const site = project({ 'data/a.json': { tiles: { yellow: { terrain: { file: path.join(samples, file) } } } } });
    const masks = (terrain) =>
      piecesOf(terrain)
        .map(([mask]) => mask)
        .sort();
    expect(masks(site.load().content.tiles.yellow.terrain)).toEqual(masks({ match: 'both' }));
  });

  test.each(having('slope-polygons'))('%s has slopes', (_, { file }) => {
    const { tiles } = importOf([file], { components: {}, settings: { slopes: true } });
    expect(Object.values(tiles).flatMap(({ slope }) => slope ?? [])).toEqual([0, 128]);
  });

  test.each(having('class-defaults'))("%s has its project's defaults", (_, sample) => {
    const components = { fixture: { friction: 'number' }, filter: { maskBits: 'number' } };
    const { scenarios } = importOf([sample.file, sample.project], {
      components,
      content: { types: { fixture: { fixture: {} } } },
    });
    expect(Object.values(scenarios)[0].objects).toMatchObject([{ fixture: { friction: 1 }, filter: { maskBits: 1 } }]);
  });
});
