import { limits } from '../../files/limits.js';
import { attempt, showPath } from '../../files/problem.js';
import { type Placement, turnPoint } from '../art/picture.js';
import type { Draft } from '../draft.js';
import type { Entry } from '../entry.js';
import { findName, type Point, type Property, type Route } from '../levels/properties.js';
import type { Vocabulary } from '../levels/vocabulary.js';
import { readDocument } from './document.js';
import { classOf, idBits, knownKeys, pointsOf } from './fields.js';
import { fitInto, type TilesetTable, type TileUse, tileOfGid } from './looks.js';
import type { PropertyReader } from './properties.js';
import type { Tileset } from './tileset.js';

/** An object with all that it takes from its template and its tile. */
export interface MapObject {
  readonly entry: Entry;
  /** The entry that gives its shape: its own, or its template's. */
  readonly shape: Entry;
  readonly name: string;
  readonly className: string;
  readonly isVisible: boolean;
  readonly opacity: number;
  /** In its layer. The origin is its position in Tiled. */
  readonly placement: Placement;
  readonly tile?: TileUse;
  readonly points?: readonly Point[];
  readonly properties: readonly Property[];
}

/** An object as one file has it, and the tilesets that its `gid` counts in. */
type Definition = readonly [entry: Entry, tilesets: TilesetTable];

/** Gives a function from an object to the templates behind it, nearest first. Each file is read once. */
export function templateReader(
  draft: Draft,
  readTileset: (reference: Entry) => Tileset,
): (object: Entry) => Definition[] {
  const templates = new Map<string, Definition>();
  return (object) => {
    const chain = new Map<string, Definition>();
    for (let user = object; user.text('template', ''); ) {
      const file = draft.reference(user, 'template');
      if (chain.has(file) || chain.size >= limits.nesting) {
        const cycle = [...chain.keys(), file].map((step) => showPath(step)).join(' → ');
        throw user.error('template', `templates make a reference cycle (${cycle}); remove this "template"`);
      }
      let template = templates.get(file);
      if (!template) {
        const root = readDocument(file, ['template'], user.place.bind(user, 'template'));
        const tileset = root.optional('tileset');
        template = [root.child('object'), tileset ? [[tileset.integer('firstgid', 1), readTileset(tileset)]] : []];
        templates.set(file, template);
      }
      chain.set(file, template);
      user = template[0];
    }
    return [...chain.values()];
  };
}

const alignments = [
  'topleft',
  'top',
  'topright',
  'left',
  'center',
  'right',
  'bottomleft',
  'bottom',
  'bottomright',
  'unspecified',
] as const;
const shapes = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'];

/** Reads an object from its definitions, its own first. */
export function readObject(draft: Draft, reader: PropertyReader, definitions: readonly Definition[]): MapObject {
  const entries = definitions.map(([entry]) => entry);
  const [entry] = entries;
  for (const each of entries) draft.checkKeys(each, knownKeys.object);
  const giver = (key: string): Entry => entries.find((each) => each.has(key)) ?? entry;
  const number = (key: string, fallback = 0): number => giver(key).number(key, fallback);
  const size = (key: string): number => giver(key).number(key, 0, [0, 1e9]);

  const [tileGiver, tilesets] = definitions.find(([each]) => each.has('gid')) ?? definitions[0];
  const gid = tileGiver.integer('gid', 0, [-0x80000000, 0xffffffff]);
  const tile = gid & idBits ? tileOfGid(tilesets, gid, tileGiver, 'gid') : undefined;
  const [originX, originY] = [entry.number('x', 0), entry.number('y', 0)];
  let rect = { x: originX, y: originY, width: size('width'), height: size('height') };
  if (tile) {
    const alignment = alignments.indexOf(tile.tileset.entry.choice('objectalignment', alignments, 'unspecified'));
    const corner = alignments[alignment] === 'unspecified' ? alignments.indexOf('bottomleft') : alignment;
    const [width, height] = [rect.width || tile.picture.width, rect.height || tile.picture.height];
    rect = fitInto(tile, {
      x: originX - (width * (corner % 3)) / 2,
      y: originY - (height * Math.floor(corner / 3)) / 2,
      width,
      height,
    });
  }

  const shape = entries.find((each) => shapes.some((key) => each.get(key))) ?? entry;
  const inherited = tile?.tileset.properties(tile.id) ?? [];
  // An empty value takes away a class's default, but not what a template or a tile gives.
  const written = [...inherited, ...entries.toReversed().flatMap((each) => reader.written(each))];
  written.sort((a, b) => +(a.value !== '') - +(b.value !== ''));
  const className = entries.map(classOf).find(Boolean) ?? tile?.tileset.className(tile.id) ?? '';
  return {
    entry,
    shape,
    name: giver('name').text('name', ''),
    className,
    isVisible: giver('visible').flag('visible', true),
    opacity: giver('opacity').number('opacity', 1, [0, 1]),
    placement: { ...rect, originX, originY, degrees: number('rotation') },
    tile,
    points: pointsOf(shape),
    properties: reader.of(entry, 'object', className, written),
  };
}

/** The steps from the first point of a polyline or a polygon to each of its points. */
export function routeOf({ points, placement, shape }: MapObject): Route | undefined {
  if (!points?.length) return undefined;
  const turned = points.map(([x, y]) =>
    turnPoint({ ...placement, originX: 0, originY: 0 }, x - points[0][0], y - points[0][1]),
  );
  return { route: turned, isClosed: shape.has('polygon') };
}

/**
 * Without its project, a JSON map does not say that a member of a class refers to an object. A number for a field that
 * takes an entity or text does.
 */
export function withReferences(game: Vocabulary | undefined, object: MapObject): MapObject {
  const type = game && findName(object.className, game.types);
  if (!game || !type) return object;
  const properties = object.properties.flatMap((property): Property[] => {
    const { name, value, isUntyped } = property;
    const isCandidate = isUntyped && name.includes('.') && Number.isInteger(value);
    const target = isCandidate && attempt([], () => game.targetOf(type, property));
    const kind = typeof target === 'object' && game.components[target.component][target.field ?? ''];
    if (kind !== 'entity' && kind !== 'text') return [property];
    return value === 0 ? [] : [{ ...property, value: { object: String(value) } }];
  });
  return { ...object, properties };
}
