import { DEVELOPING } from '../core/developing.js';
import { own } from '../core/json.js';
import { unknown } from '../core/suggest.js';
import { frameAt } from './animation.js';
import { Atlas } from './blitting/atlas.js';
import { drawImage } from './blitting/warp.js';
import { type Ink, inkEffect, paintEffect } from './effect.js';
import { expandPalette, pixelOf } from './palette.js';
import { drawCircle, drawLine, outlineRect } from './shapes.js';
import type { SpriteSheet } from './sprite-data.js';
import { Surface } from './surface.js';
import type { FontData } from './text/font-data.js';
import type { RichText, TextLayout, TextStyle } from './text/style.js';
import { Typesetter } from './text/typesetter.js';

/** What a frame is made from. */
export interface FrameOptions {
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** Up to 32 colours, as `#rrggbb`. */
  readonly palette?: readonly string[];
  /** What `frame.sprite` can name. */
  readonly sprites?: SpriteSheet;
  /** What a text's `font` can name. */
  readonly fonts?: Readonly<Record<string, FontData>>;
}

/** Which picture of a sprite is drawn, and how. */
export interface SpriteStyle extends Ink {
  /** The number of the frame, which wraps round. Default 0. */
  readonly frame?: number;
  /** Shows this animation as it is `time` seconds after its start, in place of `frame`. */
  readonly animation?: string;
  /** Seconds into `animation`. Default 0. */
  readonly time?: number;
  /** Mirrors the sprite where it stands. */
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  /** Sets every pixel to `brightness` instead of shifting it. With `colour`, this gives a silhouette. */
  readonly flat?: boolean;
  /** Enlarges the sprite and its offset. Default 1. */
  readonly scale?: number;
  /** Multiply `scale` along one axis, about the sprite's centre, for squash and stretch. Default 1. */
  readonly scaleX?: number;
  readonly scaleY?: number;
  /** Degrees clockwise about the sprite's centre. */
  readonly angle?: number;
}

/** How a rectangle or a circle is painted. The default colour is 7. */
export interface ShapeStyle extends Ink {
  /** Only the edge, one pixel thick. */
  readonly hollow?: boolean;
}

const MAX_SIDE = 16384;
const PLAIN = {};
const round = Math.round;

function shapeEffect(style: number | Ink): number {
  return typeof style === 'number' ? paintEffect(style, 0, true) : inkEffect(style, 7, true);
}

/**
 * A picture of one byte a pixel, and the means to draw on it. Coordinates are screen pixels from the top
 * left corner, and are rounded. Everything is clipped. A style that is a number is a colour.
 */
export class Frame {
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** @internal */
  readonly surface: Surface;
  /** @internal */
  readonly atlas: Atlas;
  /** @internal A world puts in its page's wording. */
  reword = (text: RichText): RichText => text;
  readonly #typesetter: Typesetter;

  constructor({ width, height, palette, sprites = {}, fonts = {} }: FrameOptions) {
    if (DEVELOPING && ![width, height].every((side) => Number.isInteger(side) && side > 0 && side <= MAX_SIDE)) {
      throw new Error(`A frame cannot be ${width}×${height}; each side is a whole number from 1 to ${MAX_SIDE}.`);
    }
    this.width = width;
    this.height = height;
    this.surface = new Surface(width, height, expandPalette(palette));
    this.atlas = new Atlas(sprites);
    this.#typesetter = new Typesetter(this.surface, this.atlas, fonts);
  }

  /**
   * The bytes, row by row: the colour in bits 0-4 and the level of brightness in bits 5-7, where 4 is
   * neutral. They can be written. Ask again after drawing, which may move them.
   */
  get pixels(): Uint8Array {
    return this.surface.pixels;
  }

  /** Fills the whole frame. */
  clear(colour = 0): void {
    this.pixels.fill(pixelOf(colour));
  }

  /** Draws a sprite at `x`, `y` plus its offset. */
  sprite(name: string, x: number, y: number, style: SpriteStyle = PLAIN): void {
    const { images, animations, left, top, right, bottom } = this.atlas.get(name);
    const { animation, scale = 1, scaleX = 1, scaleY = 1 } = style;
    if (animation && !own(animations, animation))
      unknown(`animation of "${name}" named`, animation, Object.keys(animations));
    const number = animation ? frameAt(animations[animation], style.time ?? 0) : Math.floor(style.frame ?? 0);
    const image = images.at(number % images.length) ?? images[0];
    const middleX = (left + right) / 2;
    const middleY = (top + bottom) / 2;
    drawImage(
      this.surface,
      image,
      round(x) + middleX * scale,
      round(y) + middleY * scale,
      image.x - middleX,
      image.y - middleY,
      (style.flipX ? -scale : scale) * scaleX,
      (style.flipY ? -scale : scale) * scaleY,
      style.angle ?? 0,
      inkEffect(style, -1, style.flat),
    );
  }

  /** Writes with the top of the capitals at `y`. In the built-in font they are 7 pixels high. */
  text(text: RichText, x: number, y: number, style: number | TextStyle = PLAIN): void {
    this.#typesetter.draw(this.reword(text), round(x), round(y), typeof style === 'number' ? { colour: style } : style);
  }

  /** The size of what `text` would write, from the top of the first line's capitals to the last line's base. */
  measure(text: RichText, style: TextStyle = PLAIN): { width: number; height: number } {
    const { width, height } = this.layout(text, style);
    return { width, height };
  }

  /** The lines that `text` would write, to page or scroll them, and how many characters there are to reveal. */
  layout(text: RichText, style: TextStyle = PLAIN): TextLayout {
    return this.#typesetter.layout(this.reword(text), style);
  }

  /** Draws a rectangle with its top left corner at `x`, `y`. */
  rect(x: number, y: number, width: number, height: number, style: number | ShapeStyle = PLAIN): void {
    if (typeof style !== 'number' && style.hollow) {
      outlineRect(this.surface, round(x), round(y), round(width), round(height), shapeEffect(style));
    } else this.surface.fill(round(x), round(y), round(width), round(height), shapeEffect(style));
  }

  /** Draws a line one pixel thick, with both of its ends. */
  line(x0: number, y0: number, x1: number, y1: number, style: number | Ink = PLAIN): void {
    drawLine(this.surface, round(x0), round(y0), round(x1), round(y1), shapeEffect(style));
  }

  /** Draws a circle about the pixel at `x`, `y`. It is `2 * radius + 1` pixels wide. */
  circle(x: number, y: number, radius: number, style: number | ShapeStyle = PLAIN): void {
    const hollow = typeof style !== 'number' && style.hollow;
    drawCircle(this.surface, round(x), round(y), round(radius), shapeEffect(style), hollow);
  }

  /** A copy of the picture as red, green, blue and alpha bytes. */
  toRgba(): Uint8ClampedArray<ArrayBuffer> {
    return this.surface.expand().slice();
  }
}
