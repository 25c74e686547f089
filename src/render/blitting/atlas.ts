import { DEVELOPING } from '../../core/developing.js';
import { own } from '../../core/json.js';
import { unknown } from '../../core/suggest.js';
import { createImage, decodeRows, type Image } from '../image.js';
import type { AnimationData, SpriteData, SpriteSheet } from '../sprite-data.js';

/** A sprite, decoded. */
export interface Art {
  readonly images: readonly Image[];
  readonly animations: Readonly<Record<string, AnimationData>>;
  /** Its first animation; or, if it has none, all its frames in turn. */
  readonly first: AnimationData;
  /** The edges of the rectangle that holds every frame, from the point at which the sprite is drawn. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The sprites of a sheet by name, each decoded when it is first asked for. */
export class Atlas {
  readonly sheet: SpriteSheet;
  readonly #decoded = new Map<string, Art>();

  constructor(sheet: SpriteSheet) {
    this.sheet = sheet;
  }

  get(name: string): Art {
    return this.#decoded.get(name) ?? this.#decode(name);
  }

  #decode(name: string): Art {
    const entry = own(this.sheet, name) ?? unknown('sprite', name, Object.keys(this.sheet));
    const {
      frames,
      key,
      offset = [0, 0],
      animations = {},
    }: SpriteData = 'frames' in entry ? entry : { frames: [entry] };
    const images = frames.map((frame) =>
      createImage('pixels' in frame ? frame : decodeRows(frame, key, name), ...offset),
    );
    if (DEVELOPING && !images.length) throw new Error(`Sprite "${name}" has no frames.`);
    const most = (edge: (image: Image) => number): number =>
      images.reduce((best, image) => Math.max(best, edge(image)), -Infinity);
    const art = {
      images,
      animations,
      first: Object.values(animations)[0] ?? { frames: [...images.keys()] },
      // `| 0` keeps out -0, which would make an engine hold every art's edges as fractions.
      left: -most((image) => -image.x) | 0,
      top: -most((image) => -image.y) | 0,
      right: most((image) => image.x + image.width) | 0,
      bottom: most((image) => image.y + image.height) | 0,
    };
    this.#decoded.set(name, art);
    return art;
  }
}
