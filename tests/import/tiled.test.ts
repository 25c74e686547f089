import fs from 'node:fs';
import zlib from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { cellBytes, layer, properties, tiles, tileset, tmx, zstd } from './fixtures.js';
import { colours, game, letters, load, paintPng, png } from './support.js';

const map = (text, request, more) => load({ 'tiles.png': tiles, 'one.tmx': text, ...more }, request);
const tilesOf = (imported, index = 0) =>
  imported.scenarios.one.layers[index].grid.tiles.map((name) => imported.tiles[name]);
const objects = (inner, request = game, more = {}) =>
  map(tmx(4, 2, `${tileset()}<objectgroup>${inner}</objectgroup>`), request, more);

describe('the picture', () => {
  test.each([
    ['x="1" y="1"', [1, 1]],
    ['x="1" y="1" offsetx="1" offsety="1"', [1, 1]],
  ])('an image layer with %s is moved once', (attributes, offset) => {
    const imported = map(tmx(4, 2, `<imagelayer ${attributes}><image source="tiles.png"/></imagelayer>`));
    expect(imported.scenarios.one.layers[0].offset).toEqual(offset);
  });

  test('a layer with parallax lies at its offset when the view is centred on minus the origin', () => {
    const imported = map(tmx(1, 1, tileset() + layer('1', 'parallaxx="0.5"'), 'parallaxoriginx="30"'));
    expect(imported.scenarios.one.layers[0].parallaxOrigin).toEqual([-30, 0]);
  });

  test('a map with no background is drawn on the usual one, however many colours its art has', () => {
    const bright = paintPng(8, 8, (x, y) => `ff${(128 + x * 16).toString(16)}${(128 + y * 16).toString(16)}ff`);
    expect(colours(map(tmx(1, 1, ''), {}, { 'bright.png': bright }))[0][0]).toBe('14111f');
  });

  test('a path in another letter case names the same file, also where the file system ignores case', () => {
    const exists = vi.spyOn(fs, 'existsSync').mockReturnValue(true);
    const imported = map(tmx(1, 1, tileset().replace('tiles.png', 'Tiles.PNG') + layer('1')));
    exists.mockRestore();
    expect([imported.errors, Object.keys(imported.sprites)]).toEqual([[], ['set:0']]);
  });

  const bytes = cellBytes([1, 0, 3]);
  test.each([
    ['csv', '<data encoding="csv">\n1,0,\n3\n</data>'],
    ['elements', '<data><tile gid="1"/><tile/><tile gid="3"/></data>'],
    ['base64', `<data encoding="base64">\n ${bytes.toString('base64')}\n</data>`],
    ['zlib', `<data encoding="base64" compression="zlib">${zlib.deflateSync(bytes).toString('base64')}</data>`],
    ['gzip', `<data encoding="base64" compression="gzip">${zlib.gzipSync(bytes).toString('base64')}</data>`],
    ['zstd', `<data encoding="base64" compression="zstd">${zstd(bytes).toString('base64')}</data>`],
  ])('cells are read from %s', (_, data) => {
    expect(letters(map(tmx(3, 1, `${tileset()}<layer>${data}</layer>`)))).toEqual(['RG..BB', 'BY..BB']);
  });

  test('a tile has eight flips', () => {
    const gids = Array.from({ length: 8 }, (_, flags) => flags * 0x20000000 + 1);
    expect(letters(map(tmx(8, 1, tileset() + layer(gids))))).toEqual(['RGRBBYGYGRBRYBYG', 'BYGYRGRBYBYGGRBR']);
  });

  test('a sheet has a margin, spacing and a transparent colour', () => {
    const set =
      '<tileset firstgid="1" tilewidth="2" tileheight="2" margin="1" spacing="1"><image source="gaps.png" trans="ff00ff"/></tileset>';
    const gaps = png('WWWWWWW', 'WRRWGMW', 'WRRWMGW', 'WWWWWWW');
    expect(letters(load({ 'gaps.png': gaps, 'one.tmx': tmx(2, 1, set + layer('2,1')) }))).toEqual(['G.RR', '.GRR']);
  });

  test('a large tile stands on the bottom left of its cell, moved by the offset, in the render order', () => {
    const set =
      '<tileset firstgid="1"><tileoffset x="0" y="1"/><tile id="6"><image source="big.png"/></tile></tileset>';
    const drawn = (order) =>
      letters(
        load({
          'big.png': png('RGB', 'RGB', 'RGB'),
          'one.tmx': tmx(3, 1, set + layer('7,7,0'), `renderorder="${order}"`),
        }),
      );
    expect(drawn('right-down')).toEqual(['RGRGB.', 'RGRGB.']);
    expect(drawn('left-up')).toEqual(['RGBGB.', 'RGBGB.']);
  });

  test('an infinite map has cells at negative places', () => {
    const chunks =
      '<chunk x="-2" y="-1" width="1" height="1">2</chunk><chunk x="0" y="-1" width="1" height="1">3</chunk>';
    const imported = map(tmx(9, 9, `${tileset()}${layer(chunks)}${layer('')}`, 'infinite="1"'));
    expect(imported.scenarios.one.bounds).toEqual({ x: -4, y: -2, width: 6, height: 2 });
    expect(letters(imported)).toEqual(['WW..BB', 'WW..BB']);
  });

  test('groups pass on offset, visibility, tint, opacity and parallax', () => {
    const inner = `<group offsetx="1" tintcolor="#ff00ff" parallaxx="0.5">${layer('2,0', 'offsetx="1" opacity="0.5" parallaxx="0.5"')}</group>`;
    const imported = map(
      tmx(
        2,
        1,
        `${tileset()}${layer('3,3')}<group tintcolor="#ffff00">${inner}</group><group visible="0">${layer('1,1')}</group>`,
      ),
    );
    expect(colours(imported)[0]).toEqual(['0000ff', '0000ff', '80007f', '80007f']);
    expect(imported.scenarios.one.layers[1].parallax).toEqual([0.25, 1]);
    expect(imported.warnings).toEqual([expect.stringContaining('translucent')]);
  });

  test('an image layer repeats', () => {
    const imported = map(tmx(4, 1, '<imagelayer offsetx="1" repeatx="1"><image source="tiles.png"/></imagelayer>'));
    expect(letters(imported)).toEqual(['BRGWWBBR', 'BBYWWBBB']);
  });

  test('an animated tile keeps its frames and their times', () => {
    const animation =
      '<tile id="0"><animation><frame tileid="2" duration="250"/><frame tileid="1" duration="50"/></animation></tile>';
    const imported = map(tmx(1, 1, tileset(animation) + layer('1')));
    const [{ sprite, animation: name }] = tilesOf(imported);
    expect(imported.sprites[sprite].animations[name]).toEqual({ frames: [0, 1], seconds: [0.25, 0.05] });
    expect(letters(imported)).toEqual(['BB', 'BB']);
  });

  test('tile objects are stretched, turned and flipped, and lower ones are in front', () => {
    const imported = objects(
      '<object gid="3" x="1" y="3"/><object gid="1" x="0" y="2" width="4" height="2"/><object gid="2147483649" x="5" y="1" rotation="90"/>',
    );
    expect(letters(imported)).toEqual(['RRGG....', 'BBBY.YG.', '.BB..BR.', '........']);
  });

  test('a sheet that has changed in width since the map was saved gets a warning', () => {
    const imported = map(tmx(1, 1, tileset().replace('<image', '<image width="4"') + layer('3')));
    expect(letters(imported)).toEqual(['BB', 'BB']);
    expect(imported.warnings).toEqual([expect.stringContaining('changed in width')]);
  });

  test('JSON gives what XML gives', () => {
    const json = {
      type: 'map',
      width: 2,
      height: 1,
      tilewidth: 2,
      tileheight: 2,
      tilesets: [{ firstgid: 1, source: 'Sets\\Été set.TSJ' }],
      layers: [{ type: 'tilelayer', name: 'ground', data: [1, 0x80000003] }],
    };
    const set = { name: 'set', tilewidth: 2, tileheight: 2, image: '..\\TILES.png' };
    const fromJson = load({
      'tiles.png': tiles,
      'one.TMJ': `\ufeff// saved by hand\r\n${JSON.stringify(json).replace(/}$/, ',}')}`,
      ['sets/été set.tsj'.normalize('NFD')]: set,
    });
    expect(fromJson.problems).toEqual([]);
    expect(fromJson.content).toEqual(
      map(`\ufeff${tmx(2, 1, tileset() + layer('1,2147483651')).replaceAll('\n', '\r\n')}`).content,
    );
  });
});

