import { Player } from '../../components/motion.js';
import { Box, Position } from '../../components/space.js';
import { Elevation, Sprite } from '../../components/sprite.js';
import { Statuses } from '../../components/statuses.js';
import type { World } from '../../game/world.js';
import type { Art } from '../../render/atlas.js';
import { type DrawList, depthOf, ITEM } from '../../render/draw-list.js';
import type { Frame } from '../../render/frame.js';
import { FLIP_X } from '../../render/surface.js';
import { drawPlain } from '../../render/warp.js';
import { setUpFigures } from './figure.js';
import { snap, type View } from './view.js';

/** Draws the entities that have a sprite. */
export interface Objects {
  shadows(frame: Frame, view: View, levels: number, squash: number): void;
  /** Adds those in view to the list, and draws the whole list from back to front. */
  draw(frame: Frame, view: View, list: DrawList): void;
}

/** No item is listed from further away than this, which keeps its coordinates within 32 bits. */
const FAR = 1 << 30;
/** In place of an effect: a plain copy, mirrored. */
const MIRRORED = -1;

/*
 * An item in the list is either an image's number with its corner and effect, which goes straight to the
 * blitter, or the complement of an entity with its position, for all that needs more than that.
 */
export function setUpObjects(world: World): Objects {
  const figures = setUpFigures(world);
  const position = world.store(Position);
  const box = world.store(Box);
  const sprite = world.store(Sprite);
  const elevation = world.store(Elevation);
  const statuses = world.store(Statuses);
  const [boxed, elevated, isPlayer] = [Box, Elevation, Player].map((part) => world.entities.table(part).present);
  const sprites = world.query(Sprite, Position);
  const flying = world.query(Sprite, Position, Elevation);
  /** By the number of a sprite's name, for the frame last drawn on. */
  let arts: Art[] = [];
  let artsFrame: Frame | undefined;

  function collect({ atlas, surface, width, height }: Frame, view: View, list: DrawList): void {
    const { entities } = sprites;
    const {
      image: names,
      frame,
      playing,
      hidden,
      layer,
      colour,
      brightness,
      flipX,
      flipY,
      scale,
      angle,
      tiled,
      paint,
    } = sprite;
    const { x: viewX, y: viewY } = view;
    for (let i = 0; i < entities.length; i++) {
      const e = entities[i];
      if (hidden[e]) continue;
      const x = snap(position.x[e]) - viewX;
      const y = snap(position.y[e]) - viewY;
      const name = names[e];
      if (name) arts[name] ??= atlas.get(world.textOf(name));
      const art = name ? arts[name] : undefined;
      const depth = depthOf(
        layer[e],
        art && !boxed[e] ? y + art.bottom : snap(position.y[e] + box.height[e]) - viewY,
        isPlayer[e],
      );
      const unbounded = paint[e] | statuses.active[e];

      if (
        art &&
        !(unbounded | elevated[e] | tiled[e] | flipY[e] | brightness[e] | ~colour[e]) &&
        scale[e] === 1 &&
        !angle[e]
      ) {
        const image = playing[e] | frame[e] ? figures.imageOf(art, e) : art.images[0];
        if (!image.alpha) {
          const span = flipX[e] && (boxed[e] ? Math.round(box.width[e]) : art.left + art.right);
          const left = x + (flipX[e] ? span - image.x - image.width : image.x);
          const top = y + image.y;
          if (left < width && top < height && left + image.width > 0 && top + image.height > 0) {
            list.add(depth, left, top, surface.numberOf(image), flipX[e] ? MIRRORED : 0);
          }
          continue;
        }
      }

      // However it is mirrored or turned, it stays within this distance of its position.
      const extent = art ? Math.max(-art.left, art.right) + Math.max(-art.top, art.bottom) : 0;
      const size = (extent + box.width[e] + box.height[e]) * (1 + Math.abs(scale[e]));
      const reach = unbounded ? FAR : Math.min(FAR, size + Math.abs(elevation.height[e]));
      if (x > -reach && y > -reach && x < width + reach && y < height + reach) list.add(depth, x, y, ~e, 0);
    }
  }

  function paintList(frame: Frame, list: DrawList): void {
    const { surface } = frame;
    const { items, count } = list;
    const order = list.sort();
    for (let i = 0; i < count; i++) {
      const at = order[i] * ITEM;
      const what = items[at + 2];
      const how = items[at + 3];
      if (what < 0) figures.draw(frame, ~what, items[at], items[at + 1]);
      else if (how === MIRRORED) surface.draw(surface.images[what], items[at], items[at + 1], 0, FLIP_X);
      else drawPlain(surface, surface.images[what], items[at], items[at + 1], how);
    }
  }

  return {
    shadows(frame, view, levels, squash) {
      for (const e of flying.entities) {
        if (sprite.hidden[e]) continue;
        figures.shadow(frame, e, snap(position.x[e]) - view.x, snap(position.y[e]) - view.y, levels, squash);
      }
    },
    draw(frame, view, list) {
      if (frame !== artsFrame) arts = [];
      artsFrame = frame;
      collect(frame, view, list);
      paintList(frame, list);
    },
  };
}
