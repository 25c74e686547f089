import type { ObjectData, TileData } from '../../content/scenario.js';
import { isParts } from '../../core/entities/component.js';
import { own } from '../../core/json.js';
import { Frame } from '../../render/frame.js';
import type { Image } from '../../render/image.js';
import { expandPalette, pixelOf } from '../../render/palette.js';
import { partsAsData } from '../../world/edit.js';
import type { Mark } from './model/tiles.js';
import type { Preview } from './preview.js';

/** A picture, and where its top left corner is from its cell's or object's. */
export interface Picture {
  readonly canvas: HTMLCanvasElement;
  readonly x: number;
  readonly y: number;
}

const known = new WeakMap<Preview, Map<string, Picture | undefined>>();

/** What a tile or an object shows. */
function lookOf(preview: Preview, mark: Mark): TileData & { width?: number; height?: number } {
  const tile = typeof mark === 'string' ? own(preview.game.content.tiles, mark) : undefined;
  const plain = tile ?? (typeof mark === 'object' && !isParts(mark) && !('type' in mark) ? mark : undefined);
  if (plain) return plain.sprite ? { ...plain, colour: -1 } : plain;
  const object = (typeof mark === 'string' ? { type: mark } : mark) as ObjectData;
  const values = isParts(mark) ? partsAsData(mark) : preview.typeValues(object.type);
  const { image, frame, animation, colour } = {
    ...values.sprite,
    ...(object.sprite as object),
  } as typeof values.sprite;
  return {
    sprite: image,
    frame,
    animation,
    colour: colour ?? (values.sprite && values.box && !image ? 7 : -1),
    ...values.box,
  } as TileData;
}

/** An image as the renderer draws it in another colour. */
function recoloured({ game }: Preview, source: Pick<Image, 'width' | 'height' | 'pixels'>, colour: number): Uint8Array {
  const { width, height, pixels } = source;
  const sprites = { source: { frames: [{ width, height, pixels }] } };
  const frame = new Frame({ width, height, palette: game.content.palette, sprites });
  frame.sprite('source', 0, 0, { colour });
  return frame.pixels;
}

/** The picture of a tile or an object type; nothing if it is invisible. */
export function pictureOf(preview: Preview, mark: Mark): Picture | undefined {
  const { sprite, frame = 0, animation = '', colour = -1, width = 16, height = 16 } = lookOf(preview, mark);
  const cache = known.get(preview) ?? new Map<string, Picture | undefined>();
  const key = `${[sprite, frame, animation, colour, width, height]}`;
  known.set(preview, cache);
  if (cache.has(key)) return cache.get(key);
  const art = sprite && own(preview.atlas.sheet, sprite) ? preview.atlas.get(sprite) : undefined;
  const [columns, rows] = [width, height].map((side) => Math.max(1, Math.min(256, Math.ceil(side))));
  const plain = { x: 0, y: 0, width: columns, height: rows, pixels: new Uint8Array(columns * rows) };
  const image = art ? art.images[own(art.animations, animation)?.frames[0] ?? frame] : plain;
  if (!art) plain.pixels.fill(pixelOf(colour));
  if (!image?.width || !image.height || (!art && colour < 0)) return void cache.set(key, undefined);
  const palette = new Uint32Array(expandPalette(preview.game.content.palette).slice().buffer);
  const pixels = art && colour >= 0 ? recoloured(preview, image, colour) : image.pixels;
  const rgba = Uint32Array.from(pixels, (pixel) => (pixel ? palette[pixel] : 0));
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(rgba.buffer), image.width), 0, 0);
  cache.set(key, { canvas, x: image.x, y: image.y });
  return cache.get(key);
}
