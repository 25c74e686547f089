import type { Flips } from '../art/picture.js';
import type { Entry } from '../entry.js';
import type { Point } from '../levels/properties.js';

const keys = (words: string): ReadonlySet<string> =>
  new Set(`type class properties propertytypes ${words}`.split(/\s+/));
const imageKeys = 'image imagewidth imageheight imagedata transparentcolor';

/** Every field that Tiled writes, up to version 1.12. */
export const knownKeys = {
  map: keys(`version tiledversion orientation renderorder compressionlevel width height tilewidth tileheight hexsidelength
    staggeraxis staggerindex parallaxoriginx parallaxoriginy backgroundcolor nextlayerid nextobjectid infinite layers
    tilesets editorsettings skewx skewy xmlns xmlns:xsi xsi:schemaLocation`),
  layer:
    keys(`id name x y width height opacity visible locked tintcolor offsetx offsety parallaxx parallaxy mode color data
    encoding compression chunks startx starty draworder objects layers repeatx repeaty ${imageKeys}`),
  tileset: keys(`firstgid source version tiledversion name tilewidth tileheight spacing margin tilecount columns grid
    objectalignment tilerendersize fillmode backgroundcolor tileoffset tiles terrains terraintypes wangsets transformations
    editorsettings tileproperties tilepropertytypes ${imageKeys}`),
  tile: keys(`id terrain probability x y width height objectgroup animation ${imageKeys}`),
  object: keys(
    'id name x y width height rotation opacity gid visible template ellipse capsule point polygon polyline text',
  ),
};

/** The bits of a global tile id that are not flags. The fourth flag turns only hexagons. */
export const idBits = 0x0fffffff;

/** The flips that a global tile id carries. */
export const flipsOf = (gid: number): Flips => ({
  horizontal: (gid & 0x80000000) !== 0,
  vertical: (gid & 0x40000000) !== 0,
  diagonal: (gid & 0x20000000) !== 0,
});

/** The class of an object or a tile, which Tiled has saved as `class` (1.9) and as `type` (all others). */
export const classOf = (entry: Entry): string => entry.text('class', '') || entry.text('type', '');

/** The points of a polygon or a polyline, from its object's position. */
export function pointsOf(object: Entry): Point[] | undefined {
  const shape = ['polygon', 'polyline'].find((key) => object.has(key));
  return shape === undefined ? undefined : object.list(shape).map((point) => [point.number('x'), point.number('y')]);
}
