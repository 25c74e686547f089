import type { Rect } from '../../../content/scenario.js';
import { limits } from '../../files/limits.js';
import { quote } from '../../files/problem.js';
import { extensionOf, stemOf } from '../../files/read.js';
import { boundsOf, type Tint, tint, untinted } from '../art/picture.js';
import { checkLayerSize, type Draft, type Locator } from '../draft.js';
import { Entry } from '../entry.js';
import { type LayerStyle, LevelBuilder } from '../levels/level.js';
import { combine, ignoreRest, type Point, readTraits, type Traits } from '../levels/properties.js';
import type { Vocabulary } from '../levels/vocabulary.js';
import type { ForeignFile } from '../request.js';
import { readDocument } from './document.js';
import { knownKeys } from './fields.js';
import type { TilesetTable } from './looks.js';
import { type MapObject, readObject, templateReader, withReferences } from './object.js';
import { addObjectLayer } from './object-layer.js';
import type { PropertyReader } from './properties.js';
import { addTileLayer } from './tile-layer.js';
import { imageOf, type TilesetReader } from './tileset.js';

/** What a layer has after its groups have passed theirs on. */
export interface Inherited extends LayerStyle {
  readonly tint: Tint;
  readonly traits: Traits;
}

/** What the layers of one map share. */
export interface MapContext {
  readonly map: Entry;
  readonly level: LevelBuilder;
  readonly tilesets: TilesetTable;
  readonly objectsById: ReadonlyMap<string, MapObject>;
  /** How many objects have each name. */
  readonly nameUses: ReadonlyMap<string, number>;
  /** The lines and points that other objects refer to. */
  readonly routes: ReadonlySet<MapObject | undefined>;
}

function inherit({ draft, game }: LevelBuilder, reader: PropertyReader, layer: Entry, parent: Inherited): Inherited {
  draft.checkKeys(layer, knownKeys.layer);
  const mode = layer.text('mode', 'normal');
  if (mode !== 'normal') draft.warn(layer, 'mode', `the blend mode ${quote(mode)} is drawn as normal`);
  const { traits, plane, rest } = game
    ? readTraits(layer.text('class', ''), reader.of(layer, 'layer'))
    : readTraits('', []);
  ignoreRest(draft, rest);
  const colour = layer.colour('tintcolor') ?? 0xffffffff;
  const [red, green, blue, alpha] = [16, 8, 0, 24].map(
    (shift, i) => (parent.tint[i] * ((colour >>> shift) & 255)) / 255,
  );
  return {
    ...parent,
    name: layer.text('name', ''),
    plane: plane ?? parent.plane,
    hidden: parent.hidden || !layer.flag('visible', true),
    offset: [parent.offset[0] + layer.number('offsetx', 0), parent.offset[1] + layer.number('offsety', 0)],
    parallax: [parent.parallax[0] * layer.number('parallaxx', 1), parent.parallax[1] * layer.number('parallaxy', 1)],
    tint: [red, green, blue, alpha * layer.number('opacity', 1, [0, 1])],
    traits: combine(parent.traits, traits),
  };
}

/** The layers inside groups, back to front. */
function flatten(
  level: LevelBuilder,
  reader: PropertyReader,
  group: Entry,
  parent: Inherited,
): { layer: Entry; type: string; inherited: Inherited }[] {
  return group.list('layers').flatMap((layer) => {
    const type = layer.choice('type', ['tilelayer', 'objectgroup', 'imagelayer', 'group']);
    const inherited = inherit(level, reader, layer, parent);
    return type === 'group' ? flatten(level, reader, layer, inherited) : [{ layer, type, inherited }];
  });
}

function addImageLayer(level: LevelBuilder, layer: Entry, inherited: Inherited): void {
  const { draft } = level;
  const picture = imageOf(draft, layer);
  if (!picture) return;
  const at = () => layer.place();
  const file = layer.text('image', '') && draft.reference(layer, 'image');
  const identity = `${file || [layer.file, layer.path]} ${layer.colour('transparentcolor')} ${inherited.tint}`;
  const look = draft.look(identity, `${stemOf(file || layer.file)}:image`, () => {
    if (inherited.tint.some((factor) => factor !== 1)) draft.spendPixels(picture.width, picture.height, at);
    return { frames: [tint(picture, inherited.tint)], at };
  });
  const [alongX, alongY] = [layer.flag('repeatx', false), layer.flag('repeaty', false)];
  const repeat = alongX && alongY ? 'both' : alongX ? 'x' : alongY ? 'y' : undefined;
  // Before Tiled 0.15, an image layer's position was its `x` and `y`. For a while after, it wrote both.
  const [x, y] = layer.has('offsetx') || layer.has('offsety') ? [0, 0] : [layer.number('x', 0), layer.number('y', 0)];
  const offset: Point = [inherited.offset[0] + x, inherited.offset[1] + y];
  level.addPicture({ ...inherited, offset, repeat }, look);
}

