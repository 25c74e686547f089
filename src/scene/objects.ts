import { Player } from '../components/bodies/motion.js';
import { Box, Position } from '../components/bodies/space.js';
import { Elevation, Sprite } from '../components/looks/sprite.js';
import { Statuses } from '../components/play/statuses.js';
import type { Entity } from '../core/entities/entity.js';
import { own } from '../core/json.js';
import { unknown } from '../core/suggest.js';
import { frameAt } from '../render/animation.js';
import type { Art } from '../render/blitting/atlas.js';
import { depthOf } from '../render/blitting/draw-list.js';
import { drawImage, drawPlain, drawTiled } from '../render/blitting/warp.js';
import { paintEffect, shadeEffect, veilEffect } from '../render/effect.js';
import type { Frame } from '../render/frame.js';
import type { Image } from '../render/image.js';
import type { AnimationData } from '../render/sprite-data.js';
import type { Surface } from '../render/surface.js';
import { statusesOf } from '../rules/statuses.js';
import type { World } from '../world/world.js';
import { painters } from './painter.js';
import { snap, type View } from './view.js';

/** A sprite's art, with the animations that have played by the numbers of their names; `null` for one that it lacks. */
interface Figure extends Art {
  readonly hasAlpha: boolean;
  readonly played: (AnimationData | null)[];
}

/** Draws the entities that have a sprite. */
export interface Objects {
  /** Darkens the ground under each that is elevated, in its shape squashed to `squash` of its height. */
  shadows(frame: Frame, view: View, levels: number, squash: number): void;
  /** Call it within the `byDepth` of the frame's list. */
  draw(frame: Frame, view: View): void;
}

