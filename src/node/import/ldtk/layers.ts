import type { TileData } from '../../../content/scenario.js';
import { limits } from '../../files/limits.js';
import { quote } from '../../files/problem.js';
import { crop, type Flips, flip, tint } from '../art/picture.js';
import type { Draft, Locator, Look } from '../draft.js';
import type { Entry } from '../entry.js';
import { GridBuilder, packStamps, type Stamp, tileOf } from '../levels/grids.js';
import type { LayerStyle, LevelBuilder } from '../levels/level.js';
import { typeOf } from '../levels/objects.js';
import { combine, type Point, surfaceOf, type Traits, traitsOfWord } from '../levels/properties.js';
import { slopeOfWish } from '../levels/slopes.js';
import { fieldsOf } from './fields.js';

/** Finds a layer, tileset or entity definition by the uid at `key` of an entry. */
export type Definitions = (list: 'layers' | 'tilesets' | 'entities', entry: Entry, key: string) => Entry;

/** What the levels of one project share. */
export interface ProjectContext {
  readonly definitions: Definitions;
  /** By an entity's id, the scenario in which it is an object. */
  readonly scenarioOf: ReadonlyMap<unknown, string>;
}

/** What each tile of a tileset is, from the enum values that it is tagged with. */
function taggedTiles(draft: Draft, tileset: Entry): Map<unknown, Traits> {
  if (tileset.array('customData').length > 0)
    draft.warn(tileset, 'customData', "tiles' custom data is ignored; tag them with an enum instead");
  const traits = new Map<unknown, Traits>();
  for (const tag of tileset.list('enumTags')) {
    for (const id of tag.array('tileIds'))
      traits.set(id, combine(traits.get(id) ?? {}, traitsOfWord(tag.text('enumValueId'))));
  }
  return traits;
}

/** A tile with some traits, in a square cell. */
function tileOfTraits(draft: Draft, traits: Traits, size: number, flips: Flips, at: Locator): TileData {
  const { slope: _wish, ...tile } = traits;
  const slope = slopeOfWish(draft, traits, size, flips, at);
  return { ...tile, ...(slope && { ...slope, ...(!tile.oneWay && { solid: true }) }) };
}

function stampsOf(
  { draft, game }: LevelBuilder,
  layer: Entry,
  definition: Entry,
  tileset: Entry,
  tiles: readonly Entry[],
): Stamp[] {
  const name = draft.name('tileset', `${tileset.file} ${tileset.path}`, tileset.text('identifier'));
  if (!tileset.text('relPath', '')) {
    draft.warn(
      layer,
      '__tilesetDefUid',
      `the tileset ${quote(name)} has no image of its own, so its tiles are left out; give it a PNG`,
    );
    return [];
  }
  const sheet = draft.picture(draft.reference(tileset, 'relPath'), () => tileset.place('relPath'));
  const size = tileset.integer('tileGridSize', undefined, [1, limits.imageSide]);
  const opacity = layer.number('__opacity', 1, [0, 1]);
  const traits = game && taggedTiles(draft, tileset);
  // A tile of another size than its cell is aligned by the layer's pivot.
  const [shiftX, shiftY] = ['tilePivotX', 'tilePivotY'].map((key) =>
    Math.round(definition.number(key, 0, [0, 1]) * (layer.integer('__gridSize') - size)),
  );
  return tiles.map((tile) => {
    const [source, position] = [tile.child('src'), tile.child('px')];
    const [x, y] = [source.integer(0), source.integer(1)];
    const flips = tile.integer('f', 0, [0, 3]);
    const alpha = opacity * tile.number('a', 1, [0, 1]);
    const id = tile.integer('t', 0);
    const at = () => tile.place();
    const mirroring = { horizontal: (flips & 1) > 0, vertical: flips > 1 };
    const wanted = `${name}:${id}${['', 'h', 'v', 'hv'][flips]}${alpha < 1 ? ' tinted' : ''}`;
    const look = draft.look(`${name} ${x} ${y} ${flips} ${alpha}`, wanted, () => {
      if (x < 0 || y < 0 || x >= sheet.width || y >= sheet.height) {
        throw tile.error(
          'src',
          `this tile lies outside the image of ${quote(name)}; restore the image, or erase the tile`,
        );
      }
      draft.spendPixels(size, size, at);
      const picture = flip(crop(sheet, { x, y, width: size, height: size }), mirroring);
      return { frames: [tint(picture, [1, 1, 1, alpha])], at };
    });
    return {
      look,
      x: position.integer(0) + shiftX,
      y: position.integer(1) + shiftY,
      traits: tileOfTraits(draft, traits?.get(id) ?? {}, size, mirroring, at),
    };
  });
}

/** The tile for an IntGrid value: what its name and its group's say, and its colour if no rules draw the layer. */
function valueTile(
  { draft, game }: LevelBuilder,
  layer: Entry,
  definition: Entry,
  number: number,
  isDrawn: boolean,
): string {
  const value = definition.list('intGridValues').find((other) => other.integer('value') === number);
  if (!value)
    throw layer.error('intGridCsv', `the layer has no IntGrid value ${number}; save the project again from LDtk`);
  const group = definition.list('intGridValuesGroups').find((other) => other.get('uid') === value.get('groupUid'));
  const layerName = layer.text('__identifier');
  const name = value.text('identifier', '');
  const words = [group?.text('identifier', '') ?? '', name || layerName];
  const at = () => value.place();
  const size = layer.integer('__gridSize');
  const like = game?.tile(name) ?? {};
  const { solid, oneWay, tags, boxes, slope, ceiling } = like;
  const liked = { ...(solid !== undefined && { solid }), ...(oneWay && { oneWay }), ...surfaceOf(like), tags };
  const named = combine(words.map(traitsOfWord).reduce(combine), liked);
  const traits = {
    ...tileOfTraits(draft, slope || !game ? { ...named, slope: undefined } : named, size, {}, at),
    ...(boxes && { boxes }),
    ...(slope && { slope, ceiling }),
  };
  const wanted = `${layerName}:${name || number}`;
  if (!isDrawn) return draft.tile(wanted, traits, at);
  const colour = value.colour('color') ?? 0xff000000;
  const opacity = layer.number('__opacity', 1, [0, 1]);
  const look: Look = draft.look(`${wanted} ${size} ${colour} ${opacity}`, wanted, () => {
    draft.spendPixels(size, size, at);
    const square = { width: size, height: size, pixels: new Uint32Array(size * size).fill(colour), x: 0, y: 0 };
    return { frames: [tint(square, [1, 1, 1, opacity])], at };
  });
  return tileOf(draft, look, traits);
}

