import { type Tint, turnedBounds, turnPoint, untinted } from '../art/picture.js';
import type { Entry } from '../entry.js';
import { packStamps, packWalls, type Stamp, type Wall } from '../levels/grids.js';
import { type Thing, typeOf } from '../levels/objects.js';
import {
  combine,
  findName,
  ignore,
  type Point,
  type Property,
  readTraits,
  traitsOfWord,
} from '../levels/properties.js';
import type { Vocabulary } from '../levels/vocabulary.js';
import { collisionBox, wallsIn } from './collision.js';
import { lookOf } from './looks.js';
import type { Inherited, MapContext } from './map.js';
import { type MapObject, routeOf } from './object.js';

/** An object's name if no other in the map has it, or else `#` and its number. */
function idOf({ nameUses }: MapContext, { name, entry }: MapObject): string {
  return name && nameUses.get(name) === 1 ? name : `#${entry.text('id', entry.path.join('.'))}`;
}

/** A reference to a line with no type of its own is a route. Any other gives an id, or as a path, the way there. */
function resolve(context: MapContext, game: Vocabulary, from: MapObject, property: Property): Property {
  const { value } = property;
  const target = typeof value === 'object' && 'object' in value && context.objectsById.get(value.object);
  if (!target) return property;
  const line = routeOf(target);
  if (line && findName(target.className, game.types) === undefined) return { ...property, value: line };
  const step: Point = [target.placement.x - from.placement.x, target.placement.y - from.placement.y];
  return { ...property, value: { object: idOf(context, target), ...(line ?? { route: [[0, 0], step] }) } };
}

function toThing(context: MapContext, game: Vocabulary, object: MapObject, type: string, inherited: Inherited): Thing {
  const { draft } = context.level;
  const { entry, placement, tile, points } = object;
  const at = () => entry.place();
  const values = game.valuesOf(type);
  const isArea = object.shape.has('polygon') && !values.has('path');
  const route = game.has('path', 'points') && !isArea && routeOf(object);
  const [startX, startY] = points?.[0] ?? [0, 0];
  const [x, y] = turnPoint(placement, placement.x + startX, placement.y + startY);
  let box = route ? { x, y, width: 0, height: 0 } : turnedBounds(placement);
  if (!route && (points || object.shape.get('ellipse') || object.shape.get('capsule'))) {
    box = collisionBox(draft, object.shape, placement, placement.degrees, points) ?? box;
  } else if (!route && placement.degrees % 360 !== 0) {
    draft.warn(
      entry,
      'rotation',
      'an object of a type cannot be rotated, so it fills the upright rectangle around its shape',
    );
  }
  if ([...inherited.parallax, ...inherited.tint, object.opacity].some((factor) => factor !== 1)) {
    draft.warn(entry, undefined, "an object of a type is drawn without its layer's parallax, tint and opacity");
  }

  let image: string | undefined;
  if (tile && !values.get('sprite')?.image && !values.get('sprite')?.paint) {
    const [look] = lookOf(draft, tile, { ...placement, x: 0, y: 0, originX: 0, originY: 0 }, untinted, entry);
    if (!draft.sprites.has(look.name)) draft.addSprite(look.name, look.sprite);
    image = look.name;
  }
  // A tile of its own size stands for the type as it is, unless the type has no box.
  const keepsBox = tile && values.has('box') && box.width === tile.picture.width && box.height === tile.picture.height;
  const isSized = box.width > 0 && box.height > 0 && !keepsBox;
  return {
    type,
    id: idOf(context, object),
    x: box.x + inherited.offset[0],
    y: box.y + inherited.offset[1],
    implied: {
      ...(isSized && { 'box.width': box.width, 'box.height': box.height }),
      'sprite.image': image,
      'sprite.flipX': (!image && tile?.flips.horizontal) || undefined,
      'sprite.flipY': (!image && tile?.flips.vertical) || undefined,
    },
    properties: [
      ...(route ? [{ name: 'path.points', value: route, file: entry.file, at }] : []),
      ...object.properties.map((property) => resolve(context, game, object, property)),
    ],
    at,
  };
}