export function setUpObjects(world: World): Objects {
  const { x: xs, y: ys } = world.store(Position);
  const { width: widths, height: heights } = world.store(Box);
  const sprite = world.store(Sprite);
  const { image: names, frame: frames, playing, time, hidden, layer, colour, brightness, opacity } = sprite;
  const { flipX, flipY, scale, scaleX, scaleY, angle, tiled, paint, raised } = sprite;
  const { height: lift } = world.store(Elevation);
  const { active } = world.store(Statuses);
  const [boxed, elevated, isPlayer] = [Box, Elevation, Player].map((part) => world.entities.table(part).present);
  const sprites = world.query(Sprite, Position);
  const flying = world.query(Sprite, Position, Elevation);
  const statuses = statusesOf(world);
  /** The frame that is being drawn on, and its art by the number of a sprite's name. */
  let frame: Frame;
  let arts: Figure[] = [];

  function use(next: Frame): void {
    if (next !== frame) arts = [];
    frame = next;
  }

  function learnArt(name: number): Figure {
    // Field by field, since a spread would give objects of many shapes, which are slower to read.
    const { images, animations, first, left, top, right, bottom } = frame.atlas.get(world.textOf(name));
    const hasAlpha = images.some((image) => image.alpha);
    arts[name] = { images, animations, first, left, top, right, bottom, hasAlpha, played: [null] };
    return arts[name];
  }

  function artOf(e: Entity): Figure | undefined {
    const name = names[e];
    return name ? (arts[name] ?? learnArt(name)) : undefined;
  }

  function imageOf(e: Entity, { images, animations, played }: Figure): Image {
    const name = playing[e];
    if (played[name] === undefined) played[name] = animations[world.textOf(name)] ?? null;
    const animation = played[name];
    const number = animation !== null ? frameAt(animation, time[e]) : frames[e];
    return images[number] ?? images.at(number % images.length);
  }

  /** Draws the entity's box or image with its position at `x`, `y` on the screen, squashed towards its feet. */
  function shape(e: Entity, art: Figure | undefined, x: number, y: number, effect: number, squash: number): void {
    const { surface } = frame;
    const fitsArt = art && !boxed[e];
    const middleX = (fitsArt ? art.left + art.right : widths[e]) / 2;
    const middleY = (fitsArt ? art.top + art.bottom : heights[e]) / 2;
    const feet = fitsArt ? art.bottom : heights[e];
    const pivotY = y + feet + (middleY - feet) * squash;
    const across = scale[e] * scaleX[e];
    const down = scale[e] * scaleY[e];
    effect |= veilEffect(opacity[e]);
    if (!art) {
      const width = widths[e] * across;
      const height = heights[e] * down * squash;
      if (angle[e]) drawImage(surface, surface.dot, x + middleX, pivotY, -0.5, -0.5, width, height, angle[e], effect);
      else surface.fill(x + snap(middleX - width / 2), snap(pivotY - height / 2), snap(width), snap(height), effect);
      return;
    }
    const image = imageOf(e, art);
    if (tiled[e])
      drawTiled(surface, image, x + image.x, y + image.y, x + snap(widths[e]), y + snap(heights[e]), effect);
    else {
      const mirroredX = across * (1 - 2 * flipX[e]);
      const mirroredY = down * (1 - 2 * flipY[e]) * squash;
      const left = image.x - middleX;
      const top = image.y - middleY;
      drawImage(surface, image, x + middleX, pivotY, left, top, mirroredX, mirroredY, angle[e], effect);
    }
  }

  /** What `shape` comes to for an image that is only moved or mirrored, in whole numbers and so a third faster. */
  function upright(e: Entity, art: Figure, surface: Surface, x: number, y: number, effect: number): void {
    const image = playing[e] | frames[e] ? imageOf(e, art) : art.images[0];
    const span = boxed[e] ? Math.round(widths[e]) : art.left + art.right;
    const left = x + image.x + flipX[e] * (span - 2 * image.x - image.width);
    surface.draw(image, left, y + image.y, opacity[e] < 1 ? effect | veilEffect(opacity[e]) : effect, flipX[e]);
  }

  /** The effect of the entity's colour and brightness, and of its statuses' looks. */
  function effectOf(e: Entity): number {
    const { list } = statuses.of(e);
    let tint = colour[e];
    let levels = brightness[e];
    for (let i = 0; i < list.length; i++) {
      const { look } = list[i];
      const blink = world.page.options.flashing && look?.blink;
      if (!look || (blink && ((statuses.ages[i][e] * world.dt) / blink) % 1 >= 0.5)) continue;
      tint = look.colour ?? tint;
      levels += look.brightness ?? 0;
    }
    return paintEffect(!names[e] && tint < 0 ? 7 : tint, levels, !names[e]);
  }

  function overlays(e: Entity, x: number, y: number): void {
    for (const { look } of statuses.of(e).list) {
      if (!look?.overlay) continue;
      const { images, first } = frame.atlas.get(look.overlay);
      // Each entity is at its own point in the animation, so that a row of fires does not flicker as one.
      const image = images[frameAt(first, (world.tick + e * 7) * world.dt)];
      const left = x + snap(widths[e] / 2) + image.x;
      drawPlain(frame.surface, image, left, y + snap(heights[e]) + image.y, veilEffect(opacity[e]));
    }
  }

  function callPainter(e: Entity, x: number, y: number): void {
    const name = world.textOf(paint[e]);
    const known = painters.get(world);
    (own(known, name) ?? unknown('painter', name, Object.keys(known ?? {})))(frame, e, x, y);
  }

  /**
   * Lists one entity. A crowd goes through here, so it is a function apart from the loop, in which V8 takes the columns
   * for constants, and it tests for `undefined` outright.
   */
  function add(e: Entity, surface: Surface, viewX: number, viewY: number): void {
    if (hidden[e]) return;
    const art = artOf(e);
    const x = snap(xs[e]) - viewX;
    const ground = snap(ys[e]) - viewY;
    const y = (elevated[e] ? ground - snap(lift[e]) : ground) - raised[e];
    const fitsArt = art !== undefined && !boxed[e];
    const hasStatuses = active[e] !== 0;
    const feet = fitsArt ? ground + art.bottom : snap(ys[e] + heights[e]) - viewY;
    surface.list.depth = depthOf(layer[e], feet, isPlayer[e]);
    let effect = 0;
    if (art === undefined || hasStatuses) effect = effectOf(e);
    else if (brightness[e] | ~colour[e]) effect = paintEffect(colour[e], brightness[e]);
    const isUpright = !(tiled[e] | flipY[e]) && angle[e] === 0 && scale[e] === 1 && scaleX[e] === 1 && scaleY[e] === 1;

    if (paint[e]) surface.list.addCall(callPainter, e, x, y);
    else if (art === undefined || !isUpright || art.hasAlpha) shape(e, art, x, y, effect, 1);
    else upright(e, art, surface, x, y, effect);
    if (hasStatuses) overlays(e, x, y);
  }

  return {
    shadows(target, view, levels, squash) {
      use(target);
      for (const e of flying.entities) {
        if (!hidden[e]) shape(e, artOf(e), snap(xs[e]) - view.x, snap(ys[e]) - view.y, shadeEffect(-levels), squash);
      }
    },
    draw(target, { x, y }) {
      use(target);
      const { surface } = target;
      const { entities } = sprites;
      for (let i = 0; i < entities.length; i++) add(entities[i], surface, x, y);
    },
  };
}
