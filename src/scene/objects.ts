import { Player } from '../components/motion.js';
import { Box, Position } from '../components/space.js';
import { Elevation, Sprite } from '../components/sprite.js';
import { Statuses } from '../components/statuses.js';
import type { Entity } from '../core/entity.js';
import type { Art } from '../render/atlas.js';
import { type DrawList, depthOf } from '../render/draw-list.js';
import type { Frame } from '../render/frame.js';
import type { World } from '../world/world.js';
import { setUpFigures } from './figure.js';
import { GROUP_BITS, watchForUnusual } from './unusual.js';
import { snap, type View } from './view.js';

/** Draws the entities that have a sprite. */
export interface Objects {
  shadows(frame: Frame, view: View, levels: number, squash: number): void;
  /** Adds those in view to the list, and draws the whole list from back to front. */
  draw(frame: Frame, view: View, list: DrawList): void;
}

/** No item is listed from further away than this, which keeps its coordinates within 32 bits. */
const FAR = 1 << 30;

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
  const { image: names, frame, playing, hidden, layer, colour, brightness } = sprite;
  const { flipX, flipY, scale, angle, tiled, paint } = sprite;
  const { x: xs, y: ys } = position;
  const { active } = statuses;
  const mostlyZero = [frame, playing, hidden, layer, brightness, flipX, flipY, angle, tiled, paint, active];
  const markUnusual = watchForUnusual([
    ...[...mostlyZero, boxed, elevated, isPlayer].map((column) => [column] as const),
    [colour, -1],
    [scale, 1],
  ]);
  /** By the number of a sprite's name, for the frame last drawn on. */
  let arts: Art[] = [];
  let artsFrame: Frame | undefined;

  /** Lists an entity that is more than a plain copy of an image. */
  function addFigure(
    { width, height }: Frame,
    list: DrawList,
    e: Entity,
    art: Art | undefined,
    depth: number,
    x: number,
    y: number,
  ): void {
    // However it is mirrored or turned, it stays within this distance of its position.
    const extent = art ? Math.max(-art.left, art.right) + Math.max(-art.top, art.bottom) : 0;
    const size = (extent + box.width[e] + box.height[e]) * (1 + Math.abs(sprite.scale[e]));
    const reach = sprite.paint[e] | statuses.active[e] ? FAR : Math.min(FAR, size + Math.abs(elevation.height[e]));
    if (x > -reach && y > -reach && x < width + reach && y < height + reach) list.addCall(depth, e, x, y);
  }

  /**
   * Lists the entities from index `i` on that have nothing unusual and the same art, and returns how far it came.
   * A crowd goes through this loop, so it reads the art once and calls nothing that an engine cannot inline.
   */
  function addAlike(target: Frame, view: View, list: DrawList, i: number, unusual: Uint8Array, art: Art): number {
    const { entities } = sprites;
    const name = names[entities[i]];
    const image = art.images[0];
    const address = target.surface.addressOf(image, 0) | 0;
    const width = image.width | 0;
    const height = image.height | 0;
    const left = image.x - view.x;
    const top = image.y - view.y;
    const feet = art.bottom - image.y;
    for (; i < entities.length; i++) {
      const e = entities[i];
      if (unusual[e >> GROUP_BITS] || names[e] !== name) break;
      const y = snap(ys[e]) + top;
      list.addCopy(depthOf(0, (y + feet) | 0, 0), address, snap(xs[e]) + left, y, width, height);
    }
    return i;
  }

  /** Lists every entity in view. A field that is read here must be among those that `markUnusual` watches. */
  function collect(target: Frame, view: View, list: DrawList, unusual: Uint8Array): void {
    const { entities } = sprites;
    const { x: viewX, y: viewY } = view;
    let name = 0;
    let art: Art | undefined;
    for (let i = 0; i < entities.length; i++) {
      const e = entities[i];
      if (hidden[e]) continue;
      if (names[e] !== name) {
        name = names[e];
        if (name) arts[name] ??= target.atlas.get(world.textOf(name));
        art = arts[name];
      } else if (!unusual[e >> GROUP_BITS] && art?.images[0].copyable) {
        i = addAlike(target, view, list, i, unusual, art) - 1;
        continue;
      }
      const x = snap(xs[e]) - viewX;
      const y = snap(ys[e]) - viewY;
      const feet = art && !boxed[e] ? y + art.bottom : snap(ys[e] + box.height[e]) - viewY;
      const depth = depthOf(layer[e], feet, isPlayer[e]);
      const special = paint[e] | active[e] | elevated[e] | tiled[e] | flipY[e] | brightness[e] | ~colour[e];
      if (art && !special && scale[e] === 1 && angle[e] === 0) {
        const image = playing[e] | frame[e] ? figures.imageOf(art, e) : art.images[0];
        if (image.copyable) {
          const span = flipX[e] && (boxed[e] ? Math.round(box.width[e]) : art.left + art.right);
          const left = x + (flipX[e] ? span - image.x - image.width : image.x);
          list.addCopy(depth, target.surface.addressOf(image, flipX[e]), left, y + image.y, image.width, image.height);
          continue;
        }
      }
      addFigure(target, list, e, art, depth, x, y);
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
      list.reserve(sprites.entities.length);
      // Marking is kept out of `collect`: with those loops inlined in it, V8 optimises it badly.
      collect(frame, view, list, markUnusual(sprites.entities.at(-1) ?? 0));
      list.draw((e, x, y) => figures.draw(frame, e, x, y));
    },
  };
}
