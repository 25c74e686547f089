import type { Flips } from '../art/picture.js';
import { type Entry, isRecord, toBoolean, toNumber } from '../entry.js';
import type { Point, Property } from '../levels/properties.js';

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

/** Members of a custom class, and properties before Tiled 1.2, are plain JSON. */
export function plainProperties(entry: Entry, prefix: string): Property[] {
  return Object.entries(entry.values).flatMap(([key, value]) => {
    if (isRecord(value)) return plainProperties(entry.child(key), `${prefix}${key}.`);
    const plain = typeof value === 'object' ? undefined : (value as number | boolean | string);
    return value === '' ? [] : [{ name: prefix + key, value: plain, file: entry.file, at: () => entry.place(key) }];
  });
}

/** An entry's custom properties. A member of a class is named `property.member`; an empty value is left out. */
export function propertiesOf(entry: Entry | undefined, prefix = ''): Property[] {
  if (!entry) return [];
  if (isRecord(entry.get('properties'))) return plainProperties(entry.child('properties'), prefix);
  return entry.list('properties').flatMap((property): Property[] => {
    const name = prefix + property.text('name');
    const type = property.text('type', 'string');
    const raw = property.get('value') ?? '';
    const base = { name, file: entry.file, at: () => property.place() };
    if (isRecord(raw)) return plainProperties(property.child('value'), `${name}.`);
    if (type === 'class') return propertiesOf(property, `${name}.`);
    if (type === 'list' || Array.isArray(raw)) return [base];
    if (raw === '') return [];
    if (type === 'object')
      return toNumber(raw) === 0 ? [] : [{ ...base, value: { object: String(property.integer('value')) } }];
    if (type === 'int' || type === 'float')
      return [{ ...base, value: property.number('value', 0, [-Number.MAX_VALUE, Number.MAX_VALUE]) }];
    return [{ ...base, value: (type === 'bool' ? toBoolean(raw) : undefined) ?? (raw as number | boolean | string) }];
  });
}