/** What collides of an object that has no type: a shape that is marked so, or a tile's rectangles. */
function wallsOf({ level: { draft, game }, routes }: MapContext, object: MapObject, inherited: Inherited): Wall[] {
  const { entry, shape, tile, placement, className } = object;
  if (!game || routes.has(object)) return [];
  const own = readTraits(className, object.properties);
  const { solid, oneWay } = combine(inherited.traits, own.traits);
  const word = traitsOfWord(className);
  if (className && !word.solid && !word.oneWay) {
    typeOf(
      draft,
      game,
      className,
      entry,
      tile ? 'it is only a picture' : solid || oneWay ? 'it is only a wall' : 'it is left out',
    );
  } else {
    for (const property of own.rest)
      ignore(draft, property, 'its object has no class; give it the name of an object type');
    if (!tile && !solid && !oneWay)
      draft.warn(
        entry,
        undefined,
        'objects with no class are left out; give each the name of an object type, or "solid"',
      );
  }
  if (solid === false && !oneWay) return [];

  let boxes: (Wall | undefined)[] = [];
  if (tile) {
    const drawn = wallsIn(draft, tile, placement);
    boxes = (drawn.length === 0 && (solid || oneWay) ? [placement] : drawn).map((box) => ({
      ...box,
      ...turnedBounds({ ...placement, ...box }),
    }));
    if (boxes.length > 0 && placement.degrees % 90 !== 0)
      draft.warn(entry, 'rotation', 'a turned tile collides as the upright rectangle around it');
  } else if (solid || oneWay) boxes = [collisionBox(draft, shape, placement, placement.degrees, object.points)];
  return boxes.flatMap((box) => (box ? [{ ...box, oneWay: oneWay || box.oneWay }] : []));
}

/** Adds an object layer: objects of the game's types, other tile objects as pictures, and solid shapes as walls. */
export function addObjectLayer(
  context: MapContext,
  layer: Entry,
  objects: readonly MapObject[],
  inherited: Inherited,
): void {
  const { level } = context;
  const { draft, game } = level;
  const at = () => layer.place();
  const things: Thing[] = [];
  const pictures: MapObject[] = [];
  const walls: Wall[][] = [];
  for (const object of objects) {
    const type = game && findName(object.className, game.types);
    if (game && type) things.push(toThing(context, game, object, type, inherited));
    else if (object.shape.get('text'))
      draft.warn(object.entry, undefined, 'text objects are not drawn; give each a class whose system draws it');
    else {
      if (object.tile && object.isVisible) pictures.push(object);
      if (!object.tile && !game)
        draft.warn(
          object.entry,
          undefined,
          'objects that are only shapes are not drawn; to see what their types look like, pass --game',
        );
      walls.push(wallsOf(context, object, inherited));
    }
  }

  if (layer.choice('draworder', ['topdown', 'index'], 'topdown') === 'topdown') {
    pictures.sort((a, b) => a.placement.originY - b.placement.originY);
  }
  // The layer's offset goes in before rounding, since it may be a fraction too.
  const [shiftX, shiftY] = inherited.offset;
  const stamps = pictures.flatMap(({ tile, placement, opacity, entry }): Stamp[] => {
    if (!tile) return [];
    const { x, y, originX, originY } = placement;
    const shifted = {
      ...placement,
      x: x + shiftX,
      y: y + shiftY,
      originX: originX + shiftX,
      originY: originY + shiftY,
    };
    const [red, green, blue, alpha] = inherited.tint;
    const colour: Tint = [red, green, blue, alpha * opacity];
    const [look, corner] = lookOf(draft, tile, shifted, colour, entry);
    return [{ look, x: corner[0], y: corner[1] }];
  });
  level.addGrids({ ...inherited, offset: [0, 0] }, packStamps(draft, stamps, inherited.cell, at), at);
  const wallStyle = { ...inherited, name: `${inherited.name} walls`, hidden: true };
  level.addGrids(wallStyle, packWalls(draft, walls.flat(), inherited.cell, at), at);
  for (const thing of things) level.addThing(thing);
}
