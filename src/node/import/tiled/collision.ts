import type { Rect, TileData } from '../../../content/scenario.js';
import { quote } from '../../files/problem.js';
import { boundsOf, turnedBounds, turnPoint } from '../art/picture.js';
import type { Draft } from '../draft.js';
import type { Entry } from '../entry.js';
import type { Wall } from '../levels/grids.js';
import { combine, type Point, readTraits, surfaceOf, type Traits } from '../levels/properties.js';
import { slopeOfOutline, slopeOfWish, wantsSlopes } from '../levels/slopes.js';
import { classOf, pointsOf } from './fields.js';
import type { TileUse } from './looks.js';

/** One shape from Tiled's collision editor. */
interface Shape {
  readonly entry: Entry;
  readonly traits: Traits;
}

/**
 * The upright rectangle that stands for an object's shape, if it has an area. Anything but a rectangle gets a
 * warning.
 */
export function collisionBox(
  draft: Draft,
  object: Entry,
  rect: Rect,
  degrees: number,
  points?: readonly Point[],
): Rect | undefined {
  const placement = { ...rect, originX: rect.x, originY: rect.y, degrees };
  const box = points
    ? boundsOf(points.map(([x, y]) => turnPoint(placement, rect.x + x, rect.y + y)))
    : turnedBounds(placement);
  if (!(box.width > 0 && box.height > 0)) {
    draft.warn(object, undefined, 'a point or a straight line cannot collide, and is ignored; draw a rectangle');
    return undefined;
  }
  if (points || degrees % 90 !== 0 || object.get('ellipse') || object.get('capsule')) {
    draft.warn(
      object,
      undefined,
      'only upright rectangles collide, so other shapes collide as the rectangle around them',
    );
  }
  return box;
}

function shapesOf(draft: Draft, { tileset, id }: TileUse): Shape[] {
  return tileset.shapes(id).map((entry) => {
    const className = classOf(entry);
    const { traits } = readTraits(className, tileset.reader.of(entry, 'object', className));
    if (className && Object.keys(traits).every((key) => key === 'tags'))
      draft.warn(
        entry,
        undefined,
        `a shape of the class ${quote(className)} is solid; the others are oneWay and ladder`,
      );
    return { entry, traits };
  });
}

const collides = ({ traits }: Shape): boolean => traits.oneWay || (traits.solid ?? !(traits.climb || traits.water));

function placementOf(entry: Entry): Rect & { readonly degrees: number } {
  const [x, y, width, height, degrees] = ['x', 'y', 'width', 'height', 'rotation'].map((key) => entry.number(key, 0));
  return { x, y, width, height, degrees };
}

/** The size of a tile's picture once it is flipped. */
const sizeOf = ({ picture, flips }: TileUse): Point =>
  flips.diagonal ? [picture.height, picture.width] : [picture.width, picture.height];

/** The upright rectangle around a shape, when its tile is flipped and fills `rect`. */
function wallOf(draft: Draft, use: TileUse, rect: Rect, { entry, traits }: Shape): Wall[] {
  const { degrees, ...area } = placementOf(entry);
  const drawn = collisionBox(draft, entry, area, degrees, pointsOf(entry));
  if (!drawn) return [];
  const { flips } = use;
  const [width, height] = sizeOf(use);
  const [scaleX, scaleY] = [rect.width / width, rect.height / height];
  const box = flips.diagonal ? { x: drawn.y, y: drawn.x, width: drawn.height, height: drawn.width } : drawn;
  return [
    {
      x: rect.x + (flips.horizontal ? width - box.x - box.width : box.x) * scaleX,
      y: rect.y + (flips.vertical ? height - box.y - box.height : box.y) * scaleY,
      width: box.width * scaleX,
      height: box.height * scaleY,
      ...(traits.oneWay && { oneWay: true }),
    },
  ];
}

/** The points of a polygon or a polyline, when its tile is flipped and fills `rect`. */
function outlineOf(use: TileUse, rect: Rect, { entry }: Shape): Point[] {
  const placed = placementOf(entry);
  const { flips } = use;
  const [width, height] = sizeOf(use);
  return (pointsOf(entry) ?? []).map(([across, down]) => {
    const turned = turnPoint({ ...placed, originX: placed.x, originY: placed.y }, placed.x + across, placed.y + down);
    const [u, v] = flips.diagonal ? turned.toReversed() : turned;
    const [x, y] = [flips.horizontal ? width - u : u, flips.vertical ? height - v : v];
    return [rect.x + (x * rect.width) / width, rect.y + (y * rect.height) / height];
  });
}

/** A tile's collision shapes as rectangles, when its picture is flipped and fills `rect`. */
export const wallsIn = (draft: Draft, use: TileUse, rect: Rect): Wall[] =>
  shapesOf(draft, use)
    .filter(collides)
    .flatMap((shape) => wallOf(draft, use, rect, shape));

/**
 * How a tile that fills `rect` collides in a cell. A tile collides in one way only, so shapes of several kinds give
 * several: the first is the tile's own, and the others need layers of their own.
 */
export function collidersOf(
  draft: Draft,
  use: TileUse,
  rect: Rect,
  cell: Point,
  traits: Traits,
  user: Entry,
): TileData[] {
  const all = shapesOf(draft, use);
  const isOff = traits.solid === false && !traits.oneWay;
  const kindOf = (isOneWay?: boolean): TileData => (isOneWay || traits.oneWay ? { oneWay: true } : { solid: true });
  const wished = isOff ? undefined : slopeOfWish(draft, traits, cell[1], use.flips, () => user.place());
  const colliders: TileData[] = wished ? [{ ...kindOf(), ...wished }] : [];
  const walls: Wall[] = [];
  // A ladder's shapes only outline it. Games from before the setting have them solid.
  const climb = draft.settings.slopes && traits.climb && !traits.solid && !traits.oneWay;
  const colliding = all.filter((shape) => collides({ ...shape, traits: combine({ climb }, shape.traits) }));
  for (const shape of wished || isOff ? [] : colliding) {
    const kind = kindOf(shape.traits.oneWay);
    const slope = slopeOfOutline(outlineOf(use, rect, shape), cell, kind.oneWay);
    if (slope && wantsSlopes(draft, () => shape.entry.place())) colliders.push({ ...kind, ...slope });
    else walls.push(...wallOf(draft, use, rect, shape).map((wall) => ({ ...wall, oneWay: kind.oneWay })));
  }
  const isWhole = (box: Rect): boolean => box.x === 0 && box.y === 0 && box.width === cell[0] && box.height === cell[1];
  for (const isOneWay of [false, true]) {
    const boxes = walls.flatMap(({ oneWay = false, ...box }) => (oneWay === isOneWay ? [box] : []));
    if (boxes.length > 0) colliders.push({ ...kindOf(isOneWay), ...(!boxes.every(isWhole) && { boxes }) });
  }
  const [own = traits.solid || traits.oneWay ? kindOf() : {}, ...others] = colliders;
  return [{ ...own, ...surfaceOf(all.map((shape) => shape.traits).reduce(combine, {})) }, ...others];
}