/** Refuses what cannot be drawn, and gives the map's size in cells. */
function checkMap(draft: Draft, map: Entry): Rect {
  const orientation = map.text('orientation', 'orthogonal');
  if (orientation.toLowerCase() !== 'orthogonal') {
    const kind = orientation === 'staggered' ? '"staggered" (isometric)' : quote(orientation);
    throw map.error('orientation', `${kind} maps are not supported; only orthogonal maps can be drawn`);
  }
  if (!map.has('layers') && extensionOf(map.file) !== '.tmx') map.child('layers');
  draft.checkKeys(map, knownKeys.map);
  const [width, height] = ['width', 'height'].map((key) => map.integer(key, undefined, [0, 1e15]));
  if (!map.flag('infinite', false)) checkLayerSize(width, height, () => map.place('width'));
  return { x: 0, y: 0, width, height };
}

/** Gives a function that imports one Tiled map as a scenario. Maps share their tilesets and templates. */
export function tiledImporter(
  draft: Draft,
  game: Vocabulary | undefined,
  reader: PropertyReader,
  readTileset: TilesetReader,
): (found: ForeignFile, wantedAt?: Locator) => void {
  const templatesOf = templateReader(draft, readTileset);
  return ({ file, json }, wantedAt) => {
    const map = json ? new Entry(json) : readDocument(file, ['map'], wantedAt);
    const declared = checkMap(draft, map);
    const size = (key: string): number => map.integer(key, undefined, [1, limits.imageSide]);
    const cell: Point = [size('tilewidth'), size('tileheight')];
    const tilesets = map
      .list('tilesets')
      .map((entry) => [entry.integer('firstgid', undefined, [1, 1e9]), readTileset(entry)] as const);
    tilesets.sort((a, b) => a[0] - b[0]);

    const level = new LevelBuilder(draft, game);
    // Tiled adds the origin to the centre of its view, though its manual speaks of the distance between them.
    const parallaxOrigin: Point = [0 - map.number('parallaxoriginx', 0), 0 - map.number('parallaxoriginy', 0)];
    const top: Inherited = {
      name: '',
      cell,
      offset: [0, 0],
      parallax: [1, 1],
      parallaxOrigin,
      tint: untinted,
      traits: {},
    };
    const layers = flatten(level, reader, map, top).map((found) => ({
      ...found,
      objects: found.layer
        .list('objects')
        .map((entry) => withReferences(game, readObject(draft, reader, [[entry, tilesets], ...templatesOf(entry)]))),
    }));

    const objects = layers.flatMap((layer) => layer.objects);
    const objectsById = new Map(objects.map((object) => [object.entry.text('id', ''), object]));
    const nameUses = new Map<string, number>();
    for (const { name } of objects) nameUses.set(name, (nameUses.get(name) ?? 0) + 1);
    const referred = objects.flatMap(({ properties }) =>
      properties.map(({ value }) =>
        typeof value === 'object' && 'object' in value ? objectsById.get(value.object) : undefined,
      ),
    );
    const routes = new Set(referred.filter((object) => object?.points || object?.shape.get('point')));
    const context: MapContext = { map, level, tilesets, objectsById, nameUses, routes };

    const corners: Point[] = [];
    for (const { layer, type, inherited, objects } of layers) {
      if (type === 'imagelayer') addImageLayer(level, layer, inherited);
      if (type === 'objectgroup') addObjectLayer(context, layer, objects, inherited);
      const area = type === 'tilelayer' && addTileLayer(context, layer, inherited);
      if (area) corners.push([area.x, area.y], [area.x + area.width, area.y + area.height]);
    }
    const { x, y, width, height } = map.flag('infinite', false) && corners.length > 0 ? boundsOf(corners) : declared;
    level.finish({
      name: stemOf(file),
      cell,
      bounds: {
        x: x * cell[0],
        y: y * cell[1],
        width: Math.max(1, width) * cell[0],
        height: Math.max(1, height) * cell[1],
      },
      background: map.colour('backgroundcolor'),
      properties: reader.of(map, 'map'),
      at: () => map.place(),
    });
  };
}
