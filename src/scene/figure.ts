import { Box } from '../components/space.js';
import { Elevation, Sprite } from '../components/sprite.js';
import type { Entity } from '../core/entity.js';
import { own } from '../core/json.js';
import { unknown } from '../core/suggest.js';
import { type Art, frameAt } from '../render/atlas.js';
import { paintEffect, shadeEffect } from '../render/effect.js';
import type { Frame } from '../render/frame.js';
import type { Image } from '../render/image.js';
import type { Surface } from '../render/surface.js';
import { drawImage, drawPlain } from '../render/warp.js';
import { statusesOf } from '../rules/statuses.js';
import type { World } from '../world/world.js';
import { painters } from './painter.js';
import { snap } from './view.js';

/** Draws single entities, with all that a sprite can do. `x` and `y` are the entity's position on the screen. */
export interface Figures {
  /** The image that the entity shows now. */
  imageOf(art: Art, entity: Entity): Image;
  draw(frame: Frame, entity: Entity, x: number, y: number): void;
  /** Darkens the ground under the entity's shape, which is squashed to `squash` of its height. */
  shadow(frame: Frame, entity: Entity, x: number, y: number, levels: number, squash: number): void;
}

/** Repeats an image from `x`, `y` up to the edges `right` and `bottom`, visiting only the copies on the screen. */
function tile(
  surface: Surface,
  image: Image,
  x: number,
  y: number,
  right: number,
  bottom: number,
  effect: number,
): void {
  surface.right = Math.min(right, surface.width);
  surface.bottom = Math.min(bottom, surface.height);
  for (let top = y < 0 ? y % image.height : y; top < surface.bottom; top += image.height) {
    for (let left = x < 0 ? x % image.width : x; left < surface.right; left += image.width) {
      drawPlain(surface, image, left, top, effect);
    }
  }
  surface.right = surface.width;
  surface.bottom = surface.height;
}

export function setUpFigures(world: World): Figures {
  const sprite = world.store(Sprite);
  const box = world.store(Box);
  const boxed = world.entities.table(Box).present;
  const elevation = world.store(Elevation);
  const elevated = world.entities.table(Elevation).present;
  const statuses = statusesOf(world);

  function imageOf({ images, animations }: Art, e: Entity): Image {
    const playing = sprite.playing[e] ? animations[world.textOf(sprite.playing[e])] : undefined;
    const number = playing ? frameAt(playing, sprite.time[e]) : sprite.frame[e];
    return images[number] ?? images.at(number % images.length);
  }

  /** Draws the entity's image or box, squashed towards its feet. */
  function shape({ atlas, surface }: Frame, e: Entity, x: number, y: number, effect: number, squash: number): void {
    const art = sprite.image[e] ? atlas.get(world.textOf(sprite.image[e])) : undefined;
    const scale = sprite.scale[e];
    const fitsArt = art && !boxed[e];
    const middleX = (fitsArt ? art.left + art.right : box.width[e]) / 2;
    const middleY = (fitsArt ? art.top + art.bottom : box.height[e]) / 2;
    const feet = fitsArt ? art.bottom : box.height[e];
    const pivotY = y + feet + (middleY - feet) * squash;
    if (!art) {
      const across = box.width[e] * scale;
      const down = box.height[e] * scale * squash;
      if (sprite.angle[e])
        drawImage(surface, surface.dot, x + middleX, pivotY, -0.5, -0.5, across, down, sprite.angle[e], effect);
      else surface.fill(x + snap(middleX - across / 2), snap(pivotY - down / 2), snap(across), snap(down), effect);
      return;
    }
    const image = imageOf(art, e);
    if (sprite.tiled[e] && image.pixels.length) {
      tile(surface, image, x + image.x, y + image.y, x + snap(box.width[e]), y + snap(box.height[e]), effect);
    } else {
      const scaleX = sprite.flipX[e] ? -scale : scale;
      const scaleY = (sprite.flipY[e] ? -scale : scale) * squash;
      drawImage(
        surface,
        image,
        x + middleX,
        pivotY,
        image.x - middleX,
        image.y - middleY,
        scaleX,
        scaleY,
        sprite.angle[e],
        effect,
      );
    }
  }

  function draw(frame: Frame, e: Entity, x: number, y: number): void {
    if (elevated[e]) y -= snap(elevation.height[e]);
    const { list } = statuses.of(e);
    let colour = sprite.colour[e];
    let brightness = sprite.brightness[e];
    for (let i = 0; i < list.length; i++) {
      const { look } = list[i];
      const blink = world.page.options.flashing && look?.blink;
      if (!look || (blink && ((statuses.ages[i][e] * world.dt) / blink) % 1 >= 0.5)) continue;
      colour = look.colour ?? colour;
      brightness += look.brightness ?? 0;
    }

    if (sprite.paint[e]) {
      const name = world.textOf(sprite.paint[e]);
      const known = painters.get(world);
      (own(known, name) ?? unknown('painter', name, Object.keys(known ?? {})))(frame, e, x, y);
    } else {
      const plain = !sprite.image[e];
      shape(frame, e, x, y, paintEffect(plain && colour < 0 ? 7 : colour, brightness, plain), 1);
    }

    for (let i = 0; i < list.length; i++) {
      const overlay = list[i].look?.overlay;
      if (!overlay) continue;
      const { images, first } = frame.atlas.get(overlay);
      // Each entity is at its own point in the animation, so that a row of fires does not flicker as one.
      const image = images[frameAt(first, (world.tick + e * 7) * world.dt)];
      drawPlain(frame.surface, image, x + snap(box.width[e] / 2) + image.x, y + snap(box.height[e]) + image.y, 0);
    }
  }

  return {
    imageOf,
    draw,
    shadow: (frame, e, x, y, levels, squash) => shape(frame, e, x, y, shadeEffect(-levels), squash),
  };
}
