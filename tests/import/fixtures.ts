import zlib from 'node:zlib';
import { png } from './support.js';

/** Three tiles of 2×2: one whose every flip differs, a white one and a blue one. */
export const tiles = png('RGWWBB', 'BYWWBB');

export const tileset = (inner = '', attributes = '') =>
  `<tileset firstgid="1" name="set" tilewidth="2" tileheight="2" ${attributes}><image source="tiles.png"/>${inner}</tileset>`;

/** A map of 2-pixel cells. */
export const tmx = (width, height, inner, attributes = '') =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<map width="${width}" height="${height}" tilewidth="2" tileheight="2" ${attributes}>\n${inner}\n</map>\n`;

export const layer = (cells, attributes = '', inner = '') =>
  `<layer name="ground" ${attributes}>${inner}<data encoding="csv">${cells}</data></layer>`;

/** Custom properties; a value may be `[type, value]`. */
export function properties(values) {
  const typeOf = { number: 'float', boolean: 'bool', string: 'string' };
  const list = Object.entries(values).map(([name, given]) => {
    const [type, value] = Array.isArray(given) ? given : [typeOf[typeof given], given];
    return `<property name="${name}" type="${type}" value="${value}"/>`;
  });
  return `<properties>${list.join('')}</properties>`;
}

export const cellBytes = (gids) => Buffer.from(Uint32Array.from(gids).buffer);

/** A Zstandard frame of one stored block, then `runs` blocks of 128 kB of zeros. */
export function zstd(bytes, runs = 0) {
  const header = (size, type, isLast) => cellBytes([(size << 3) | (type << 1) | isLast]).subarray(0, 3);
  const zeros = Array.from({ length: runs }, (_, i) => [header(131072, 1, +(i === runs - 1)), Buffer.of(0)]);
  return Buffer.concat([
    Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0x38),
    header(bytes.length, 0, +!runs),
    bytes,
    ...zeros.flat(),
  ]);
}

export const aseprite = (frameTags = [], slices = []) => ({
  frames: Object.fromEntries(
    [100, 200, 300].map((duration, i) => [
      `hero ${i}.aseprite`,
      { frame: { x: i * 2, y: 0, w: 2, h: 2 }, spriteSourceSize: { x: 0, y: 0, w: 2, h: 2 }, duration },
    ]),
  ),
  meta: { image: 'tiles.png', frameTags, slices },
});

export const ldtkTile = (t, x, y, more = {}) => ({ px: [x, y], src: [t * 2, 0], f: 0, t, ...more });

export const ldtkLayer = (type, more) => ({
  __identifier: type,
  __type: type,
  __cWid: 2,
  __cHei: 1,
  __gridSize: 2,
  layerDefUid: 1,
  ...more,
});

export const ldtkLevel = (layerInstances, more = {}) => ({
  identifier: 'Cave',
  pxWid: 4,
  pxHei: 2,
  __bgColor: '#000000',
  layerInstances,
  ...more,
});

export const ldtk = (levels, layerDefinition = {}) => ({
  jsonVersion: '1.5.3',
  defs: {
    layers: [
      {
        uid: 1,
        intGridValues: [
          { value: 1, identifier: 'dirt', color: '#ff0000', groupUid: 7 },
          { value: 2, identifier: 'One_way', color: '#00ff00', groupUid: 0 },
          { value: 3, identifier: 'lava', color: '#ffff00', groupUid: 0 },
        ],
        intGridValuesGroups: [{ uid: 7, identifier: 'walls' }],
        ...layerDefinition,
      },
    ],
    tilesets: [
      {
        uid: 2,
        identifier: 'Set',
        relPath: 'tiles.png',
        tileGridSize: 2,
        enumTags: [{ enumValueId: 'Solid', tileIds: [2] }],
      },
    ],
    entities: [
      { uid: 3, width: 2, height: 2 },
      { uid: 4, width: 2, height: 2, resizableX: true },
    ],
  },
  levels,
});

export const ldtkEntity = (name, fields = {}, more = {}) => ({
  __identifier: name,
  defUid: 3,
  iid: name,
  px: [3, 2],
  __pivot: [0.5, 1],
  __grid: [1, 0],
  fieldInstances: Object.entries(fields).map(([key, value]) => ({ __identifier: key, __value: value })),
  ...more,
});

const packed = (compression, bytes) =>
  `<layer><data encoding="base64" compression="${compression}">${bytes.toString('base64')}</data></layer>`;

/** One small project that uses most of every format. */
export const project = {
  'tiles.png': tiles,
  'hero.json': JSON.stringify(
    aseprite(
      [{ name: 'Run', from: 0, to: 2, direction: 'pingpong', repeat: '2' }],
      [{ name: 'box', keys: [{ frame: 0, bounds: { x: 0, y: 1, w: 2, h: 1 }, pivot: { x: 1, y: 1 } }] }],
    ),
  ),
  'set.tsx': `<tileset name="set" tilewidth="2" tileheight="2" margin="0" spacing="0"><tileoffset x="1" y="0"/><image source="tiles.png" trans="ffff00"/>
    <tile id="0"><objectgroup><object x="0" y="1" width="2" height="1"/></objectgroup></tile>
    <tile id="1" type="water"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation></tile></tileset>`,
  'bush.tx': '<template><tileset firstgid="1" source="set.tsx"/><object gid="2" width="4" height="2"/></template>',
  'one.tmx': tmx(
    2,
    1,
    `${properties({ title: 'One', 'gravity.strength': 5 })}<tileset firstgid="1" source="set.tsx"/>
    <group offsetx="1" opacity="0.5" tintcolor="#ff8080" parallaxx="0.5">${layer('2147483649,2')}<imagelayer repeatx="1"><image source="tiles.png"/></imagelayer></group>
    ${packed('zlib', zlib.deflateSync(cellBytes([1, 0])))}${packed('zstd', zstd(cellBytes([0, 3])))}
    <objectgroup><object id="1" template="bush.tx" x="1" y="2" rotation="30"/><object id="2" type="solid" x="0" y="1" width="3" height="1"/>
    <object id="3" type="lift" x="0" y="0" width="4" height="1">${properties({ path: ['object', 4], speed: 9 })}</object>
    <object id="4" x="1" y="1"><polyline points="0,0 8,-2"/></object></objectgroup>`,
    'backgroundcolor="#102030"',
  ),
  'two.tmj': JSON.stringify({
    type: 'map',
    width: 2,
    height: 1,
    tilewidth: 2,
    tileheight: 2,
    infinite: true,
    tilesets: [{ firstgid: 1, name: 'loose', tiles: [{ id: 4, image: 'tiles.png', x: 2, width: 4, height: 2 }] }],
    layers: [
      { type: 'tilelayer', name: 'far', chunks: [{ x: -2, y: -1, width: 2, height: 1, data: [5, 0] }] },
      {
        type: 'objectgroup',
        objects: [
          {
            id: 1,
            type: 'actor',
            gid: 5,
            x: 0,
            y: 2,
            properties: [{ name: 'jump', type: 'class', value: { speed: 3 } }],
          },
        ],
      },
    ],
  }),
  'world.ldtk': JSON.stringify(
    ldtk([{ identifier: 'Cave', layerInstances: null, externalRelPath: 'world/Cave.ldtkl' }]),
  ),
  'world/Cave.ldtkl': JSON.stringify(
    ldtkLevel(
      [
        ldtkLayer('Entities', { entityInstances: [ldtkEntity('Lift', { path: [{ cx: 3, cy: 0 }] })] }),
        ldtkLayer('IntGrid', {
          intGridCsv: [1, 2],
          __tilesetDefUid: 2,
          autoLayerTiles: [ldtkTile(0, 0, 0), ldtkTile(1, 1, 0, { a: 0.5, f: 1 })],
        }),
      ],
      { bgRelPath: 'tiles.png', __bgPos: { cropRect: [1, 0, 2, 1], scale: [2, 2], topLeftPx: [0, 0] } },
    ),
  ),
};