describe('what collides', () => {
  test('a tile, by a property, a class or its rectangles, which flip with it', () => {
    const marks = `<tile id="0"><objectgroup><object x="0" y="1" width="1" height="1"/></objectgroup></tile>
      <tile id="1" type="oneWay"/><tile id="2">${properties({ Solid: true, water: true, tags: 'deep, cold' })}</tile>`;
    expect(tilesOf(map(tmx(3, 1, tileset(marks) + layer('2147483649,2,3')), game))).toMatchObject([
      { solid: true, boxes: [{ x: 1, y: 1, width: 1, height: 1 }] },
      { oneWay: true },
      { solid: true, tags: ['water', 'deep', 'cold'] },
    ]);
  });

  test('a whole layer, and only there', () => {
    const imported = map(tmx(1, 1, tileset() + layer('1', '', properties({ solid: true })) + layer('1')), game);
    expect([tilesOf(imported, 0)[0].solid, tilesOf(imported, 1)[0].solid]).toEqual([true, undefined]);
  });

  test('a solid rectangle, cut along the grid', () => {
    const imported = objects('<object class="solid" x="2" y="2" width="3" height="2"/>');
    expect(imported.scenarios.one.layers[0]).toMatchObject({
      hidden: true,
      offset: [2, 2],
      grid: { columns: 2, rows: 1 },
    });
    expect(tilesOf(imported)).toEqual([{ solid: true }, { solid: true, boxes: [{ x: 0, y: 0, width: 1, height: 2 }] }]);
  });

  test('a polygon, as its bounds and with a warning', () => {
    const imported = map(
      tmx(
        1,
        1,
        tileset(
          '<tile id="0"><objectgroup><object x="1"><polygon points="0,0 1,1 -1,1"/></object></objectgroup></tile>',
        ) + layer('1'),
      ),
      game,
    );
    expect(tilesOf(imported)[0].boxes).toEqual([{ x: 0, y: 0, width: 2, height: 1 }]);
    expect(imported.warnings).toEqual([expect.stringContaining('only upright rectangles collide')]);
  });
});

