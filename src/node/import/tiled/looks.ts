import type { Rect } from '../../../content/scenario.js';
import { quote } from '../../files/problem.js';
import {
  type Flips,
  isWarped,
  type Picture,
  type Placement,
  pixelsIn,
  place,
  type Tint,
  tint,
  turnedBounds,
} from '../art/picture.js';
import type { Draft, Look } from '../draft.js';
import type { Entry } from '../entry.js';
import { tileAnimation } from '../levels/grids.js';
import type { Point } from '../levels/properties.js';
import { flipsOf, idBits } from './fields.js';
import type { Tileset } from './tileset.js';

/** A tile of a tileset, as a global id names it. */
export interface TileUse {
  readonly tileset: Tileset;
  readonly id: number;
  readonly flips: Flips;
  readonly picture: Picture;
}

/** The tilesets of a map or a template, each with the global id of its first tile. */
export type TilesetTable = readonly (readonly [firstGid: number, tileset: Tileset])[];

/** Finds the tile of a global id. One that no tileset has is reported at `key` of `entry`. */
export function tileOfGid(table: TilesetTable, gid: number, entry: Entry, key: string): TileUse {
  const number = gid & idBits;
  const [first = 0, tileset] = table.findLast(([firstGid]) => firstGid <= number) ?? [];
  const picture = tileset?.picture(number - first);
  if (tileset && picture) return { tileset, id: number - first, flips: flipsOf(gid), picture };
  const where = tileset ? `lies past the end of the tileset ${quote(tileset.name)}` : 'is in no tileset';
  throw entry.error(key, `tile ${number} ${where}; erase it in Tiled, or restore the tileset's image`);
}

/** Where a tile's picture goes when it is fitted into `rect`, with its tileset's offset and fill mode. */
export function fitInto({ tileset, picture, flips }: TileUse, rect: Rect): Rect {
  let [scaleX, scaleY] = [rect.width / picture.width, rect.height / picture.height];
  if (tileset.entry.choice('fillmode', ['stretch', 'preserve-aspect-fit'], 'stretch') !== 'stretch') {
    scaleX = scaleY = Math.min(scaleX, scaleY);
  }
  const stretched = (size: number, scale: number, room: number): number =>
    scale === room / size ? room : size * scale;
  const [width, height] = [
    stretched(picture.width, scaleX, rect.width),
    stretched(picture.height, scaleY, rect.height),
  ];
  const x = rect.x + (rect.width - width) / 2 + tileset.offset[0] * scaleX;
  const y = rect.y + (rect.height - height) / 2 + tileset.offset[1] * scaleY;
  // A tile on its side keeps its bottom left corner.
  return flips.diagonal ? { x, y: y + height - width, width: height, height: width } : { x, y, width, height };
}

/** Bakes a tile's flips, size, turn and tint into a sprite. Gives it, and the pixel of its top left corner. */
export function lookOf(
  draft: Draft,
  use: TileUse,
  placement: Placement,
  colour: Tint,
  entry: Entry,
): readonly [Look, Point] {
  const { tileset, id, flips, picture } = use;
  const { x, y, width, height } = pixelsIn(turnedBounds(placement));
  const warps = isWarped(picture, placement, flips);
  const letters = `${flips.horizontal ? 'h' : ''}${flips.vertical ? 'v' : ''}${flips.diagonal ? 'd' : ''}`;
  const wanted = `${tileset.name}:${id}${letters}`;
  const warp = warps && [
    placement.x - x,
    placement.y - y,
    placement.width,
    placement.height,
    placement.originX - x,
    placement.originY - y,
    placement.degrees,
  ];
  const isTinted = colour.some((factor) => factor !== 1);
  const name = `${wanted}${warps ? ` ${width}x${height}` : ''}${isTinted ? ' tinted' : ''}`;
  const look = draft.look(`${wanted} ${warp} ${colour}`, name, () => {
    const at = () => entry.place();
    const animation = tileset.animation(id);
    const shown = animation.length > 0 ? animation.map((frame) => frame.picture) : [picture];
    const distinct = [...new Set(shown)];
    const frames = distinct.map((frame) => {
      if (warps || isTinted || letters || frame !== picture) draft.spendPixels(width, height, at);
      return { ...tint(place(frame, placement, flips), colour), x: 0, y: 0 };
    });
    const idle = {
      frames: shown.map((frame) => distinct.indexOf(frame)),
      seconds: animation.map((frame) => frame.seconds),
    };
    return { frames, ...(animation.length > 0 && { animations: { [tileAnimation]: idle } }), at };
  });
  return [look, [x, y]];
}