function addIntGrid(level: LevelBuilder, layer: Entry, definition: Entry, style: LayerStyle, isDrawn: boolean): void {
  const at = () => layer.place();
  const [columns, rows] = ['__cWid', '__cHei'].map((key) => layer.integer(key, undefined, [0, 1e9]));
  const builder = new GridBuilder(level.draft, columns, rows, at);
  const values = layer.array('intGridCsv');
  if (values.length !== columns * rows) {
    throw layer.error(
      'intGridCsv',
      `"intGridCsv" has ${values.length} cells, where ${columns}×${rows} needs ${columns * rows}; save the project again from LDtk 1.0 or later`,
    );
  }
  const numbers = new Map<unknown, number>([[0, 0]]);
  values.forEach((value, i) => {
    const number =
      numbers.get(value) ??
      builder.numberOf(valueTile(level, layer, definition, layer.child('intGridCsv').integer(i), isDrawn));
    numbers.set(value, number);
    builder.grid.cells[i] = number;
  });
  level.addGrids({ ...style, hidden: style.hidden || !isDrawn }, [{ grid: builder.grid, offset: [0, 0] }], at);
}

function addEntities(
  level: LevelBuilder,
  layer: Entry,
  { definitions, scenarioOf }: ProjectContext,
  { offset, cell }: LayerStyle,
): void {
  const { draft, game } = level;
  for (const entity of layer.list('entityInstances')) {
    if (!game) {
      draft.warnOnce(
        'entities',
        () => entity.place(),
        'entities are not drawn; to see what their types look like, pass --game',
      );
      return;
    }
    const type = typeOf(draft, game, entity.text('__identifier'), entity, 'it is left out');
    if (type === undefined) continue;
    const definition = definitions('entities', entity, 'defUid');
    const [width, height] = ['width', 'height'].map((key) => entity.number(key, definition.number(key), [0, 1e9]));
    const [position, pivot, start] = ['px', '__pivot', '__grid'].map((key) => entity.child(key));
    const isSized =
      definition.flag('resizableX', false) || definition.flag('resizableY', false) || !game.valuesOf(type).has('box');
    const stepTo = (to: Entry): Point => [
      (to.integer('cx') - start.integer(0)) * cell[0],
      (to.integer('cy') - start.integer(1)) * cell[1],
    ];
    level.addThing({
      type,
      id: entity.text('iid', entity.path.join('.')),
      x: position.number(0) + offset[0],
      y: position.number(1) + offset[1],
      pivot: [pivot.number(0), pivot.number(1)],
      implied: isSized ? { 'box.width': width, 'box.height': height } : {},
      properties: fieldsOf(entity, stepTo, scenarioOf),
      at: () => entity.place(),
    });
  }
}

/** Adds one layer of a level. `centre` is the level's, about which LDtk scrolls parallax. */
export function addLayer(level: LevelBuilder, layer: Entry, project: ProjectContext, centre: Point): void {
  const { definitions } = project;
  const { draft } = level;
  const definition = definitions('layers', layer, 'layerDefUid');
  const type = layer.choice('__type', ['IntGrid', 'Entities', 'Tiles', 'AutoLayer']);
  const size = layer.integer('__gridSize', undefined, [1, limits.imageSide]);
  const parallax: Point = [1 - definition.number('parallaxFactorX', 0), 1 - definition.number('parallaxFactorY', 0)];
  if (parallax[0] !== 1 && definition.flag('parallaxScaling', false)) {
    draft.warn(
      definition,
      'parallaxScaling',
      'a layer with parallax keeps its size; turn off its scaling to see the same in LDtk',
    );
  }
  const style: LayerStyle = {
    name: layer.text('__identifier'),
    cell: [size, size],
    offset: [layer.number('__pxTotalOffsetX', 0), layer.number('__pxTotalOffsetY', 0)],
    hidden: !layer.flag('visible', true),
    parallax,
    parallaxOrigin: centre,
  };
  if (type === 'Entities' && parallax.some((factor) => factor !== 1)) {
    draft.warn(definition, 'parallaxFactorX', "entities are drawn without their layer's parallax");
  }
  if (type === 'Entities') addEntities(level, layer, project, style);
  const tiles = layer.list(type === 'Tiles' ? 'gridTiles' : 'autoLayerTiles');
  const hasRules = tiles.length > 0 || (layer.has('__tilesetDefUid') && definition.array('autoRuleGroups').length > 0);
  if (type === 'IntGrid') addIntGrid(level, layer, definition, style, !hasRules);
  if (tiles.length === 0) return;
  const at = () => layer.place();
  const stamps = stampsOf(level, layer, definition, definitions('tilesets', layer, '__tilesetDefUid'), tiles);
  const name = type === 'IntGrid' ? `${style.name} tiles` : style.name;
  level.addGrids({ ...style, name }, packStamps(draft, stamps, style.cell, at), at);
}