describe('objects', () => {
  test('the class picks the type, and properties override fields', () => {
    const imported = objects(
      `<object id="1" name="start" type="Actor" x="3" y="1"><point/>${properties({ speed: 7, 'jump.speed': '8', energy: 2, player: true })}</object>`,
    );
    expect(imported.problems).toEqual([]);
    expect(imported.scenarios.one.objects).toEqual([
      {
        type: 'actor',
        id: 'start',
        x: 3,
        y: 1,
        walk: { speed: 7 },
        jump: { speed: 8 },
        energy: { value: 2 },
        player: {},
      },
    ]);
    expect(imported.locate(['scenarios', 'one', 'objects', 0, 'walk', 'speed'])).toMatchObject({ line: 3 });
  });

  test('a size is the box, a line is a path and a reference is an id', () => {
    const imported =
      objects(`<object id="1" type="lift" x="1" y="1" width="6" height="1">${properties({ path: ['object', 2] })}</object>
      <object id="2" x="9" y="9"><polygon points="1,1 5,1 5,-3"/></object>
      <object id="3" type="lift" x="2" y="2"><polyline points="0,0 0,8"/></object>
      <object id="4" type="lever">${properties({ opens: ['object', 1] })}</object>`);
    expect(imported.problems).toEqual([]);
    expect(imported.scenarios.one.objects).toMatchObject([
      { id: '#1', box: { width: 6, height: 1 }, path: { points: '0,0 4,0 4,-4', repeat: 'loop' } },
      { x: 2, y: 2, path: { points: '0,0 0,8' } },
      { lever: { opens: '#1' } },
    ]);
  });

  test('a path may also lead to a point', () => {
    const imported = objects(
      `<object type="lift" x="1" y="1">${properties({ path: ['object', 2] })}</object><object id="2" x="9" y="0"><point/></object>`,
    );
    expect(imported.problems).toEqual([]);
    expect(imported.scenarios.one.objects[0].path).toEqual({ points: '0,0 8,-1' });
  });

  test('an object overrides its template, whose tile gives the picture to a type that has none', () => {
    const template = `<template><tileset firstgid="5" source="set.tsx"/><object type="lift" gid="6">${properties({ speed: 1, repeat: 'once' })}</object></template>`;
    const imported = objects(`<object template="lift.tx" x="2" y="4">${properties({ speed: 2 })}</object>`, game, {
      'lift.tx': template,
      'set.tsx': tileset(),
    });
    const [lift] = imported.scenarios.one.objects;
    expect(lift).toMatchObject({ type: 'lift', x: 2, y: 2, path: { speed: 2, repeat: 'once' } });
    expect(imported.palette[imported.sprites[lift.sprite.image].frames[0].pixels[0] & 31]).toBe('#ffffff');
  });

  test('layers above the objects are in front of them, unless they name a plane', () => {
    const above = layer('1') + layer('1', '', properties({ plane: 'scenery' }));
    const imported = map(
      tmx(1, 1, `${tileset()}${layer('1')}<objectgroup><object type="fox"/></objectgroup>${above}`),
      game,
    );
    expect(imported.scenarios.one.layers.map(({ name, plane }) => [name, plane])).toEqual([
      ['ground', undefined],
      ['ground~2', 'front'],
      ['ground~3', 'scenery'],
    ]);
  });

  test("a map's properties are its scenario's fields, parameters and resources", () => {
    const values = {
      title: 'One',
      next: ['file', '../two.tmx'],
      ambient: -2,
      'gravity.strength': 9,
      'resources.score.value': 3,
    };
    expect(map(tmx(1, 1, properties(values)), game).scenarios.one).toMatchObject({
      title: 'One',
      next: 'two',
      ambient: -2,
      params: { gravity: { strength: 9 } },
      resources: { score: { value: 3 } },
    });
  });

  test.each([
    ['<object type="foxx"/>', 'no object type "foxx", so it is left out; did you mean "fox"?'],
    [
      `<object type="actor">${properties({ sped: 1 })}</object>`,
      'the property "sped" is ignored: "actor" has no such field; did you mean "speed"?',
    ],
    ['<object width="1" height="1"/>', 'objects with no class are left out'],
    ['<object><text>Hello</text></object>', 'text objects are not drawn'],
    ['<object type="fox" rotaton="5"/>', 'unknown field "rotaton" is ignored; did you mean "rotation"?'],
  ])('nothing is dropped silently: %s', (inner, message) => {
    expect(objects(inner).warnings).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    [{ speed: 1 }, '"speed" is ambiguous for "fox"; write walk.speed or jump.speed'],
    [{ 'walk.sped': 1 }, '"walk" has no field "sped"; did you mean "speed"?'],
    [{ 'walk.speed': 'fast' }, 'the property "walk.speed" must be a number, not "fast"'],
  ])('a wrong property is an error: %o', (values, message) => {
    expect(objects(`<object type="fox">\n${properties(values)}</object>`).errors).toEqual([`one.tmx:4:13: ${message}`]);
  });
});
